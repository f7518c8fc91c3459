import type { ReactNode } from 'react'
import { filtersText } from '../../../protocol/questionText.js'
import { sameFilters } from '../../kit/filters/filterList.js'
import { anyHas, plain } from '../../kit/filters/search.js'
import { useLanguage } from '../../kit/messages.js'
import { useScope } from '../../kit/scope.js'
import { useMay } from '../../kit/session.js'
import { useText } from './messages.js'
import { useSegments } from './useSegments.js'

/** A click puts a segment's filters in place of the top bar's, and a second takes them away. */
export function SegmentRow({ search, onManage }: { search: string; onManage(): void }): ReactNode {
  const text = useText()
  const language = useLanguage()
  const scope = useScope()
  const canEdit = useMay('member')
  const found = useSegments().data?.segments.filter(({ name }) => anyHas([plain(name)], search))
  if (!found?.length) return null
  return (
    <div role="group" className="pill-row segment-row" aria-label={text.segments}>
      <span className="muted">{text.segments}</span>
      <div>
        {found.map(({ id, name, filters }) => {
          const isApplied = sameFilters(filters, scope.filters)
          return (
            <button
              key={id}
              type="button"
              className="pill"
              title={filtersText(filters, language)}
              aria-pressed={isApplied}
              onClick={() => scope.set({ filters: isApplied ? [] : filters })}
            >
              {name}
            </button>
          )
        })}
        {canEdit && (
          <button type="button" className="text-button" aria-label={text.manageAll} onClick={onManage}>
            {text.manage}
          </button>
        )}
      </div>
    </div>
  )
}
