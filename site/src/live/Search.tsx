import type { ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { useContent } from '../api/useContent.js'
import { formatDate } from '../i18n/format.js'
import { Link } from '../routing/Link.js'
import { useVisit } from '../routing/visit.js'
import { SearchForm } from '../ui/SearchForm.js'
import { PagedList } from './PagedList.js'
import { useListing } from './useListing.js'

export function Search(): ReactNode {
  const { t } = useTranslation()
  const words = useVisit().query.get('key')?.trim() ?? ''
  return (
    <>
      <SearchForm label={t('search.label')} initial={words} />
      {words ? <Results words={words} /> : <Suggestions />}
    </>
  )
}

function Suggestions(): ReactNode {
  const { t } = useTranslation()
  return (
    <p className="filter suggestions">
      <span>{t('search.try')}</span>
      {t('search.suggestions')
        .split(/\s*[,，]\s*/)
        .map((key) => (
          <Link key={key} to={`/search?${new URLSearchParams({ key })}`}>
            {key}
          </Link>
        ))}
    </p>
  )
}

function Results({ words }: { words: string }): ReactNode {
  const { t } = useTranslation()
  const listing = useListing()
  const results = useContent('/searchKey', { key: words, ...listing.paging })
  return (
    <>
      <p className="result-count" role="status">
        {results.data && t('search.found', { count: results.data.total, words })}
      </p>
      <PagedList listing={listing} load={results} empty={t('search.none')}>
        {(hits) => (
          <ul className="rows">
            {hits.map(({ type, path, title, excerpt, date }) => (
              <li key={path}>
                <div>
                  <p className="meta">
                    <span>{t(`search.${type}`)}</span>
                    {date && <time dateTime={date}>{formatDate(date)}</time>}
                  </p>
                  <h2>
                    <Link to={path} className="covering-link">
                      {highlight(title, words)}
                    </Link>
                  </h2>
                  <p className="row-summary">{highlight(excerpt, words)}</p>
                </div>
              </li>
            ))}
          </ul>
        )}
      </PagedList>
    </>
  )
}

export function highlight(text: string, words: string): ReactNode[] {
  const terms = words
    .normalize('NFKC')
    .trim()
    .split(/\s+/)
    .map((term) => term.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&'))
  return text
    .split(new RegExp(`(${terms.join('|')})`, 'i'))
    .map((part, index) => (index % 2 ? <mark key={index}>{part}</mark> : part))
}
