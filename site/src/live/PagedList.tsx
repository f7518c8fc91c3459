import { useRef, type ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import type { Paged } from '../../../protocol/content.js'
import { Loaded } from '../loading/Loaded.js'
import type { Load } from '../loading/useLoad.js'
import { scrollToElement } from '../routing/scroll.js'
import type { Listing } from './useListing.js'

interface PagedListProps<Item> {
  load: Load<Paged<Item>>
  listing: Listing
  empty?: string
  children: (items: Item[]) => ReactNode
}

/** The first and last pages, and those around the current one. */
export function pagesToOffer(current: number, last: number): number[] {
  const pages = [1, current - 2, current - 1, current, current + 1, current + 2, last]
  return [...new Set(pages)].filter((page) => page >= 1 && page <= last).sort((a, b) => a - b)
}

export function PagedList<Item>({ load, listing, empty, children }: PagedListProps<Item>): ReactNode {
  const { t } = useTranslation()
  const top = useRef<HTMLDivElement>(null)
  function turnTo(page: number) {
    listing.setPage(page)
    if (top.current) scrollToElement(top.current)
  }
  return (
    <div ref={top} className="paged" aria-busy={load.pending}>
      <Loaded load={load}>
        {({ list, total, pageNum, pageSize }) => (
          <>
            {list.length ? children(list) : <p className="notice">{(!total && empty) || t('list.empty')}</p>}
            {total > list.length && (
              <nav className="pager" aria-label={t('list.pages')}>
                <span>{t('list.total', { total })}</span>
                {pagesToOffer(pageNum, Math.ceil(total / pageSize)).map((page) => (
                  <button
                    key={page}
                    type="button"
                    aria-label={t('list.page', { page })}
                    aria-current={page === pageNum ? 'page' : undefined}
                    onClick={() => turnTo(page)}
                  >
                    {page}
                  </button>
                ))}
              </nav>
            )}
          </>
        )}
      </Loaded>
    </div>
  )
}

/** `typeNames` are in the order of their codes, which count from 1. */
export function TypeFilter({ typeNames, listing }: { typeNames: string[]; listing: Listing }): ReactNode {
  const { t } = useTranslation()
  return (
    <div className="filter" role="group" aria-label={t('list.filter')}>
      {[t('list.all'), ...typeNames].map((typeName, index) => {
        const typeCode = index ? String(index) : ''
        return (
          <button
            key={typeCode}
            type="button"
            aria-pressed={typeCode === listing.typeCode}
            onClick={() => listing.setTypeCode(typeCode)}
          >
            {typeName}
          </button>
        )
      })}
    </div>
  )
}
