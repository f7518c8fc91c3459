import { z } from 'zod'
import { ID_MAX } from '../../../protocol/limits.js'
import {
  REPORT_ROWS_MAX,
  type BlankCause,
  type BlankView,
  type SlowRender,
  type WhiteScreenGroup,
} from '../../../protocol/reports/monitoring.js'
import type { Series } from '../../../protocol/reports/scope.js'
import { BUCKET, bucketsOf, toSeries } from '../../query/buckets.js'
import { failureOf, IS_RECOVERY } from '../../query/kinds.js'
import { percentile } from '../../query/measures.js'
import { withParams, type ReportContext } from '../../query/report.js'
import { inScope } from '../../query/scope.js'
import { blankViews } from './blankViews.js'
import { NEAR_RANGE } from '../../query/range.js'
import { spreadOf } from './figures.js'

const LISTED_VIEWS = 20

type GroupRow = Omit<WhiteScreenGroup, 'cause' | 'causes'> &
  Omit<BlankCause, 'subject'> & { latest: string; listed: [BlankCause['kind'], string, number][] }

async function groupsOf({ store, scope }: ReportContext, views: string, id?: string): Promise<WhiteScreenGroup[]> {
  const rows = await store.rows<GroupRow>(
    `SELECT groupId AS id, page, kind, status, argMax(subject, blankAt) AS latest, argMax(causes, blankAt) AS listed,
       count() AS count, uniqExact(visitor) AS visitors, min(blankAt) AS firstSeen, max(blankAt) AS lastSeen
     FROM (${views})
     GROUP BY id, page, kind, status
     ORDER BY visitors DESC, lastSeen DESC, id
     LIMIT ${REPORT_ROWS_MAX}`,
    { ...scope, id },
  )
  return rows.map(({ kind, latest, status, listed, ...group }) => ({
    ...group,
    cause: { kind, subject: latest, status },
    causes: listed.map(([kind, subject, status]) => ({ kind, subject, status })),
  }))
}

export function whiteScreenGroups(context: ReportContext): Promise<WhiteScreenGroup[]> {
  return groupsOf(context, blankViews(context.scope))
}

export const whiteScreenGroup = withParams(z.object({ id: z.string().max(ID_MAX) }), async (context, { id }) => {
  const { store, scope } = context
  const members = `SELECT * FROM (${blankViews(scope)}) WHERE groupId = {id:String}`
  const [[group], spread, views] = await Promise.all([
    groupsOf(context, members, id),
    spreadOf(store, members, { ...scope, id }),
    store.rows<BlankView>(
      `SELECT page_key AS pageKey, blankAt AS time, visitor, user, browser, version,
         toBool(page_key IN (SELECT page_key FROM records WHERE ${NEAR_RANGE} AND type = 'SCREEN_SHOT')) AS hasPicture
       FROM (${members})
       ORDER BY time DESC, pageKey
       LIMIT ${LISTED_VIEWS}`,
      { ...scope, id },
    ),
  ])
  return group ? { group, spread, views } : null
})

export async function whiteScreenTrend({
  store,
  scope,
}: ReportContext): Promise<Series<{ blank: number; slow: number }>> {
  const buckets = bucketsOf(scope)
  const rows = await store.rows<{ bucket: number; blank: number; slow: number }>(
    `SELECT ${BUCKET} AS bucket, uniqExactIf(view_hash, ${failureOf('whiteScreen')}) AS blank,
       uniqExactIf(view_hash, ${IS_RECOVERY}) AS slow
     FROM records WHERE ${inScope(scope)} AND type = 'WHITE_SCREEN'
     GROUP BY bucket`,
    { ...scope, starts: buckets.starts },
  )
  return toSeries(buckets, rows, { blank: 0, slow: 0 })
}

/** Pages that raised the alarm and then drew. */
export function slowRenders({ store, scope }: ReportContext): Promise<SlowRender[]> {
  return store.rows(
    `SELECT page, uniqExact(view_hash) AS count, uniqExact(visitor_hash) AS visitors, max(time) AS lastSeen,
       ${percentile(0.5, 'value')} AS blankTime
     FROM records FINAL WHERE ${inScope(scope)} AND ${IS_RECOVERY}
     GROUP BY page
     ORDER BY visitors DESC, page
     LIMIT ${REPORT_ROWS_MAX}`,
    scope,
  )
}
