/** What each threshold rule reads over its window. The measures are those of the screens. */
import type { AlertRule } from '../../../protocol/alerts.js'
import { CLOCK_AHEAD_MAX_MS, MINUTE_MS } from '../../../protocol/limits.js'
import type { Store } from '../../platform/storage/store.js'
import { breakdownOf, totalsOf } from '../../query/ask.js'
import type { Asker } from '../../query/compile.js'
import { withOnly } from '../../query/filters.js'
import type { Scope } from '../../query/range.js'

export interface Measurement {
  value: number
  samples?: number
  version?: string
}

export interface Reading extends Measurement {
  /** Undefined when there are too few samples to say either way. */
  bad: boolean | undefined
}

type Reader = (store: Store, project: string, rule: AlertRule, now: number) => Promise<Reading>

function overWindow(measure: (asker: Asker, rule: AlertRule) => Promise<Measurement>): Reader {
  return async (store, project, rule, now) => {
    const range = { from: now - rule.windowMinutes * MINUTE_MS, to: now + CLOCK_AHEAD_MAX_MS }
    const scope: Scope = { project, ...range, tz: 'UTC', bots: false, filters: [] }
    const found = await measure({ store, scope: withOnly(scope, 'env', rule.env || undefined) }, rule)
    const isJudged = found.samples === undefined || found.samples >= rule.minSamples
    return { ...found, bad: isJudged ? found.value >= rule.threshold : undefined }
  }
}

async function versionWithMost(asker: Asker, name: 'failedSessions' | 'blankVisitors'): Promise<string | undefined> {
  const [top] = await breakdownOf(asker, [name], 'version', { by: [name], limit: 1 })
  return top?.value || undefined
}

const failureRate = overWindow(async (asker) => {
  const { watchedSessions: samples, failedSessions } = await totalsOf(asker, ['watchedSessions', 'failedSessions'])
  if (!failedSessions) return { value: 0, samples }
  return { value: (100 * failedSessions) / samples, samples, version: await versionWithMost(asker, 'failedSessions') }
})

const whiteScreens = overWindow(async (asker) => {
  const { blankVisitors: value } = await totalsOf(asker, ['blankVisitors'])
  return value ? { value, version: await versionWithMost(asker, 'blankVisitors') } : { value }
})

const slowVital = overWindow(async (asker, { vital = 'LCP' }) => {
  const figures = await totalsOf(asker, [`${vital}.p75`, `${vital}.samples`])
  return { value: figures[`${vital}.p75`] ?? 0, samples: figures[`${vital}.samples`] }
})

/** Minutes of silence, by arrival rather than by the records' own times, and never from before the rule was made. */
const noData: Reader = async (store, project, rule, now) => {
  const [row] = await store.rows<{ latest: number }>(
    "SELECT max(last_time) AS latest FROM ingest_counts WHERE project = {project:String} AND outcome = 'accepted'",
    { project },
  )
  const value = (now - Math.max(row?.latest ?? 0, rule.createdAt)) / MINUTE_MS
  return { value, bad: value >= rule.windowMinutes }
}

export const READERS = { failureRate, whiteScreens, slowVital, noData }
