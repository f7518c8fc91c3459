import { useSearchParams } from 'react-router-dom'
import type { SessionFilters, TrafficDimension } from '../../../protocol/reports/analytics.js'
import { SESSION_DIMENSIONS } from '../../../protocol/reports/dimensions.js'

/** The scope's filters share their names with the parameters that hold them, as the screen's own do. */
export type Dimension = TrafficDimension | 'page'

export interface TrafficFilters {
  filters: SessionFilters
  /** Sets a filter, or removes it if it has that value already. Back undoes it. */
  toggle(name: Dimension, value: string): void
}

export function useFilters(): TrafficFilters {
  const [search, setSearch] = useSearchParams()
  return {
    filters: Object.fromEntries(
      SESSION_DIMENSIONS.flatMap((name) => (search.get(name) ? [[name, search.get(name)]] : [])),
    ),
    toggle(name, value) {
      const next = new URLSearchParams(search)
      if (next.get(name) === value) next.delete(name)
      else next.set(name, value)
      setSearch(next)
    },
  }
}
