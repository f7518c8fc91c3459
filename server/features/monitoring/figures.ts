import type { Compared, Percentiles, Spread } from '../../../protocol/reports/monitoring.js'
import type { Params } from '../../platform/storage/driver.js'
import type { Store } from '../../platform/storage/store.js'
import { previousPeriod, type Scope } from '../../query/range.js'

const SPREAD_DIMENSIONS = ['page', 'browser', 'version'] as const
const SPREAD_VALUES_MAX = 20

/** Selects an `Impact`. */
export const IMPACT = 'sum(occurrences) AS count, uniqExact(visitor_hash) AS visitors, max(time) AS lastSeen'

export function toPercentiles(samples: number, ranks: number[]): Percentiles {
  const [p50 = null, p75 = null, p95 = null] = samples > 0 ? ranks : []
  return { samples, p50, p75, p95 }
}

export async function compared<T>(scope: Scope, figures: (period: Scope) => Promise<T>): Promise<Compared<T>> {
  const [current, previous] = await Promise.all([figures(scope), figures(previousPeriod(scope))])
  return { current, previous }
}

/** Ranks the pages, browsers and versions of `source`, a query that selects those and `occurrences`. */
export async function spreadOf(store: Store, source: string, params: Params): Promise<Spread> {
  const rows = await store.rows<{ dimension: string; choice: string; count: number }>(
    `SELECT dimension, choice, sum(occurrences) AS count
     FROM (${source})
     ARRAY JOIN {dimensions:Array(String)} AS dimension, [${SPREAD_DIMENSIONS.join(', ')}] AS choice
     GROUP BY dimension, choice
     ORDER BY count DESC, choice
     LIMIT ${SPREAD_VALUES_MAX} BY dimension`,
    { ...params, dimensions: SPREAD_DIMENSIONS },
  )
  const ranking = (name: keyof Spread) =>
    rows.filter(({ dimension }) => dimension === name).map(({ choice, count }) => ({ value: choice, count }))
  return { page: ranking('page'), browser: ranking('browser'), version: ranking('version') }
}

/** Scheme, host and port of an address. ClickHouse's own `netloc` can run on into the path. */
export function originOf(address: string): string {
  return `extract(${address}, '^[^/]*//[^/?#]*')`
}
