import { afterAll, beforeAll, describe, expect, test } from 'vitest'
import { startApp, type TestApp } from '../../../tests/support/app.js'
import { IPHONE } from '../../../tests/support/wire.js'
import { monitoringReports } from './feature.js'

const HOUR = 3_600_000
const SHOP = 'https://shop.example.com'

let app: TestApp
let now: number
beforeAll(async () => {
  app = await startApp()
  now = app.clock.now()
})
afterAll(() => app.stop())

/** A record of visitor `who`, in a session and a page view of the same name. */
const by = (who: string, record: object) => ({ customerKey: who, sessionId: who, pageKey: who, ...record })
const view = (more = {}) => ({ type: 'CUSTOMER_PV', loadType: 'load', newStatus: 'new', ...more })
const error = (more = {}) => ({ type: 'JS_ERROR', infoType: 'on_error', errorMessage: 'cart is undefined', ...more })
const call = (statusResult: string, status: number, more = {}) => ({
  type: 'HTTP_LOG',
  method: 'GET',
  httpUrl: `${SHOP}/orders/7`,
  statusResult,
  status,
  loadTime: 50,
  ...more,
})
const resource = (sourceUrl: string, elementType: string, status: number, more = {}) => ({
  type: 'RESOURCE_LOAD',
  sourceUrl,
  elementType,
  status,
  ...more,
})
const blank = (more = {}) => ({ type: 'WHITE_SCREEN', level: 'likely', blankTime: 6000, ...more })
const vital = (name: string, value: number, more = {}) => ({ type: 'WEB_VITAL', name, value, ...more })

/** Stores the records twice, as after a lost reply, and gives a way to ask for reports on them. */
async function projectWith(records: object[]) {
  const project = await app.newProject()
  const stamped = records.map((record, index) => ({ id: `r${index}`, ...record }))
  await app.upload(project, stamped)
  await app.upload(project, stamped)
  return Object.assign((name: string, params = {}) => app.report(project, name, params), { project })
}

test('every report answers for an empty project, with zeros and nulls', async () => {
  const { project } = await projectWith([view({ happenTime: now - 100 * HOUR })])
  const params = { name: 'LCP', by: 'page', id: 'none', type: 'HTTP_LOG', target: 'GET /' }
  const leaves = (value: any): any[] =>
    value && typeof value === 'object'
      ? Object.entries(value).flatMap(([key, inner]) => (key === 'time' || key === 'unit' ? [] : leaves(inner)))
      : [value]
  for (const name of Object.keys(monitoringReports)) {
    const result = await app.report(project, name, params)
    expect(
      leaves(result).filter((leaf) => leaf !== 0 && leaf !== null),
      name,
    ).toEqual([])
  }
  expect((await app.report(project, 'httpTotals')).current.p95).toBeNull()
})

describe('overview', () => {
  test('counts views once across both clients, and sessions with a real failure', async () => {
    const report = await projectWith([
      ...['a', 'b', 'c', 'd', 'e'].map((who) => by(who, view())),
      by('a', { type: 'EVENT', pointId: 271, fields: {} }),
      by('a', view({ pageKey: 'a2', completeUrl: `${SHOP}/cart` })),
      by('a', error({ count: 40, completeUrl: `${SHOP}/cart` })),
      by('b', call('error', 500)),
      by('c', call('cancelled', 0)),
      by('d', blank()),
      by('d', blank({ recovered: true })),
      by('e', blank()),
      by('yesterday', view({ happenTime: now - 30 * HOUR })),
    ])
    await app.upload(report.project, [by('bot', view()), by('bot', error())], { userAgent: 'Googlebot/2.1' })

    const { current, previous } = await report('overviewTotals')
    expect(current).toEqual({
      views: 6,
      visitors: 5,
      sessions: 5,
      failedSessions: 3,
      failedVisitors: 3,
      jsErrors: 40,
      failedRequests: 1,
      failedResources: 0,
      whiteScreens: 1,
    })
    expect(previous).toMatchObject({ views: 1, visitors: 1, failedSessions: 0 })
    expect((await report('overviewTotals', { bots: true })).current).toMatchObject({ views: 7, jsErrors: 41 })
    expect((await report('overviewTotals', { page: '/cart' })).current).toMatchObject({ views: 1, failedSessions: 1 })
    expect(await report('overviewPages')).toEqual([
      { page: '/', sessions: 5, failedSessions: 2 },
      { page: '/cart', sessions: 1, failedSessions: 1 },
    ])
  })

  test('a view reported either side of an hour is in the first only', async () => {
    const report = await projectWith([
      view({ happenTime: now - HOUR - 1000 }),
      { type: 'EVENT', pointId: 271, fields: {}, happenTime: now - HOUR + 2000 },
    ])
    const { points } = await report('overviewTrend')
    expect(points.filter(({ views }: any) => views)).toMatchObject([{ time: now - 2 * HOUR, views: 1, visitors: 1 }])
  })

  test.each([
    ['UTC', '2026-03-08T00:00Z'],
    ['Asia/Shanghai', '2026-03-08T16:00Z'],
    ['Asia/Kolkata', '2026-03-08T18:30Z'],
    ['Asia/Kathmandu', '2026-03-08T18:15Z'],
    ['America/New_York', '2026-03-09T04:00Z'],
  ])('every trend cuts days at midnight in %s', async (tz, midnight) => {
    const edge = Date.parse(midnight)
    const all = [view(), call('ok', 200), resource(`${SHOP}/a.png`, 'img', 404), vital('LCP', 900), blank()]
    const at = (who: string, happenTime: number) => all.map((record) => by(who, { ...record, happenTime }))
    const report = await projectWith([...at('before', edge - 1), ...at('on', edge), ...at('after', edge + 1)])

    const trends = {
      overviewTrend: 'views',
      httpTrend: 'requests',
      resourceTrend: 'failures',
      vitalTrend: 'samples',
      whiteScreenTrend: 'blank',
    }
    for (const [name, figure] of Object.entries(trends)) {
      const { points } = await report(name, { tz, from: now - 168 * HOUR, name: 'LCP' })
      const index = points.findIndex(({ time }: any) => time === edge)
      expect([points[index - 1][figure], points[index][figure]], name).toEqual([1, 2])
      expect(points.at(-1).time, name).toBeLessThanOrEqual(now)
    }
  })
})

describe('HTTP', () => {
  test('tells the ways of failing apart, and keeps cancelled calls out of rates and times', async () => {
    const report = await projectWith([
      call('ok', 200, { count: 6 }),
      by('a', call('error', 500, { httpUrl: `${SHOP}/orders/8?x=1` })),
      by('a', call('error', 500)),
      by('b', call('timeout', 0, { loadTime: 30_000 })),
      by('c', call('network', 0, { loadTime: 1 })),
      by('d', call('cancelled', 0, { count: 5, loadTime: 9000 })),
    ])
    const figures = { requests: 10, failures: 4, cancelled: 5, samples: 8, p50: 50, p75: 50, p95: 50 }
    expect((await report('httpTotals')).current).toEqual(figures)
    expect(await report('httpEndpoints')).toEqual([{ endpoint: 'GET /orders/:id', failedVisitors: 3, ...figures }])
    expect(await report('httpOutcomes')).toEqual([
      { result: 'cancelled', status: 0, count: 5 },
      { result: 'error', status: 500, count: 2 },
      { result: 'network', status: 0, count: 1 },
      { result: 'timeout', status: 0, count: 1 },
    ])
    const spread = await report('faultSpread', { type: 'HTTP_LOG', target: 'GET /orders/:id' })
    expect(spread.browser).toEqual([{ value: 'Chrome', count: 4 }])
  })

  test('gives nearest-rank percentiles, and finds endpoints by slowness, failures or name', async () => {
    const report = await projectWith([
      ...Array.from({ length: 20 }, (_, i) => call('ok', 200, { httpUrl: `${SHOP}/search`, loadTime: (i + 1) * 100 })),
      call('ok', 200, { count: 30 }),
      call('network', 0, { httpUrl: 'https://pay.example.com/charge', method: 'POST' }),
    ])
    const listed = async (params: object) =>
      (await report('httpEndpoints', params)).map(({ endpoint }: any) => endpoint)
    expect((await report('httpTotals', { endpoint: 'GET /search' })).current).toMatchObject({
      p50: 1000,
      p75: 1500,
      p95: 1900,
    })
    expect(await listed({ order: 'slowest' })).toEqual([
      'GET /search',
      'GET /orders/:id',
      'POST pay.example.com/charge',
    ])
    expect(await listed({})).toEqual(['POST pay.example.com/charge', 'GET /orders/:id', 'GET /search'])
    expect(await listed({ q: ' ＳＥＡＲＣＨ ' })).toEqual(['GET /search'])
  })
})

test('groups failed resources and policy violations by address, without the query', async () => {
  const violation = (more: object) => ({ type: 'CSP_VIOLATION', directive: 'img-src', ...more })
  const report = await projectWith([
    by('a', resource(`${SHOP}/logo.png?v=1`, 'img', 0, { happenTime: now - 5 })),
    by('b', resource(`${SHOP}/logo.png?v=2`, 'img', 404, { count: 2, completeUrl: `${SHOP}/cart` })),
    violation({ blockedUrl: 'https://ads.example.com/p.gif?id=1', disposition: 'enforce', count: 2 }),
    violation({ directive: 'script-src-elem', blockedUrl: 'inline', disposition: 'report' }),
  ])
  expect(await report('failedResources')).toEqual([
    { url: `${SHOP}/logo.png`, elementType: 'img', status: 404, count: 3, visitors: 2, pages: 2, lastSeen: now },
  ])
  expect(await report('cspViolations')).toMatchObject([
    { directive: 'img-src', blocked: 'https://ads.example.com/p.gif', reportOnly: false, count: 2 },
    { directive: 'script-src-elem', blocked: 'inline', reportOnly: true, count: 1 },
  ])
})

describe('performance', () => {
  test('takes each view’s latest vital, and rates both sides of each threshold', async () => {
    const report = await projectWith([
      ...[2500, 2501, 4000, 4001].map((value, i) => by(`v${i}`, vital('LCP', value))),
      by('v0', vital('INP', 600, { happenTime: now - 9000 })),
      by('v0', vital('INP', 120)),
      by('v0', vital('CLS', 0)),
    ])
    await app.upload(report.project, [by('phone', vital('CLS', 0.3))], { userAgent: IPHONE })
    const { current } = await report('vitals')
    expect(current.LCP).toEqual({ samples: 4, p75: 4000, good: 1, poor: 1 })
    expect(current.INP).toEqual({ samples: 1, p75: 120, good: 1, poor: 0 })
    expect(await report('vitalsBy', { by: 'platform' })).toMatchObject([
      { value: 'desktop', vitals: { CLS: { samples: 1, p75: 0 } } },
      { value: 'mobile', vitals: { CLS: { p75: 0.3, poor: 1 }, LCP: { samples: 0, p75: null } } },
    ])
  })

  test('leaves impossible timings out, and says how many samples remain', async () => {
    const load = (firstByte: number, pageCompleteLoaded: number) => ({
      type: 'PAGE_LOAD',
      firstByte,
      pageCompleteLoaded,
      dns: 0,
    })
    const report = await projectWith([
      ...[800, 300_000, 300_001, 2 * HOUR, 0].map((value, i) => by(`v${i}`, vital('FCP', value))),
      ...[120, 0, -40].map((value, i) => by(`v${i}`, vital('TTFB', value))),
      load(120, 900),
      load(0, 0),
      load(-40, 2 * HOUR),
    ])
    const { current } = await report('vitals')
    expect([current.FCP.samples, current.TTFB]).toMatchObject([2, { samples: 1, p75: 120 }])
    expect(await report('loadTimings')).toMatchObject({
      firstByte: { samples: 1, p50: 120 },
      pageCompleteLoaded: { samples: 1, p95: 900 },
      dns: { samples: 3, p50: 0 },
      ssl: { samples: 0, p50: null },
    })
  })
})

describe('white screens', () => {
  const script = resource(`${SHOP}/main.3f2a.js`, 'script', 404)
  const adScript = resource('https://ads.example.net/tag.js', 'script', 0)
  const blocked = { type: 'CSP_VIOLATION', directive: 'script-src-elem', blockedUrl: `${SHOP}/main.3f2a.js` }

  test.each([
    ['a missing script over the error that followed', [error(), script], ['resource', `${SHOP}/main.3f2a.js`, 404]],
    ['the policy that blocked a script', [script, blocked], ['csp', `${SHOP}/main.3f2a.js`, 0]],
    [
      'its own script that got no answer',
      [error(), resource(`${SHOP}/assets/js/app.js`, 'script', 0)],
      ['resource', `${SHOP}/assets/js/app.js`, 0],
    ],
    ['an error over a blocked advert', [adScript, error()], ['error', 'cart is undefined', 0]],
    [
      'a failed call over its console line',
      [error({ infoType: 'console_error' }), call('error', 503)],
      ['request', 'GET /orders/:id', 503],
    ],
    [
      'no picture, cancelled call or report-only rule',
      [resource(`${SHOP}/a.png`, 'img', 404), call('cancelled', 0), { ...blocked, disposition: 'report' }],
      ['unknown', '', 0],
    ],
    ['nothing from another page view', [{ ...script, pageKey: 'other' }], ['unknown', '', 0]],
  ])('blames %s', async (_, failures, [kind, subject, status]) => {
    const report = await projectWith([
      ...failures.map((failure, i) => ({ ...failure, happenTime: now - 5000 + i })),
      blank(),
    ])
    expect(await report('whiteScreenGroups')).toMatchObject([{ count: 1, cause: { kind, subject, status } }])
  })

  test('lists every cause, the page’s own script before a widget that failed first', async () => {
    const widget = resource('https://chat.example.net/widget.js', 'script', 404)
    const failures = [widget, script].map((failure, i) => ({ ...failure, happenTime: now - 5000 + i }))
    const [{ cause, causes }] = await (await projectWith([...failures, blank()]))('whiteScreenGroups')
    expect([cause, ...causes].map(({ subject }) => subject)).toEqual([
      script.sourceUrl,
      script.sourceUrl,
      widget.sourceUrl,
    ])
  })

  test('keeps one error in one group across builds and ids', async () => {
    const blankAfter = (who: string, errorMessage: string, build: string) => [
      by(
        who,
        error({ errorMessage, errorStack: `Error\n    at draw (${SHOP}/${build}.js:1:9)`, happenTime: now - 5000 }),
      ),
      by(who, blank()),
    ]
    const report = await projectWith([
      ...blankAfter('a', 'No tea 1021', 'main.3f2a'),
      ...blankAfter('b', 'No tea 7c9e-41', 'main.91d4'),
      ...blankAfter('c', 'No cart', 'main.91d4'),
    ])
    expect(await report('whiteScreenGroups')).toMatchObject([{ count: 2 }, { count: 1, cause: { subject: 'No cart' } }])
  })

  test('groups by page and cause, and lists pages that recovered apart', async () => {
    const earlier = { happenTime: now - 5000 }
    const report = await projectWith([
      ...['a', 'b'].flatMap((who) => [by(who, { ...script, ...earlier }), by(who, blank({ projectVersion: '2.0' }))]),
      by('b', { type: 'SCREEN_SHOT', description: 'blank', screenInfo: 'AAAA' }),
      by('stuck', blank({ covered: true, ...earlier })),
      by('stuck', error()),
      by('slow', blank(earlier)),
      by('slow', blank({ recovered: true, blankTime: 11_000 })),
    ])
    const groups = await report('whiteScreenGroups')
    expect(groups).toMatchObject([
      { page: '/', count: 2, visitors: 2, cause: { kind: 'resource' } },
      { count: 1, cause: { kind: 'cover' } },
    ])
    expect(await report('whiteScreenGroup', { id: groups[0].id })).toMatchObject({
      group: groups[0],
      spread: { version: [{ value: '2.0', count: 2 }] },
      views: [
        { pageKey: 'a', hasPicture: false },
        { pageKey: 'b', hasPicture: true },
      ],
    })
    expect(await report('slowRenders')).toEqual([
      { page: '/', count: 1, visitors: 1, blankTime: 11_000, lastSeen: now },
    ])
    // The recovery falls after this range, and still clears the alarm within it.
    expect(await report('whiteScreenGroups', { to: now - 1000 })).toMatchObject([{ cause: { kind: 'cover' } }])
  })
})

test('names the sites that send page views, the playground aside', async () => {
  const report = await projectWith([
    view(),
    view({ completeUrl: 'http://localhost:5173/teas/7?x=1#/a', happenTime: now - 1 }),
    view({ completeUrl: 'https://watch.example.com/', env: 'playground' }),
  ])
  expect((await report('uploadSources')).map(({ origin }: any) => origin)).toEqual([SHOP, 'http://localhost:5173'])
})
