import { useSearchParams } from 'react-router-dom'
import { SESSION_DIMENSIONS, type Dimension, type SessionDimension } from '../../../protocol/reports/dimensions.js'

export interface TrafficFilters {
  filters: Partial<Record<SessionDimension, string>>
  /** Sets a filter, here or in the top bar, or removes it if it has that value already. Back undoes it. */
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
