import { expect, test, vi } from 'vitest'
import {
  DAY,
  MINUTE,
  clock,
  fire,
  go,
  pastStartUp,
  platform,
  setHidden,
  startMonitor,
  stored,
  transport,
} from '../tests/clients/dom.js'
import * as monitor from './entries/index.js'
import type { AgentHost } from './host.js'
import { mergeSettings } from './options.js'

const initCalls = () => transport.requests.filter(({ path }) => path === '/wfMonitor/initCf')

test('the first view is sent 1 s after start, with the common fields', async () => {
  startMonitor({ version: '2.4.1', env: 'qa', user: { userId: 'u1' } })
  const startedAt = clock.now()
  await clock.advance(999)
  expect(transport.records()).toEqual([])
  expect(initCalls().map(({ body }) => JSON.parse(body))).toMatchObject([{ webMonitorId: 'monitor7', userId: 'u1' }])
  await clock.advance(1)
  expect(transport.records()).toMatchObject([
    { type: 'CUSTOMER_PV', happenTime: startedAt, pageTitle: 'Shop', projectVersion: '2.4.1', env: 'qa', userId: 'u1' },
  ])
})

test('a leave says whether the session had one page or several', async () => {
  startMonitor()
  fire('pagehide')
  go('/second')
  fire('pagehide')
  expect((await stored('CUS_LEAVE')).map(({ leaveType }) => leaveType)).toEqual([1, 2])
})

test.each([
  [' Monitor７ ', 'monitor7', 0],
  ['webfunny_20260101_120000_pro', 'webfunny_20260101_120000_pro', 0],
  ['shop', 'monitor0', 1],
])('the id "%s" is used as %s, with %i warnings', async (project, used, warnings) => {
  const warn = vi.spyOn(console, 'warn').mockImplementation(() => {})
  startMonitor({ project })
  await monitor.flush()
  expect([transport.uploads()[0].head!.webMonitorId, warn.mock.calls.length]).toEqual([used, warnings])
})

test('switched off, it pauses for 10 minutes, also across a reload, and then goes on', async () => {
  transport.settings.enabled = false
  startMonitor()
  await clock.advance(4 * MINUTE)
  transport.settings.enabled = true
  monitor.stop()
  startMonitor()
  await clock.advance(6 * MINUTE - 1)
  monitor.captureError('paused')
  expect([await stored(), transport.requests.length]).toEqual([[], 1])
  await clock.advance(1)
  monitor.captureError('resumed')
  expect(await stored()).toMatchObject([{ errorMessage: 'resumed' }])
})

test('an unknown project is not asked about again for 10 minutes', async () => {
  transport.fail(404)
  startMonitor()
  await clock.advance(10 * MINUTE - 1)
  expect(transport.requests).toHaveLength(1)
  transport.heal()
  await clock.advance(1)
  monitor.captureError('known now')
  expect(await stored('JS_ERROR')).toHaveLength(1)
})

test.each([undefined, 'not JSON'])('a config of %s leaves the defaults in force', async (c) => {
  const { post } = transport
  transport.post = async (url, ...rest) =>
    url.endsWith('initCf') ? { status: 200, data: { signature: transport.signature, c } } : post(url, ...rest)
  startMonitor()
  expect(await stored('CUSTOMER_PV')).toHaveLength(1)
})

test("a visitor's draw is kept for the configured days", async () => {
  transport.settings.sampleRate = 50
  const isMonitored = async (away: number, draw: number) => {
    monitor.stop()
    transport.requests.length = 0
    clock.jump(away)
    platform.random = () => draw + Math.random() / 1000
    startMonitor()
    return (await stored('CUSTOMER_PV')).length > 0
  }
  expect(await isMonitored(0, 0.5)).toBe(false)
  expect(await isMonitored(3 * DAY - 1, 0.1)).toBe(false)
  expect(await isMonitored(1, 0.498)).toBe(true)
  expect(await isMonitored(DAY, 0.9)).toBe(true)
})

test('the project can tighten what the page set, and never loosen it', () => {
  const loose = { sampleRate: 100, httpBodies: 'all', bodyLimit: 5000, trace: true, whiteScreen: true } as const
  const tight = { sampleRate: 10, httpBodies: 'none', bodyLimit: 50, trace: false, whiteScreen: false } as const
  const merge = (page: object, server: object) => mergeSettings({ project: 'monitor7', ...page }, server as never)
  expect(merge(loose, tight)).toMatchObject(tight)
  expect(merge({ ...tight, replay: false }, { ...loose, replay: 'all' })).toMatchObject({ ...tight, replay: 'off' })
  expect(merge({}, loose)).toMatchObject(loose)
  expect(
    merge({ traceOrigins: ['a', 'b'], ignoreUrls: ['a'] }, { traceOrigins: ['b', 'c'], ignoreUrls: ['c'] }),
  ).toMatchObject({
    traceOrigins: ['b'],
    ignoreUrls: ['a', 'c'],
  })
})

test('beforeSend can edit, replace or drop a record, and cannot break the queue', async () => {
  const hooks: Record<string, (record: any) => any> = {
    edit: (record) => void (record.errorMessage = 'edited'),
    replace: ({ userId: _, ...rest }) => rest,
    drop: () => null,
    fail: () => JSON.parse('!'),
    cycle: (record) => void (record.self = record),
    again: () => monitor.captureError('again'),
  }
  startMonitor({ user: { userId: 'u1' }, beforeSend: (record: any) => hooks[record.errorMessage]?.(record) })
  for (const name in hooks) monitor.captureError(name)
  expect((await stored('JS_ERROR')).map((record) => [record.errorMessage, record.userId])).toEqual([
    ['edited', 'u1'],
    ['replace', undefined],
    ['fail', 'u1'],
    ['cycle', 'u1'],
    ['again', 'u1'],
  ])
})

test.each([
  ['u1', 30_000],
  [null, 300_000],
])('a visible idle page with user %s asks for its switches every %i ms', async (userId, period) => {
  startMonitor({ user: { userId } })
  await pastStartUp()
  await clock.advance(period - 2001)
  expect(initCalls()).toHaveLength(0)
  transport.switches.connect = 'on'
  await clock.advance(1)
  expect([initCalls().length, platform.loaded]).toEqual([1, ['debug']])
  setHidden(true)
  await clock.advance(3 * period)
  expect(initCalls()).toHaveLength(1)
})

test('a new user is asked about at once', async () => {
  startMonitor()
  await pastStartUp()
  monitor.setUser({ userId: 'u2' })
  await clock.advance(0)
  expect(initCalls().map(({ body }) => JSON.parse(body).userId)).toEqual(['u2'])
})

test.each([
  [{}, {}, []],
  [{ replay: 'onError' }, {}, ['recorder']],
  [{}, { videos: { videoId: 'v', createdAt: 1 } }, ['recorder']],
  [{ sampleRate: 0 }, { vconsole: 'on', connect: 'on' }, ['debug']],
  [{ sampleRate: 0, replay: 'all' }, {}, []],
])('settings %j and switches %j load %j, once', async (settings, switches, bundles) => {
  Object.assign(transport, { settings, switches })
  startMonitor()
  await clock.advance(20_000)
  go('/next')
  expect(platform.loaded).toEqual(bundles)
})

test('a bundle can keep a queue of its own, and speed the main one up to 5 ticks', async () => {
  let host!: AgentHost
  platform.bundles.recorder = (given: AgentHost) => (host = given)
  transport.settings.replay = 'all'
  startMonitor()
  await pastStartUp()
  const queue = host.addQueue({ name: 'replay', period: () => 500, maxSize: 1e6 })
  host.emit({ type: 'VIDEOS_EVENT', videoId: 'v', logContent: 'A'.repeat(400_000) }, undefined, queue)
  host.setRecording(true)
  expect(host.hasFailed()).toBe(false)
  monitor.captureError('x')
  expect(host.hasFailed()).toBe(true)
  await clock.advance(999)
  expect(transport.records().map(({ type }) => type)).toEqual(['VIDEOS_EVENT'])
  await clock.advance(1)
  expect(transport.records('JS_ERROR')).toHaveLength(1)
})

test('screenshot hands its description to the bundle, and survives a missing one', async () => {
  startMonitor()
  await expect(monitor.screenshot('lost')).resolves.toBeUndefined()
  monitor.stop()
  const take = vi.fn()
  platform.bundles.screenshot = () => take
  startMonitor()
  await monitor.screenshot('Checkout')
  expect(take.mock.calls).toMatchObject([['Checkout', { route: '/' }]])
})
