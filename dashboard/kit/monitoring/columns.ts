import type { Impact } from '../../../protocol/reports/monitoring.js'
import { useWords, type Column } from '../index.js'

/** People, count and last seen: how every list of failures ends. */
export function useImpactColumns(): Column<Impact>[] {
  const words = useWords()
  return [
    { title: words.people, value: ({ visitors }) => visitors, as: 'number', width: 80 },
    { title: words.count, value: ({ count }) => count, as: 'number', width: 84, secondary: true },
    { title: words.lastSeen, value: ({ lastSeen }) => lastSeen, as: 'ago', secondary: true },
  ]
}
