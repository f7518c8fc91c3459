import { afterAll, beforeAll, describe, expect, test } from 'vitest'
import { startApp, type TestApp } from '../support/app.js'
import { fakeClock } from '../support/clock.js'
import { DAY, HOUR, MINUTE, NOW } from './world.js'

let server: TestApp
beforeAll(async () => {
  server = await startApp({ clock: fakeClock(NOW) })
})
afterAll(() => server.stop())

let count = 0
const of = (who: string, happenTime: number) => ({ customerKey: who, sessionId: `s-${who}`, happenTime })
const view = (who: string, address: string, time = NOW - HOUR, rest = {}) => ({
  type: 'CUSTOMER_PV',
  pageKey: `p${count++}`,
  completeUrl: `https://shop.example.com${address}`,
  ...of(who, time),
  ...rest,
})
const event = (who: string, pointId: string, time = NOW - HOUR, fields = {}) => ({
  type: 'EVENT',
  pointId,
  fields,
  ...of(who, time),
})
const pages = (...values: string[]) => values.map((value) => ({ kind: 'page', value }))
const column = (rows: any[], key: string, figure: string) =>
  Object.fromEntries(rows.map((row) => [row[key], row[figure]]))

async function projectWith(records: object[], settings = {}) {
  const id = await server.newProject(settings)
  if (records.length) await server.upload(id, records)
  const report = (name: string, params = {}) => server.report(id, name, params)
  const funnel = (steps: object[], windowMs = HOUR) => report('funnel', { steps: JSON.stringify(steps), windowMs })
  return { id, report, funnel }
}

describe('traffic', () => {
  test('a hash route is a page, and a plain anchor or a query is not', async () => {
    const addresses = ['/#/news', '/#/news?page=2', '/#/about', '/', '/#top', '/?q=1', '/#/']
    const { report } = await projectWith(addresses.map((address) => view('a', address)))
    expect(column(await report('trafficPages'), 'page', 'views')).toEqual({ '/#/news': 2, '/#/about': 1, '/': 4 })
  })

  test('only whole id segments and the project’s rules fold', async () => {
    const addresses = ['/merchant/1234', '/merchant/4321', '/help-100-customers', '/blog/tea', '/blog/pots']
    const { report } = await projectWith(
      addresses.map((address) => view('a', address)),
      { pathRules: ['/blog/:slug'] },
    )
    expect(column(await report('trafficPages'), 'page', 'views')).toEqual({
      '/merchant/:id': 2,
      '/help-100-customers': 1,
      '/blog/:slug': 2,
    })
  })

  test('visitors who share a placeholder user id stay apart', async () => {
    const { report, funnel } = await projectWith([
      view('a', '/', NOW - 2 * MINUTE, { userId: 'guest' }),
      view('b', '/cart', NOW - MINUTE, { userId: 'guest' }),
      view('c', '/', NOW - MINUTE, { userId: 'undefined' }),
    ])
    expect((await report('traffic')).totals.visitors).toBe(3)
    expect((await funnel(pages('/', '/cart'))).map(({ visitors }: any) => visitors)).toEqual([2, 0])
  })

  test('six minutes on one article count, and an hour hidden between heartbeats does not', async () => {
    const beat = (time: number) => event('a', '$heartbeat', time, { stayTime: 15_000 })
    const beats = Array.from({ length: 24 }, (_, i) => beat(NOW - (i < 12 ? 2 : 1) * HOUR + i * 15_000))
    const { report } = await projectWith([view('a', '/', NOW - 2 * HOUR), ...beats, view('agent-only', '/')])
    expect((await report('traffic')).totals.visibleTime).toBe(6 * MINUTE)
    expect((await report('trafficPages'))[0].visibleTime).toBe(6 * MINUTE)
  })

  test('a visit that crosses the end of the range is no bounce on either side', async () => {
    const midnight = NOW - 12 * HOUR
    const { report } = await projectWith([view('a', '/', midnight - MINUTE), view('a', '/cart', midnight + MINUTE)])
    const { totals, previous, breakdowns } = await report('traffic', { from: midnight })
    for (const day of [totals, previous]) expect(day).toMatchObject({ views: 1, sessions: 1, bounces: 0 })
    expect(breakdowns.entry).toMatchObject([{ value: '/' }])
  })

  test('a view that began before the range adds to its page’s visible time, with a session filter as without', async () => {
    const from = NOW - 12 * HOUR
    const visit = (who: string, began: number, stayTime: number) => [
      view(who, '/', began, { pageKey: who, referrer: 'https://baidu.com/' }),
      { ...event(who, '$heartbeat', from + MINUTE, { stayTime }), pageKey: who },
    ]
    const { report } = await projectWith([...visit('early', from - MINUTE, 15_000), ...visit('late', from, 5000)])
    for (const filter of [{}, { referrer: 'Baidu' }, { entry: '/' }])
      expect(await report('trafficPages', { from, ...filter })).toMatchObject([{ views: 1, visibleTime: 10_000 }])
  })

  test('search engines and apps are named, and lookalikes are not', async () => {
    const expected = [
      ['https://www.baidu.com/link?url=x', 'Baidu', 'search'],
      ['https://tieba.baidu.com/p/1', 'Baidu Tieba', 'social'],
      ['https://wap.sogou.com/', 'Sogou', 'search'],
      ['https://www.so.com/link', '360 Search', 'search'],
      ['https://yz.m.sm.cn/s', 'Shenma', 'search'],
      ['https://CN.BING.com:443/', 'Bing', 'search'],
      ['https://www.google.com.hk/', 'Google', 'search'],
      ['android-app://com.google.android.gm/', 'Gmail', 'mail'],
      ['https://mp.weixin.qq.com/s/x', 'WeChat', 'social'],
      ['https://chat.deepseek.com/', 'DeepSeek', 'ai'],
      ['https://docs.google.com/', 'docs.google.com', 'referral'],
      ['https://google.example.org/', 'google.example.org', 'referral'],
      ['https://notbaidu.com/', 'notbaidu.com', 'referral'],
    ]
    const { report } = await projectWith(
      expected.map(([referrer], i) => view(`v${i}`, `/p${i}`, NOW - HOUR, { referrer })),
    )
    for (const [i, [, referrer, channel]] of expected.entries()) {
      const { breakdowns } = await report('traffic', { entry: `/p${i}` })
      expect([breakdowns.referrer[0].value, breakdowns.channel[0].value]).toEqual([referrer, channel])
    }
  })

  test('campaigns are read before or inside a hash route, however they were typed', async () => {
    const { report } = await projectWith(
      [
        '/?utm_campaign=Spring+Tea#/home',
        '/#/home?utm_campaign=spring%20tea%20',
        '/?hmsr=baidu&hmpl=spring+tea',
        '/?not_utm_campaign=other',
        '/?utm_campaign=%B4%BA',
      ].map((address, i) => view(`v${i}`, address)),
    )
    const { utmCampaign, utmSource } = (await report('traffic')).breakdowns
    expect(column(utmCampaign, 'value', 'sessions')).toEqual({ 'spring tea': 3, '%B4%BA': 1 })
    expect(column(utmSource, 'value', 'sessions')).toEqual({ baidu: 1 })
  })

  test('a visitor is live for five minutes, on their latest page, and polling does not count', async () => {
    const { report } = await projectWith([
      view('gone', '/', NOW - 5 * MINUTE - 1),
      { type: 'HTTP_LOG', httpUrl: '/poll', status: 200, ...of('gone', NOW) },
      view('just', '/', NOW - 5 * MINUTE),
      view('moved', '/', NOW - MINUTE, { referrer: 'https://baidu.com/' }),
      view('moved', '/cart', NOW),
      view('reading', '/', NOW - HOUR),
      event('reading', '$heartbeat', NOW, { stayTime: 15_000 }),
    ])
    const live = await report('liveVisitors', { from: 0, to: 1 })
    expect([live.visitors, column(live.pages, 'page', 'visitors')]).toEqual([3, { '/': 2, '/cart': 1 }])
    expect((await report('liveVisitors', { referrer: 'Baidu' })).visitors).toBe(1)
  })
})

test('an empty project gives zeros and empty lists', async () => {
  const { report, funnel } = await projectWith([])
  const zero = { views: 0, visitors: 0, sessions: 0, newVisitors: 0, bounces: 0, visibleTime: null }
  expect(await report('traffic')).toMatchObject({ totals: zero, previous: zero })
  expect(await report('liveVisitors')).toEqual({ visitors: 0, pages: [] })
  expect(await report('eventCatalogue')).toEqual([])
  expect((await report('eventTrend', { pointId: 'x' })).totals).toEqual({ count: 0, visitors: 0 })
  expect(await report('eventBreakdown', { pointId: 'x' })).toEqual({ total: 0, distinct: 0, numbers: null, rows: [] })
  expect(await funnel(pages('/', '/a'))).toMatchObject([{ visitors: 0, timeToNext: null, faults: [] }, { visitors: 0 }])
  expect(await report('retention')).toMatchObject([
    { size: 0, returned: [0] },
    { size: 0, returned: [] },
  ])
})

describe('events', () => {
  test('a point can be named, renamed and unnamed, and is listed while it has a name', async () => {
    const { id, report } = await projectWith([event('a', 'signup')])
    const rename = (pointId: unknown, name: string) =>
      server.api(`/projects/${id}/event-names`, { pointId, name }, 'PUT')
    await rename('signup', ' 注册 ')
    await rename(1001, 'Planned')
    expect(column(await report('eventCatalogue'), 'pointId', 'name')).toEqual({ signup: '注册', 1001: 'Planned' })
    await rename('1001', '')
    expect(await report('eventCatalogue')).toMatchObject([{ pointId: 'signup', kind: 'custom', count: 1 }])
  })

  test('quotes and braces in a point, a field or a value stay text', async () => {
    const odd = `it's {to:Int64} \\ "x"`
    const { report, funnel } = await projectWith([
      view('a', '/', NOW - 2 * HOUR),
      event('a', odd, NOW - HOUR, { [odd]: odd }),
    ])
    expect((await report('eventBreakdown', { pointId: odd, field: odd })).rows).toEqual([
      { value: odd, count: 1, visitors: 1 },
    ])
    expect((await funnel([...pages('/'), { kind: 'event', value: odd }]))[1].visitors).toBe(1)
  })
})

describe('funnels', () => {
  const start = NOW - 3 * HOUR

  test('the last step may come exactly at the end of the window, and no later', async () => {
    const { funnel } = await projectWith([
      ...[view('in', '/', start), view('in', '/pay', start + HOUR)],
      ...[view('out', '/', start), view('out', '/pay', start + HOUR + 1)],
    ])
    expect((await funnel(pages('/', '/pay')))[0]).toMatchObject({ continued: 1, dropOuts: [{ visitor: 'out' }] })
  })

  test('one view is one step, even when the two clients give it different times', async () => {
    const first = view('a', '/', start)
    const { funnel } = await projectWith([first, { ...first, ...event('a', '271', start + 40) }])
    expect((await funnel(pages('/', '/')))[1].visitors).toBe(0)
  })

  test('a fault that drop-outs met more often stands out, and one that everybody met does not', async () => {
    const error = (who: string, errorMessage: string) => ({ type: 'JS_ERROR', errorMessage, ...of(who, start + 1) })
    const { funnel } = await projectWith(
      Array.from({ length: 40 }, (_, i) => [
        view(`v${i}`, '/', start),
        error(`v${i}`, 'Harmless'),
        i < 12 ? [error(`v${i}`, 'Fatal')] : i < 20 ? [] : [view(`v${i}`, '/pay', start + MINUTE)],
      ]).flat(2),
    )
    expect((await funnel(pages('/', '/pay')))[0].faults).toMatchObject([
      { title: 'Fatal', dropped: 12, continued: 0, standsOut: true },
      { title: 'Harmless', dropped: 20, continued: 20, standsOut: false },
    ])
  })

  test('are saved, changed and deleted by admins, with pasted addresses folded into pages', async () => {
    const path = `/projects/${await server.newProject()}/funnels`
    const steps = pages(' https://shop.example.com/item/17?ref=a ', 'ｃａｒｔ', '/#/pay')
    const saved = await server.api(path, { name: 'Buy', steps, windowMs: DAY })
    expect(saved.steps).toEqual(pages('/item/:id', '/cart', '/#/pay'))
    await server.api(`${path}/${saved.id}`, { ...saved, name: '购买' }, 'PUT')
    expect(await server.api(path)).toEqual({ funnels: [{ ...saved, name: '购买' }] })

    const headers = await server.signIn('viewer')
    expect((await server.app.inject({ method: 'DELETE', url: `/api/v1${path}/${saved.id}`, headers })).statusCode).toBe(
      403,
    )
    await server.api(`${path}/${saved.id}`, undefined, 'DELETE')
    expect((await server.request('PUT', `${path}/${saved.id}`, saved)).statusCode).toBe(404)
    expect(await server.api(path)).toEqual({ funnels: [] })
  })
})

test.each([
  ['funnel', { steps: '[', windowMs: HOUR }, /steps: must be a list/],
  ['funnel', { steps: JSON.stringify(pages('/')), windowMs: HOUR }, /2 to 8 steps/],
  ['funnel', { steps: JSON.stringify(pages(...'abcdefghi')), windowMs: HOUR }, /2 to 8 steps/],
  ['funnel', { steps: JSON.stringify(pages('/', '/a')), windowMs: 30 * DAY + 1 }, /windowMs/],
  ['eventBreakdown', { pointId: 'a', by: 'data' }, /by:/],
  ['eventTrend', {}, /pointId/],
  ['retention', { from: NOW - 161 * DAY }, /160 days at most/],
])('%s refuses %j and says why', async (name, params, reason) => {
  await expect(server.report('monitor1', name, params)).rejects.toThrow(/answered 400/)
  await expect(server.report('monitor1', name, params)).rejects.toThrow(reason)
})

describe('a saved funnel', () => {
  const visitors = (steps: any[]) => steps.map((step) => step.visitors)
  const walk = (who: string, ...addresses: string[]) =>
    addresses.map((address, i) => view(who, address, NOW - HOUR + i * MINUTE))

  async function saved(id: string, steps: object[]) {
    const path = `/projects/${id}/funnels`
    await server.api(path, { name: 'Buy', steps, windowMs: HOUR })
    return async () => {
      const [funnel] = (await server.api(path)).funnels
      return server.report(id, 'funnel', { steps: JSON.stringify(funnel.steps), windowMs: funnel.windowMs })
    }
  }

  test.each(['/blog', '/#/article'])('keeps its figures when a rule for %s comes and goes', async (section) => {
    const { id, report } = await projectWith(walk('a', `${section}/tea`, '/cart'))
    const run = await saved(id, pages(`${section}/tea`, '/cart'))
    await server.api(`/projects/${id}`, { pathRules: [`${section}/:slug`] }, 'PATCH')
    await server.upload(id, [
      ...walk('b', `${section}/tea?from=mail`, '/cart'),
      ...walk('c', `${section}/pots`, '/cart'),
    ])
    expect(column(await report('trafficPages'), 'page', 'views')[`${section}/:slug`]).toBe(2)
    expect(visitors(await run())).toEqual([2, 2])
    await server.api(`/projects/${id}`, { pathRules: [] }, 'PATCH')
    expect(visitors(await run())).toEqual([2, 2])
  })

  test('reads a step without its scheme as an address, and marks a page that nobody has viewed', async () => {
    const { id } = await projectWith(walk('a', '/', '/cart'))
    const steps = await (await saved(id, pages('t.example', 't.example/cart', '/crat')))()
    expect(steps.map(({ value, visitors, unseen }: any) => [value, visitors, unseen])).toEqual([
      ['/', 1, undefined],
      ['/cart', 1, undefined],
      ['/crat', 0, true],
    ])
  })

  const button = (text: string) => `//div[@id="card"]/button[normalize-space()="${text}"]`
  const click = (who: string, text: string, becomes?: string) =>
    event(who, '$click', NOW - HOUR + MINUTE, { xPath: button(text), becomes: becomes && button(becomes) })

  test('keeps its figures when its picked element is deleted', async () => {
    const { id, report } = await projectWith([...walk('a', '/'), ...walk('b', '/'), click('a', 'Buy')])
    const { pointId } = await server.api(`/projects/${id}/tracked-elements`, { name: 'Buy', xPath: button('Buy') })
    const run = await saved(id, [...pages('/'), { kind: 'event', value: pointId }])
    await server.api(`/projects/${id}/tracked-elements/${pointId}`, undefined, 'DELETE')
    expect(await run()).toMatchObject([{ visitors: 2 }, { name: 'Buy', visitors: 1 }])
    expect(await report('trackedElements')).toEqual([])
  })

  test('counts both states of a button that toggles, and not what a button turns into for good', async () => {
    const toggled = [click('a', 'Follow', 'Following'), click('a', 'Following', 'Follow')]
    const { id, report } = await projectWith([...toggled, click('b', 'Next', 'Pay'), click('b', 'Pay')])
    for (const name of ['Follow', 'Next'])
      await server.api(`/projects/${id}/tracked-elements`, { name, xPath: button(name) })
    expect(column(await report('trackedElements'), 'name', 'count')).toEqual({ Follow: 2, Next: 1 })
  })
})
