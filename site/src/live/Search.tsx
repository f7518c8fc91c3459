import { t } from 'i18next'
import type { ReactNode } from 'react'
import { SEARCH_KEY_MAX } from '../../../protocol/content.js'
import { useContent } from '../api/useContent.js'
import { formatDate } from '../i18n/format.js'
import { Link } from '../routing/Link.js'
import { useVisit } from '../routing/visit.js'
import { SearchForm } from '../ui/SearchForm.js'
import { PagedList } from './PagedList.js'
import { useListing } from './useListing.js'

export function Search(): ReactNode {
  const words = useVisit().query.get('key')?.trim() ?? ''
  return (
    <>
      <SearchForm label={t('search.label')} initial={words} />
      {words.length > SEARCH_KEY_MAX ? (
        <p className="result-count" role="status">
          {t('search.tooLong', { length: words.length, max: SEARCH_KEY_MAX })}
        </p>
      ) : words ? (
        <Results words={words} />
      ) : (
        <Suggestions label={t('search.try')} keys={t('search.suggestions').split(/\s*[,，]\s*/)} />
      )}
    </>
  )
}

function Suggestions({ label, keys }: { label: string; keys: string[] }): ReactNode {
  return (
    <p className="filter suggestions">
      <span>{label}</span>
      {keys.map((key) => (
        <Link key={key} to={`/search?${new URLSearchParams({ key })}`}>
          {key}
        </Link>
      ))}
    </p>
  )
}

function Results({ words }: { words: string }): ReactNode {
  const listing = useListing()
  const results = useContent('/searchKey', { key: words, ...listing.paging })
  return (
    <>
      <p className="result-count" role="status">
        {results.data && t('search.found', { count: results.data.total, words })}
      </p>
      {!!results.data?.shorterKeys?.length && (
        <Suggestions label={t('search.shorter')} keys={results.data.shorterKeys} />
      )}
      <PagedList listing={listing} load={results} empty={t('search.none')}>
        {(hits) => (
          <ul className="rows">
            {hits.map(({ type, path, title, excerpt, date, matches }) => (
              <li key={path}>
                <div>
                  <p className="meta">
                    <span>{t(`search.${type}`)}</span>
                    {date && <time dateTime={date}>{formatDate(date)}</time>}
                  </p>
                  <h2>
                    <Link to={path} className="covering-link">
                      {highlight(title, matches)}
                    </Link>
                  </h2>
                  <p className="row-summary">{highlight(excerpt, matches)}</p>
                </div>
              </li>
            ))}
          </ul>
        )}
      </PagedList>
    </>
  )
}

function highlight(text: string, matches: string[]): ReactNode {
  if (!matches.length) return text
  const literals = matches.map((match) => match.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&').replace(/^(?=[a-z])/i, '\\b'))
  return text
    .split(new RegExp(`(${literals.join('|')})`))
    .map((part, index) => (index % 2 ? <mark key={index}>{part}</mark> : part))
}
