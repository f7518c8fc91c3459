import { describe, expect, test } from 'vitest'
import { column, during, pages, useProjects, view } from './projects.js'
import { HOUR, NOW } from './world.js'

const projectWith = useProjects()
const only = (by: string, op: string, value: string) => ({ filters: JSON.stringify([{ by, op, value }]) })
const BUY = { xPath: '//*[@id="buy"]' }

describe('one page, several spellings', () => {
  test('is one row, and any spelling finds it', async () => {
    const views = ['/pricing', '/pricing/', '/pricing/index.html', '/pricing/teams', '/pricing-old'].map((address, i) =>
      view(`v${i}`, address),
    )
    const { report, funnel } = await projectWith([...views, during(views[1]!, '$click', BUY), view('v1', '/#/pay/')])
    expect(column(await report('trafficPages'), 'page', 'views')).toEqual({
      '/pricing': 3,
      '/pricing/teams': 1,
      '/pricing-old': 1,
      '/#/pay': 1,
    })
    const sessions = async (filter: object) => (await report('traffic', filter)).totals.sessions
    expect(await sessions({ page: '/pricing/' })).toBe(3)
    expect(await sessions(only('entry', 'isNot', '/pricing/'))).toBe(2)
    expect(await sessions(only('page', 'startsWith', '/pricing/'))).toBe(4)
    expect(await funnel(pages('/pricing/', '/index.html#/pay'))).toEqual([3, 1])
    expect(await report('heatmap', { page: '/pricing/' })).toMatchObject({ page: '/pricing', total: 1 })
  })

  test('a step that a rule has folded away finds each spelling by its address', async () => {
    const addresses = ['/blog/tea', '/blog/tea/', '//blog/tea/index.html?a=1', '/blog/teas']
    const { funnel } = await projectWith(
      addresses.map((address, i) => view(`v${i}`, address)),
      { pathRules: ['/blog/:slug'] },
    )
    expect(await funnel(pages('/blog/tea', '/pay'))).toEqual([3, 0])
  })
})

describe('named pages', () => {
  const PRODUCT = '/product/:slug'

  test('a name is the page of its records, and of its view’s others in the upload', async () => {
    const first = view('a', '/product/tea')
    const { records } = await projectWith([
      first,
      { ...first, type: 'JS_ERROR', errorMessage: 'Boom', pageName: ` ${PRODUCT}/ ` },
      view('a', '/about', { pageName: ' ', happenTime: NOW }),
    ])
    expect((await records()).map(({ pagePath }) => pagePath)).toEqual(['/about', PRODUCT, PRODUCT])
  })

  test('a view that is named after it was stored counts once, under its name', async () => {
    const [late, other] = [view('a', '/product/tea'), view('b', '/product/cup', { pageName: PRODUCT })]
    const { report, funnel, upload, summarize } = await projectWith([
      late,
      during(late, '271'),
      other,
      view('a', '/pay'),
    ])
    await summarize()
    await upload([during(late, '$heartbeat', { stayTime: 4000 }, { pageName: PRODUCT })])
    for (const prepare of [() => {}, summarize]) {
      await prepare()
      expect(await report('trafficPages')).toEqual([
        { page: PRODUCT, views: 2, visitors: 2, sessions: 2, visibleTime: 4000 },
        expect.objectContaining({ page: '/pay', views: 1 }),
      ])
      const { totals, breakdowns } = await report('traffic', { page: PRODUCT })
      expect([totals.views, column(breakdowns.entry, 'value', 'sessions')]).toEqual([2, { [PRODUCT]: 2 }])
      expect((await report('traffic', { page: '/product/tea' })).totals.views).toBe(0)
    }
    expect(await funnel(pages(PRODUCT, '/pay'))).toEqual([2, 1])
    expect(await report('heatmapPages')).toMatchObject([{ page: PRODUCT, views: 1, url: late.completeUrl }])
  })

  test('a view that is named twice counts under its later name on every screen, and its neighbours keep theirs', async () => {
    const [twice, once] = ['a', 'b'].map((visitor) => view(visitor, '/product/tea', { pageName: 'Loading' }))
    const views = [twice, once, view('a', '/pay')]
    const { report, funnel, upload, summarize } = await projectWith(
      views.flatMap((each) => [each, during(each, '271')]),
    )
    await upload([
      during(twice, '$heartbeat', { stayTime: 4000 }, { pageName: PRODUCT, happenTime: twice.happenTime + 1 }),
    ])
    const expected = { [PRODUCT]: 1, Loading: 1, '/pay': 1 }
    for (const prepare of [() => {}, summarize]) {
      await prepare()
      expect(column(await report('trafficPages'), 'page', 'views')).toEqual(expected)
    }
    expect(column(await report('heatmapPages'), 'page', 'views')).toEqual(expected)
    expect(await funnel(pages(PRODUCT, '/pay'))).toEqual([1, 1])
    expect(await funnel(pages('Loading', '/pay'))).toEqual([1, 0])
  })

  test('a funnel takes a name as it is, and a step that is an address still counts', async () => {
    const { id, server, report, funnel } = await projectWith([
      view('old', '/product/tea'),
      view('a', '/product/tea/', { pageName: PRODUCT }),
      view('b', '/product/new', { pageName: '/product/new' }),
      view('a', '/#/checkout/7', { pageName: 'Checkout' }),
      view('a', '/user', { pageName: '/user/:id(\\d+)?' }),
    ])
    const steps = pages(PRODUCT, 'Checkout', '/user/:id(\\d+)?')
    expect((await server.api(`/projects/${id}/funnels`, { name: 'Buy', steps, windowMs: HOUR })).steps).toEqual(steps)
    expect(await funnel(steps)).toEqual([2, 1, 1])
    expect(await funnel(pages('/product/tea', '/#/checkout/:id'))).toEqual([2, 1])
    const results = await report('funnel', { steps: JSON.stringify(pages('Checkout', '/nowhere')), windowMs: HOUR })
    expect(results.map(({ unseen }: any) => unseen)).toEqual([undefined, true])
  })

  test('a heat map, its tracked elements and erasure go by the name', async () => {
    const views = ['/tea', '/cup'].map((address) => view('a', address, { pageName: 'Product' }))
    const { id, server, report, records } = await projectWith(
      views.flatMap((each) => [each, during(each, '$click', BUY)]),
    )
    expect((await report('heatmap', { page: 'Product' })).total).toBe(2)
    await server.api(`/projects/${id}/tracked-elements`, { name: 'By name', ...BUY, path: 'Product' })
    await server.api(`/projects/${id}/tracked-elements`, { name: 'By address', ...BUY, path: '/tea/' })
    expect(column(await report('trackedElements'), 'path', 'count')).toEqual({ Product: 2, '/tea': 1 })
    await server.api(`/projects/${id}/erasures`, { page: 'Product', from: 0, to: NOW })
    expect(await records()).toEqual([])
  })
})
