import { expect, onTestFinished, test } from 'vitest'
import * as monitor from '../sdk/entries/index.js'
import {
  DAY,
  clock,
  fire,
  pastStartUp,
  platform,
  setHidden,
  startMonitor,
  startTracker,
  stored,
  transport,
} from '../tests/clients/dom.js'
import * as tracker from '../tracker/entries/index.js'

const raise = (count: number, text = 'e') => {
  for (let i = 0; i < count; i++)
    monitor.captureError(`${text} ${i.toString(36).replace(/\d/g, (d) => 'ABCDEFGHIJ'[+d])}`)
}
const uploadTimes = (since: number) => transport.uploads().map(({ time }) => time - since)

async function start() {
  startMonitor()
  await pastStartUp()
}

test('a record waits 40 ticks of 200 ms', async () => {
  await start()
  raise(1)
  await clock.advance(7999)
  expect(transport.uploads()).toEqual([])
  await clock.advance(1)
  expect(transport.uploads()).toMatchObject([
    { path: '/wfMonitor/upLogs', signature: 'test-signature', head: { resent: false } },
  ])
})

test('the project can set the number of ticks', async () => {
  transport.settings.flushTicks = 10
  await start()
  const since = clock.now()
  raise(1)
  await clock.advance(10_000)
  expect(uploadTimes(since)).toEqual([2000])
})

test('20 records wait, and 21 go on the next tick', async () => {
  await start()
  raise(20)
  await clock.advance(1000)
  raise(1, 'last')
  await clock.advance(199)
  expect(transport.uploads()).toEqual([])
  await clock.advance(1)
  expect(transport.uploads()[0].records).toHaveLength(21)
})

test.each([0, 500, 503])('after status %i it backs off, with a new send stamp each time', async (status) => {
  platform.random = ((random) => () => (transport.uploads().length || clock.elapsed() > 3000 ? 0 : random()))(
    platform.random,
  )
  await start()
  transport.fail(status)
  const since = clock.now()
  raise(1)
  await clock.advance(200_000)
  expect(uploadTimes(since)).toEqual([8000, 10_000, 14_000, 22_000, 38_000, 70_000, 130_000, 190_000])
  expect(transport.uploads().map(({ head, time }) => [head!.sentAt - time, head!.resent])).toEqual([
    [0, false],
    ...Array(7).fill([0, true]),
  ])
  expect(new Set(transport.uploads().map(({ records }) => records[0].id)).size).toBe(1)
  transport.heal()
  await clock.advance(60_000)
  expect(transport.records('JS_ERROR')).toHaveLength(1)
})

test('Retry-After is honoured, however many records arrive meanwhile', async () => {
  await start()
  transport.fail(429, 25)
  raise(1)
  await monitor.flush()
  transport.heal()
  raise(30, 'more')
  await clock.advance(24_999)
  expect(transport.records()).toEqual([])
  await clock.advance(1)
  expect(transport.records()).toHaveLength(31)
})

test('coming online sends at once', async () => {
  await start()
  transport.fail(0)
  raise(1)
  await monitor.flush()
  transport.heal()
  fire('online')
  await clock.advance(0)
  expect(transport.records()).toHaveLength(1)
})

test.each([400, 403, 404, 413])('a batch refused with %i is not sent again', async (status) => {
  await start()
  transport.fail(status)
  raise(1)
  await monitor.flush()
  transport.heal()
  await clock.advance(100_000)
  expect(transport.uploads()).toHaveLength(1)
})

test('a refused signature is renewed and the batch resent', async () => {
  await start()
  transport.signature = 'rotated'
  raise(1)
  await monitor.flush()
  expect(transport.requests.map(({ path, status }) => `${path} ${status}`)).toEqual([
    '/wfMonitor/upLogs 401',
    '/wfMonitor/initCf 200',
    '/wfMonitor/upLogs 200',
  ])
})

test('hiding and then leaving send each record in one signed beacon', async () => {
  await start()
  raise(2)
  setHidden(true)
  fire('pagehide')
  const sent = transport
    .uploads()
    .map(({ beacon, head, records }) => [beacon, head!.signature, records.map(({ type }) => type)])
  expect(sent).toEqual([
    [true, 'test-signature', ['JS_ERROR', 'JS_ERROR']],
    [true, 'test-signature', ['CUS_LEAVE']],
  ])
})

test('a refused beacon is made smaller, errors first, and the rest goes on the next visit', async () => {
  await start()
  transport.beaconLimit = 3000
  for (let i = 0; i < 15; i++) document.body.children[i].dispatchEvent(new Event('click'))
  raise(40)
  setHidden(true)
  const types = transport.records().map(({ type }) => type)
  expect(types.length).toBeGreaterThan(3)
  expect(new Set(types)).toEqual(new Set(['JS_ERROR']))
  transport.beaconLimit = 0
  monitor.stop()
  startMonitor()
  expect(await stored('JS_ERROR')).toHaveLength(40)
  expect(await stored('ELE_BEHAVIOR')).toHaveLength(15)
  expect(transport.uploads().at(-1)!.head!.resent).toBe(true)
})

test('records are saved after 1 s, in case the tab crashes', async () => {
  await start()
  await clock.advance(1000)
  raise(1)
  await clock.advance(999)
  expect(platform.stored.has('watchpost:monitor7:monitor')).toBe(false)
  await clock.advance(1)
  expect(platform.stored.get('watchpost:monitor7:monitor')).toContain('JS_ERROR')
})

test.each([
  [7 * DAY - 1, 1],
  [7 * DAY, 0],
])('after %i ms away, %i saved record is sent', async (away, count) => {
  await start()
  transport.fail(0)
  raise(1)
  monitor.stop()
  transport.heal()
  clock.jump(away)
  startMonitor()
  expect(await stored('JS_ERROR')).toHaveLength(count)
})

test("saving keeps another tab's records", async () => {
  await start()
  const other = { id: 'other', type: 'JS_ERROR', completeUrl: '/' }
  platform.stored.set('watchpost:monitor7:monitor', JSON.stringify([[other], clock.now() + DAY]))
  raise(1)
  await monitor.flush()
  await clock.advance(1000)
  expect(JSON.parse(platform.stored.get('watchpost:monitor7:monitor')!)[0]).toEqual([other])
})

test("a long outage stays within the cap, keeps errors over clicks, and leaves the site's keys alone", async () => {
  platform.stored.set('cart', 'tea')
  await start()
  transport.fail(0)
  document.body.innerHTML = `<button class="${'c'.repeat(200)}">${'x '.repeat(50)}</button>`
  for (let i = 0; i < 600; i++) document.querySelector('button')!.click()
  await monitor.flush()
  raise(1, 'late')
  await clock.advance(1000)
  expect(platform.stored.get('watchpost:monitor7:monitor')!.length).toBeLessThan(251_000)
  expect(platform.stored.get('cart')).toBe('tea')
  transport.heal()
  expect(await stored('JS_ERROR')).toHaveLength(1)
  expect((await stored('ELE_BEHAVIOR')).length).toSatisfy((count: number) => count > 300 && count < 600)
})

test.each([
  ['blocked', () => null as any as Storage],
  ['full', () => ({ getItem: () => null, removeItem() {}, setItem: () => JSON.parse('quota') })],
])('with storage %s, it works from memory', async (_, storage) => {
  platform.storage = storage
  startMonitor()
  raise(1)
  await clock.advance(10_000)
  raise(1)
  expect(new Set((await stored()).map(({ sessionId }) => sessionId)).size).toBe(1)
  expect(await stored('JS_ERROR')).toHaveLength(2)
  expect(transport.requests.filter(({ path }) => path.endsWith('initCf'))).toHaveLength(1)
})

test("both clients' beacons share 48 KiB, in bytes, and each gets a part", async () => {
  startMonitor()
  startTracker()
  await pastStartUp()
  raise(20, '错'.repeat(900))
  for (let count = 0; count < 20; count++) tracker.track('note', { text: '字'.repeat(900) })
  setHidden(true)
  fire('pagehide')
  const beacons = () => transport.uploads().filter(({ beacon }) => beacon)
  expect(new Set(beacons().map(({ path }) => path)).size).toBe(2)
  const bytes = beacons().reduce((sum, { body }) => sum + Buffer.byteLength(body), 0)
  expect(bytes).toBeGreaterThan(30_000)
  expect(bytes).toBeLessThanOrEqual(49_152)
})

const circular: any = {}
circular.self = circular

test.each([
  ['50,000 Chinese characters', { errorMessage: '错'.repeat(50_000) }],
  ['half a character', { errorMessage: '\ud83d' }],
  ['a BigInt', { context: { total: 1n } }],
  ['a loop', { context: circular }],
  ['a huge object', { context: Array(100_000).fill('错') }],
])('a record that `beforeSend` gave %s is sent, and so are the others', async (_, fields) => {
  startMonitor({ beforeSend: (record: any) => (record.errorMessage === 'odd' ? { ...record, ...fields } : true) })
  monitor.captureError('odd')
  monitor.captureError('plain')
  expect(await stored('JS_ERROR')).toHaveLength(2)
  expect(Math.max(...transport.uploads().map(({ body }) => body.length))).toBeLessThan(50_000)
})

test.each([
  ['Array', Array.prototype],
  ['Object', Object.prototype],
])('a `toJSON` on %s.prototype changes nothing that is stored or sent', async (_, prototype: any) => {
  const restore = () => void delete prototype.toJSON
  onTestFinished(restore)
  Object.defineProperty(prototype, 'toJSON', { value: () => 'spoilt', configurable: true, writable: true })
  transport.fail(503)
  startMonitor()
  monitor.captureError('x', { context: { list: [1, { a: 2 }] } })
  await monitor.flush()
  monitor.stop()
  restore()
  expect(transport.requests[0].body).toContain('"webMonitorId":"monitor7"')
  transport.heal()
  startMonitor()
  expect(await stored('JS_ERROR')).toMatchObject([{ context: { list: [1, { a: 2 }] } }])
})
