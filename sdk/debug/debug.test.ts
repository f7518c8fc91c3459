import { afterEach, beforeEach, expect, test, vi } from 'vitest'
import { flush, init, stop } from '../entries/index.js'
import { testPlatform } from '../entries/testing.js'
import { startDebug } from './debug.js'

beforeEach(() => void vi.spyOn(console, 'log').mockImplementation(() => {}))
afterEach(() => {
  stop()
  vi.restoreAllMocks()
  localStorage.clear()
  sessionStorage.clear()
  history.replaceState(null, '', '/')
})

async function open(switches: object = { connect: 'on' }) {
  const platform = testPlatform()
  const { clock, transport } = platform
  const eruda = { init: vi.fn(), destroy: vi.fn() }
  transport.settings = { whiteScreen: false }
  transport.switches = switches
  platform.bundles.console = eruda
  platform.bundles.debug = (host: any) => startDebug(host, { local: () => localStorage, session: () => sessionStorage })
  init({ project: 'monitor7', platform, user: { userId: 123 }, privateRoutes: ['/report'] })
  await clock.advance(0)
  return {
    ...platform,
    eruda,
    reports: () => transport.requests.filter(({ path }) => path.endsWith('upDLog')).map(({ body }) => JSON.parse(body)),
    async lines() {
      await flush()
      return transport.records('CONSOLE_LOG').map(({ content }) => content)
    },
  }
}

const decode = (text: string) => Buffer.from(text, 'base64').toString()

test('reports at once and then every 20 s, until it is switched off', async () => {
  const page = await open()
  await page.clock.advance(19_999)
  expect(page.reports()).toMatchObject([{ userId: '123', webMonitorId: 'monitor7' }])
  await page.clock.advance(1)
  expect(page.reports()).toHaveLength(2)
  page.transport.switches = {}
  await page.clock.advance(100_000)
  console.log('after the end')
  expect([page.reports().length, await page.lines()]).toEqual([2, []])
})

test('reaches a page that is already open', async () => {
  const page = await open({})
  await page.clock.advance(5000)
  expect(page.loaded).toEqual([])
  page.transport.switches = { connect: 'on' }
  await page.clock.advance(30_000)
  expect(page.reports()).toHaveLength(1)
})

test('masks secrets and skips long values before they leave the page', async () => {
  const profile = '{"name":"张三","accessToken":"SECRET"}'
  const values = { theme: 'dark', token: 'SECRET', profile, x: 'SECRET0a1b2c3d4e5f6g7h8i9j', fits: '字'.repeat(1000) }
  for (const [key, value] of Object.entries({ ...values, long: '字'.repeat(1001) })) localStorage.setItem(key, value)
  sessionStorage.setItem('step', '2')
  document.cookie = 'JSESSIONID=SECRET'
  document.cookie = `cart=${encodeURIComponent('{"n":2,"password":"SECRET"}')}`
  const [{ localInfo, sessionInfo, cookieInfo }] = (await open()).reports()
  expect(JSON.parse(decode(localInfo))).toEqual({
    ...values,
    token: '***',
    profile: '{"name":"张三","accessToken":"***"}',
    x: '***',
    long: '[skipped: too long]',
  })
  expect(decode(sessionInfo)).toBe('{"step":"2"}')
  expect(decode(cookieInfo)).toBe('JSESSIONID=***; cart={"n":2,"password":"***"}')
})

test('captures the console, skipping values over 1000 characters, and the real call still runs', async () => {
  const real = console.log
  const page = await open()
  const loop: any = { password: 'SECRET' }
  loop.self = loop
  console.log('a'.repeat(1000))
  console.log('b'.repeat(1001))
  console.log('cart', 'c'.repeat(1001), 3)
  console.log(loop)
  expect(await page.lines()).toEqual([
    'a'.repeat(1000),
    '[skipped: too long]',
    'cart [skipped: too long] 3',
    expect.stringMatching(/^{"password":"\*\*\*","self":.*…/),
  ])
  expect(real).toHaveBeenCalledTimes(4)
})

test('takes 50 console lines a second, and counts the rest', async () => {
  const page = await open()
  for (let line = 0; line < 60; line++) console.log('line', line)
  await page.clock.advance(1000)
  console.log('next second')
  expect((await page.lines()).slice(49)).toEqual(['line 49', '[skipped: 10 more]', 'next second'])
})

test('masks a logged secret by its name, its shape, or its being stored as one', async () => {
  const page = await open()
  console.log('token', 'plain-looking')
  console.log('sent plain-looking')
  console.log('signed in as', 'open-sesame')
  localStorage.setItem('password', 'open-sesame')
  console.log({ card: '4242 4242 4242 4242', cvc: 123 }, 'sk_live_abcdefgh')
  console.log('opened', '/checkout/step-2-shipping-address')
  expect(await page.lines()).toEqual([
    'token ***',
    'sent ***',
    'signed in as ***',
    '{"card":"***","cvc":"***"} ***',
    'opened /checkout/step-2-shipping-address',
  ])
})

test('shows a line as the console does', async () => {
  const page = await open()
  console.log('%cCart%c has %d of %s, 100%%', 'color: red', '', 2.5, 'tea', 'left over')
  console.log('token: %s', 'hunter22')
  console.log(new Map([['tea', 2]]), new Set(['a']))
  console.log('50%s')
  expect(await page.lines()).toEqual([
    'Cart has 2 of tea, 100% left over',
    'token: ***',
    'Map(1) {"tea":2} Set(1) ["a"]',
    '50%s',
  ])
})

test('sends nothing from a private route', async () => {
  const page = await open()
  history.pushState(null, '', '/report')
  console.log('private')
  await page.clock.advance(60_000)
  expect([page.reports().length, await page.lines()]).toEqual([1, []])
})

test('clear wipes local storage, apart from who the user is', async () => {
  for (const key of ['cart', 'watchpost:monitor7:user', 'wmUserInfo']) localStorage.setItem(key, '1')
  sessionStorage.setItem('step', '2')
  const page = await open()
  expect(localStorage).toHaveLength(3)
  page.transport.switches = { connect: 'on', clear: 1 } as any
  await page.clock.advance(20_000)
  expect(Object.keys(localStorage).sort()).toEqual(['watchpost:monitor7:user', 'wmUserInfo'])
  expect(sessionStorage).toHaveLength(1)
})

test('the console panel is loaded only when switched on, and goes when switched off', async () => {
  const page = await open()
  expect(page.loaded).toEqual(['debug'])
  page.transport.switches = { connect: 'on', vconsole: 'on' }
  await page.clock.advance(20_000)
  expect(page.eruda.init.mock.calls[0]![0].container.isConnected).toBe(true)
  page.transport.switches = { connect: 'on', vconsole: 'off' }
  await page.clock.advance(20_000)
  expect(page.eruda.destroy).toHaveBeenCalledOnce()
  expect(document.querySelector('[data-wp-block]')).toBeNull()
})
