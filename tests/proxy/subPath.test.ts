import { execFile } from 'node:child_process'
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { promisify } from 'node:util'
import type { Browser, Page } from 'playwright-core'
import { afterAll, afterEach, beforeAll, describe, expect, onTestFinished, test } from 'vitest'
import { textsIn } from '../content/traces.js'
import { button, eventually, menu, openFromMenu, settled } from '../dashboard/screens.js'
import { SHOP_CSS, shopPage } from '../heatmaps/shop.js'
import * as site from '../site/site.js'
import { launchChromium, newVisitor } from '../support/browser.js'
import { listen } from '../support/http.js'
import { connectAgent } from '../support/mcp.js'
import { startReceiver } from '../support/receiver.js'
import { ADMIN_PASSWORD, CLI, serve, type Served } from '../support/serve.js'
import { startPathProxy } from './pathProxy.js'

const PROJECT = 'monitor7'
const SECRET = 'quokka'

let browser: Browser
beforeAll(async () => void (browser = await launchChromium()))
afterAll(() => browser?.close())

async function enterPassword(page: Page) {
  await page.getByLabel('Username').fill('admin')
  await page.getByLabel('Password', { exact: true }).fill(ADMIN_PASSWORD)
  await button(page, 'Sign in').click()
  await menu(page).waitFor()
  await settled(page)
}

describe.each([
  ['strips', '/watchpost'],
  ['passes', '/Tools/admin/监控'],
] as const)('behind a proxy that %s %s', (kind, typed) => {
  const base = encodeURI(typed)
  const consoleErrors: string[] = []
  let server: Served
  let proxy: Awaited<ReturnType<typeof startPathProxy>>
  const takeFaults = () => [...proxy.faults.splice(0), ...consoleErrors.splice(0)]

  beforeAll(async () => {
    proxy = await startPathProxy(kind, base, () => server.origin)
    server = await serve({ args: ['--public-url', `${proxy.origin}${typed}/`] })
    await server.api('/projects', { id: PROJECT, name: 'Shop', replay: { mode: 'onError' } })
  })
  afterEach(async () => {
    await Promise.all(browser.contexts().map((context) => context.close()))
    expect(takeFaults()).toEqual([])
  })
  afterAll(async () => {
    proxy?.stop()
    await server?.stop()
  })

  async function open(address: string): Promise<Page> {
    const context = await newVisitor(browser, { locale: 'en-GB', timezoneId: 'UTC' })
    context.on('console', (message) => message.type() === 'error' && consoleErrors.push(message.text()))
    context.on(
      'weberror',
      (thrown) => /Planted|test error/.test(thrown.error().message) || consoleErrors.push(`${thrown.error()}`),
    )
    const page = await context.newPage()
    await page.goto(address)
    return page
  }

  async function signIn(address: string): Promise<Page> {
    const page = await open(address)
    await enterPassword(page)
    return page
  }

  test('the dashboard signs in, opens every screen, reloads, sends its test error and signs out', async () => {
    expect(server.output()).toContain(`Dashboard  ${proxy.address}/admin/`)
    const page = await signIn(`${proxy.address}/admin?project=${PROJECT}`)
    expect(await page.context().cookies()).toMatchObject([{ path: base }])
    for (const entry of await menu(page).getByRole('link').all()) {
      await entry.click()
      await settled(page)
      expect(page.url()).toContain(`${proxy.address}/admin/`)
    }

    await openFromMenu(page, 'Set-up')
    await page.reload()
    await button(page, 'Send test error').click()
    await page.getByText('The test error was stored.').waitFor()
    expect(await page.locator('main').innerText()).toContain(`<script src="${proxy.address}/sdk/watchpost.js"`)

    const opened = page.context().waitForEvent('page')
    await page.getByRole('link', { name: /playground/i }).click()
    const playground = await opened
    await button(playground, 'Successful request').click()
    await eventually(() => server.records(PROJECT, 'HTTP_LOG')).toMatchObject([{ status: 200 }])
    await playground.close()

    await eventually(async () => (await server.records('monitor2', 'CUSTOMER_PV')).length).toBeGreaterThan(0)
    expect(JSON.stringify(await server.records('monitor2'))).not.toContain('/api/v1/session')

    expect(takeFaults()).toEqual([])
    await page.getByRole('button', { name: 'admin Admin' }).click()
    await page.getByText('Sign out').click()
    await page.waitForURL(`${proxy.address}/admin/`)
    await button(page, 'Sign in').waitFor()
    expect(await page.context().cookies()).toEqual([])
    // The screen that is being left asks for its figures once more.
    expect(takeFaults().filter((fault) => !fault.includes('401'))).toEqual([])
  })

  test("a page's error, replay and clicks arrive, and the dashboard shows them", async () => {
    const html = shopPage(proxy.address, PROJECT).replace('tracker.js', 'watchpost.js')
    const shop = await listen(({ url }, response) => {
      const isStyle = url === '/shop.css'
      response.writeHead(200, { 'content-type': isStyle ? 'text/css' : 'text/html' }).end(isStyle ? SHOP_CSS : html)
    })
    onTestFinished(shop.stop)
    const visitor = await open(shop.origin)
    // A view is offered as a backdrop only if the tracker has its settings by the time it is reported.
    await visitor.waitForFunction(() => Object.values(localStorage).some((value) => value.includes('marquee')))
    const afterFlush = async (path: string) => {
      await visitor.evaluate('Promise.all([WatchpostTracker.flush(), WatchpostMonitor.flush()])')
      return server.api(`/projects/${PROJECT}/${path}`)
    }
    await eventually(() => afterFlush('heatmap-backdrop?page=/&width=desktop')).not.toEqual({ backdrop: null })
    await visitor.getByText('Buy now').click()
    await visitor.evaluate('setTimeout(() => { throw new Error("Planted fault") })')
    await eventually(async () => (await afterFlush('replays')).replays).toHaveLength(1)
    const issueOf = async () => (await afterFlush('issues')).issues.find(({ title }: any) => /Planted/.test(title))
    await eventually(issueOf).toBeDefined()

    const page = await signIn(`${proxy.address}/admin/issues/${(await issueOf()).id}?project=${PROJECT}`)
    const download = page.waitForEvent('download')
    await page.locator('a[download]').click()
    expect(readFileSync(await (await download).path(), 'utf8')).toContain('Buy now')

    const [replay] = (await afterFlush('replays')).replays
    await page.goto(`${proxy.address}/admin/replays/${replay.id}?project=${PROJECT}`)
    await page.frameLocator('iframe').getByText('Buy now').waitFor()
    await page.goto(`${proxy.address}/admin/heatmaps/map?project=${PROJECT}&path=/`)
    await page.frameLocator('iframe').getByText('Buy now').waitFor()
    await button(page, 'Open on the live page').click()
    const opened = page.context().waitForEvent('page')
    await button(page, 'Open').click()
    await (await opened).getByText('Total 1 · People 1').waitFor()
  })

  test("a board's link, an alert's link and a command lead through the proxy", async () => {
    const project = `/projects/${PROJECT}`
    const board = await server.api(`${project}/boards`, { name: 'Sales', tiles: [{ question: { measure: 'views' } }] })
    const link = await server.api(`${project}/boards/${board.id}/link`, {})
    await (await open(link.url)).getByRole('heading', { name: 'Sales' }).waitFor()
    expect(link.url).toContain(`${proxy.address}/admin/shared/`)

    const receiver = await startReceiver()
    const target = await server.api(`${project}/alerts/targets`, { kind: 'webhook', name: 'Us', url: receiver.origin })
    await server.api(`${project}/alerts/targets/${target.id}/test`, {})
    receiver.stop()
    expect(receiver.received[0]!.body.link).toBe(`${proxy.address}/admin/alerts?project=${PROJECT}`)

    const folder = mkdtempSync(join(tmpdir(), 'watchpost-'))
    const map = { version: 3, sources: ['a.ts'], names: [], mappings: 'AAAA' }
    writeFileSync(join(folder, 'main.3f2a9c1d.js.map'), JSON.stringify(map))
    const words = ['sourcemaps', 'upload', folder, '--project', PROJECT, '--url', `${proxy.origin}${typed}/`]
    const env = { WATCHPOST_API_TOKEN: server.token }
    const { stdout } = await promisify(execFile)(process.execPath, [CLI, ...words], { env })
    rmSync(folder, { recursive: true })
    expect(stdout).toContain('Uploaded 1 source map')
  })

  test("an invitation, Sentry's SDK and a coding agent come through the proxy", async () => {
    const page = await open((await server.api('/invitations', { role: 'member' })).url)
    await page.getByLabel('Username').fill('invited')
    await page.getByLabel('Password').fill(ADMIN_PASSWORD)
    await page.keyboard.press('Enter')
    await menu(page).waitFor()
    expect(page.url()).toContain(`${proxy.address}/admin/`)

    const { id, sentry } = await server.api('/projects', { name: 'Backend', sentry: { enabled: true } })
    const app = `const Sentry = require('@sentry/node')
      Sentry.init({ dsn: process.argv[1], defaultIntegrations: false })
      Sentry.captureException(new Error('No stock'))`
    await promisify(execFile)(process.execPath, ['-e', app, sentry.dsn], { env: {} })

    const agent = await connectAgent(proxy.address, server.token)
    await eventually(() => agent.text('list_issues', { project: id })).toContain('No stock')
    await agent.client.close()
    // The client tries to open a stream, which the protocol lets a server decline.
    expect(takeFaults().filter((fault) => fault !== `405: ${base}/mcp`)).toEqual([])
  })

  test('the site works in both languages, and a report leaves no trace', async () => {
    const page = await open(proxy.address)
    await site.settled(page)
    expect([page.url(), await page.getAttribute('html', 'lang')]).toEqual([`${proxy.address}/`, 'zh-CN'])
    await site.go(page, '/reportDownload')
    const file = await page.locator('.downloads a').first().getAttribute('href')
    expect((await fetch(proxy.origin + file, { method: 'HEAD' })).headers.get('content-type')).toBe('application/pdf')

    await site.go(page, '/details?id=film-field-to-table')
    await page.locator('.language-picker button').click()
    await page.getByRole('link', { name: 'English' }).click()
    await page.waitForURL(`${proxy.address}/en/#/details?id=film-field-to-table`)
    await site.settled(page)
    expect(await page.getAttribute('html', 'lang')).toBe('en')
    await page
      .locator('video')
      .evaluate((video: HTMLVideoElement) => fetch(video.src, { method: 'HEAD' }).then(() => {}))
    await eventually(async () => JSON.stringify(await server.records('monitor1', 'HTTP_LOG'))).toContain(`${base}/api/`)

    await page.locator('footer a[href*="/honest"]').click()
    await page.getByRole('link', { name: 'Report online' }).first().click()
    await page.getByLabel('Subject').waitFor()
    for (const input of await page.locator('.report-form .field').all()) await input.fill(`${SECRET}@example.com`)
    await page.getByLabel('Mobile number').fill('13912345678')
    await page
      .getByLabel('Add files')
      .setInputFiles({ name: 'a.txt', mimeType: 'text/plain', buffer: Buffer.from('a') })
    await button(page, 'Submit report').click()
    await page.locator('.report-code').waitFor()
    await page.goto('about:blank')

    expect((await server.api('/complaints')).complaints).toMatchObject([{ attachmentCount: 1 }])
    const uploads = proxy.sent.filter(({ url }) => url.startsWith(`${base}/wf`))
    const texts = uploads.flatMap(({ body }) => textsIn(body))
    expect(texts.some((text) => text.includes('film-field-to-table'))).toBe(true)
    const trace = RegExp(`${SECRET}|/honest/|(completeUrl|referrer)=.*/honest|/api/(compliance|file)/`)
    expect(texts.filter((text) => trace.test(text))).toEqual([])
  })

  test("the server's own port leads to the dashboard and the site", async () => {
    const page = await signIn(`${server.origin}/admin/issues?project=${PROJECT}`)
    expect(page.url()).toContain(`${server.origin}${base}/admin/issues?project=${PROJECT}`)
    await page.goto(`${server.origin}/en/#/culture`)
    await page.getByRole('heading', { name: 'Our culture' }).first().waitFor()
    expect(page.url()).toBe(`${server.origin}${base}/en/#/culture`)
  })
})

test('two installations on one host keep their sessions and their uploads apart', async () => {
  const paths = ['', '/staging']
  const proxy = await startPathProxy('passes', '', (url) => servers[url.startsWith('/staging/') ? 1 : 0]!.origin)
  const servers = await Promise.all(paths.map((path) => serve({ args: ['--public-url', proxy.origin + path] })))
  onTestFinished(() => Promise.all([proxy.stop(), ...servers.map((server) => server.stop())]).then(() => {}))
  const page = await (await newVisitor(browser, { locale: 'en-GB' })).newPage()

  for (const [index, path] of paths.entries()) {
    await page.goto(`${proxy.origin}${path}/admin/`)
    await enterPassword(page)
    await eventually(async () => (await servers[index]!.records('monitor2')).length).toBeGreaterThan(0)
  }
  const addresses = (await servers[1]!.records('monitor2')).map(({ completeUrl }) => completeUrl)
  expect(addresses.filter((address) => !address.includes('/staging/'))).toEqual([])
  expect(proxy.faults).toEqual([])

  await page.request.delete(`${proxy.origin}/staging/api/v1/session`)
  const accountAt = async (path: string) =>
    (await (await page.request.get(`${proxy.origin}${path}/api/v1/session`)).json()).account?.username
  expect(await Promise.all(paths.map(accountAt))).toEqual(['admin', undefined])
  await page.context().close()
})
