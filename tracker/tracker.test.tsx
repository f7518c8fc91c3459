import { cleanup, render } from '@testing-library/react'
import { expect, test, vi } from 'vitest'
import {
  DAY,
  MINUTE,
  clock,
  eventsOf,
  fire,
  go,
  pastStartUp,
  platform,
  setHidden,
  startMonitor,
  startTracker,
  stored,
  transport,
} from '../tests/clients/dom.js'
import * as tracker from './entries/index.js'
import { usePageView } from './entries/react.js'

const initCalls = () => transport.requests.filter(({ path }) => path === '/wfEvent/initCf')
const stays = async () => (await eventsOf('$heartbeat')).map(({ fields }) => fields.stayTime)

test('the first view is point 271, sent after 3 s, with its campaign kept in the address', async () => {
  go('/?utm_source=news#/tea')
  startTracker({ projectName: 'Shop', user: { userId: 'u1', nickname: '安' } })
  history.replaceState(null, '', '/#/tea')
  await clock.advance(2999)
  expect(transport.uploads()).toEqual([])
  await clock.advance(1)
  expect(JSON.parse(initCalls()[0].body)).toMatchObject({ projectId: 'monitor7', userId: 'u1', nickname: '安' })
  expect(transport.uploads()).toMatchObject([{ path: '/wfEvent/upEvents', signature: 'test-signature' }])
  expect(transport.records()).toMatchObject([
    {
      pointId: 271,
      newStatus: 'new',
      completeUrl: `${location.origin}/?utm_source=news#/tea`,
      fields: {
        project_name: 'Shop',
        project_code: 'monitor7',
        page_name: 'Shop',
        page_code: '/#/tea',
        feature_name: '',
      },
    },
  ])
})

test('a visitor who leaves sooner is still counted', async () => {
  startTracker()
  await clock.advance(500)
  fire('pagehide')
  expect(transport.records('EVENT').map(({ pointId }) => pointId)).toContain(271)
})

test.each([
  [999, ['Own title']],
  [1000, ['Shop', 'Own title']],
])("the page's own report %i ms after a route change gives %j, under one key", async (wait, titles) => {
  startTracker()
  await pastStartUp()
  go('/b')
  await clock.advance(wait)
  tracker.trackView({ path: '/b', title: 'Own title' })
  tracker.track(271, { feature_name: 'tea' })
  const views = await eventsOf(271)
  expect(views.map(({ pageTitle }) => pageTitle)).toEqual(titles)
  expect([views.at(-1).fields.feature_name, new Set(views.map(({ pageKey }) => pageKey)).size]).toEqual(['tea', 1])
})

test('with automatic views off, the hook reports each path once', async () => {
  startTracker({ autoViews: false })
  const Page = ({ path }: { path: string }) => void usePageView(path, { title: `Title ${path}` })
  const { rerender } = render(<Page path="/a" />, { reactStrictMode: true })
  go('/unreported')
  go('/b')
  rerender(<Page path="/b" />)
  await clock.advance(5000)
  rerender(<Page path="/b" />)
  expect((await eventsOf(271)).map(({ pageTitle }) => pageTitle)).toEqual(['Title /a', 'Title /b'])
  cleanup()
})

test('an event keeps its types, and waits 8 s', async () => {
  startTracker({ heartbeat: 60 })
  await pastStartUp()
  const fields = { price: 9.5, paid: true, code: '007', items: [{ n: 1 }], note: null }
  tracker.track(12, fields)
  tracker.track('加入购物车')
  await clock.advance(7999)
  expect(transport.records()).toEqual([])
  await clock.advance(1)
  expect(transport.records('EVENT').map((event) => [event.pointId, event.fields])).toEqual([
    [12, fields],
    ['加入购物车', {}],
  ])
})

test.each([
  [20, 0],
  [21, 21],
])('of %i events, %i go on the next tick', async (count, sent) => {
  startTracker()
  await pastStartUp()
  for (let i = 0; i < count; i++) tracker.track('e')
  await clock.advance(200)
  expect(transport.records()).toHaveLength(sent)
})

test.each([
  [DAY - 1, 1],
  [DAY, 2],
])('after %i ms, initCf has been called %i times', async (away, calls) => {
  startTracker()
  await clock.advance(0)
  tracker.stop()
  clock.jump(away)
  startTracker()
  await clock.advance(0)
  expect(initCalls()).toHaveLength(calls)
})

test('failures are silent, and only a missing tracker warns', async () => {
  const said = [vi.spyOn(console, 'warn').mockImplementation(() => {}), vi.spyOn(console, 'error')]
  transport.fail(500)
  startTracker()
  tracker.track('e')
  await clock.advance(MINUTE)
  transport.heal()
  expect(await eventsOf('e')).toHaveLength(1)
  expect(said.flatMap((spy) => spy.mock.calls)).toEqual([])
  tracker.stop()
  tracker.track('e')
  tracker.trackView()
  expect(said[0]).toHaveBeenCalledTimes(2)
})

test.each([
  [undefined, 15],
  [5, 5],
  ['30', 30],
  [60, 60],
  [7, 15],
])('with heartbeat %s, it beats every %i s', async (heartbeat, seconds) => {
  const beats: number[] = []
  startTracker({
    heartbeat: heartbeat as never,
    beforeSend: (record: any) => void (record.pointId === '$heartbeat' && beats.push(clock.elapsed())),
  })
  await clock.advance(3 * seconds * 1000 - 1)
  expect(beats).toEqual([seconds * 1000, seconds * 2000])
})

test("heartbeats add up to each view's visible time", async () => {
  startTracker()
  await clock.advance(6 * MINUTE + 1234)
  setHidden(true)
  await clock.advance(5 * MINUTE)
  setHidden(false)
  await clock.advance(2000)
  go('/next')
  await clock.advance(700)
  const totals: Record<string, number> = {}
  for (const { completeUrl, fields } of await eventsOf('$heartbeat')) {
    const { pathname } = new URL(completeUrl)
    totals[pathname] = (totals[pathname] ?? 0) + fields.stayTime
  }
  expect(totals).toEqual({ '/': 6 * MINUTE + 3234, '/next': 700 })
})

test('a tab that nobody touches stops beating when its session ends', async () => {
  startTracker({ heartbeat: 60 })
  await clock.advance(40 * MINUTE)
  expect(await stays()).toEqual(Array(19).fill(MINUTE))
})

test('the overlay marker loads the overlay, and neither client collects', async () => {
  const overlay = (platform.bundles.overlay = vi.fn())
  go('/#/tea?watchpost_overlay=abc.def')
  startMonitor()
  startTracker()
  go('/#/coffee')
  tracker.track('e')
  await clock.advance(MINUTE)
  await stored()
  expect([overlay.mock.calls, transport.requests]).toMatchObject([[[{ token: 'abc.def' }]], []])
})

test.each([
  [undefined, []],
  [0, []],
  [1, ['/', '/b', '/c']],
])('with snapshots at %s, the views %j are offered', async (snapshots, routes) => {
  const offered: string[] = []
  transport.tracker.snapshots = snapshots as never
  platform.bundles.snapshot = () => (view: any) => offered.push(view.route)
  startTracker()
  for (const next of ['/b', '/c', '/d']) await clock.advance(3000).then(() => go(next))
  expect([offered, platform.loaded.length]).toEqual([routes, routes.length ? 1 : 0])
})
