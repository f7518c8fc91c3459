/** The figures worked out the slow and obvious way from plain records, sharing no code with the server. */
import { dateIn, groupBy, hourIn } from '../analytics/plain.js'

const HOUR = 3_600_000
const unique = (records: any[], key: string) => new Set(records.map((record) => record[key])).size
const sum = (numbers: number[]) => numbers.reduce((total, number) => total + number, 0)
const byTime = (a: any, b: any) => a.happenTime - b.happenTime
const p75 = (values: number[]) => values.toSorted((a, b) => a - b)[Math.ceil(0.75 * values.length) - 1] ?? null
const mapGroups = (groups: Map<any, any[]>, figures: (group: any[]) => unknown) =>
  Object.fromEntries([...groups].map(([key, group]) => [key, figures(group)]))

export const isView = ({ type, pointId }: any) => type === 'CUSTOMER_PV' || pointId === 271
const isBeat = ({ pointId }: any) => pointId === '$heartbeat'
const counts = (views: any[]) => ({
  views: unique(views, 'pageKey'),
  visitors: unique(views, 'customerKey'),
  sessions: unique(views, 'sessionId'),
})

export function plainFigures(all: any[], scope: any, unit: string) {
  const { from, to, tz, bots, filters = [] } = scope
  const hour = (time: number) => Math.floor(time / HOUR)
  const near = all.filter(({ happenTime }) => hour(happenTime) >= hour(from) - 6 && hour(happenTime) <= hour(to) + 6)
  const sessions = mapGroups(
    groupBy(near.filter(isView).sort(byTime), ({ sessionId }) => sessionId),
    (views) => ({
      entry: views[0].page,
      exit: views.at(-1).page,
      audience: views.some(({ newStatus }) => newStatus === 'new') ? 'new' : 'returning',
      bounced: unique(views, 'pageKey') === 1,
    }),
  ) as Record<string, any>
  const passes = (record: any) =>
    filters.every(({ by, op, value }: any) => {
      const own = { page: record.page, version: record.projectVersion, userType: record.userType ?? '' }
      const found = { ...sessions[record.sessionId], ...own }[by]
      return (
        found !== undefined &&
        (op === 'is' ? found === value : op === 'isNot' ? found !== value : found.startsWith(value))
      )
    })
  const inRange = all
    .filter(({ happenTime, bot }) => happenTime >= from && happenTime < to && (bots || !bot))
    .sort(byTime)
  const records = inRange.filter(passes)
  const views = records.filter(isView)
  const firstReports = [...groupBy(views, ({ pageKey }) => pageKey).values()].map(([first]) => first)

  const meanTime = (beats: any[], per: string) =>
    beats.length ? sum(beats.map(({ fields }) => fields.stayTime)) / unique(beats, per) : null

  function traffic(own: any[]) {
    const ids = new Set(own.map(({ sessionId }) => sessionId))
    const beats = records.filter((record) => isBeat(record) && ids.has(record.sessionId))
    return {
      ...counts(own),
      newVisitors: unique(
        own.filter(({ sessionId }) => sessions[sessionId].audience === 'new'),
        'customerKey',
      ),
      bounces: [...ids].filter((id) => sessions[id].bounced).length,
      visibleTime: meanTime(beats, 'sessionId'),
    }
  }

  const recovered = new Set(near.flatMap(({ recovered, sessionId, pageKey }) => (recovered ? sessionId + pageKey : [])))
  const stayedBlank = (record: any) =>
    record.type === 'WHITE_SCREEN' && !recovered.has(record.sessionId + record.pageKey)
  const failedCalls = new Set(near.flatMap(({ status, id }) => (status === 500 ? id : [])))
  const isError = ({ type, noise, callId }: any) => type === 'JS_ERROR' && !noise && !failedCalls.has(callId)
  const isFailure = (record: any) => isError(record) || record.status === 500 || stayedBlank(record)
  const health = (own: any[]) => ({
    sessions: unique(
      own.filter(({ type }) => type !== 'EVENT'),
      'sessionId',
    ),
    failedSessions: unique(own.filter(isFailure), 'sessionId'),
  })

  // A view's vitals have the dimensions of the last of them.
  const sampled = [
    ...groupBy(
      inRange.filter(({ type }) => type === 'WEB_VITAL'),
      ({ pageKey }) => pageKey,
    ).values(),
  ]
  const lcp = sampled.flatMap((own) => (passes(own.at(-1)) && own.findLast(({ name }) => name === 'LCP')?.value) || [])
  const byPage = (some: any[]) => groupBy(some, ({ page }) => page)

  return {
    people: new Set(records.flatMap(({ bot, customerKey }) => (bot ? [] : customerKey))),
    traffic: traffic(views),
    exits: mapGroups(
      groupBy(views, ({ sessionId }) => sessions[sessionId].exit),
      traffic,
    ),
    pages: mapGroups(byPage(views), (own) => ({
      ...counts(own),
      visibleTime: meanTime(
        records.filter((record) => isBeat(record) && record.page === own[0].page),
        'pageKey',
      ),
    })),
    trend: mapGroups(
      groupBy(firstReports, ({ happenTime }) => (unit === 'day' ? dateIn : hourIn)(tz, happenTime)),
      counts,
    ),
    overview: {
      ...health(records),
      failedVisitors: unique(records.filter(isFailure), 'customerKey'),
      jsErrors: sum(records.filter(isError).map(({ count = 1 }) => count)),
      whiteScreens: unique(records.filter(stayedBlank), 'pageKey'),
    },
    failingPages: mapGroups(new Map([...byPage(records)].filter(([, own]) => own.some(isFailure))), health),
    lcp: { samples: lcp.length, p75: p75(lcp) },
    loads: records.filter(({ type }) => type === 'PAGE_LOAD').length,
  }
}
