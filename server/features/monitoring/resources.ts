import { z } from 'zod'
import { REPORT_ROWS_MAX, type CspViolation, type FailedResource } from '../../../protocol/reports/monitoring.js'
import { optionalText } from '../../platform/http/typed.js'
import { BUCKET, bucketsOf, toSeries } from '../../query/buckets.js'
import { failureOf } from '../../query/kinds.js'
import { withParams, type ReportContext } from '../../query/report.js'
import { inScope } from '../../query/scope.js'
import { IMPACT } from './figures.js'

const MOST_PEOPLE_FIRST = `ORDER BY visitors DESC, count DESC, target LIMIT ${REPORT_ROWS_MAX}`

export const resourceTrend = withParams(z.object({ target: optionalText }), async ({ store, scope }, { target }) => {
  const buckets = bucketsOf(scope)
  const rows = await store.rows<{ bucket: number; failures: number; violations: number }>(
    `SELECT ${BUCKET} AS bucket, sumIf(occurrences, ${failureOf('resource')}) AS failures,
       sumIf(occurrences, type = 'CSP_VIOLATION') AS violations
     FROM records FINAL
     WHERE ${inScope(scope)} AND type IN ('RESOURCE_LOAD', 'CSP_VIOLATION') ${target ? 'AND target = {target:String}' : ''}
     GROUP BY bucket`,
    { ...scope, target, starts: buckets.starts },
  )
  return toSeries(buckets, rows, { failures: 0, violations: 0 })
})

export async function failedResources({ store, scope }: ReportContext): Promise<FailedResource[]> {
  const rows = await store.rows<Omit<FailedResource, 'url' | 'status'> & { target: string; lastStatus: number }>(
    `SELECT target, argMax(status, time) AS lastStatus, JSONExtractString(argMax(data, time), 'elementType') AS elementType,
       uniqExact(page) AS pages, ${IMPACT}
     FROM records FINAL WHERE ${inScope(scope)} AND type = 'RESOURCE_LOAD'
     GROUP BY target ${MOST_PEOPLE_FIRST}`,
    scope,
  )
  return rows.map(({ target, lastStatus, ...rest }) => ({ url: target, status: lastStatus, ...rest }))
}

export async function cspViolations({ store, scope }: ReportContext): Promise<CspViolation[]> {
  const rows = await store.rows<Omit<CspViolation, 'directive' | 'blocked'>>(
    `SELECT target, toBool(min(JSONExtractString(data, 'disposition') = 'report')) AS reportOnly, ${IMPACT}
     FROM records FINAL WHERE ${inScope(scope)} AND type = 'CSP_VIOLATION'
     GROUP BY target ${MOST_PEOPLE_FIRST}`,
    scope,
  )
  return rows.map((row) => {
    const [directive = '', ...blocked] = row.target.split(' ')
    return { ...row, directive, blocked: blocked.join(' ') }
  })
}
