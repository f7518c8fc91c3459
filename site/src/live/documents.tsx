import type { ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { POLICY_TYPES, type Download } from '../../../protocol/content.js'
import { useContent } from '../api/useContent.js'
import { Downloads } from '../blocks/lists.js'
import { formatBytes, formatDate } from '../i18n/format.js'
import { Loaded } from '../loading/Loaded.js'
import { PagedList, TypeFilter } from './PagedList.js'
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
    <PagedList listing={listing} load={useContent('/bondMatter/noticeList', listing.paging)}>
      {listDocuments}
    </PagedList>
  )
}

export function Reports(): ReactNode {
  return <Loaded load={useContent('/socialResponsibility/reportList')}>{listDocuments}</Loaded>
}

export function Policies(): ReactNode {
  const { t } = useTranslation()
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
