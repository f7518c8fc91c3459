import { afterAll, afterEach, beforeAll, beforeEach, expect, test } from 'vitest'
import { startApp, type TestApp } from '../../../tests/support/app.js'
import { fakeClock } from '../../../tests/support/clock.js'
import { startReceiver } from '../../../tests/support/receiver.js'

const SECOND = 1000
const MINUTE = 60_000
let base: TestApp
let t: TestApp
let project: string
let targetId: string
let receiver: Awaited<ReturnType<typeof startReceiver>>

beforeAll(async () => void (base = await startApp()))
afterAll(() => base.stop())
beforeEach(async () => {
  t = await startApp({ store: { ...base.store, shared: false } })
  receiver = await startReceiver()
  project = await t.newProject({ name: 'Shop' })
  targetId = (
    await t.api(`/projects/${project}/alerts/targets`, { kind: 'webhook', name: 'Hook', url: receiver.origin })
  ).id
})
afterEach(async () => {
  expect(t.logged).toEqual([])
  await t.api(`/projects/${project}`, undefined, 'DELETE')
  await t.stop()
  receiver.stop()
})

const addRule = (rule: object) => t.api(`/projects/${project}/alerts/rules`, { targetIds: [targetId], ...rule })
const history = async () => (await t.api(`/projects/${project}/alerts`)).history
const error = (errorMessage: string) => ({ type: 'JS_ERROR', errorName: 'TypeError', errorMessage })
let serial = 0
const person = (record: object) => ({
  ...record,
  customerKey: `v${++serial}`,
  sessionId: `s${serial}`,
  pageKey: `p${serial}`,
})
const people = (count: number, record: object) => Array.from({ length: count }, () => person(record))

/** Lets `ms` pass, of which the last five seconds are for sending, and gives the messages that came. */
async function after(ms = 20 * SECOND) {
  await t.clock.jump(ms - 5 * SECOND)
  await t.clock.jump(5 * SECOND)
  return receiver.received.splice(0).map(({ body }) => body.text)
}

test('one incident sends one alert and one recovery, and a relapse waits out the cool-down', async () => {
  await addRule({ kind: 'failureRate', threshold: '２５', minSamples: 8, windowMinutes: 5, cooldownMinutes: 30 })
  await t.upload(project, people(2, error('x')), { projectVersion: '2.0' })
  await t.upload(project, people(5, { type: 'CUSTOMER_PV' }))
  expect(await after()).toEqual([])
  await t.upload(project, people(1, { type: 'HTTP_LOG', httpUrl: '/a', status: 0, statusResult: 'cancelled' }))
  expect(await after()).toEqual([
    '[Watchpost Alert] Shop: 25% of 8 sessions met a failure in the last 5 min (alert at 25%)\nRelease 2.0',
  ])
  const [{ notice }] = await history()
  expect(notice.link).toBe(`http://localhost:80/admin/releases?project=${project}&release=2.0`)
  expect([await after(), await after(MINUTE)]).toEqual([[], []])

  await t.upload(project, people(1, { type: 'CUSTOMER_PV' }))
  expect(await after()).toEqual([expect.stringContaining('[Watchpost Recovered] Shop: 22.2% of 9 sessions')])

  await t.clock.jump(notice.time + 29 * MINUTE - t.clock.now())
  await t.upload(project, people(8, error('x')))
  expect(await after(MINUTE + 5 * SECOND - 1)).toEqual([])
  expect(await after()).toEqual([expect.stringContaining('100% of 8 sessions')])
})

test('erasing a person takes their error out of the history, the disk and a retry that is waiting', async () => {
  await addRule({ kind: 'newIssue' })
  receiver.reply.status = 500
  await t.upload(project, [person({ ...error('No card for Ann Quokka'), userId: 'ann@quokka.example' })])
  expect(await after()).toEqual([expect.stringContaining('Quokka')])
  await t.api(`/projects/${project}/debug`, { user: 'ann@quokka.example' })

  await t.api(`/projects/${project}/erasures`, { user: 'ann@quokka.example' })
  receiver.reply.status = 200
  expect([await after(MINUTE), await after(60 * MINUTE)]).toEqual([[], []])
  expect(await history()).toMatchObject([{ notice: { issues: [{ title: '' }] }, deliveries: [{ status: 'failed' }] }])
  const tables = await t.store.rows<any>('SELECT name FROM system.tables WHERE database = currentDatabase()')
  const rows = await Promise.all(tables.map(({ name }) => t.store.rows(`SELECT * FROM ${name}`)))
  expect(JSON.stringify(rows)).not.toMatch(/quokka/i)
})

test('an alert that others met too is still sent after an erasure, in the words of a record that stays', async () => {
  await addRule({ kind: 'newIssue' })
  receiver.reply.status = 500
  await t.upload(project, [person({ ...error('No card for ann@quokka.example'), userId: 'ann' })])
  await after()
  await t.upload(project, [person({ ...error('No card for bob@example.com'), userId: 'bob' })])
  await t.api(`/projects/${project}/erasures`, { user: 'ann' })
  receiver.reply.status = 200
  expect(await after(10 * MINUTE)).toEqual([expect.stringContaining('No card for')])
  expect(JSON.stringify([await history(), await t.api(`/projects/${project}/issues`)])).not.toContain('quokka')
})

test('new issues are told once, together after the cool-down, and a regression apart', async () => {
  await t.upload(project, [error('known before')])
  await t.clock.jump(1)
  await addRule({ kind: 'newIssue' })
  await addRule({ kind: 'regression' })
  await t.upload(project, [error('known before'), error('cart is null')])
  expect(await after()).toEqual([expect.stringMatching(/1 new issue\n• .*cart is null$/)])
  await t.upload(project, [error('cart is null'), error('price is odd'), error('tax is missing')])
  expect(await after(5 * MINUTE - 1)).toEqual([])
  expect(await after()).toEqual([expect.stringContaining('2 new issues')])
  expect(await after(10 * MINUTE)).toEqual([])

  const { issues } = await t.api(`/projects/${project}/issues`)
  const { id } = issues.find(({ title }: any) => title.includes('cart'))
  await t.api(`/projects/${project}/issues/${id}`, { status: 'resolved' }, 'PATCH')
  await t.clock.jump(SECOND)
  await t.upload(project, [error('cart is null')], { projectVersion: '3.0' })
  expect(await after()).toEqual([expect.stringMatching(/1 resolved issue has come back\n• .*cart is null/)])
  expect(await after(10 * MINUTE)).toEqual([])
})

test('white screens count people whose page stayed blank', async () => {
  await addRule({ kind: 'whiteScreens', threshold: 2 })
  const slow = person({ type: 'WHITE_SCREEN' })
  await t.upload(project, [person({ type: 'WHITE_SCREEN' }), slow, { ...slow, recovered: true }])
  await t.upload(project, people(3, { type: 'WHITE_SCREEN' }), { userAgent: 'Googlebot/2.1' })
  expect(await after()).toEqual([])
  await t.upload(project, people(1, { type: 'WHITE_SCREEN' }))
  expect(await after()).toEqual([expect.stringContaining('2 people saw a white screen')])
  expect(await after(15 * MINUTE)).toEqual([expect.stringContaining('Recovered')])
})

test('a vital is judged at p75, in the rule’s environment', async () => {
  await addRule({ kind: 'slowVital', vital: 'INP', minSamples: 4, env: 'pro' })
  const inp = (count: number, value: number) => people(count, { type: 'WEB_VITAL', name: 'INP', value })
  await t.upload(project, inp(9, 900), { env: 'test' })
  await t.upload(project, inp(4, 499), { env: 'pro' })
  expect(await after()).toEqual([])
  await t.upload(project, inp(4, 500), { env: 'pro' })
  expect(await after()).toEqual([expect.stringContaining('INP is 500 ms at p75 over 8 views')])
})

test('silence is an alert, and data again a recovery', async () => {
  await addRule({ kind: 'noData', windowMinutes: 10 })
  expect(await after(10 * MINUTE + 5 * SECOND - 1)).toEqual([])
  expect(await after()).toEqual(['[Watchpost Alert] Shop: No data has arrived for 10 min'])
  expect(await after(60 * MINUTE)).toEqual([])
  await t.upload(project, [{ type: 'CUSTOMER_PV' }])
  expect(await after()).toEqual(['[Watchpost Recovered] Shop: Data is arriving again'])
})

test('a failed delivery is retried after a restart, ahead of its recovery, and at last given up', async () => {
  await addRule({ kind: 'whiteScreens', threshold: 1, windowMinutes: 1, cooldownMinutes: 0 })
  Object.assign(receiver.reply, { status: 500, body: 'busy' })
  await t.upload(project, people(1, { type: 'WHITE_SCREEN' }))
  expect(await after()).toHaveLength(1)
  const [{ deliveries }] = await history()
  expect(deliveries).toMatchObject([{ status: 'pending', attempts: 1, error: 'HTTP 500 busy' }])

  await t.stop()
  t = await startApp({ store: t.store, clock: t.clock })
  expect(await after(deliveries[0].nextAttempt - t.clock.now() - 1)).toEqual([])
  expect(await after(5 * SECOND)).toHaveLength(1)
  expect(await after(30 * SECOND)).toEqual([])
  receiver.reply.status = 200
  expect(await after(MINUTE)).toEqual([expect.stringContaining('Alert'), expect.stringContaining('Recovered')])

  receiver.reply.status = 500
  await addRule({ kind: 'noData', windowMinutes: 1 })
  const attempts = []
  for (let hour = 0; hour < 19; hour++) attempts.push(...(await after(61 * MINUTE)))
  expect((await history())[0].deliveries).toMatchObject([{ status: 'failed', attempts: 17 }])
  expect(attempts).toHaveLength(17)
})

test('collectors that share a store send one alert, and one takes over from another', async () => {
  const clock = fakeClock(t.clock.now())
  const store = { ...base.store, shared: true }
  const [first, second] = [await startApp({ store, clock }), await startApp({ store, clock })]
  await addRule({ kind: 'whiteScreens', threshold: 1, windowMinutes: 1, cooldownMinutes: 0 })
  await t.upload(project, people(1, { type: 'WHITE_SCREEN' }))
  await clock.advance(40 * SECOND)
  expect(receiver.received).toHaveLength(1)
  // As in a crash, they cannot say that they are leaving.
  const present = base.store.documents('collector')
  const lastSeen = await present.entries()
  await Promise.all([first.stop(), second.stop()])
  await present.putMany(lastSeen)
  const third = await startApp({ store, clock })
  await clock.advance(50 * SECOND)
  expect(receiver.received).toHaveLength(1)
  await clock.advance(30 * SECOND)
  expect(receiver.received.map(({ body }) => body.phase)).toEqual(['firing', 'recovered'])
  await third.stop()

  // One that was stopped in good order is not waited for.
  const fourth = await startApp({ store, clock })
  await fourth.upload(project, people(1, { type: 'WHITE_SCREEN' }))
  await clock.advance(40 * SECOND)
  expect(receiver.received).toHaveLength(3)
  await fourth.stop()
})

test('only admins set or test targets, and nobody reads their secrets back', async () => {
  const path = `/projects/${project}/alerts`
  const made = await t.api(`${path}/targets`, { kind: 'webhook', name: 'Own', url: ` ${receiver.origin}/?key=hush ` })
  expect(made.secret).toMatch(/^whsec_/)
  await t.api(`${path}/targets/${made.id}`, { name: 'Renamed', url: '', language: 'zh' }, 'PATCH')
  expect(await t.api(`${path}/targets/${made.id}/test`, {})).toMatchObject({ status: 'sent', targetName: 'Renamed' })
  expect(receiver.received).toMatchObject([
    { url: { search: '?key=hush' }, body: { text: expect.stringContaining('测试消息') } },
  ])

  const headers = await t.signIn('viewer')
  const as = (method: any, url: string) => t.app.inject({ method, url: `/api/v1${path}${url}`, headers })
  expect((await as('GET', '')).body).not.toMatch(/hush|whsec_/)
  expect([
    (await as('POST', '/targets')).statusCode,
    (await as('POST', `/targets/${made.id}/test`)).statusCode,
  ]).toEqual([403, 403])

  const refused = async (url: string, body: object) => (await t.request('POST', path + url, body)).json().error.field
  expect(await refused('/targets', { kind: 'slack', name: 'x', url: 'hooks.example.com' })).toBe('url')
  expect(
    await refused('/targets', { kind: 'email', name: 'x', url: 'smtp://mail.example.com', from: 'a@example.com' }),
  ).toBe('to')
  expect(await refused('/rules', { kind: 'failureRate', threshold: 101, targetIds: [] })).toBe('threshold')
  expect(await refused('/rules', { kind: 'noData', targetIds: ['nope'] })).toBe('targetIds')
})
