import type { Params } from '../platform/storage/driver.js'
import { IN_RANGE, type Scope } from './scope.js'

/** A piece of SQL with the values that it needs. */
export interface Fragment {
  sql: string
  params: Params
}

/**
 * Like `inScope` without the filters, for a query that must see what visitors did before or after the range.
 * The query can still put `inScope` on single rows.
 */
export function inReach(scope: Scope, reachFrom: number, reachTo: number): Fragment {
  const range = IN_RANGE.replaceAll('{from:', '{reachFrom:').replaceAll('{to:', '{reachTo:')
  return { sql: scope.bots ? range : `${range} AND NOT is_bot`, params: { ...scope, reachFrom, reachTo } }
}
