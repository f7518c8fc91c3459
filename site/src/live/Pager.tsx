import { t } from 'i18next'
import type { ReactNode } from 'react'
import { Icon } from '../ui/Icon.js'

/** As many as fit in one row on a phone. */
const PLACES = 7

/** The first and last pages and those around the current one. A gap always stands for two pages or more. */
export function pagesToOffer(current: number, last: number): (number | 'gap')[] {
  const run = (from: number, length: number) => Array.from({ length }, (_, at) => from + at)
  if (last <= PLACES) return run(1, last)
  const atEnd = PLACES - 2
  if (current < atEnd) return [...run(1, atEnd), 'gap', last]
  if (current > last - atEnd + 1) return [1, 'gap', ...run(last - atEnd + 1, atEnd)]
  return [1, 'gap', ...run(current - 1, 3), 'gap', last]
}

interface PagerProps {
  current: number
  last: number
  total: number
  onTurn: (page: number) => void
}

export function Pager({ current, last, total, onTurn }: PagerProps): ReactNode {
  const step = (name: 'previous' | 'next', page: number) => (
    <button
      type="button"
      className="pager-step"
      aria-label={t(`list.${name}`)}
      disabled={page < 1 || page > last}
      onClick={() => onTurn(page)}
    >
      <Icon name={name === 'next' ? 'right' : 'left'} />
    </button>
  )
  return (
    <nav className="pager" aria-label={t('list.pages')}>
      <p>{t('list.total', { total })}</p>
      {step('previous', current - 1)}
      <div>
        {pagesToOffer(current, last).map((page, place) =>
          page === 'gap' ? (
            <span key={`gap ${place}`}>…</span>
          ) : (
            <button
              key={page}
              type="button"
              aria-label={t('list.page', { page })}
              aria-current={page === current ? 'page' : undefined}
              onClick={() => onTurn(page)}
            >
              {page}
            </button>
          ),
        )}
      </div>
      {step('next', current + 1)}
    </nav>
  )
}
