import { t } from 'i18next'
import type { ReactNode } from 'react'
import { POLICY_TYPES, type Download } from '../../../protocol/content.js'
import { useContent } from '../api/useContent.js'
import { Downloads } from '../blocks/lists.js'
import { formatBytes, formatDate } from '../i18n/format.js'
import { Loaded } from '../loading/Loaded.js'
import { PagedList } from './PagedList.js'
import { FilteredList, TypeFilter } from './filters.js'
import { useListing } from './useListing.js'

function listDocuments(documents: Download[]): ReactNode {
  const items = documents.map(({ title, summary, date, fileUrl, fileBytes }) => ({
    title,
    text: summary,
    file: fileUrl,
    details: `${formatDate(date)} · ${formatBytes(fileBytes)}`,
  }))
  return <Downloads items={items} />
}

export function Announcements(): ReactNode {
  const listing = useListing()
  return (
    <FilteredList listing={listing} load={useContent('/bondMatter/noticeList', listing.narrowed)}>
      {listDocuments}
    </FilteredList>
  )
}

export function Reports(): ReactNode {
  return <Loaded load={useContent('/socialResponsibility/reportList')}>{listDocuments}</Loaded>
}

export function Policies(): ReactNode {
  const listing = useListing(POLICY_TYPES.length)
  const policies = useContent('/socialResponsibility/reportPage', { typeCode: listing.typeCode, ...listing.paging })
  return (
    <>
      <TypeFilter listing={listing} typeNames={POLICY_TYPES.map((type) => t(`policyTypes.${type}`))} />
      <PagedList listing={listing} load={policies}>
        {listDocuments}
      </PagedList>
    </>
  )
}
