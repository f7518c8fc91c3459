import { z } from 'zod'
import { HOUR_MS } from '../../../protocol/limits.js'
import type { VitalName } from '../../../protocol/records.js'
import { VITAL_LIMITS, VITAL_NAMES } from '../../../protocol/reports/monitoring.js'
import { VITAL_CAUSES_MAX, type SlowScript, type VitalCause } from '../../../protocol/reports/vitalCauses.js'
import { VITAL_PHASES } from '../../../protocol/vitals.js'
import { byColumn } from '../../query/dimensions.js'
import { percentile } from '../../query/measures.js'
import { IN_RANGE, NEAR_RANGE } from '../../query/range.js'
import { withParams, type Report, type ReportContext } from '../../query/report.js'
import { causeColumn, type ScriptSource } from '../../query/summaries/causes.js'
import { readSummary } from '../../query/summaries/read.js'
import { NO_SAMPLE, timeColumn, vitals } from '../../query/summaries/views.js'
import { pathOf, tidySource } from '../../records/scriptNames.js'
import type { SourceMaps } from '../sourcemaps/maps.js'
import { createMatcher, type Matcher } from '../sourcemaps/match.js'

interface Row extends Pick<VitalCause, 'page' | 'target' | 'samples' | 'slow' | 'p75' | 'otherSources'> {
  medians: number[]
  source: string
  /** A recorded view's hash and the first and last hour of its vitals, or zeros. */
  recorded: [view: string, from: number, to: number]
}

const RECORDED_VIEWS = `SELECT view_hash FROM records WHERE ${NEAR_RANGE} AND type = 'VIDEOS_EVENT'`

function rankCauses({ store, scope }: ReportContext, name: VitalName): Promise<Row[]> {
  const [target, source] = [causeColumn(name, 'target'), causeColumn(name, 'source')]
  const phases = VITAL_PHASES[name].map((phase) => causeColumn(name, phase))
  const time = timeColumn(name)
  const isSlow = `${name} > ${VITAL_LIMITS[name].good}`
  const hasCause = [`${target} != ''`, ...phases.map((phase) => `${phase} > 0`)].join(' OR ')
  const median = (phase: string): string =>
    `if(slow > 0, quantileExactIf(0.5)(${phase}, ${isSlow}), quantileExact(0.5)(${phase}))`
  return readSummary<Row>(store, vitals, scope, {
    columns: [byColumn('page'), 'unit', 'last', name, time, target, source, ...phases],
    query: (rows) => `
      SELECT page, target, samples, slow, p75, medians, greatest(length(costs.1) - 1, 0) AS otherSources,
        costs.1[indexOf(costs.2, arrayMax(costs.2))] AS source,
        (toString(example.1), intDiv(example.2, ${HOUR_MS}), intDiv(example.3, ${HOUR_MS})) AS recorded
      FROM (
        SELECT ${byColumn('page')} AS page, ${target} AS target, count() AS samples, countIf(${isSlow}) AS slow,
          ${percentile(0.75, name)} AS p75, [${phases.map(median).join(', ')}] AS medians,
          sumMapIf([CAST(${source} AS String)], [${name} + 1], ${source} != '') AS costs,
          argMaxIf((unit, ${time}, last), (${isSlow}, ${time}, unit), unit IN (${RECORDED_VIEWS})) AS example
        FROM ${rows} WHERE ${name} != ${NO_SAMPLE} AND (${hasCause})
        GROUP BY page, target
      )
      ORDER BY slow DESC, p75 DESC, page, target LIMIT ${VITAL_CAUSES_MAX}`,
  })
}

/** A vital is sent some time after it happened, and says how long. */
async function momentsOf({ store, scope }: ReportContext, name: VitalName, rows: Row[]) {
  const examples = rows.map(({ recorded }) => recorded).filter(([, from]) => from > 0)
  if (!examples.length) return new Map<string, VitalCause['replay']>()
  const inHours = examples.map(([, from, to]) => `intDiv(time, ${HOUR_MS}) BETWEEN ${from} AND ${to}`).join(' OR ')
  const found = await store.rows<{ hash: string; session: string; view: string; at: number }>(
    `SELECT toString(view_hash) AS hash, session, page_key AS view, time - JSONExtractInt(data, 'attribution', 'age') AS at
     FROM records PREWHERE view_hash IN {views:Array(UInt64)}
     WHERE ${IN_RANGE} AND type = 'WEB_VITAL' AND name = {name:String} AND (${inHours})
     ORDER BY time DESC LIMIT 1 BY view_hash`,
    { ...scope, name, views: `[${examples.map(([view]) => view).join()}]` },
  )
  return new Map(found.map(({ hash, session, view, at }) => [hash, { session, view, time: at }]))
}

async function placeScript(maps: SourceMaps, project: string, match: Matcher, source: string): Promise<SlowScript> {
  const [url, functionName, offset, debugId] = JSON.parse(source) as ScriptSource
  const { map } = match({ path: pathOf(url), debugId: debugId.toLowerCase() })
  const [traced] = map && offset ? await maps.trace(project, map, [{ offset }]) : []
  return {
    url,
    function: functionName,
    original: traced && {
      file: tidySource(traced.source),
      line: traced.line,
      column: traced.column,
      function: traced.function,
    },
  }
}

export function vitalCauses(maps: SourceMaps): Report<VitalCause[]> {
  return withParams(z.object({ name: z.enum(VITAL_NAMES) }), async (context, { name }) => {
    const { project } = context.scope
    const rows = await rankCauses(context, name)
    const moments = await momentsOf(context, name, rows)
    const match = name === 'INP' && createMatcher(await maps.list(project))
    return Promise.all(
      rows.map(async ({ medians, source, recorded: [view], ...figures }) => ({
        ...figures,
        phases: Object.fromEntries(VITAL_PHASES[name].map((phase, index) => [phase, medians[index]])),
        ...(source && (match ? { script: await placeScript(maps, project, match, source) } : { resource: source })),
        replay: moments.get(view),
      })),
    )
  })
}
