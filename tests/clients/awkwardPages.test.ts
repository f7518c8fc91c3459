/** Pages that replace built-ins, keep zones or navigate in unusual ways, with the built scripts in Chromium. */
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest'
import { isFailure } from '../../protocol/failure.js'
import { findBrowser } from '../../scripts/browsers.mjs'
import { eventually } from '../dashboard/screens.js'
import { OFFLINE_FLAGS } from '../support/browser.js'
import { listen } from '../support/http.js'
import { useProduct } from '../support/product.js'
import { startShop } from './shop.js'

const { server, newVisitor } = useProduct()
let shop: Awaited<ReturnType<typeof startShop>>
beforeAll(async () => void (shop = await startShop()))
afterAll(() => shop.stop())

const FLUSH = 'Promise.all([WatchpostMonitor.flush(), WatchpostTracker.flush()]).then(() => {})'

async function newProject(settings = {}) {
  const { id } = await server().api('/projects', { name: 'Shop', settings })
  const tag = `<script src="${server().origin}/sdk/watchpost.js" data-project="${id}"></script>`
  return { tag, records: async (type = '') => (await server().records(id, type)).reverse() }
}

/** Opens a page, and waits for the clients' lazy bundles and settings. */
async function visit(head: string, body: string) {
  const page = await (await newVisitor()).newPage()
  const faults: string[] = []
  page.on('pageerror', ({ message }) => faults.push(message))
  await page.goto(shop.page('/', head, body), { waitUntil: 'networkidle' })
  return { page, faults }
}

const FETCH_OVER_XHR = `window.fetch = (url, { method = 'GET', headers = {}, body } = {}) => new Promise((resolve, reject) => {
  const xhr = new XMLHttpRequest()
  xhr.open(method, url)
  for (const name in headers) xhr.setRequestHeader(name, headers[name])
  xhr.onload = () => resolve(new Response(xhr.responseText, { status: xhr.status }))
  xhr.onerror = reject
  xhr.send(body)
})`
const NAMES =
  'title cookie referrer hidden body currentScript documentElement readyState visibilityState prerendering createElement'.split(
    ' ',
  )
const FIELDS = 'id name parentNode parentElement children getAttribute matches localName textContent'.split(' ')

const SPOILERS = {
  'a `toJSON` on arrays': '<script>Array.prototype.toJSON = function () { return "[" + this.join() + "]" }</script>',
  'a `toJSON` on objects and dates':
    '<script>Object.prototype.toJSON = Date.prototype.toJSON = () => "spoilt"</script>',
  'an enumerable member on every object': '<script>Object.prototype.extend = Array.prototype.each = () => {}</script>',
  '`fetch` polyfilled over XHR': `<script>${FETCH_OVER_XHR}</script>`,
  'variables named like built-ins':
    '<script>const URL = "/api", Map = {}, Request = 1, Event = 2; var navigation = []</script>',
  'a frozen `Date.now` and `Math.random`': '<script>Date.now = () => new Date(); Math.random = () => 0.5</script>',
  'elements named like members of the document': NAMES.map((name) => `<img name="${name}">`).join(''),
}

test.each(Object.entries(SPOILERS))('with %s, each thing is recorded once', async (_, spoiler) => {
  const { tag, records } = await newProject()
  const form = `<form>${FIELDS.map((name) => `<input name="${name}">`).join('')}<button type="button" style="position:fixed;inset:0">Buy</button></form>`
  const { page, faults } = await visit('', spoiler + tag + form)
  await page.mouse.click(5, 5)
  await page.evaluate(`fetch('/api/fail').then(() => {
    WatchpostMonitor.captureError(new Error('Sold out'), { context: { sizes: [1, 2] } })
    WatchpostTracker.track('buy', { sizes: [1, 2] })
  })`)
  const wanted = ['$click', '271', 'CUSTOMER_PV', 'ELE_BEHAVIOR', 'HTTP_LOG', 'JS_ERROR', 'PAGE_LOAD', 'buy']
  await eventually(async () => {
    await page.evaluate(FLUSH)
    const kinds = (await records()).map(({ type, pointId }) => `${pointId ?? type}`)
    return kinds.filter((kind) => !/WEB_VITAL|\$(heartbeat|scroll|mouse)/.test(kind)).sort()
  }).toEqual(wanted)
  expect(await records('CUSTOMER_PV')).toMatchObject([{ pageTitle: 'Shop' }])
  expect(await records('JS_ERROR')).toMatchObject([{ context: { sizes: [1, 2] } }])
  expect(await records('ELE_BEHAVIOR')).toMatchObject([{ xPath: expect.stringContaining('/form[1]/button') }])
  expect(await records('WEB_VITAL')).toContainEqual(expect.objectContaining({ name: 'CLS' }))
  expect(faults).toEqual([])
})

test("under zone.js, the app's zone gets the same tasks with the clients as without them", async () => {
  const app = `<button id="buy">Buy</button><script>
    const scheduled = []
    const zone = Zone.current.fork({
      name: 'app',
      onScheduleTask(delegate, current, target, task) {
        scheduled.push(task.source)
        return delegate.scheduleTask(target, task)
      },
    })
    const shop = () => new Promise((done) => zone.run(() => {
      window.WatchpostMonitor?.setUser({ userId: 'ann' })
      window.WatchpostMonitor?.addBreadcrumb('Started')
      window.WatchpostMonitor?.captureError(new Error('Sold out'))
      window.WatchpostTracker?.track('buy')
      console.error(new Error('Logged'))
      history.pushState(null, '', '/cart')
      buy.click()
      const xhr = new XMLHttpRequest()
      xhr.open('GET', '/api/fail')
      xhr.onload = () => fetch('/api/fail').then(done)
      xhr.send()
    })).then(() => {})
  </script>`
  const { tag, records } = await newProject()
  const tasksWith = async (clients: string) => {
    const { page } = await visit(`<script src="/zone/zone.umd.js"></script>${clients}`, app)
    await page.evaluate('shop()')
    if (clients) await eventually(() => page.evaluate(FLUSH).then(() => records('HTTP_LOG'))).toHaveLength(2)
    return page.evaluate<string[]>('scheduled')
  }
  const [alone, withClients] = [await tasksWith(''), await tasksWith(tag)]
  expect(alone).toContain('XMLHttpRequest.send')
  expect(withClients).toEqual(alone)
})

test('a call that is pending when the page is left opens no issue', async () => {
  const slowSite = await listen((_request, reply) => setTimeout(() => reply.end('Away'), 1000))
  onTestFinished(slowSite.stop)
  const { tag, records } = await newProject()
  const { page } = await visit(tag, `<a href="${slowSite.origin}" onclick="fetch('/api/hang')">Leave</a>`)
  await page.getByText('Leave').click()
  await eventually(() => records('CUS_LEAVE')).toHaveLength(1)
  expect((await records()).filter(isFailure)).toEqual([])
})

test('routes by the Navigation API are views', async () => {
  const { tag, records } = await newProject()
  const { page } = await visit(tag, '<script>navigation.onnavigate = (event) => event.intercept()</script>')
  for (const path of ['/teas', '/cart', '/pay'])
    await page.evaluate(`navigation.navigate('${path}').finished.then(() => {})`)
  await page.evaluate('navigation.back().finished.then(() => {})')
  await page.evaluate(FLUSH)
  const paths = ['/', '/teas', '/cart', '/pay', '/cart']
  expect((await records('CUSTOMER_PV')).map(({ pagePath }) => pagePath)).toEqual(paths)
  expect((await records('EVENT')).filter(({ pointId }) => +pointId === 271).map(({ pagePath }) => pagePath)).toEqual(
    paths,
  )
})

test.each(['hidden', 'width="0" height="0"', 'style="visibility:hidden"'])(
  'a frame that is %s is no view, and its errors count',
  async (attributes) => {
    const { tag, records } = await newProject()
    shop.page('/renew', tag, '<p>Signing in</p><script>renew()</script>')
    const { page } = await visit(tag, `<p>Tea</p><iframe src="/renew" ${attributes}></iframe>`)
    for (const frame of page.frames()) await frame.evaluate(FLUSH)
    const ofFrame = (await records()).filter(({ pagePath }) => pagePath === '/renew')
    expect(ofFrame.map(({ type }) => type)).toEqual(['JS_ERROR'])
    expect(await records('CUSTOMER_PV')).toHaveLength(1)
  },
)

test('with paths to trace, a download that redirects to another origin works', async () => {
  const files = await listen(({ method }, reply) => {
    reply.writeHead(method === 'GET' ? 200 : 403, { 'access-control-allow-origin': '*' }).end('The file')
  })
  onTestFinished(files.stop)
  shop.redirect('/download', files.origin)
  const fetchBoth = async (settings: object) => {
    const { page } = await visit((await newProject(settings)).tag, '<p>Tea</p>')
    return page.evaluate(() =>
      Promise.all(['/download', '/api/echo'].map((path) => fetch(path).then((reply) => reply.text(), String))),
    )
  }
  const traced = expect.stringMatching(/\n00-/)
  expect(await fetchBoth({ trace: true })).toEqual(['TypeError: Failed to fetch', traced])
  expect(await fetchBoth({ trace: true, tracePaths: ['/api/'] })).toEqual(['The file', traced])
})

test('a prerendered page is a view only once it is opened, and then has vitals', async () => {
  const { tag, records } = await newProject()
  for (const path of ['/opened', '/unopened']) {
    const script = `<script>
      WatchpostTracker.track('drawn', { isPrerendered: document.prerendering })
      localStorage['${path}'] = 'ready'
    </script>`
    shop.page(path, tag, `<h1>Tea</h1>${script}`)
  }
  const rules = JSON.stringify({ prerender: [{ urls: ['/opened', '/unopened'] }] })
  const start = shop.page(
    '/start',
    `<script type="speculationrules">${rules}</script>`,
    `<script>setInterval(() => localStorage['/opened'] && localStorage['/unopened'] && location.assign('/opened'), 2000)</script>`,
  )

  // Chromium does not prerender for a page that Playwright is attached to.
  const profile = mkdtempSync(join(tmpdir(), 'watchpost-chromium-'))
  const flags = ['--headless', '--no-sandbox', '--remote-debugging-port=0', `--user-data-dir=${profile}`]
  const child = spawn(findBrowser('chromium'), [...OFFLINE_FLAGS, ...flags, start], { stdio: 'ignore', detached: true })
  const exited = once(child, 'exit')
  onTestFinished(async () => {
    process.kill(-child.pid!, 'SIGKILL')
    await exited
    rmSync(profile, { recursive: true, force: true, maxRetries: 10 })
  })

  const lcp = async () => (await records('WEB_VITAL')).find(({ name }) => name === 'LCP')
  await expect.poll(lcp, { timeout: 90_000, interval: 300 }).toBeDefined()
  expect(await records('EVENT')).toContainEqual(expect.objectContaining({ fields: { isPrerendered: true } }))
  expect(await records('CUSTOMER_PV')).toMatchObject([{ pagePath: '/opened' }])
  expect((await records()).filter(({ pagePath }) => pagePath !== '/opened')).toEqual([])
})
