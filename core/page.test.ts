import { expect, test, vi } from 'vitest'
import * as monitor from '../sdk/entries/index.js'
import * as tracker from '../tracker/entries/index.js'
import {
  DAY,
  MINUTE,
  clock,
  eventsOf,
  fire,
  go,
  platform,
  startMonitor,
  startTracker,
  stored,
  transport,
} from '../tests/clients/dom.js'

async function visitAfter(away: number) {
  monitor.stop()
  clock.jump(away)
  startMonitor()
  return (await stored('CUSTOMER_PV')).at(-1)
}

test('hash and history routes are views, and anchors and queries are not', async () => {
  startMonitor()
  for (const address of ['/#/', '/#/a', '/#/a?x=1', '/b', '/b#top', '/b?page=2', '/b#!/c']) go(address)
  history.replaceState(null, '', '/d')
  location.hash = '#/e'
  fire('pageshow', { persisted: true })
  fire('pageshow', { persisted: false })
  const views = await stored('CUSTOMER_PV')
  expect(views.map((view) => [view.completeUrl.replace(location.origin, ''), view.loadType])).toEqual([
    ['/', 'load'],
    ['/#/a', 'route'],
    ['/b', 'route'],
    ['/b#!/c', 'route'],
    ['/d', 'route'],
    ['/d#/e', 'restore'],
  ])
  expect(new Set(views.map(({ pageKey }) => pageKey)).size).toBe(6)
  expect(views[2].referrer).toBe(`${location.origin}/#/a?x=1`)
})

test('a session lasts until 20 minutes without activity, and its first is the new one', async () => {
  const first = await visitAfter(0)
  expect(first.newStatus).toBe('new')
  expect(await visitAfter(20 * MINUTE - 1)).toMatchObject({ sessionId: first.sessionId, newStatus: 'new' })
  const later = await visitAfter(20 * MINUTE)
  expect(later).toMatchObject({ customerKey: first.customerKey, newStatus: 'returning' })
  expect(later.sessionId).not.toBe(first.sessionId)
})

test('input keeps a session going, and wakes an idle tab into a new one with a view', async () => {
  startMonitor()
  for (const idle of [20 * MINUTE - 1, 20 * MINUTE - 1, 20 * MINUTE]) {
    clock.jump(idle)
    fire('keydown')
  }
  const [first, woken, ...more] = await stored('CUSTOMER_PV')
  expect([woken.loadType, woken.happenTime - first.happenTime, more]).toEqual(['restore', 60 * MINUTE - 2, []])
  expect(woken.sessionId).not.toBe(first.sessionId)
})

test('the visitor key is kept for 360 days', async () => {
  const { customerKey } = await visitAfter(0)
  expect((await visitAfter(360 * DAY - 1)).customerKey).toBe(customerKey)
  expect(await visitAfter(360 * DAY)).toSatisfy(
    (view: any) => view.customerKey !== customerKey && view.newStatus === 'new',
  )
})

test('the user is kept for 30 days, cleaned, and can be signed out', async () => {
  startMonitor()
  monitor.setUser({ userId: 123, nickname: ' 安 ', remark: null, id: 'not ours' } as never)
  const view = await visitAfter(30 * DAY - 1)
  expect(view).toMatchObject({ userId: '123', nickname: '安' })
  expect([view.remark, view.id]).toEqual([undefined, expect.stringMatching(/^[\da-f]+$/)])
  expect((await visitAfter(1)).userId).toBeUndefined()
  monitor.setUser({ userId: 'u' })
  monitor.setUser(null)
  expect((await visitAfter(0)).userId).toBeUndefined()
})

test.each([
  ['agent', [startMonitor, startTracker]],
  ['tracker', [startTracker, startMonitor]],
])('with the %s first, both share identity and view, and patch history once', async (_, [first, second]) => {
  const original = history.pushState
  first()
  const wrapper = history.pushState
  second()
  first()
  expect(history.pushState).toBe(wrapper)
  tracker.setUser({ userId: 'u1' })
  go('/next')
  const identity = ({ customerKey, sessionId, pageKey, userId }: any) => ({ customerKey, sessionId, pageKey, userId })
  const views = (await stored('CUSTOMER_PV')).map(identity)
  expect(views).toMatchObject([{ userId: 'u1' }, { userId: 'u1' }])
  expect((await eventsOf(271)).map(identity)).toEqual(views)
  monitor.stop()
  go('/last')
  expect(await eventsOf(271)).toHaveLength(3)
  tracker.stop()
  expect(history.pushState).toBe(original)
})

test("stopping under another script's wrapper leaves it in place", () => {
  const original = history.pushState
  startMonitor()
  const ours = history.pushState
  const theirs = (history.pushState = vi.fn((...args: Parameters<typeof ours>) => ours.apply(history, args)))
  monitor.stop()
  go('/still-works')
  expect([history.pushState, location.pathname, clock.pendingTimers()]).toEqual([theirs, '/still-works', 0])
  history.pushState = original
})

test('stopping leaves no listener, timer or wrapper, and unload is never used', async () => {
  const methods = () => [window.fetch, console.error, XMLHttpRequest.prototype.send, history.replaceState]
  const before = methods()
  const spies = [window, document].map((target) => [
    vi.spyOn(target, 'addEventListener'),
    vi.spyOn(target, 'removeEventListener'),
  ])
  startMonitor()
  startTracker()
  await clock.advance(20_000)
  expect(methods()).not.toEqual(before)
  monitor.stop()
  tracker.stop()
  for (const [add, remove] of spies) {
    // jsdom's selector engine adds listeners of its own.
    const types = add.mock.calls.filter(([, listener]) => (listener as any).name === 'guarded').map(([type]) => type)
    expect(types.join()).toMatch(/^(?!.*unload).+/)
    expect(remove.mock.calls.map(([type]) => type).sort()).toEqual(types.sort())
  }
  expect([methods(), clock.pendingTimers()]).toEqual([before, 0])
})

test('nothing is stored or sent before consent, and withdrawing it deletes what was', async () => {
  startMonitor({ waitForConsent: true })
  startTracker({ waitForConsent: true })
  monitor.setUser({ userId: 'u1' })
  monitor.captureError('before')
  tracker.track('before')
  await clock.advance(MINUTE)
  expect([transport.requests, platform.stored.size]).toEqual([[], 0])

  monitor.setConsent(true)
  tracker.setConsent(true)
  expect(await stored('CUSTOMER_PV')).toMatchObject([{ userId: 'u1' }])
  expect(await eventsOf(271)).toHaveLength(1)

  await clock.advance(3000)
  monitor.captureError('queued')
  await clock.advance(1000)
  monitor.setConsent(false)
  tracker.setConsent(false)
  await clock.advance(MINUTE)
  expect([...platform.stored.keys()]).toEqual([])
  expect(JSON.stringify(await stored())).not.toMatch(/before|queued/)
})
