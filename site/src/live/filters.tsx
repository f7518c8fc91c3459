import { t } from 'i18next'
import { useRef, useState, type ReactNode } from 'react'
import { SEARCH_KEY_MAX, TOPICS, type Narrowed, type Topic } from '../../../protocol/content.js'
import { Link } from '../routing/Link.js'
import { Icon } from '../ui/Icon.js'
import { PagedList, type PagedListProps } from './PagedList.js'
import type { Listing } from './useListing.js'

interface ChipsProps<Code> {
  label: string
  choices: [code: Code, name: string][]
  chosen: Code
  onChoose: (code: Code) => void
}

function Chips<Code>({ label, choices, chosen, onChoose }: ChipsProps<Code>): ReactNode {
  return (
    <div className="filter" role="group" aria-label={label}>
      {choices.map(([code, name]) => (
        <button key={String(code)} type="button" aria-pressed={code === chosen} onClick={() => onChoose(code)}>
          {name}
        </button>
      ))}
    </div>
  )
}

/** `typeNames` are in the order of their codes, which count from 1. */
export function TypeFilter({ typeNames, listing }: { typeNames: string[]; listing: Listing }): ReactNode {
  return (
    <Chips
      label={t('list.filter')}
      choices={[t('list.all'), ...typeNames].map((name, index) => [index ? String(index) : '', name])}
      chosen={listing.typeCode}
      onChoose={(typeCode) => listing.filter({ typeCode })}
    />
  )
}

// A topic or year from the address is offered even if nothing has it, so that the reader sees why the list is empty.

function TopicFilter({ topics, listing }: { topics: Topic[]; listing: Listing }): ReactNode {
  const offered = TOPICS.filter((topic) => topics.includes(topic) || topic === listing.topic)
  if (!offered.length) return null
  return (
    <Chips
      label={t('list.byTopic')}
      choices={[undefined, ...offered].map((topic) => [topic, t(topic ? `topics.${topic}` : 'list.all')])}
      chosen={listing.topic}
      onChoose={(topic) => listing.filter({ topic })}
    />
  )
}

function YearFilter({ years, listing }: { years: number[]; listing: Listing }): ReactNode {
  const offered = [...new Set([...years, listing.year ?? []].flat())].sort((a, b) => b - a)
  return (
    <select
      aria-label={t('list.byYear')}
      value={listing.year ?? ''}
      onChange={(event) => listing.filter({ year: Number(event.target.value) || undefined })}
    >
      <option value="">{t('list.allYears')}</option>
      {offered.map((year) => (
        <option key={year}>{year}</option>
      ))}
    </select>
  )
}

/** A paged list that the reader can narrow by topic, year and keyword. */
export function FilteredList<Item>(props: Omit<PagedListProps<Item, Narrowed<Item>>, 'empty'>): ReactNode {
  const { load, listing } = props
  const [text, setText] = useState(listing.key)
  const filters = useRef<HTMLDivElement>(null)
  const isFiltered = Boolean(listing.year || listing.topic || listing.key)

  function type(typed: string) {
    setText(typed)
    if (!typed.trim() && listing.key) listing.filter({ key: '' })
  }
  function clear() {
    setText('')
    listing.filter({ year: undefined, topic: undefined, key: '' })
    // The button that was pressed is about to go.
    filters.current?.focus()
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
      <div ref={filters} tabIndex={-1} className="list-filters" data-waiting={load.pending && !load.data}>
        <TopicFilter topics={load.data?.topics ?? []} listing={listing} />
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
