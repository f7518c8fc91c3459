/** One person visits a Vue shop with axios, two subdomains and a React widget. Each figure is read off the dashboard. */
import { mkdtempSync, readFileSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { fileURLToPath } from 'node:url'
import type { Page } from 'playwright-core'
import { build } from 'vite'
import { afterAll, beforeAll, expect, test, vi } from 'vitest'
import { watchpost } from '../../plugin/rollup.js'
import { eventually, figure, panel, settled, useDashboard } from '../dashboard/screens.js'
import { listen } from '../support/http.js'

const { api, server, open, newVisitor } = useDashboard()

const here = (path: string) => fileURLToPath(new URL(path, import.meta.url))
const folder = mkdtempSync(join(tmpdir(), 'watchpost-shop-'))
const API: Record<string, [number, unknown]> = {
  '/api/stock': [200, { code: 50012, msg: '库存不足' }],
  '/graphql': [200, { errors: [{ message: 'No reviews' }, { message: 'No ratings' }] }],
  '/api/me': [401, { code: 401 }],
  '/api/favourites': [500, `Deadlock found ${'.'.repeat(3000)}`],
}
let site: Awaited<ReturnType<typeof listen>>
let shop: string
let chat: string

async function bundle(entry: string, name: string, project: string) {
  await build({
    root: here('fixtures'),
    configFile: false,
    logLevel: 'silent',
    resolve: { alias: [{ find: /^@watchpost\/browser(\/.*)?$/, replacement: here('../../dist/browser$1') }] },
    plugins: [watchpost({ url: server().origin, project, token: server().token })],
    base: `/${name}/`,
    build: { outDir: join(folder, name), rollupOptions: { input: here(entry), output: { entryFileNames: 'main.js' } } },
  })
}

/** Flushes until the collector holds this many of the shop's records that pass. */
async function delivered(page: Page, passes: (record: any) => boolean, count = 1) {
  const check = async () => {
    await page.evaluate('flushAll()')
    expect((await server().records(shop)).filter(passes).length).toBeGreaterThanOrEqual(count)
  }
  await vi.waitFor(check, { timeout: 30_000, interval: 100 })
}

beforeAll(async () => {
  const apiResult = { codeField: 'code', successValues: ['0'], messageField: 'msg' }
  shop = (await api('/projects', { name: 'Shop', settings: { apiResult, expectedStatuses: [401] } })).id
  chat = (await api('/projects', { name: 'Chat' })).id
  await bundle('fixtures/vueShop.js', 'app', shop)
  await bundle('fixtures/chatWidget.js', 'chat', chat)

  const page = await (await newVisitor()).newPage()
  // A plain picture is too poor in detail to count as a contentful paint.
  await page.setContent('Green tea, black tea, white tea. '.repeat(500))
  const hero = await page.screenshot({ clip: { x: 0, y: 0, width: 600, height: 400 } })
  const on = (subdomain: string) => site.origin.replace('127.0.0.1', `${subdomain}.shop.localhost`)
  site = await listen(async ({ url = '' }, response) => {
    const send = (type: string, body: unknown, status = 200) =>
      response.writeHead(status, { 'content-type': type }).end(body)
    if (API[url]) return send('application/json', JSON.stringify(API[url][1]), API[url][0])
    if (url === '/hero.png') return send('image/png', await sleep(3000, hero))
    if (url.endsWith('.js')) return send('text/javascript', readFileSync(join(folder, url)))
    const setup = JSON.stringify({ collector: server().origin, shop, chat, pay: on('pay') })
    const scripts = ['app', 'chat'].map((name) => `<script type="module" src="/${name}/main.js"></script>`).join('')
    send(
      'text/html',
      `<!doctype html><script>SETUP = ${setup}</script>${scripts}<div id="app"></div><div id="chat"></div>`,
    )
  })

  await page.goto(on('www'))
  await delivered(page, ({ name, value }) => name === 'LCP' && value >= 3000)
  await page.getByText('Green tea').click()
  for (const id of ['stock', 'reviews', 'account', 'save', 'quotes', 'coupon', 'talk', 'sort'])
    await page.click(`#${id}`)
  await delivered(page, ({ name, value }) => name === 'INP' && value >= 690)
  await delivered(page, ({ type }) => type === 'HTTP_LOG' || type === 'JS_ERROR', 7)
  await page.getByText('Pay').click()
  await page.getByRole('heading', { name: 'Checkout' }).waitFor()
  await delivered(page, ({ type, pagePath }) => type === 'CUSTOMER_PV' && pagePath === '/checkout')
})

afterAll(() => {
  site?.stop()
  rmSync(folder, { recursive: true })
})

const rowsOf = async (within: ReturnType<typeof panel>) =>
  (await within.locator('tbody tr:visible').allInnerTexts()).map((row) => row.trim().replace(/\s+/g, ' '))

async function openIssue(project: string, title: RegExp) {
  const page = await open(`issues?project=${project}`)
  await page.getByRole('link', { name: title }).click()
  await panel(page, 'What led up to it').waitFor()
  await settled(page)
  return page
}

test('failures inside HTTP 200 count, by endpoint and code, and a routine 401 does not', async () => {
  const page = await open(`http?project=${shop}`)
  expect([await figure(page, 'Requests'), await figure(page, 'Failure rate')]).toEqual(['4', '75%'])
  expect((await rowsOf(panel(page, 'Failure codes'))).sort()).toEqual([
    'POST /api/stock 50012 库存不足 1 0 1',
    expect.stringMatching(/^POST \/graphql \(Reviews\) .*No reviews 1 2 1$/),
  ])
  expect(JSON.stringify(await server().records(shop))).not.toContain('Ann Lee')
})

test('the shop has five issues, and the uncaught axios error is one incident with its call', async () => {
  const { issues } = await api(`/projects/${shop}/issues`)
  expect(issues.map(({ title, count }: any) => `${count} ${title}`).sort()).toEqual([
    '1 AggregateError: All promises were rejected',
    '1 POST /api/favourites answered 500',
    '1 POST /api/stock failed with code 50012: 库存不足',
    expect.stringMatching(/^1 POST \/graphql \(Reviews\) .*No reviews/),
    '1 RangeError: The coupon has no date',
  ])
  const page = await openIssue(shop, /favourites/)
  expect(await figure(page, 'Count')).toBe('1')
  expect(await panel(page, 'Sample event').innerText()).toMatch(/Deadlock found[^]*AxiosError: Request failed/)
})

test('an error shows its Vue component, its line, the tags and the breadcrumb before it', async () => {
  const page = await openIssue(shop, /coupon/)
  const sample = await panel(page, 'Sample event').innerText()
  for (const fact of [/vueShop\.js:25/, /CouponBox/, /plan\s+pro/]) expect(sample).toMatch(fact)
  expect(await panel(page, 'What led up to it').innerText()).toMatch(/Coupon entered.*SPRING.*\*\*\*[^]*has no date/)
})

test('an AggregateError shows each inner error', async () => {
  const page = await openIssue(shop, /AggregateError/)
  expect(await panel(page, 'Sample event').innerText()).toMatch(/No express[^]*No post/)
})

test('the slow picture and the slow click are named, each on its own route', async () => {
  const page = await open(`performance?project=${shop}`)
  const first = panel(page, 'Top causes').locator('.cause').first()
  expect(await first.innerText()).toMatch(/Page\s+\/\n[^]*\/\/img\[@id="hero"\][^]*hero\.png[^]*Download [3-9]/)
  await panel(page, 'Top causes').getByText('INP', { exact: true }).click()
  await eventually(() => first.innerText()).toMatch(/\/product\/:slug[^]*\/\/button\[@id="sort"\][^]*Handlers/)
})

test('two subdomains have one visitor, who did not bounce, came directly and completed the funnel', async () => {
  const page = await open(`traffic?project=${shop}`)
  const labels = ['Visitors', 'Sessions', 'Page views', 'Bounce rate']
  expect(await Promise.all(labels.map((label) => figure(page, label)))).toEqual(['1', '1', '3', '0%'])
  const text = await page.locator('main').innerText()
  expect(text).toContain('/product/:slug')
  expect(text).not.toMatch(/green-tea|localhost/)

  const steps = ['/product/:slug', '/checkout'].map((value) => ({ kind: 'page', value }))
  const { id } = await api(`/projects/${shop}/funnels`, { name: 'Buy', steps, windowMs: 3_600_000 })
  const funnel = await open(`funnels?funnel=${id}&project=${shop}`)
  expect(await panel(funnel, 'Buy').innerText()).toMatch(/^Buy\s+100% /)
})

test("the widget's error is in its own project, with its version and its line", async () => {
  const page = await openIssue(chat, /Nobody is on duty/)
  expect(await panel(page, 'Sample event').innerText()).toMatch(/chatWidget\.js:10[^]*Version\s+0\.3/)
  expect((await api(`/projects/${chat}/issues`)).issues).toHaveLength(1)
})
