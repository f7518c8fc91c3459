import { t } from 'i18next'
import { useState, type ReactNode } from 'react'
import { SEARCH_KEY_MAX, type PagedByYear } from '../../../protocol/content.js'
import { Link } from '../routing/Link.js'
import { Icon } from '../ui/Icon.js'
import { PagedList, type PagedListProps } from './PagedList.js'
import type { Listing } from './useListing.js'

/** `typeNames` are in the order of their codes, which count from 1. */
export function TypeFilter({ typeNames, listing }: { typeNames: string[]; listing: Listing }): ReactNode {
  return (
    <div className="filter" role="group" aria-label={t('list.filter')}>
      {[t('list.all'), ...typeNames].map((typeName, index) => {
        const typeCode = index ? String(index) : ''
        return (
          <button
            key={typeCode}
            type="button"
            aria-pressed={typeCode === listing.typeCode}
            onClick={() => listing.filter({ typeCode })}
          >
            {typeName}
          </button>
        )
      })}
    </div>
  )
}

function YearFilter({ years, listing }: { years: number[]; listing: Listing }): ReactNode {
  // A year from the address is shown even if nothing has it, so that the reader sees why the list is empty.
  const offered = [...new Set([...years, listing.year ?? []].flat())].sort((a, b) => b - a)
  return (
    <div className="filter" role="group" aria-label={t('list.byYear')}>
      {[undefined, ...offered].map((year) => (
        <button
          key={year ?? 'all'}
          type="button"
          aria-pressed={year === listing.year}
          onClick={() => listing.filter({ year })}
        >
          {year ?? t('list.allYears')}
        </button>
      ))}
    </div>
  )
}

/** A paged list that the reader can narrow by year and keyword. */
export function FilteredList<Item>(props: Omit<PagedListProps<Item, PagedByYear<Item>>, 'empty'>): ReactNode {
  const { load, listing } = props
  const [text, setText] = useState(listing.key)
  const isFiltered = Boolean(listing.year || listing.key)

  function type(typed: string) {
    setText(typed)
    if (!typed.trim() && listing.key) listing.filter({ key: '' })
  }
  function clear() {
    setText('')
    listing.filter({ year: undefined, key: '' })
  }

  const noMatch = (
    <>
      <p>{t('list.noMatch')}</p>
      <p className="actions">
        <button type="button" className="button" onClick={clear}>
          {t('list.clear')}
        </button>
        {listing.key && (
          <Link to={`/search?${new URLSearchParams({ key: listing.key })}`} className="button-quiet">
            {t('list.searchSite')}
          </Link>
        )}
      </p>
    </>
  )

  return (
    <>
      <div className="list-filters">
        <YearFilter years={load.data?.years ?? []} listing={listing} />
        <form
          className="search-form"
          onSubmit={(event) => {
            event.preventDefault()
            listing.filter({ key: text.trim() })
          }}
        >
          <input
            type="search"
            aria-label={t('list.keyword')}
            placeholder={t('list.keyword')}
            maxLength={SEARCH_KEY_MAX}
            value={text}
            onChange={(event) => type(event.target.value)}
          />
          <button aria-label={t('list.apply')}>
            <Icon name="search" />
          </button>
        </form>
        <p role="status">{isFiltered && !load.pending && load.data && t('list.matches', { count: load.data.total })}</p>
      </div>
      <PagedList {...props} empty={isFiltered && noMatch} />
    </>
  )
}
