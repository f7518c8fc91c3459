/** Why a page is slow, from a real page in Chromium to the Performance screen. */
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import type { Page } from 'playwright-core'
import { build } from 'vite'
import { afterAll, beforeAll, expect, test } from 'vitest'
import { watchpost } from '../../plugin/rollup.js'
import { eventually, panel, settled } from '../dashboard/screens.js'
import { listen } from '../support/http.js'
import { useProduct } from '../support/product.js'

const { server, newVisitor } = useProduct()

const APP = `/*! The shop.
 * This notice keeps the bundle from being one line. */
function spin(ms) {
  for (const end = performance.now() + ms; performance.now() < end; );
}

function sortTeas() {
  spin(700)
}

function openTeas(event) {
  spin(300)
  history.pushState(null, '', '/teas')
  event.currentTarget.remove()
}

document.querySelector('#sort').addEventListener('click', sortTeas)
document.querySelector('#teas').addEventListener('click', openTeas)
`
const BODY = `<h1>Tea</h1><button id="teas">Teas</button><button id="sort">Sort</button>
  <div id="banner"></div><img id="hero" src="/hero.png" width="600" height="400">`
const LIBRARIES: Record<string, string> = {
  '/zone.js': 'zone.js/bundles/zone.umd.js',
  '/web-vitals.js': 'web-vitals/dist/web-vitals.attribution.iife.js',
}

const folder = mkdtempSync(join(tmpdir(), 'watchpost-vitals-'))
let shop: Awaited<ReturnType<typeof listen>>
let head = ''
let hero: Buffer

beforeAll(async () => {
  shop = await listen(async ({ url }, response) => {
    const send = (type: string, body: string | Buffer) => response.writeHead(200, { 'content-type': type }).end(body)
    if (url === '/hero.png') return send('image/png', await sleep(3000, hero))
    if (url === '/app.js') return send('text/javascript', readFileSync(join(folder, 'dist/app.js')))
    const library = LIBRARIES[url!]
    if (library) return send('text/javascript', readFileSync(new URL(`../../node_modules/${library}`, import.meta.url)))
    if (url === '/away') return send('text/html', '<p>Elsewhere</p>')
    send('text/html', `<!doctype html><title>Shop</title>${head}<body>${BODY}<script src="/app.js"></script>`)
  })
  // A plain picture is too poor in detail to count as a contentful paint.
  const page = await (await newVisitor()).newPage()
  await page.setContent(APP.repeat(20))
  hero = await page.screenshot({ clip: { x: 0, y: 0, width: 600, height: 400 } })
})

afterAll(() => {
  shop.stop()
  rmSync(folder, { recursive: true })
})

/** Builds the shop for a new project, and opens it as a first visit. */
async function visit({ before = '', replay = 'off', run = '' } = {}) {
  const { origin, token, api } = server()
  const { id: project } = await api('/projects', { name: 'Shop', replay: { mode: replay } })
  writeFileSync(join(folder, 'shop.js'), APP)
  await build({
    root: folder,
    configFile: false,
    logLevel: 'silent',
    plugins: [watchpost({ url: origin, project, token })],
    build: { lib: { entry: 'shop.js', formats: ['es'], fileName: () => 'app.js' } },
  })
  const init = `() => WatchpostMonitor.init(${JSON.stringify({ project, collector: origin })})`
  head = `${before}<script src="${origin}/sdk/monitor.js"></script><script>${run ? `${run}(${init})` : `(${init})()`}</script>`
  const page = await (await newVisitor()).newPage()
  const bundle = page.waitForResponse('**/sdk/later.js')
  await page.goto(shop.origin, { waitUntil: 'domcontentloaded' })
  await (await bundle).finished()

  /** Each view's latest record of a vital, oldest view first. */
  async function latest(name: string) {
    await page.evaluate('window.WatchpostMonitor?.flush()')
    const records = (await server().records(project, 'WEB_VITAL')).filter((record) => record.name === name)
    return [...new Map(records.reverse().map((record) => [record.pageKey, record])).values()]
  }
  async function on(path: string, name: string, atLeast: number) {
    const find = async () => (await latest(name)).find(({ completeUrl }) => completeUrl === shop.origin + path)
    await eventually(async () => (await find())?.value ?? -1).toBeGreaterThanOrEqual(atLeast)
    return find()
  }
  return { project, page, latest, on }
}

/** Clicks, and waits until the browser has timed the click and the script that it ran. */
async function click(page: Page, selector: string) {
  const began = await page.evaluate(() => performance.now())
  await page.click(selector)
  await page.evaluate(async (since) => {
    for (const type of ['event', 'long-animation-frame']) {
      await new Promise((resolve) => {
        const isIt = ({ startTime, duration }: PerformanceEntry) => startTime + duration > since + 290
        new PerformanceObserver((list) => list.getEntries().some(isIt) && resolve(0)).observe({ type, buffered: true })
      })
    }
  }, began)
}

const pushDown = (page: Page) => page.evaluate(() => (document.getElementById('banner')!.style.height = '300px'))

test('a 3 s picture and a 700 ms click on the second route are named, in the records and on the screen', async () => {
  const { project, page, on } = await visit({ replay: 'onError' })
  const lcp = await on('/', 'LCP', 3000)
  expect(lcp.attribution).toMatchObject({ target: '//img[@id="hero"]', resource: `${shop.origin}/hero.png` })
  expect(lcp.attribution.resourceLoadDuration).toBeGreaterThanOrEqual(2900)

  await click(page, '#teas')
  await click(page, '#sort')
  const [landing, second] = [await on('/', 'INP', 296), await on('/teas', 'INP', 696)]
  expect(landing.attribution.target).toBe('//button[@id="teas"]')
  expect(second.attribution).toMatchObject({ target: '//button[@id="sort"]', script: `${shop.origin}/app.js` })
  expect(second.attribution.processingDuration).toBeGreaterThanOrEqual(690)

  // A shift within half a second of input is an expected one.
  await sleep(600)
  await pushDown(page)
  expect((await on('/teas', 'CLS', 0.01)).attribution.target).toBe('//img[@id="hero"]')
  expect((await on('/', 'CLS', 0)).value).toBe(0)

  await page.evaluate('WatchpostMonitor.captureError(new Error("Keep the recording"))')
  await eventually(async () => {
    await page.evaluate('WatchpostMonitor.flush()')
    const causes = await server().api(`/projects/${project}/reports/vitalCauses?name=INP`)
    return causes.find((cause: any) => cause.page === '/teas').replay?.view
  }).toBe(second.pageKey)

  const context = await newVisitor({ locale: 'en-GB' })
  await server().signIn(context)
  const screen = await context.newPage()
  await screen.goto(`${server().origin}/admin/performance?project=${project}`)
  await settled(screen)
  const causes = panel(screen, 'Top causes')
  await eventually(() => causes.innerText()).toMatch(
    /1 slow of 1 view[^]*\/\/img\[@id="hero"\][^]*hero\.png[^]*Download [3-9]/,
  )
  await causes.getByText('INP', { exact: true }).click()
  const row = causes.locator('.cause', { hasText: '//button[@id="sort"]' })
  await eventually(() => row.innerText()).toMatch(/\/teas[^]*sortTeas \(shop\.js:7\)[^]*Handlers/)
  expect(await causes.innerText()).toContain('openTeas (shop.js:11)')
  expect((await row.locator('.cause-bar').boundingBox())!.height).toBe(8)
  await row.getByRole('link', { name: /Watch/ }).click()
  await screen.waitForURL(/replays\/.*at=/)
})

test('a quicker click on a later route is reported too, and the first route agrees with web-vitals', async () => {
  const before = `<script src="/web-vitals.js"></script><script>
    webVitals.onINP((metric) => (window.inp = metric), { reportAllChanges: true })
    webVitals.onCLS((metric) => (window.cls = metric), { reportAllChanges: true })</script>`
  const { page, on } = await visit({ before })
  await page.waitForFunction('window.cls')
  await pushDown(page)
  await page.waitForFunction('cls.value')
  await click(page, '#sort')
  await page.waitForFunction('window.inp?.value >= 696')
  const theirs: any = await page.evaluate('({ ...inp.attribution, inp: inp.value, cls: cls.value })')
  const first = await on('/', 'INP', 696)
  expect(first.value).toBe(theirs.inp)
  for (const phase of ['inputDelay', 'processingDuration', 'presentationDelay']) {
    expect(first.attribution[phase], phase).toBe(Math.round(theirs[phase]))
  }
  expect((await on('/', 'CLS', 0.01)).value).toBe(+theirs.cls.toFixed(4))

  await page.evaluate(() => history.pushState(null, '', '/offers'))
  await click(page, '#teas')
  expect((await on('/offers', 'INP', 296)).attribution.target).toBe('//button[@id="teas"]')
  expect((await on('/', 'INP', 696)).id).toBe(first.id)
})

test('a first visit that ends before the page has loaded reports', async () => {
  const { page, latest } = await visit()
  await page.waitForFunction(() => performance.getEntriesByName('first-contentful-paint').length)
  await sleep(1500)
  await page.goto(`${shop.origin}/away`)
  for (const name of ['TTFB', 'FCP', 'LCP', 'CLS']) await eventually(() => latest(name)).toHaveLength(1)
})

test('a page that comes back from the back/forward cache is a view with vitals of its own', async () => {
  const { page, on, latest } = await visit()
  const lcp = await on('/', 'LCP', 3000)
  await page.goto(`${shop.origin}/away`)
  await page.goBack({ waitUntil: 'commit' })
  await eventually(() => latest('LCP')).toMatchObject([{ id: lcp.id }, { name: 'LCP' }])
  expect([(await latest('CLS')).length, (await latest('TTFB')).length]).toEqual([2, 1])
})

test('under zone.js, measuring adds no task to the app’s zone', async () => {
  const before = `<script src="/zone.js"></script><script>
    window.tasks = []
    window.app = Zone.current.fork({
      name: 'app',
      onScheduleTask: (parent, current, target, task) => (tasks.push(task.source), parent.scheduleTask(target, task)),
    })</script>`
  const { page, on } = await visit({ before, run: 'app.run' })
  await on('/', 'LCP', 3000)
  await page.evaluate("app.run(() => history.pushState(null, '', '/offers'))")
  await on('/offers', 'CLS', 0)
  await click(page, '#sort')
  await on('/offers', 'INP', 696)
  expect(await page.evaluate('tasks')).toEqual([])
})
