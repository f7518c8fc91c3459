/** The built clients in Chromium, against the real collector: what jsdom cannot show. */
import { fileURLToPath } from 'node:url'
import type { Browser, Page } from 'playwright-core'
import { build } from 'vite'
import { afterAll, afterEach, beforeAll, expect, test } from 'vitest'
import { asyncSnippet } from '../../sdk/entries/snippet.js'
import { launchChromium, newVisitor } from '../support/browser.js'
import { serve, type Served } from '../support/serve.js'
import { startShop } from './shop.js'

declare const WatchpostMonitor: any
declare const WatchpostTracker: any

const PATIENCE = { timeout: 60_000 }
let server: Served
let browser: Browser
let shop: Awaited<ReturnType<typeof startShop>>
let projects = 100

beforeAll(async () => {
  ;[server, browser, shop] = await Promise.all([serve(), launchChromium(), startShop()])
})

afterEach(async () => {
  await Promise.all(browser.contexts().map((context) => context.close()))
})

afterAll(async () => {
  shop.stop()
  await Promise.all([browser.close(), server.stop()])
})

async function newProject(settings?: object) {
  const id = `monitor${++projects}`
  await server.api('/projects', { id, name: id, settings })
  return {
    id,
    tag: (script = 'watchpost', attributes = '') =>
      `<script src="${server.origin}/sdk/${script}.js" data-project="${id}" ${attributes}></script>`,
    /** Flushes the page's clients, and gives what the collector then holds, oldest first. */
    async records(page: Page, type?: string) {
      await page.evaluate(() =>
        Promise.all([(window as any).WatchpostMonitor?.flush(), (window as any).WatchpostTracker?.flush()]),
      )
      return (await server.records(id, type)).reverse()
    },
  }
}

async function open(address: string, prepare?: (page: Page) => Promise<unknown>) {
  const page = await (await newVisitor(browser, { viewport: { width: 800, height: 600 } })).newPage()
  await prepare?.(page)
  await page.goto(address)
  return page
}

const withPoint = (records: any[], pointId: string) => records.filter((record) => record.pointId === pointId)

test('uploads, binary responses and failed requests behave as without the agent, and are logged', async () => {
  const project = await newProject({ trace: true })
  const page = await open(shop.page('/http', project.tag('monitor')))
  await project.records(page)
  const seen = await page.evaluate(async () => {
    const send = (path: string, setUp?: (xhr: XMLHttpRequest) => unknown) =>
      new Promise<XMLHttpRequest>((done) => {
        const xhr = new XMLHttpRequest()
        xhr.open('GET', path)
        xhr.onloadend = () => done(xhr)
        setUp?.(xhr)
        xhr.send()
      })
    const form = new FormData()
    form.append('file', new Blob(['contents']), 'a.txt')
    const echo = await (await fetch('/api/echo?form', { method: 'POST', body: form })).text()
    const stream = new Request('/api/echo?request', { method: 'PUT', body: new Blob(['streamed']) })
    const streamed = await (await fetch(stream)).text()
    const blob = await send('/api/fail?blob', (xhr) => (xhr.responseType = 'blob'))
    await send('/api/fail?json', (xhr) => (xhr.responseType = 'json'))
    await send('/api/hang?timeout', (xhr) => (xhr.timeout = 50))
    await send('/api/hang?abort', (xhr) => setTimeout(() => xhr.abort()))
    await send('/api/drop?network')
    await new Promise((done) => {
      const xhr = new XMLHttpRequest()
      xhr.open('GET', '/api/fail?first')
      xhr.onload = () => {
        xhr.onload = done
        xhr.open('GET', '/api/echo?reused')
        xhr.send()
      }
      xhr.send()
    })
    await new Promise((done) => {
      addEventListener('unhandledrejection', done)
      const ignoring = document.createElement('script')
      ignoring.textContent = "fetch('/api/drop?ignored')"
      document.head.append(ignoring)
    })
    return { echo, streamed, size: blob.response.size }
  })
  expect(seen.echo).toMatch(/^multipart\/form-data; boundary=(.+)\n00-.*\n--\1[^]*contents/)
  expect([seen.streamed.split('\n')[2], seen.size]).toEqual(['streamed', 12])

  const logs = await project.records(page, 'HTTP_LOG')
  const outcomes = logs.map((log) => [
    log.httpUrl.split('?')[1],
    `${log.status} ${log.statusResult} ${log.responseText ?? ''}`.trim(),
  ])
  expect(outcomes).toHaveLength(10)
  expect(Object.fromEntries(outcomes)).toEqual({
    form: '200 ok',
    request: '200 ok',
    blob: '500 error',
    json: '500 error {"msg":"no"}',
    timeout: '0 timeout',
    abort: '0 cancelled',
    network: '0 network',
    first: '500 error {"msg":"no"}',
    reused: '200 ok',
    ignored: '0 network',
  })
  expect(seen.echo).toContain(logs.find((log) => log.httpUrl.endsWith('form')).traceId.padEnd(32, '!'))
  expect(await project.records(page, 'JS_ERROR')).toMatchObject([{ infoType: 'unhandled_rejection' }])
})

test('files that fail without an event on the window are found too, and none twice', async () => {
  const project = await newProject()
  const body = `<p style="background: url(/back.png)">Tea</p><img src="/shown.png"><script>new Image().src = '/apart.png'</script>`
  const page = await open(shop.page('/files', project.tag('monitor'), body))
  const failures = async () =>
    (await project.records(page, 'RESOURCE_LOAD'))
      .map((file) => `${file.sourceUrl.split('/').pop()} ${file.elementType} ${file.status}`)
      .sort()
  await expect.poll(failures, PATIENCE).toEqual(['apart.png img 404', 'back.png css 404', 'shown.png img 404'])
})

test('the snippet keeps early errors and calls, and a lazy bundle loads, under a nonce policy', async () => {
  const project = await newProject()
  const head = `${asyncSnippet({ project: project.id, collector: server.origin, version: '1.2 "beta"', nonce: 'n0nce' })}
    <script nonce="n0nce">
      WatchpostMonitor.setUser({ userId: 'u1' }); WatchpostTracker.track('early', { n: 1 }); throw new Error('before body')
    </script>`
  const policy = { 'content-security-policy': "script-src 'nonce-n0nce'; frame-src 'none'" }
  const body = '<img src="/gone.png" data-wp-exposure="banner" width="50" height="50">'
  let release = () => {}
  const released = new Promise<void>((done) => (release = done))
  const page = await (await newVisitor(browser)).newPage()
  await page.route('**/sdk/watchpost.js', (route) => released.then(() => route.continue()))
  await page.goto(shop.page('/snippet', head, body, policy), { waitUntil: 'domcontentloaded' })
  await expect.poll(() => page.evaluate(() => WatchpostMonitor.q.length), PATIENCE).toBe(3)
  release()
  await page.waitForLoadState('load')
  await page.evaluate(() => document.body.insertAdjacentHTML('beforeend', '<iframe src="/framed"></iframe>'))
  await expect.poll(async () => withPoint(await project.records(page), 'banner'), PATIENCE).toHaveLength(1)

  expect(await project.records(page, 'JS_ERROR')).toMatchObject([
    { errorMessage: 'before body', userId: 'u1', projectVersion: '1.2 "beta"' },
  ])
  expect(await project.records(page, 'RESOURCE_LOAD')).toMatchObject([{ elementType: 'img', status: 404 }])
  expect(await project.records(page, 'CSP_VIOLATION')).toMatchObject([{ directive: 'frame-src' }])
  expect(withPoint(await project.records(page), 'early')).toMatchObject([{ fields: { n: 1 } }])
})

test('a script tag and an ES module share one view, and a button to a private page leaves no trace', async () => {
  const project = await newProject()
  const head = `${project.tag('tracker', 'data-private-routes="/x, /tips"')}<script type="module">
    import { monitor, tracker } from '/pkg/index.js'
    window.WatchpostMonitor = monitor
    monitor.init({ project: '${project.id}', collector: '${server.origin}' })
    tracker.init({ project: '${project.id}', collector: '${server.origin}' })
    tracker.track('from module')
  </script>`
  const link = (to: string) => `<h1>The largest text</h1><button onclick="location.href = '${to}'">Onward</button>`
  shop.page('/tips', head, link('/last'))
  shop.page('/last', head)
  const page = await open(shop.page('/first', head, link('/tips')))
  for (const next of ['**/tips', '**/last']) {
    await project.records(page)
    await Promise.all([page.waitForURL(next), page.click('button')])
  }
  const records = await project.records(page)
  expect(JSON.stringify(records)).not.toMatch(/tips|Onward/)
  const keys = (some: any[]) => some.map(({ pageKey }) => pageKey)
  const views = keys(records.filter(({ type }) => type === 'CUSTOMER_PV'))
  expect(views).toHaveLength(2)
  expect([
    keys(withPoint(records, 271 as never).concat(withPoint(records, '271'))),
    keys(withPoint(records, 'from module')),
  ]).toEqual([views, views])
  expect(new Set(records.map(({ customerKey, sessionId }) => customerKey + sessionId)).size).toBe(1)
})

test('with data-wait-for-consent, nothing is stored or sent until the page says so', async () => {
  const project = await newProject()
  const page = await open(
    shop.page('/consent', project.tag('watchpost', 'data-wait-for-consent data-auto-views="false"')),
  )
  expect([await project.records(page), await page.evaluate(() => localStorage.length)]).toEqual([[], 0])
  await page.evaluate(() => [WatchpostMonitor, WatchpostTracker].forEach((client) => client.setConsent(true)))
  const records = await project.records(page)
  expect(records.filter(({ type, pointId }) => type === 'CUSTOMER_PV' || +pointId === 271)).toMatchObject([
    { type: 'CUSTOMER_PV' },
  ])
})

test('the vitals equal those of the web-vitals library', async () => {
  const project = await newProject()
  const head = `${project.tag('monitor')}<script type="module">
    import * as library from '/web-vitals/web-vitals.js'
    window.expected = {}
    for (const name of ['TTFB', 'FCP', 'LCP', 'CLS', 'INP']) {
      library['on' + name](({ value }) => (expected[name] = +value.toFixed(name === 'CLS' ? 4 : 0)), { reportAllChanges: true })
    }
  </script>`
  const busy = 'for (const end = performance.now() + 120; performance.now() < end; );'
  const page = await open(shop.page('/vitals', head, `<h1>Tea and coffee</h1><button onclick="${busy}">Go</button>`))
  await page.waitForFunction('expected.LCP')
  await page.evaluate(() => (document.body.style.marginTop = '200px'))
  await page.waitForFunction('expected.CLS')
  await page.click('button')
  await page.waitForFunction('expected.INP >= 112')
  await expect
    .poll(async () => {
      const ours = Object.fromEntries(
        (await project.records(page, 'WEB_VITAL')).map(({ name, value }) => [name, value]),
      )
      const theirs: any = await page.evaluate('expected')
      return Object.keys(theirs).map((name) => ours[name] === theirs[name])
    }, PATIENCE)
    .toEqual([true, true, true, true, true])
})

test('white screens are judged by what the viewport shows', async () => {
  const project = await newProject()
  const layer = 'position: fixed; inset: 0; background: white'
  const screens = {
    corner: '<span style="position: fixed; right: 0; bottom: 0">Menu</span>',
    drawing: '<svg width="400" height="300"><circle cx="99" cy="99" r="90"/></svg>',
    app: `<div style="${layer}"><button>Sign in</button></div>`,
    unseen:
      '<p style="opacity: 0">Tea</p><p hidden>Tea</p><p style="margin-top: 2000px">Tea</p><svg width="0" height="0"></svg>',
    loader: `<p>Tea</p><div style="${layer}"><svg width="30" height="30"></svg>Loading</div>`,
  }
  const page = await open(shop.page('/white', project.tag('monitor')), async (opened) => {
    await opened.route('**/sdk/screenshot.js', (route) => route.abort())
    await opened.clock.install({ time: Date.now() - 600_000 })
    await opened.clock.pauseAt(Date.now() - 60_000)
  })
  for (const screen of Object.entries(screens)) {
    await page.evaluate(([name, html]) => {
      document.body.innerHTML = html
      history.pushState(null, '', `/${name}`)
    }, screen)
    await page.clock.runFor(7000)
  }
  const alarms = await project.records(page, 'WHITE_SCREEN')
  expect(alarms.map(({ pagePath, covered }) => [pagePath, !!covered])).toEqual([
    ['/unseen', false],
    ['/loader', true],
  ])
})

test('paths are readable, lead back to their element, and outlast a restyling', async () => {
  const page = await open(
    shop.page(
      '/paths',
      '',
      `<nav id="main"><a class="on">News</a><a>关于 我们</a><a>Cart 3</a><a>Wide&nbsp;gap</a><a>Twin</a><a>Twin</a></nav>
      <ul id="list-48213"><li data-testid="row"></li><li data-testid="row"><button data-testid="buy"><b>Buy</b></button></li></ul>
      <form><input name="email"><button data-wp-mask>Ann</button></form><my-card id="card"></my-card>`,
    ),
  )
  const lib = {
    entry: fileURLToPath(new URL('../../core/xPath.ts', import.meta.url)),
    name: 'XPaths',
    formats: ['iife' as const],
  }
  const [{ output }]: any = await build({ configFile: false, logLevel: 'error', build: { lib, write: false } })
  await page.addScriptTag({ content: output[0].code })
  const { paths, lost } = (await page.evaluate(`(async () => {
    const { xPathOf, resolveXPath } = XPaths
    const root = card.attachShadow({ mode: 'open' })
    root.innerHTML = '<style></style><div><i id="main"></i></div>'
    const elements = [...document.body.querySelectorAll('*'), ...root.querySelectorAll('div, i')]
    const paths = elements.map(xPathOf)
    for (const element of elements) element.className = 'restyled'
    document.body.prepend(document.createElement('header'))
    return { paths, lost: paths.filter((path, i) => resolveXPath(path) !== elements[i]) }
  })()`)) as any
  expect(lost).toEqual([])
  expect(paths).toEqual([
    '//nav[@id="main"]',
    '//nav[@id="main"]/a[normalize-space()="News"]',
    '//nav[@id="main"]/a[normalize-space()="关于 我们"]',
    ...[3, 4, 5, 6].map((position) => `//nav[@id="main"]/a[${position}]`),
    ...['', '/li[1]', '/li[2]'].map((rest) => `/html[1]/body[1]/ul[1]${rest}`),
    '//button[@data-testid="buy"]',
    '//button[@data-testid="buy"]/b[1]',
    '/html[1]/body[1]/form[1]',
    '//input[@name="email"]',
    '/html[1]/body[1]/form[1]/button[1]',
    '//my-card[@id="card"]',
    '//my-card[@id="card"] >> /div[1]',
    '//my-card[@id="card"] >> //i[@id="main"]',
  ])
})

test('clicks and depth are measured against the panel that scrolls', async () => {
  const project = await newProject()
  const body = `<main style="position: fixed; inset: 0; overflow: auto"><div style="height: 1000px"></div>
    <div id="offer" style="width: 200px; height: 100px"></div><div style="height: 1900px"></div></main>`
  const page = await open(shop.page('/panel', project.tag('tracker'), body))
  await page.evaluate(() => document.querySelector('main')!.scrollTo(0, 900))
  await page.mouse.click(50, 175)
  const records = await project.records(page)
  expect(withPoint(records, '$click')).toMatchObject([
    { fields: { xPath: '//div[@id="offer"]', x: 0.25, y: 0.75, width: 800 } },
  ])
  expect(Math.max(...withPoint(records, '$scroll').map(({ fields }) => fields.depth))).toBe(50)
})
