import { afterAll, beforeAll, beforeEach, expect, test } from 'vitest'
import { startApp, type TestApp } from '../../../tests/support/app.js'
import { IPHONE } from '../../../tests/support/wire.js'

let app: TestApp
let project: string
let path: string
beforeAll(async () => void (app = await startApp()))
beforeEach(async () => {
  project = await app.newProject()
  path = `/projects/${project}/debug`
})
afterAll(() => app.stop())

const MINUTE = 60_000
const base64 = (text: string) => Buffer.from(text).toString('base64')
const post = (url: string, payload: object, headers = {}) => app.app.inject({ method: 'POST', url, payload, headers })
const greet = async (userId = '123') =>
  (await post('/wfMonitor/initCf', { wp: 1, webMonitorId: project, userId, customerKey: 'phone' })).json().data
const status = () => app.api(`${path}?user=123`)
const stored = async () => (await app.store.files('debug-state', project).list()).length

async function report(fields: object = {}) {
  const body = { wp: 1, webMonitorId: project, userId: '123', customerKey: 'phone', ...fields }
  const headers = { 'wf-signature': (await greet()).signature, 'user-agent': IPHONE }
  return (await post('/wfMonitor/upDLog', body, headers)).json()
}

test('reaches only the named user, by initCf and by the reply to an upload', async () => {
  expect((await greet()).connect).toBeUndefined()
  await app.api(path, { user: 123, consolePanel: true })
  expect(await greet()).toMatchObject({ connect: 'on', vconsole: 'on' })
  expect(await app.upload(project, [{ type: 'CUS_LEAVE' }], { userId: '123' })).toMatchObject({ connect: 'on' })
  expect((await greet('1234')).connect).toBeUndefined()
  expect((await report({ userId: '1234' })).data).toEqual({})
  expect(await stored()).toBe(0)
})

test('waits a day for the device, and no longer', async () => {
  await app.api(path, { user: '123' })
  await app.clock.jump(1440 * MINUTE - 1)
  expect((await greet()).connect).toBe('on')
  await app.clock.jump(1)
  expect((await greet()).connect).toBeUndefined()
})

test('ends 30 minutes after the device connects, and what it saw goes a day later', async () => {
  await app.api(path, { user: '123' })
  await app.clock.jump(120 * MINUTE)
  await report()
  const connectedAt = app.clock.now()
  expect(await status()).toMatchObject({ session: { connectedAt }, devices: [{ device: 'Safari · iOS 18.1' }] })
  await app.clock.jump(30 * MINUTE - 1)
  expect((await report()).data.connect).toBe('on')
  await app.clock.jump(1)
  expect((await report()).data).toEqual({})

  await app.clock.jump(1380 * MINUTE)
  expect(await stored()).toBe(1)
  await app.clock.jump(60 * MINUTE)
  expect([await stored(), (await status()).session]).toEqual([0, null])
})

test('a requested recording is withdrawn once the device has had its 10 s and 10 minutes', async () => {
  await app.api(path, { user: '123', record: true })
  await app.clock.jump(60 * MINUTE)
  await report()
  await app.clock.jump(10 * MINUTE + 9999)
  expect((await greet()).videos).toMatchObject({ videoId: expect.any(String) })
  await app.clock.jump(1)
  expect((await greet()).videos).toBeUndefined()
})

test('masks secrets that a client did not, and refuses a malformed or unsigned report', async () => {
  await app.api(path, { user: '123' })
  const localInfo = base64(JSON.stringify({ auth_token: 'abc', 名字: '张三', long: 'x'.repeat(1001) }))
  await report({ localInfo, cookieInfo: base64('lang=zh; connect.sid=abc; q=%7B%22pwd%22%3A1%7D') })
  const [{ local, cookies }] = (await status()).devices
  expect(Object.fromEntries(local)).toEqual({ auth_token: '***', 名字: '张三', long: '[skipped: too long]' })
  expect(Object.fromEntries(cookies)).toEqual({ lang: 'zh', 'connect.sid': '***', q: '{"pwd":***}' })
  expect(await report({ sessionInfo: base64('[') })).toMatchObject({
    code: 400,
    msg: expect.stringContaining('sessionInfo'),
  })
  expect((await post('/wfMonitor/upDLog', { webMonitorId: project, userId: '123' })).statusCode).toBe(401)
})

test('clear needs a session, and is delivered once even to tabs that report together', async () => {
  expect((await app.request('POST', `${path}/clear`, { user: '123' })).statusCode).toBe(409)
  await app.api(path, { user: '123' })
  await app.api(`${path}/clear`, { user: '123' })
  const replies = await Promise.all([report(), report(), report()])
  expect(replies.filter(({ data }) => data.clear === 1)).toHaveLength(1)
})

test('is for admins, and the audit log says who did and who looked', async () => {
  const [admin, viewer] = [await app.signIn('admin', 'sam'), await app.signIn('viewer')]
  const look = (headers: object) => app.app.inject({ url: `/api/v1${path}?user=123`, headers } as any)
  expect((await post(`/api/v1${path}`, { user: '123' }, viewer)).statusCode).toBe(403)
  await app.api(path, { user: '123' })
  await report()
  expect((await look(viewer)).statusCode).toBe(403)
  await look(admin)
  await look(admin)
  await app.api(path, { user: '123', record: true }, 'PATCH')
  await app.api(`${path}?user=123`, undefined, 'DELETE')
  expect((await greet()).connect).toBeUndefined()
  const entries = (await app.api('/audit')).entries.filter((entry: any) => entry.project === project).reverse()
  expect(entries.slice(1).map(({ actor, action, subject }: any) => `${actor} ${action} ${subject}`)).toEqual([
    'token:server debug.start user 123',
    'sam debug.view user 123',
    'token:server debug.record user 123',
    'token:server debug.stop user 123',
  ])
})

test.each([{ user: '123' }, { session: 's1' }])('erasing %j deletes what the device reported', async (target) => {
  await app.upload(project, [{ type: 'CUS_LEAVE' }], { userId: '123', customerKey: 'phone' })
  await app.api(path, { user: '123' })
  await report()
  await app.api(`/projects/${project}/erasures`, target)
  expect(await stored()).toBe(0)
  expect((await greet()).connect).toBe('user' in target ? undefined : 'on')
})

test('console lines are masked again here, and only admins read them', async () => {
  await app.api(path, { user: '123' })
  const line = { type: 'CONSOLE_LOG', level: 'log', content: 'quokka paid with sk_live_abcdefgh' }
  const chunk = { type: 'VIDEOS_EVENT', videoId: 'r1', seq: 0, duration: 1000, logContent: base64('[]') }
  await app.upload(project, [line, chunk], { userId: '123' })
  await app.clock.jump(100)
  await app.upload(project, [{ type: 'JS_ERROR', errorMessage: 'boom' }], { userId: '123' })
  const [{ id }] = (await app.api(`/projects/${project}/issues`)).issues
  const [admin, viewer] = [await app.signIn('admin'), await app.signIn('viewer')]
  for (const route of [
    'records',
    'records?type=CONSOLE_LOG',
    'records?q=quokka',
    'timeline?user=123&show=all',
    'replays/r1',
    `issues/${id}/events/latest`,
  ]) {
    const read = async (headers: object) =>
      (await app.app.inject({ url: `/api/v1/projects/${project}/${route}`, headers: { ...headers } })).body
    expect(await read(admin), route).toContain('quokka paid with ***')
    expect(await read(viewer), route).not.toContain('quokka')
  }
})

test('a line that a page logs after Stop, before it has heard, is not stored', async () => {
  await app.api(path, { user: '123' })
  await report()
  const log = (content: string) => app.upload(project, [{ type: 'CONSOLE_LOG', content }], { userId: '123' })
  await log('before')
  await app.api(path, { user: '123' }, 'DELETE')
  await log('after')
  expect(await app.records(project)).toMatchObject([{ content: 'before' }])
})
