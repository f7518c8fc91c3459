import { t } from 'i18next'
import { useEffect, useEffectEvent, useRef, type ReactNode } from 'react'
import type { Paged } from '../../../protocol/content.js'
import { Loaded, Waiting } from '../loading/Loaded.js'
import type { Load } from '../loading/useLoad.js'
import { scrollToElement } from '../routing/scroll.js'
import { Pager } from './Pager.js'
import type { Listing } from './useListing.js'

export interface PagedListProps<Item, Page extends Paged<Item> = Paged<Item>> {
  load: Load<Page>
  listing: Listing
  empty?: ReactNode
  children: (items: Item[]) => ReactNode
}

export function PagedList<Item>({ load, listing, empty, children }: PagedListProps<Item>): ReactNode {
  const top = useRef<HTMLDivElement>(null)
  function turnTo(page: number) {
    listing.setPage(page)
    if (!top.current) return
    scrollToElement(top.current)
    // The keyboard follows the window. The button that was pressed is now out of sight, and may be disabled.
    top.current.focus({ preventScroll: true })
  }

  // An old link may name a page that the list no longer has.
  const last = load.data ? Math.ceil(load.data.total / load.data.pageSize) : 0
  const isPastEnd = !load.pending && last > 0 && listing.paging.pageNum > last
  const turnToLast = useEffectEvent(() => listing.setPage(last))
  useEffect(() => {
    if (isPastEnd) turnToLast()
  }, [isPastEnd])

  return (
    <div ref={top} className="paged" tabIndex={-1} aria-busy={load.pending}>
      <Loaded load={load}>
        {({ list, total, pageNum }) => {
          if (!total) return <div className="notice">{empty || t('list.empty')}</div>
          if (!list.length) return <Waiting />
          return (
            <>
              {children(list)}
              {last > 1 && <Pager current={pageNum} last={last} total={total} onTurn={turnTo} />}
            </>
          )
        }}
      </Loaded>
    </div>
  )
}
