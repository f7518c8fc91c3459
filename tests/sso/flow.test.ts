/** The server in this process, on a fake clock, against a real provider. */
import { once } from 'node:events'
import { createServer, type AddressInfo } from 'node:net'
import fc from 'fast-check'
import { afterAll, afterEach, beforeAll, describe, expect, onTestFinished, test, vi } from 'vitest'
import { ssoSettings, type SsoOptions } from '../../server/cli/ssoOptions.js'
import { dashboardPage } from '../../server/features/sso/attempts.js'
import type { Settings } from '../../server/platform/settings.js'
import { startApp, type TestApp } from '../support/app.js'
import { listen } from '../support/http.js'
import { CLIENT, startProvider, verified, type TestProvider } from './provider.js'
import { atProvider, visitorOf } from './visitor.js'

const MINUTE = 60_000
const HOME = '/admin/'
const PASSWORD = 'correct horse battery'
const PUBLIC_URL = 'https://example.com/watchpost'
const CALLBACKS = ['http://localhost', PUBLIC_URL].map((address) => `${address}/api/v1/session/sso/callback`)

let provider: TestProvider
let t: TestApp
const others: TestApp[] = []

const ssoWith = (options: SsoOptions = {}, secret = CLIENT.clientSecret) =>
  ssoSettings(
    { oidcIssuer: provider.issuer, oidcClientId: CLIENT.clientId, oidcDomains: ['example.com'], ...options },
    secret,
  )

/** Another collector on the same store, or the same after a restart with other flags. */
async function collector(options?: SsoOptions, settings?: Partial<Settings>) {
  others.push(await startApp({ store: t.store, clock: t.clock, settings: { sso: ssoWith(options), ...settings } }))
  return others.at(-1)!
}

/** Someone whom the provider knows as `name`, with a browser. */
function person(name: string, claims: object = verified(`${name}@example.com`), on = t) {
  provider.people[name] = claims
  const visitor = visitorOf(on)
  return { ...visitor, signOn: (next?: string) => visitor.signOn(name, next) }
}

/** A browser at a collector of a second provider, which knows the subject `twin`. */
async function atAnother(options?: object) {
  const second = await startProvider()
  onTestFinished(second.stop)
  second.register(CALLBACKS, options)
  const email = `${new URL(second.issuer).port}@example.com`
  second.people.twin = verified(email)
  return { visitor: visitorOf(await collector({ oidcIssuer: second.issuer })), email, paths: second.paths }
}

const refused = (reason: string) => `${HOME}?sso=${reason}`
const codeOf = async (reply: ReturnType<TestApp['request']>) => (await reply).json().error.code
const withPassword = (username: string, password = PASSWORD) =>
  t.app.inject({ method: 'POST', url: '/api/v1/session', payload: { username, password } })

beforeAll(async () => {
  provider = await startProvider()
  provider.register(CALLBACKS)
  t = await startApp({ settings: { sso: ssoWith(), adminPassword: PASSWORD } })
})
afterEach(async () => {
  provider.fault = undefined
  vi.unstubAllEnvs()
  for (const other of others.splice(0)) await other.stop()
})
afterAll(async () => {
  await t.stop()
  provider.stop()
})

test('its routes are in the OpenAPI description', async () => {
  const { paths } = await t.api('/openapi.json')
  const { get } = paths[Object.keys(paths).find((path) => path.endsWith('/session/sso'))!]
  expect(get.parameters.map(({ name }: any) => name)).toEqual(['next', 'afresh'])
  expect(get.responses).toHaveProperty('302')
})

describe('accounts', () => {
  test('a first sign-on makes a viewer and is logged once, and a new address keeps the account', async () => {
    const first = person('new', verified('New@Example.com'))
    expect(await first.signOn()).toBe(HOME)
    const account = { username: 'new@example.com', role: 'viewer', sso: true, createdAt: t.clock.now() }
    expect(await first.account()).toEqual(account)
    const later = person('new', verified('renamed@example.com'))
    await later.signOn()
    expect(await later.account()).toEqual(account)
    expect((await t.api('/accounts')).accounts).toContainEqual(account)
    expect((await t.api('/audit?q=new@example.com')).entries).toMatchObject([
      { actor: 'new@example.com', action: 'account.signOn', changes: [{ field: 'role', to: 'viewer' }] },
    ])
  })

  test("the defaults apply once, without projects that do not exist, and an admin's change stands", async () => {
    const shop = await t.newProject()
    const on = await collector({ oidcRole: 'member', oidcProjects: [shop, 'typo'] })
    expect(on.logged).toEqual(['--oidc-projects names projects that do not exist: typo'])
    const visitor = person('limited', undefined, on)
    await visitor.signOn()
    expect(await visitor.account()).toMatchObject({ role: 'member', projects: [shop] })
    await on.api('/accounts/limited@example.com', { role: 'viewer', projects: [] }, 'PATCH')
    await visitor.signOn()
    expect(await visitor.account()).toMatchObject({ role: 'viewer', projects: [] })
  })

  test("nobody gets a password account, or another person's, by claiming its name", async () => {
    await t.api('/accounts', { username: 'boss@example.com', password: PASSWORD, role: 'admin' })
    await person('owner').signOn()
    const open = await collector({ oidcDomains: 'any' })
    const names = [verified('BOSS@example.com'), verified('owner@example.com'), { preferred_username: 'Ａdmin' }]
    for (const claims of names) {
      const visitor = person('claimant', claims, open)
      expect([await visitor.signOn(), await visitor.account()]).toEqual([refused('name-taken'), null])
    }
    await t.api('/accounts/boss@example.com', undefined, 'DELETE')
    expect(await person('boss').signOn()).toBe(HOME)
  })

  test('the same subject at another issuer is another person', async () => {
    await person('twin').signOn()
    const { visitor, email } = await atAnother()
    await visitor.signOn('twin')
    expect((await visitor.account()).username).toBe(email)
  })

  test('deleting an account ends its sessions for good, and its owner comes back with no projects', async () => {
    const on = await collector({ oidcRole: 'admin' })
    const [before, after] = [person('leaver', undefined, on), person('leaver', undefined, on)]
    await before.signOn()
    await on.api('/accounts/leaver@example.com', undefined, 'DELETE')
    await t.clock.advance(1)
    await after.signOn()
    expect(await after.account()).toMatchObject({ role: 'viewer', projects: [] })
    expect(await before.account()).toBeNull()
  })

  test('the lists are checked at each sign-on, and a refusal ends the sessions that there are', async () => {
    const on = await collector({ oidcGroups: ['web'], oidcScopes: ['groups'] })
    const laptop = person('mover', verified('mover@example.com', { groups: ['web'] }), on)
    expect(await laptop.signOn()).toBe(HOME)
    const phone = person('mover', verified('mover@example.com', { groups: ['sales'] }), on)
    expect(await phone.signOn()).toBe(refused('group'))
    expect(on.logged).toEqual(['Single sign-on was refused (group): "mover@example.com" is only in ["sales"]'])
    expect([await laptop.account(), await phone.account()]).toEqual([null, null])
  })

  test('a session lasts 12 hours', async () => {
    const visitor = person('worker')
    await visitor.signOn()
    await t.clock.jump(12 * 60 * MINUTE - 1)
    expect(await visitor.account()).not.toBeNull()
    await t.clock.jump(1)
    expect(await visitor.account()).toBeNull()
  })

  test('it has no password, and can be given none', async () => {
    const visitor = person('keyless')
    await visitor.signOn()
    const payload = { current: '', password: PASSWORD }
    expect(await codeOf(visitor.open('/api/v1/session/password', t, { method: 'POST', payload }))).toBe('no-password')
    expect(await codeOf(t.request('PATCH', '/accounts/keyless@example.com', payload))).toBe('no-password')
    for (const password of ['', PASSWORD])
      expect((await withPassword('keyless@example.com', password)).statusCode).toBe(401)
  })

  test('one admin of all projects keeps a password', async () => {
    await person('chief').signOn()
    await t.api('/accounts/chief@example.com', { role: 'admin' }, 'PATCH')
    expect(await codeOf(t.request('DELETE', '/accounts/admin'))).toBe('last-password-admin')
    expect(await codeOf(t.request('PATCH', '/accounts/admin', { projects: [] }))).toBe('last-password-admin')
    expect((await t.request('DELETE', '/accounts/chief@example.com')).statusCode).toBe(204)
  })
})

describe('attempts', () => {
  test('two tabs of a new person each end on their own page, on another collector', async () => {
    const visitor = person('tabs')
    const pages = ['/issues/7?project=a&q=%E4%BD%A0+x#stack', '/replays']
    const callbacks = [await visitor.callbackFor('tabs', pages[0]), await visitor.callbackFor('tabs', pages[1])]
    const other = await collector()
    const ends = await Promise.all(callbacks.map((callback) => visitor.follow(callback, other)))
    expect(ends).toEqual(pages.map((page) => `/admin${page}`))
    expect((await t.api('/audit?q=tabs@example.com')).entries).toHaveLength(1)
    expect(Object.keys(visitor.cookies)).toEqual(['watchpost_session'])
  })

  test('one lasts 15 minutes, and a late one keeps its page', async () => {
    const visitor = person('slow')
    const [first, second] = [await visitor.callbackFor('slow'), await visitor.callbackFor('slow', '/issues?q=a#b')]
    await t.clock.jump(15 * MINUTE - 1)
    expect(await visitor.follow(first)).toBe(HOME)
    await t.clock.jump(1)
    expect(await visitor.follow(second)).toBe('/admin/issues?q=a&sso=expired#b')
  })

  test("a callback is refused in another browser, with another attempt's code, and a second time", async () => {
    const [visitor, other] = [person('once'), visitorOf(t)]
    const callback = await visitor.callbackFor('once')
    const otherState = new URL(await other.begin()).searchParams.get('state')
    expect(await other.follow(callback)).toBe(refused('expired'))
    const spare = await visitor.callbackFor('once')
    expect(await other.follow(spare.replace(/state=\w+/, `state=${otherState}`))).toBe(refused('expired'))
    Object.assign(other.cookies, visitor.cookies)
    expect(await visitor.follow(callback)).toBe(HOME)
    expect(await visitor.follow(callback)).toBe(refused('expired'))
    expect(await other.follow(callback)).toBe(refused('expired'))
    expect(await other.account()).toBeNull()
  })

  test('an altered cookie, a made-up code and a callback without its parts are refused', async () => {
    const visitor = person('altered')
    const callback = await visitor.callbackFor('altered')
    const [[name, cookie]] = Object.entries(visitor.cookies)
    visitor.cookies[name] = cookie.replace(/^\d+/, String(t.clock.now() + MINUTE))
    const madeUp = (await visitor.callbackFor('altered')).replace(/code=[^&]+/, 'code=x')
    const bare = ['', '?state=a&state=b'].map((query) => `/api/v1/session/sso/callback${query}`)
    for (const url of [callback, madeUp, ...bare]) expect(await visitor.follow(url)).toBe(refused('expired'))
    expect(await visitor.account()).toBeNull()
  })

  test('whatever page is asked for, the way back is inside the dashboard', () => {
    const pieces = fc.constantFrom(
      '/',
      '//',
      '\\',
      '..',
      '%2e',
      '.',
      '@',
      'https:',
      'other.test',
      '\t',
      '\r\n',
      '?',
      '#',
      '中',
    )
    const property = fc.property(fc.array(pieces, { maxLength: 8 }), (parts) => {
      const location = `/admin${dashboardPage(parts.join(''))}`
      expect(location).toMatch(/^[ -~]+$/)
      expect(new URL(location, 'https://own.test').href).toMatch(/^https:\/\/own\.test\/admin\//)
    })
    fc.assert(property, { seed: 15, numRuns: 2000 })
  })

  test('a refusal stays inside the dashboard too', async () => {
    const visitor = person('astray', verified('astray@other.test'))
    expect(await visitor.signOn('//other.test/x')).toBe('/admin//other.test/x?sso=domain')
    expect(await visitor.signOn('https://other.test/')).toBe(refused('domain'))
  })

  test('a very long link loses its query, and abandoned attempts do not pile up', async () => {
    const longest = '/issues?q='.padEnd(2000, 'x')
    expect([dashboardPage(longest), dashboardPage(`${longest}x`)]).toEqual([longest, '/issues'])
    const visitor = person('restless')
    for (let count = 0; count < 5; count++) await visitor.begin(longest)
    expect(Object.keys(visitor.cookies)).toHaveLength(2)
    expect(await visitor.signOn(longest)).toBe(`/admin${longest}`)
  })

  test('behind an https address with a path, the cookies are secure and keep to the path', async () => {
    const visitor = person('proxied', undefined, await collector({}, { publicUrl: PUBLIC_URL }))
    const start = await visitor.open('/api/v1/session/sso?next=/issues')
    const end = await visitor.open(await atProvider(start.headers.location!, { subject: 'proxied' }))
    const guarded = { secure: true, httpOnly: true, sameSite: 'Lax' }
    expect(start.cookies).toMatchObject([{ ...guarded, path: '/watchpost/api/v1/session/sso' }])
    expect(end.cookies.at(-1)).toMatchObject({ ...guarded, name: 'watchpost_session', path: '/watchpost' })
    expect(end.headers.location).toBe('/watchpost/admin/issues')
  })

  test('one address gets 120 calls a minute', async () => {
    const { app } = await collector({}, { rateLimit: 1 })
    const replies = await Promise.all(Array.from({ length: 121 }, () => app.inject('/api/v1/session/sso')))
    const ends = replies.map(({ headers }) => headers.location!).filter((end) => !end.startsWith(provider.issuer))
    expect(ends).toEqual([refused('throttled')])
  })
})

describe('the provider', () => {
  test('is not asked for userinfo when the ID token says enough, and may want the secret in a header', async () => {
    const { visitor, paths } = await atAnother({
      conformIdTokenClaims: false,
      clientAuthMethods: ['client_secret_basic'],
    })
    expect(await visitor.signOn('twin')).toBe(HOME)
    expect(paths).not.toContain('/me')
  })

  test('that is not there holds up neither the start nor passwords', async () => {
    const gone = await listen(() => {})
    gone.stop()
    const on = await collector({ oidcIssuer: gone.origin })
    expect(await visitorOf(on).begin()).toBe(refused('unavailable'))
    expect(on.logged).toEqual([expect.stringContaining('ECONNREFUSED')])
    await on.signIn('viewer')
  })

  test("is called through the environment's proxy, unless it is at a loopback address", async () => {
    const asked: string[] = []
    const proxy = createServer((socket) =>
      socket.once('data', (head) => {
        asked.push(head.toString().split('\r\n')[0]!)
        socket.end('HTTP/1.1 502 Bad Gateway\r\n\r\n')
      }),
    )
    await once(proxy.listen(0, '127.0.0.1'), 'listening')
    onTestFinished(() => void proxy.close())
    const { port } = proxy.address() as AddressInfo
    for (const name of ['http_proxy', 'https_proxy']) vi.stubEnv(name, `http://127.0.0.1:${port}`)
    vi.stubEnv('no_proxy', '')
    expect(await person('near').signOn()).toBe(HOME)
    const far = await collector({ oidcIssuer: `https://id.localhost:${port}` })
    expect(await visitorOf(far).begin()).toBe(refused('unavailable'))
    expect(asked).toEqual([`CONNECT id.localhost:${port} HTTP/1.1`])
  })

  test.each(['/.well-known/openid-configuration', '/token', '/jwks', '/me'])(
    'is given 10 s at %s, while passwords work, and is used again once it is back',
    async (path) => {
      const visitor = person('patient')
      const callback = await visitor.callbackFor('patient')
      const hung = new Promise<void>((resolve) => {
        provider.fault = (request, _reply, real) => (request.url === path ? resolve() : real())
      })
      let end: string | undefined
      const finished = visitor.follow(callback).then((page) => (end = page))
      await hung
      await t.clock.advance(9999)
      expect([(await withPassword('admin')).statusCode, end]).toEqual([200, undefined])
      await t.clock.advance(1)
      expect(await finished).toBe(refused('unavailable'))
      expect(t.logged.at(-1)).toContain(`${path}: no answer in 10 s`)
      provider.fault = undefined
      expect(await visitor.signOn()).toBe(HOME)
    },
  )

  test.each([
    ['a page', 200, () => '<html>Welcome</html>'],
    ['an error', 502, () => 'Bad gateway'],
    ['nothing', 204, () => ''],
    ['another issuer', 200, () => JSON.stringify({ issuer: 'https://other.test' })],
    ['no endpoints', 200, () => JSON.stringify({ issuer: provider.issuer })],
    [
      'over a megabyte',
      200,
      () => JSON.stringify({ issuer: provider.issuer, authorization_endpoint: provider.issuer }).padEnd(2 ** 20 + 1),
    ],
  ])('is unavailable while it answers with %s', async (_, status, body) => {
    provider.fault = (_request, reply) => reply.writeHead(status, { 'content-type': 'application/json' }).end(body())
    expect(await visitorOf(t).begin()).toBe(refused('unavailable'))
  })

  test('must have signed the ID token', async () => {
    const { keys } = await (await fetch(`${provider.issuer}/jwks`)).json()
    const otherKeys = JSON.stringify({ keys: [{ ...keys[0], e: 'Aw' }] })
    provider.fault = (request, reply, real) =>
      request.url === '/jwks' ? reply.setHeader('content-type', 'application/json').end(otherKeys) : real()
    expect(await person('unsigned').signOn()).toBe(refused('failed'))
    expect(t.logged.at(-1)).toContain('signature')
  })

  test('has its refusal of the secret logged on one line, without the secret', async () => {
    const wrong = await collector({}, { sso: ssoWith({}, 'wrong') })
    expect(await person('early', undefined, wrong).signOn()).toBe(refused('failed'))
    expect(wrong.logged).toEqual([expect.stringContaining('invalid_client')])
    const echo = JSON.stringify({ error: 'invalid_client', error_description: `not\n${CLIENT.clientSecret}` })
    provider.fault = (request, reply, real) =>
      request.url === '/token' ? reply.writeHead(400, { 'content-type': 'application/json' }).end(echo) : real()
    expect(await person('early').signOn()).toBe(refused('failed'))
    expect(t.logged.at(-1)).toContain('invalid_client: not\\n***')
  })
})
