import { afterAll, afterEach, beforeAll, expect, test } from 'vitest'
import { startApp, type TestApp } from '../../../tests/support/app.js'

const ACCOUNT = { username: 'ana', password: 'correct horse battery' }

let root: TestApp
const started: TestApp[] = []

beforeAll(async () => {
  root = await startApp({ settings: { site: true } })
  await root.api('/accounts', { ...ACCOUNT, role: 'admin' })
})
afterEach(() => Promise.all(started.splice(0).map((app) => app.stop())))
afterAll(() => root.stop())

async function under(base: string, site = true) {
  started.push(await startApp({ store: root.store, settings: { site, publicUrl: `https://example.com${base}` } }))
  return started.at(-1)!.app
}

const filesOf = (html: string) => [...html.matchAll(/ (?:src|href)="([^"]*)"/g)].map(([, address]) => address!)

test.each(['/watchpost', '/Tools/watch.post', encodeURI('/监控'), '/api', '/api/v1', '/en', '/sdk', '/admin/watch'])(
  'under %s, everything answers with the base and without it',
  async (base) => {
    const app = await under(base)
    for (const kept of [base, '']) {
      const get = (path: string) => app.inject(kept + path)
      expect((await get('/api/v1/session')).json()).toEqual({ account: null, needsSetup: false })
      expect((await get('/api/v1/projects')).statusCode).toBe(401)
      for (const path of ['/healthz', '/sdk/monitor.js', '/wf_assets/rrweb/rrweb.umd.min.js', '/locales/en/nav.json'])
        expect([path, (await get(path)).statusCode]).toEqual([path, 200])
      const greeting = { method: 'POST', payload: { wp: 1, webMonitorId: 'monitor0' } } as const
      expect((await app.inject({ ...greeting, url: `${kept}/wfMonitor/initCf` })).json().data.signature).toBeTruthy()
      expect((await get('/admin?project=a')).headers.location).toBe(`${base}/admin/?project=a`)
      expect((await get('/en?from=/en')).headers.location).toBe(`${base}/en/?from=/en`)
      expect((await get('/admin/shared/token')).headers['referrer-policy']).toBe('no-referrer')

      for (const path of ['/admin/issues/7', '/admin/playground.html', '/', '/en/']) {
        const { body } = await get(path)
        expect(body).toContain(`<meta name="watchpost-base" content="${base}" />`)
        expect(body.includes('禾原')).toBe(!path.startsWith('/admin'))
        for (const file of filesOf(body).slice(0, 2)) {
          expect(file.slice(0, base.length + 1)).toBe(`${base}/`)
          expect((await get(file.slice(base.length))).headers['content-type']).toMatch(/svg|javascript/)
        }
      }
    }
  },
)

test('at the root, pages name their files from the root and have no base', async () => {
  const { body } = await root.app.inject('/admin/issues/7')
  expect(body).not.toContain('watchpost-base')
  expect(new Set(filesOf(body).map((file) => file.slice(0, 7)))).toEqual(new Set(['/admin/']))
  expect((await root.app.inject('/watchpost/healthz')).statusCode).toBe(404)
})

test('the base matches whole segments in their own case, however they are escaped', async () => {
  const app = await under(encodeURI('/监控/Wp'))
  const status = async (url: string) => (await app.inject(url)).statusCode
  expect(await status('/%e7%9b%91%e6%8e%a7/%57p/healthz')).toBe(200)
  for (const path of ['/监控/wp/healthz', '/监控/Wps/healthz', '/监控/healthz'])
    expect(await status(encodeURI(path))).toBe(404)
  expect(await status('/%e7%9b/Wp/healthz')).toBe(400)
  expect((await app.inject(encodeURI('/监控/Wp?a=1'))).headers.location).toBe(encodeURI('/监控/Wp/?a=1'))
})

test('a base that is a route leaves that route as it is', async () => {
  expect((await (await under('/healthz')).inject('/healthz')).statusCode).toBe(200)
})

async function signIn(app: TestApp['app']) {
  const [cookie] = (await app.inject({ method: 'POST', url: '/api/v1/session', payload: ACCOUNT })).cookies
  return { path: cookie!.path, pair: `${cookie!.name}=${cookie!.value}` }
}
const session = (app: TestApp['app'], method: 'GET' | 'DELETE', ...pairs: string[]) =>
  app.inject({ method, url: '/api/v1/session', headers: { cookie: pairs.join('; ') } })

test('a cookie from before the server had a path still signs in, and signing out ends it too', async () => {
  const app = await under('/watchpost')
  const [earlier, own] = [await signIn(root.app), await signIn(app)]
  expect([earlier.path, own.path]).toEqual(['/', '/watchpost'])
  expect((await session(app, 'GET', earlier.pair)).json().account.username).toBe('ana')
  await session(app, 'DELETE', own.pair, earlier.pair)
  for (const { pair } of [own, earlier]) expect((await session(app, 'GET', pair)).json().account).toBeNull()
})

test("another installation's cookie at the root is no obstacle, and is left alone", async () => {
  const app = await under('/watchpost')
  const { pair } = await signIn(app)
  const foreign = pair.replace(/=.*/, '=elsewhere')
  expect((await session(app, 'GET', pair, foreign)).json().account.username).toBe('ana')
  expect((await session(app, 'DELETE', pair, foreign)).cookies).toMatchObject([{ value: '', path: '/watchpost' }])
})

test('without the site, the base can be /admin', async () => {
  const app = await under('/admin', false)
  for (const kept of ['/admin', '']) {
    const script = filesOf((await app.inject(`${kept}/admin/`)).body)[1]!
    expect((await app.inject(script.replace('/admin', kept))).headers['content-type']).toMatch(/javascript/)
  }
})
