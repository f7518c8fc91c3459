import { afterAll, afterEach, beforeAll, describe, expect, test, vi } from 'vitest'
import { startApp, type TestApp } from '../../../tests/support/app.js'
import { StoreError } from '../../platform/storage/driver.js'

const PASSWORD = 'correct horse battery'
let t: TestApp
beforeAll(async () => void (t = await startApp()))
afterAll(() => t.stop())
afterEach(() => vi.useRealTimers())

const call = (method: any, path: string, headers = {}, payload?: object, remoteAddress?: string) =>
  t.app.inject({ method, url: `/api/v1${path}`, headers, payload, remoteAddress })
const status = async (...args: Parameters<typeof call>) => (await call(...args)).statusCode
const cookieOf = ({ cookies: [cookie] }: any) => ({ cookie: `${cookie.name}=${cookie.value}` })

describe('a first start', () => {
  test('makes three projects, and a restart does not bring back a removed one', async () => {
    const ids = async (app: TestApp) => (await app.api('/projects')).projects.map(({ id }: any) => id)
    expect(await ids(t)).toEqual(['monitor0', 'monitor1', 'monitor2'])
    expect((await t.api('/projects/monitor1')).replay).toEqual({ mode: 'all' })
    await t.api('/projects/monitor2', undefined, 'DELETE')
    const restarted = await startApp({ store: t.store })
    expect(await ids(restarted)).toEqual(['monitor0', 'monitor1'])
    expect(await restarted.newProject()).toBe('monitor3')
    await restarted.stop()
  })

  test('has no password, only a link that works once', async () => {
    expect((await call('GET', '/session')).json()).toEqual({ account: null, needsSetup: true })
    const token = await t.app.services.accounts.issueSetupToken()
    const setUp = (token?: string, username = ' Ｒoot ') =>
      call('POST', '/session/setup', {}, { token, username, password: PASSWORD })
    expect((await setUp('guess')).statusCode).toBe(403)
    const reply = await setUp(token)
    expect(reply.json().account).toMatchObject({ username: 'root', role: 'admin' })
    expect(reply.cookies[0]).toMatchObject({ httpOnly: true, sameSite: 'Lax' })
    expect((await setUp(token, 'second')).statusCode).toBe(403)
    expect(await t.app.services.accounts.issueSetupToken()).toBeUndefined()
    const stored = JSON.stringify(await t.store.rows('SELECT * FROM documents'))
    for (const secret of [PASSWORD, token!, reply.cookies[0]!.value]) expect(stored).not.toContain(secret)
  })

  test('keeps its only admin', async () => {
    expect((await t.request('DELETE', '/accounts/root')).json().error.code).toBe('last-admin')
    expect((await t.request('PATCH', '/accounts/root', { role: 'viewer' })).statusCode).toBe(409)
  })
})

describe('access', () => {
  test('viewers read, admins change, and compliance does neither', async () => {
    const can = async (headers: object) => [
      await status('GET', '/projects/monitor0/records', headers),
      await status('PATCH', '/projects/monitor0', headers, { name: 'Renamed' }),
      await status('GET', '/accounts', headers),
    ]
    expect(await can(await t.signIn('viewer'))).toEqual([200, 403, 403])
    expect(await can(await t.signIn('admin'))).toEqual([200, 200, 200])
    expect(await can(await t.signIn('compliance'))).toEqual([403, 403, 403])
  })

  test('a cookie changes nothing from another origin', async () => {
    const cookie = await t.signIn('admin')
    const from = (headers: object) =>
      status('POST', '/projects', { ...cookie, host: 'wp.test', ...headers }, { name: 'x' })
    expect(await from({ origin: 'http://other.wp.test' })).toBe(403)
    expect(await from({ origin: 'null' })).toBe(403)
    expect(await from({ origin: 'http://wp.test:81', 'sec-fetch-site': 'same-site' })).toBe(403)
    expect(await from({ origin: 'http://other.test', authorization: 'Bearer  ' })).toBe(403)
    expect(await from({ origin: 'http://wp.test' })).toBe(200)
    expect(await from({ origin: 'https://public.test', 'sec-fetch-site': 'same-origin' })).toBe(200)
  })

  test('a session ends on sign-out, on a new password, and after 14 days', async () => {
    const read = (headers: object) => status('GET', '/projects', headers)
    const leaving = await t.signIn('viewer')
    await call('DELETE', '/session', leaving)
    expect(await read(leaving)).toBe(401)

    const old = await t.signIn('viewer')
    const change = (current: string) => call('POST', '/session/password', old, { current, password: 'another secret' })
    expect((await change('wrong')).statusCode).toBe(403)
    const renewed = cookieOf(await change(PASSWORD))
    expect([await read(old), await read(renewed)]).toEqual([401, 200])

    await t.clock.jump(14 * 86_400_000 - 1)
    expect(await read(renewed)).toBe(200)
    await t.clock.jump(1)
    expect(await read(renewed)).toBe(401)
  })

  test('a token has its role until revoked, and is shown once', async () => {
    const { id, token } = await t.api('/tokens', { name: 'CI', role: 'viewer' })
    const bearer = { authorization: `bearer ${token} ` }
    expect([await status('GET', '/projects', bearer), await status('GET', '/tokens', bearer)]).toEqual([200, 403])
    expect(JSON.stringify(await t.api('/tokens'))).not.toContain(token)
    await t.api(`/tokens/${id}`, undefined, 'DELETE')
    expect(await status('GET', '/projects', bearer)).toBe(401)
    expect((await t.api('/audit')).entries[0]).toMatchObject({ action: 'token.remove', subject: 'CI' })
  })

  test('five failed sign-ins hold that address off for 15 minutes', async () => {
    vi.useFakeTimers({ toFake: ['Date'] })
    const signIn = (password: string, address = '127.0.0.5') =>
      status('POST', '/session', {}, { username: 'ROOT', password }, address)
    expect(await signIn(` ${PASSWORD}\n`)).toBe(200)
    const guesses = await Promise.all(Array.from({ length: 7 }, () => signIn('wrong')))
    expect(guesses.sort()).toEqual([401, 401, 401, 401, 401, 429, 429])
    expect(await signIn(PASSWORD, '127.0.0.6')).toBe(200)
    vi.setSystemTime(Date.now() + 15 * 60_000 - 1)
    expect(await signIn(PASSWORD)).toBe(429)
    vi.setSystemTime(Date.now() + 1)
    expect(await signIn(PASSWORD)).toBe(200)
  })
})

describe('projects', () => {
  test('take ids and numbers as people type them, and hand settings to the clients', async () => {
    const made = await t.api('/projects', {
      id: '\ufeff Monitor７７ ',
      name: ' 商城 ',
      settings: { sampleRate: '５０' },
    })
    expect(made).toMatchObject({ id: 'monitor77', name: '商城', settings: { sampleRate: 50, flushTicks: 40 } })
    await t.api('/projects/monitor77', { settings: { enabled: false }, replay: { mode: 'onError' } }, 'PATCH')
    const reply = await t.app.inject({ method: 'POST', url: '/wfEvent/initCf', payload: { projectId: 'monitor77' } })
    expect(JSON.parse(reply.json().data.c)).toMatchObject({ enabled: false, sampleRate: 50, replay: 'onError' })
  })

  test.each([
    [{ id: 'shop', name: 'x' }, 400, 'id'],
    [{ id: 'monitor0', name: 'x' }, 409, 'id'],
    [{ name: ' ' }, 400, 'name'],
    [{ name: 'x', origins: ['https://a b'] }, 400, 'origins'],
    [{ name: 'x', settings: { sampleRate: 101 } }, 400, 'settings.sampleRate'],
  ])('refuse %j, naming the field', async (body, code, field) => {
    const reply = await t.request('POST', '/projects', body)
    expect([reply.statusCode, reply.json().error.field]).toEqual([code, field])
  })

  test('take their records with them', async () => {
    const [gone, kept] = [await t.newProject(), await t.newProject()]
    for (const project of [gone, kept]) await t.upload(project, [{ type: 'CUSTOMER_PV' }])
    await t.api(`/projects/${gone}`, undefined, 'DELETE')
    expect(await t.store.rows('SELECT project FROM records')).toEqual([{ project: kept }])
  })
})

describe('with a store that is shared or failing', () => {
  test('a removal that fails leaves the project, to be removed again', async () => {
    const project = await t.newProject()
    await t.upload(project, [{ type: 'CUSTOMER_PV' }])
    const deleteWhere = () => Promise.reject(new StoreError('down'))
    const failing = await startApp({ store: { ...t.store, deleteInPartitions: deleteWhere, deleteWhere } })
    expect((await failing.request('DELETE', `/projects/${project}`)).statusCode).toBe(503)
    expect((await failing.request('GET', `/projects/${project}`)).statusCode).toBe(200)
    await failing.stop()
  })

  test('made-up tokens are looked up one at a time', async () => {
    let [running, most] = [0, 0]
    const documents = (kind: string, project?: string) => {
      const real = t.store.documents(kind, project)
      const get = (key: string) => ((most = Math.max(most, ++running)), real.get(key).finally(() => running--))
      return { ...real, get }
    }
    const other = await startApp({ store: { ...t.store, documents } as any })
    const guess = (n: number) =>
      other.app.inject({ url: '/api/v1/projects', headers: { authorization: `Bearer ${n}` } })
    const replies = await Promise.all([1, 2, 3, 4].map(guess))
    await other.stop()
    expect([replies.map(({ statusCode }) => statusCode), most]).toEqual([[401, 401, 401, 401], 1])
  })

  test('a collector starts though another makes the projects and the admin just before it does', async () => {
    // Its first look at each kind finds nothing.
    const documents = (kind: string, project?: string) => {
      const real = t.store.documents(kind, project)
      let looks = 0
      return {
        ...real,
        get: async (key: string) => (looks++ ? real.get(key) : undefined),
        list: async () => (looks++ ? real.list() : []),
      }
    }
    const settings = { adminPassword: PASSWORD }
    await (await startApp({ store: t.store, settings })).stop()
    const late = await startApp({ store: { ...t.store, documents } as any, settings })
    expect((await late.api('/projects/monitor1')).name).toBe('Website')
    await late.stop()
  })
})

test('an account that one collector has just made can use another at once', async () => {
  const other = await startApp({ store: t.store, clock: t.clock })
  await other.app.inject({ url: '/api/v1/projects', headers: await other.signIn('viewer') })
  const reply = await other.app.inject({ url: '/api/v1/projects', headers: await t.signIn('viewer') })
  expect(reply.statusCode).toBe(200)
  await other.stop()
})
