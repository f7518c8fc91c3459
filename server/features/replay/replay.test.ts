import { gunzipSync, gzipSync } from 'node:zlib'
import fc from 'fast-check'
import { afterAll, beforeAll, describe, expect, test } from 'vitest'
import { startApp, type TestApp } from '../../../tests/support/app.js'
import { assemble } from './assemble.js'

let app: TestApp
let T: number
beforeAll(async () => {
  app = await startApp()
  T = app.clock.now() - 3_600_000
})
afterAll(() => app.stop())

const meta = (at: number, href = 'https://shop.example.com/') => ({ type: 4, timestamp: T + at, data: { href } })
const snapshot = (at: number) => [meta(at), { type: 2, timestamp: T + at, data: { node: {} } }]
const change = (at: number) => ({ type: 3, timestamp: T + at, data: { source: 0 } })

function chunk(seq: number, events: any[], more: object = {}) {
  return {
    type: 'VIDEOS_EVENT',
    videoId: 'r1',
    seq,
    happenTime: events[0].timestamp,
    duration: events.at(-1).timestamp - events[0].timestamp,
    hasSnapshot: events.some(({ type }) => type === 2),
    logContent: gzipSync(JSON.stringify(events)).toString('base64'),
    ...more,
  }
}

const outline = (events: any[]) =>
  events.map(({ type, timestamp, data }) => `${data.payload?.reason ?? type}@${timestamp - T}`)
const eventsOf = async (project: string) => (await app.api(`/projects/${project}/replays/r1/events`)).events

describe('events', () => {
  test('come in order and once, however the chunks arrived', async () => {
    const project = await app.newProject()
    const second = chunk(1, [change(10), change(20)], { id: 'again' })
    await app.upload(project, [chunk(2, [change(30)]), second])
    await app.upload(project, [second, chunk(0, snapshot(0))], { resent: true })
    expect(outline(await eventsOf(project))).toEqual(['4@0', '2@0', '3@10', '3@20', '3@30'])
  })

  test.each([
    ['missing', []],
    ['not gzip after all', [{ logContent: 'H4sIAAAA' }]],
    ['not events', [{ logContent: btoa('[1,null]') }]],
    ['a zip bomb', [{ logContent: gzipSync(`[${' '.repeat(2 ** 25)}]`).toString('base64') }]],
  ])('after a chunk that is %s, a gap is marked and lasts to the next snapshot', async (_name, damage) => {
    const project = await app.newProject()
    const bad = damage.map((fields) => chunk(1, [change(10)], fields))
    await app.upload(project, [chunk(0, snapshot(0)), ...bad, chunk(2, [change(20), ...snapshot(30), change(40)])])
    expect(outline(await eventsOf(project))).toEqual(['4@0', '2@0', 'lost@0', '4@30', '2@30', '3@40'])
  })

  test('may arrive one to a record, plain and unnumbered', async () => {
    const project = await app.newProject()
    const records = [change(5), ...snapshot(0).reverse()].map((event) => ({
      type: 'VIDEOS_EVENT',
      videoId: 'r1',
      happenTime: event.timestamp,
      logContent: btoa(JSON.stringify(event)),
    }))
    await app.upload(project, records)
    expect(outline(await eventsOf(project))).toEqual(['4@0', '2@0', '3@5'])
    expect((await app.api(`/projects/${project}/replays`)).replays).toMatchObject([{ id: 'r1' }])
  })

  test("are moved from a wrong device clock to the server's, and lose secrets in their address", async () => {
    const project = await app.newProject()
    const ahead = 7_200_000
    const events = [meta(ahead, 'https://a.example/?token=abc'), snapshot(ahead)[1], change(ahead + 50)]
    await app.upload(project, [chunk(0, events)], { sentAt: app.clock.now() + ahead })
    const stored = await eventsOf(project)
    expect(outline(stored)).toEqual(['4@0', '2@0', '3@50'])
    expect(stored[0].data.href).toBe('https://a.example/?token=***')
  })

  test('are gzipped for a caller that takes it, and belong to one project', async () => {
    const [project, other] = [await app.newProject(), await app.newProject()]
    await app.upload(project, [chunk(0, snapshot(0))])
    const headers = { ...(await app.signIn('viewer')), 'accept-encoding': 'gzip' }
    const reply = await app.app.inject({ url: `/api/v1/projects/${project}/replays/r1/events`, headers })
    expect(JSON.parse(gunzipSync(reply.rawPayload).toString()).events).toHaveLength(2)
    expect((await app.request('GET', `/projects/${other}/replays/r1/events`)).statusCode).toBe(404)
  })

  test('whichever chunks are lost, each change that is kept follows an unbroken run from a snapshot', () => {
    const plan = fc.array(fc.record({ isSnapshot: fc.boolean(), isLost: fc.boolean() }), { maxLength: 20 })
    const property = fc.property(plan, (steps) => {
      const chunks = steps.flatMap(({ isSnapshot, isLost }, seq) =>
        isLost ? [] : [{ seq, time: T + seq, events: isSnapshot ? snapshot(seq) : [change(seq)] }],
      )
      let inStep = false
      const expected = steps.flatMap(({ isSnapshot, isLost }, seq) =>
        (inStep = !isLost && (isSnapshot || inStep)) && !isSnapshot ? [`3@${seq}`] : [],
      )
      expect(outline(assemble(chunks.reverse()).filter(({ type }) => type === 3))).toEqual(expected)
    })
    fc.assert(property, { seed: 5 })
  })
})

describe('the list', () => {
  test('offers only replays with a snapshot, and tells what happened in each', async () => {
    const project = await app.newProject()
    const error = { type: 'JS_ERROR', errorMessage: 'boom', happenTime: T + 500, count: 2 }
    await app.upload(project, [chunk(0, snapshot(0)), error, { type: 'WEB_VITAL', name: 'LCP', value: 1 }])
    await app.upload(project, [chunk(1, [change(1000), change(4000)])], { pageKey: 'p2', userId: '123' })
    await app.upload(project, [chunk(3, [change(0)], { videoId: 'blank' })], { pageKey: 'p3' })
    await app.upload(project, [chunk(0, snapshot(9000), { videoId: 'fine' })], { pageKey: 'p4', sessionId: 's2' })

    const ids = async (query: string) =>
      (await app.api(`/projects/${project}/replays?${query}`)).replays.map(({ id }: any) => id)
    expect(await ids('')).toEqual(['fine', 'r1'])
    for (const query of ['failed=1', 'user=123', 'session=s1', `from=${T + 900}&to=${T + 2000}`]) {
      expect(await ids(query)).toEqual(['r1'])
    }
    expect(await app.api(`/projects/${project}/replays/r1`)).toMatchObject({
      startTime: T,
      endTime: T + 4000,
      userId: '123',
      views: 2,
      failures: 2,
      records: [{ errorMessage: 'boom' }],
    })
  })
})

describe('a moment', () => {
  const moment = (project: string, at: number, more = '') =>
    app.api(`/projects/${project}/replay-moment?session=s1&time=${T + at}${more}`)

  test.each([
    ['off', 'off'],
    ['onError', 'no-failure'],
    ['all', 'not-recorded'],
  ])('without a recording in mode %s is explained as %s', async (mode: any, reason) => {
    expect(await moment(await app.newProject({ replay: { mode } }), 0)).toEqual({ reason })
  })

  test('is found in the right tab, or explained with the nearest recording', async () => {
    const project = await app.newProject()
    await app.upload(project, [chunk(1, [change(0)])])
    expect(await moment(project, 0)).toEqual({ reason: 'no-snapshot' })
    await app.upload(project, [chunk(0, snapshot(0)), chunk(2, snapshot(300_000))])
    const reasons = []
    for (const at of [-2001, -2000, 60_000, 60_001, 302_000, 302_001]) reasons.push((await moment(project, at)).reason)
    expect(reasons).toEqual(['before', undefined, undefined, 'paused', undefined, 'after'])

    await app.upload(project, [chunk(0, snapshot(0), { videoId: 'tab2' })], { pageKey: 'p2' })
    expect((await moment(project, 0, '&view=p2')).replay.id).toBe('tab2')
    expect((await moment(project, 0, '&view=p1')).replay.id).toBe('r1')
  })

  test('needs a session and a time', async () => {
    const reply = await app.request('GET', '/projects/monitor0/replay-moment?time=1')
    expect([reply.statusCode, reply.json().error.field]).toEqual([400, 'session'])
  })
})
