/** What each threshold rule measures over its window. */
import type { AlertRule } from '../../../protocol/alerts.js'
import { CLOCK_AHEAD_MAX_MS, MINUTE_MS } from '../../../protocol/limits.js'
import { inScope, type Scope } from '../../query/scope.js'
import type { Store } from '../../platform/storage/store.js'

export interface Measurement {
  value: number
  samples?: number
  version?: string
}

export interface Reading extends Measurement {
  /** Undefined when there are too few samples to say either way. */
  bad: boolean | undefined
}

type Measure = (store: Store, project: string, rule: AlertRule, now: number) => Promise<Reading>

async function overWindow(sql: (where: string) => string, ...[store, project, rule, now]: Parameters<Measure>) {
  const from = now - rule.windowMinutes * MINUTE_MS
  const scope: Scope = {
    project,
    from,
    to: now + CLOCK_AHEAD_MAX_MS,
    tz: 'UTC',
    bots: false,
    env: rule.env || undefined,
  }
  const [row] = await store.rows<{ measured: number | null; samples?: number; release?: string }>(sql(inScope(scope)), {
    ...scope,
    vital: rule.vital,
  })
  const { measured, samples, release } = row!
  const value = measured ?? 0
  const judged = samples === undefined || samples >= rule.minSamples
  return { value, samples, version: release || undefined, bad: judged ? value >= rule.threshold : undefined }
}

const failureRate: Measure = (...given) =>
  overWindow(
    (where) => `
      SELECT uniqExact(session_hash) AS samples, 100 * uniqExactIf(session_hash, failed) / samples AS measured,
             topKIf(1)(version, failed)[1] AS release
      FROM records WHERE ${where}`,
    ...given,
  )

/** People whose page stayed blank. One that drew in the end was only slow. */
const whiteScreens: Measure = (...given) =>
  overWindow(
    (where) => `
      SELECT uniqExact(visitor) AS measured, topK(1)(built)[1] AS release
      FROM (
        SELECT visitor, any(version) AS built FROM records
        WHERE ${where} AND type = 'WHITE_SCREEN'
        GROUP BY visitor, page_key HAVING min(failed)
      )`,
    ...given,
  )

const slowVital: Measure = (...given) =>
  overWindow(
    (where) => `
      SELECT count() AS samples, quantileExact(0.75)(latest) AS measured
      FROM (
        SELECT argMax(value, time) AS latest FROM records
        WHERE ${where} AND type = 'WEB_VITAL' AND name = {vital:String}
        GROUP BY page_key
      )`,
    ...given,
  )

/** Minutes of silence, by arrival rather than by the records' own times, and never from before the rule was made. */
const noData: Measure = async (store, project, rule, now) => {
  const [row] = await store.rows<{ latest: number }>(
    "SELECT max(last_time) AS latest FROM ingest_counts WHERE project = {project:String} AND outcome = 'accepted'",
    { project },
  )
  const value = (now - Math.max(row?.latest ?? 0, rule.createdAt)) / MINUTE_MS
  return { value, bad: value >= rule.windowMinutes }
}

export const MEASURES = { failureRate, whiteScreens, slowVital, noData }
