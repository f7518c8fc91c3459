import { afterAll, beforeAll, describe, expect, test } from 'vitest'
import { startApp, type TestApp } from '../support/app.js'
import { click, event, PAGES, seededRecords, SHOP, X_PATHS } from './seeded.js'

const DAY = 86_400_000
const POINTS = { click: '$click', stay: '$mouseStay', rage: '$rageClick', dead: '$deadClick' }
let app: TestApp
beforeAll(async () => void (app = await startApp()))
afterAll(() => app.stop())

const sum = (numbers: number[]) => numbers.reduce((a, b) => a + b, 0)
const distinct = (records: any[], field: string) => new Set(records.map((record) => record[field])).size
const pageOf = (record: any) => (PAGES as any)[record.completeUrl.slice(SHOP.length)]
const widthOf = ({ fields }: any) => (fields.width < 768 ? 'phone' : fields.width < 1024 ? 'tablet' : 'desktop')
const track = (project: string, element: object) =>
  app.api(`/projects/${project}/tracked-elements`, { name: 'Buy', ...element })

describe('against a plain computation, with resent batches and a bot', () => {
  let project: string
  let range: { from: number; to: number; tz: string }
  let records: any[]
  const of = (pointId: unknown, page: string, width?: string) =>
    records.filter((r) => r.pointId === pointId && pageOf(r) === page && (!width || widthOf(r) === width))

  beforeAll(async () => {
    project = await app.newProject()
    const all = seededRecords(app.clock.now())
    await app.upload(project, all)
    await app.upload(project, all.slice(0, 900))
    await app.upload(project, all.slice(600), { resent: true })
    const crawled = all.slice(0, 200).map((record) => ({ ...record, id: `bot-${record.id}`, customerKey: 'bot' }))
    await app.upload(project, crawled, { userAgent: 'Mozilla/5.0 (compatible; Googlebot/2.1)' })
    range = { from: Date.parse('2026-03-08T00:00+05:30'), to: Date.parse('2026-03-10T00:00+05:30'), tz: 'Asia/Kolkata' }
    records = all.filter(({ happenTime }) => happenTime >= range.from && happenTime < range.to)
  })

  test('the page list keeps hash routes and languages apart, and folds ids', async () => {
    const pages = await app.report(project, 'heatmapPages', range)
    expect(pages.map(({ page }: any) => page).sort()).toEqual(['/#/cart', '/en/#/cart', '/item/:id'])
    for (const row of pages) {
      expect(row).toMatchObject({
        views: of(271, row.page).length,
        visitors: distinct(of(271, row.page), 'customerKey'),
        clicks: of('$click', row.page).length,
        rageClicks: of('$rageClick', row.page).length,
        deadClicks: of('$deadClick', row.page).length,
      })
    }
    expect(pages.find(({ page }: any) => page === '/#/cart').url).toBe(`${SHOP}/#/cart`)
  })

  const cases = Object.keys(POINTS).flatMap((kind) =>
    ['phone', 'tablet', 'desktop', undefined].map((width) => ({ kind, width })),
  )
  test.each(cases)('the $kind map at width $width', async ({ kind, width }) => {
    const page = '/item/:id'
    const pointId = (POINTS as any)[kind]
    const events = of(pointId, page, width)
    const weigh = (some: any[]) => sum(some.map(({ fields }) => fields.stayTime ?? 1))
    const map = await app.report(project, 'heatmap', { ...range, page, kind, ...(width && { width }) })

    expect(events.length).toBeGreaterThan(10)
    expect(map).toMatchObject({ total: events.length, visitors: distinct(events, 'customerKey') })
    for (const name of ['phone', 'tablet', 'desktop']) expect(map.widths[name]).toBe(of(pointId, page, name).length)
    expect(sum(map.pathList.map(({ count }: any) => count))).toBe(events.length)
    const shares = map.pathList.map(({ percentage }: any) => percentage)
    expect(shares).toEqual([...shares].sort((a, b) => b - a))
    for (const row of map.pathList) {
      const own = events.filter(({ fields }) => fields.xPath === row.xPath)
      const stayTime = kind === 'stay' ? weigh(own) : 0
      expect(row).toMatchObject({ count: own.length, userCount: distinct(own, 'customerKey'), stayTime })
      const last = Math.max(...own.map(({ happenTime }) => happenTime))
      expect(row.latest?.time).toBe(kind === 'rage' || kind === 'dead' ? last : undefined)
      expect(row.text).toBe('"x":9,"width":1')
      expect(row.percentage).toBeCloseTo((100 * weigh(own)) / weigh(events), 1)
      expect(sum(row.spots.map((spot: number[]) => spot[2]))).toBe(weigh(own))
      for (const { fields } of own) {
        const isNear = ([x, y]: number[]) => Math.abs(x! - fields.x) < 0.043 && Math.abs(y! - fields.y) < 0.043
        expect(row.spots.some(isNear)).toBe(true)
      }
    }
  })

  test.each(['phone', 'desktop'])('the scroll map at %s width takes the deepest point of each view', async (width) => {
    const deepest = new Map<string, number>()
    for (const { pageKey, fields } of of('$scroll', '/#/cart', width)) {
      deepest.set(pageKey, Math.max(deepest.get(pageKey) ?? 0, fields.depth))
    }
    const map = await app.report(project, 'heatmap', { ...range, page: '/#/cart', kind: 'scroll', width })
    expect(deepest.size).toBeGreaterThan(3)
    expect(map.total).toBe(deepest.size)
    expect(map.reach).toEqual(
      Array.from({ length: 101 }, (_, at) => [...deepest.values()].filter((d) => d >= at).length),
    )
  })

  test('a tracked element has its past clicks at once, those on its children too', async () => {
    await track(project, { xPath: X_PATHS[0], path: `${SHOP}/item/99` })
    await track(project, { xPath: X_PATHS[3] })
    const clicks = records.filter(({ pointId }) => pointId === '$click')
    const expected = {
      [X_PATHS[0]!]: of('$click', '/item/:id').filter(({ fields }) => X_PATHS.slice(0, 2).includes(fields.xPath)),
      [X_PATHS[3]!]: clicks.filter(({ fields }) => fields.xPath === X_PATHS[3]),
    }
    const rows = await app.report(project, 'trackedElements', range)
    expect(rows).toHaveLength(2)
    for (const { xPath, count, userCount, status } of rows) {
      expect([count, userCount, status]).toEqual([
        expected[xPath]!.length,
        distinct(expected[xPath]!, 'customerKey'),
        'ok',
      ])
    }
  })
})

test('an empty page is empty, and a bad question is refused', async () => {
  const project = await app.newProject()
  expect(await app.report(project, 'heatmap', { page: '/' })).toMatchObject({ total: 0, visitors: 0, pathList: [] })
  expect(await app.report(project, 'heatmapPages')).toEqual([])
  const refused = await app.request('GET', `/projects/${project}/reports/heatmap?page=/&width=watch`)
  expect([refused.statusCode, refused.json().error.field]).toEqual([400, 'width'])
})

test('places that are missing or out of range are drawn inside the element', async () => {
  const project = await app.newProject()
  await app.upload(project, [
    event('$click', { xPath: '/a' }),
    click('/b', {}, { x: -4, y: 1e300 }),
    event('$click', {}),
  ])
  const { pathList, total } = await app.report(project, 'heatmap', { page: '/', width: 'desktop' })
  expect([total, pathList.map(({ spots }: any) => spots)]).toEqual([2, [[[0.5, 0.5, 1]], [[0, 1, 1]]]])
})

test('a click is counted once, whether or not the tracker also names it', async () => {
  const project = await app.newProject()
  const xPath = '//div[@id="card"]'
  const { pointId } = await track(project, { xPath })
  const named = (target: string) => [click(target), event(pointId, { xPath: target })]
  await app.upload(project, [click(xPath), ...named(xPath), ...named(`${xPath}/p[1]`), ...named('//b[@id="inside"]')])
  expect((await app.report(project, 'trackedElements'))[0].count).toBe(4)
})

test('a tracked sighting counts only the events sent under its id', async () => {
  const project = await app.newProject()
  const { pointId } = await track(project, { xPath: '/banner', eventType: 'exposure', path: '/' })
  await app.upload(project, [click('/banner'), event(pointId, {}), event(pointId, {})])
  expect(await app.report(project, 'trackedElements')).toMatchObject([{ count: 2, userCount: 1, status: 'ok' }])
})

test('an element that stops matching is flagged, and picking it again keeps its history', async () => {
  const project = await app.newProject()
  const visits = (daysAgo: number, clicked: string[]) =>
    Array.from({ length: 12 }, (_, i) => {
      const who = {
        customerKey: `v${daysAgo}-${i}`,
        pageKey: `p${daysAgo}-${i}`,
        happenTime: app.clock.now() - daysAgo * DAY + i,
      }
      return [event(271, {}, who), ...clicked.map((xPath) => click(xPath, who))]
    }).flat()
  const { pointId } = await track(project, { name: 'moved', xPath: '/old', path: '/' })
  await track(project, { name: 'unused', xPath: '/never' })
  await track(project, { name: 'kept', xPath: '/kept', path: '/' })
  const read = async () => {
    const rows = await app.report(project, 'trackedElements', { from: 0 })
    return Object.fromEntries(rows.map(({ name, status, count }: any) => [name, `${status} ${count}`]))
  }

  await app.upload(project, visits(5, ['/old', '/kept']))
  expect(await read()).toEqual({ moved: 'ok 12', kept: 'ok 12', unused: 'silent 0' })
  await app.upload(project, visits(1, ['/new', '/kept']))
  expect(await read()).toEqual({ moved: 'lost 12', kept: 'ok 24', unused: 'silent 0' })
  await app.api(`/projects/${project}/tracked-elements/${pointId}`, { xPath: '/new' }, 'PATCH')
  expect((await read()).moved).toBe('ok 24')
})
