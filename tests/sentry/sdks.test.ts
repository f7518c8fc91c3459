import { fork } from 'node:child_process'
import { once } from 'node:events'
import { mkdtempSync, readFileSync, rmSync } from 'node:fs'
import { request as forward } from 'node:http'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import type { Browser } from 'playwright-core'
import { afterAll, beforeAll, expect, onTestFinished, test, vi } from 'vitest'
import { launchChromium, newVisitor } from '../support/browser.js'
import { listen } from '../support/http.js'
import { serve, type Served } from '../support/serve.js'
import { buildApp, writeApps } from './apps.js'

const PATIENT = { timeout: 60_000, interval: 200 }

const folder = mkdtempSync(join(tmpdir(), 'watchpost-sentry-'))
let server: Served
let browser: Browser

beforeAll(async () => {
  writeApps(folder)
  ;[server, browser] = await Promise.all([serve({ args: ['--no-site'] }), launchChromium()])
})

afterAll(async () => {
  await Promise.all([browser.close(), server.stop()])
  rmSync(folder, { recursive: true })
})

const newProject = (fields: object = {}) =>
  server.api('/projects', { name: 'Shop', sentry: { enabled: true }, ...fields })
const issuesOf = async (id: string): Promise<any[]> => (await server.api(`/projects/${id}/issues`)).issues
const latest = (id: string, issue: { id: string }) => server.api(`/projects/${id}/issues/${issue.id}/events/latest`)
const releaseOf = async (id: string) => (await server.api(`/projects/${id}/reports/releaseComparison`)).current
const placesIn = ({ stack }: any): string[] =>
  stack.map(({ frames: [{ original }] }: any) => `${original.file}:${original.line}`)

/** Serves `html` as a shop's page. It has a tunnel for Sentry's SDK, and passes `/api/` on to a port. */
async function hostShop(html: string, { script = '', apiPort = 0 } = {}) {
  const shop = await listen(async (request, reply) => {
    const { url = '', headers } = request
    if (url === '/page.js') return void reply.end(readFileSync(script))
    if (url === '/dropped') return void request.socket.destroy()
    if (url.startsWith('/api/')) {
      const options = { host: '127.0.0.1', port: apiPort, path: url, headers }
      return void forward(options, (answer) => answer.pipe(reply.writeHead(answer.statusCode!))).end()
    }
    if (url !== '/tunnel') return void reply.setHeader('content-type', 'text/html').end(html)
    const body = Buffer.concat(await request.toArray())
    const { pathname } = new URL(JSON.parse(body.toString().split('\n')[0]!).dsn)
    reply.writeHead((await fetch(`${server.origin}/api${pathname}/envelope/`, { method: 'POST', body })).status).end()
  })
  const context = await newVisitor(browser)
  onTestFinished(() => context.close().then(shop.stop))
  return async () => {
    const page = await context.newPage()
    await page.goto(`${shop.origin}/cart`)
    return page
  }
}

const sentryTags = (options: object) =>
  `<button>Pay</button><script>options = ${JSON.stringify(options)}</script><script src="/page.js"></script>`
const agentTag = (id: string) => `<script src="${server.origin}/sdk/monitor.js" data-project="${id}"></script>`

test('@sentry/browser reports errors, messages and sessions, mapped to the source', async () => {
  const { id, sentry } = await newProject()
  const open = await hostShop(sentryTags({ dsn: sentry.dsn }), { script: await buildApp(folder, 'page', server, id) })
  for (let i = 0; i < 2; i++) await open()
  await vi.waitUntil(async () => (await releaseOf(id))?.sessions === 2, PATIENT)
  const page = await open()
  await page.evaluate(`Sentry.setUser({ id: 42, username: 'ann' }); Sentry.setTag('plan', 'pro')
    Sentry.addBreadcrumb({ message: 'Opened the cart', data: { token: 'hunter2' } })`)
  await page.getByText('Pay').click()
  await page.evaluate("Sentry.captureMessage('Stock is low', 'warning'); Sentry.flush()")

  const issues = await issuesOf(id)
  expect(issues.map(({ title }) => title).sort()).toEqual(['Error: Checkout failed', 'Stock is low'])
  const failed = issues.find(({ title }) => title.includes('Checkout'))
  expect(failed).toMatchObject({ culprit: 'src/cart.js:2', people: 1 })
  const event = await latest(id, failed)
  expect(placesIn(event)).toEqual(['src/cart.js:8', 'src/cart.js:2'])
  expect(event.record).toMatchObject({
    ...{ infoType: 'on_error', userId: '42', nickname: 'ann', tags: { plan: 'pro' } },
    ...{ projectVersion: '2.0.0', env: 'staging', pagePath: '/cart', browserName: 'Chrome', isBot: false },
  })
  expect(event.steps).toMatchObject([
    { type: 'BREADCRUMB', message: 'Opened the cart', data: { token: '***' } },
    { message: 'ui.click · body > button' },
  ])
  expect(await server.records(id, 'JS_ERROR')).toContainEqual(expect.objectContaining({ level: 'warning' }))
  expect(await releaseOf(id)).toMatchObject({ version: '2.0.0', sessions: 3, failed: { any: 1 } })
})

test("each fault is one issue, whether the agent or Sentry's SDK, here through a tunnel, reported it", async () => {
  const { id, sentry } = await newProject()
  const script = await buildApp(folder, 'page', server, id)
  const pages = [
    await (await hostShop(sentryTags({ dsn: sentry.dsn, tunnel: '/tunnel' }), { script }))(),
    await (await hostShop(agentTag(id) + sentryTags({}), { script }))(),
  ]
  const faults = await pages[0]!.evaluate<string[]>('Object.keys(faults)')
  for (const [index, fault] of faults.entries()) {
    for (const page of pages) await page.evaluate(`void setTimeout(faults.${fault})`)
    await vi.waitUntil(async () => {
      await pages[1]!.evaluate('WatchpostMonitor.flush()')
      return (await server.records(id, 'JS_ERROR')).length === 2 * (index + 1)
    }, PATIENT)
  }
  const counts = Object.fromEntries((await issuesOf(id)).map(({ title, count }) => [title, count]))
  expect(counts).toMatchObject({
    'Error: Checkout failed': 2,
    'AggregateError: Both failed': 2,
    'Out of stock': 2,
    '{"code":"E_CARD"}': 2,
    RangeError: 2,
  })
  expect(Object.entries(counts).find(([title]) => title.includes('querySelector'))?.[1]).toBe(2)
  // The agent counts its own as the call that failed.
  expect(counts['TypeError: Failed to fetch']).toBe(1)
  const gathered = (await server.records(id, 'JS_ERROR')).find((each) => each.runtime && each.innerErrors)
  expect(gathered.innerErrors.map((stack: string) => stack.split('\n')[0])).toEqual([
    'RangeError: First',
    'Error: Second',
  ])
})

test.each([0, 1])(
  '@sentry/node, tracing %i, puts its error beside the failed call, and reports its crash',
  async (traces) => {
    const shop = await newProject({ sentry: { enabled: false }, settings: { trace: true } })
    const { id, sentry } = await newProject({ name: 'Orders', origins: ['https://shop.example.com'] })
    const env = { DSN: sentry.dsn, TRACES: String(traces) }
    const child = fork(await buildApp(folder, 'server', server, id), { env, execArgv: [], silent: true })
    onTestFinished(() => void child.kill())
    const [apiPort] = await once(child, 'message')
    const page = await (await hostShop(agentTag(shop.id), { apiPort }))()
    // The agent traces once it has the project's settings.
    await vi.waitUntil(
      () => page.evaluate('WatchpostMonitor.flush()').then(async () => (await server.records(shop.id)).length),
      PATIENT,
    )
    await page.evaluate(
      "Promise.all(['list', 'list', 'list', 'pay'].map((path) => fetch('/api/' + path, { cache: 'no-store' })))",
    )
    const call = await vi.waitUntil(async () => {
      await page.evaluate('WatchpostMonitor.flush()')
      return (await issuesOf(shop.id))[0]
    }, PATIENT)
    child.send('crash')
    await once(child, 'exit')

    const [crash, failed] = (await issuesOf(id)).sort((a, b) => b.title.localeCompare(a.title))
    expect(failed).toMatchObject({ title: 'Error: Checkout failed', culprit: 'src/cart.js:2', people: 1 })
    expect(crash).toMatchObject({ title: 'Error: Out of memory', culprit: 'src/server.js:17', people: 0 })
    const { record, steps } = await latest(id, crash)
    expect(record).toMatchObject({ level: 'fatal', browserName: 'Node.js', isBot: false, customerKey: '' })
    expect(steps.at(-1).message).toBe('Step 99')
    expect(await releaseOf(id)).toMatchObject({ version: '5.1.0', sessions: 4, failed: { any: 1 } })
    const { counts } = await server.api(`/projects/${id}/ingest`)
    expect(counts.filter(({ outcome }: any) => outcome === 'refused')).toEqual([])
    expect(counts.some(({ outcome, reason }: any) => outcome === 'unsupported' && reason === 'span')).toBe(traces > 0)

    const dashboard = await page.context().newPage()
    await server.signIn(page.context())
    await dashboard.goto(`${server.origin}/admin/issues/${call.id}?project=${shop.id}`)
    await dashboard.getByRole('region', { name: 'Backend errors in the same trace' }).getByRole('link').click()
    await dashboard.getByText('return cart.lines.length').first().waitFor()
    expect(dashboard.url()).toContain(`/issues/${failed.id}?project=${id}`)
    await dashboard.getByText('An estimate takes Watchpost’s agent').waitFor()
    expect(await dashboard.getByRole('main').getByRole('link', { name: 'Replays' }).count()).toBe(0)
  },
)

test('Settings turns it on and shows the DSN, and Setup names what was sent while it was off', async () => {
  const { id, sentry } = await newProject()
  await server.api(`/projects/${id}`, { sentry: { enabled: false } }, 'PATCH')
  await fetch(`${server.origin}/api${new URL(sentry.dsn).pathname}/envelope/`, { method: 'POST', body: '{}' })
  const page = await (await hostShop(''))()
  await server.signIn(page.context())
  await page.goto(`${server.origin}/admin/setup?project=${id}`)
  await page.getByText('Sentry’s SDKs not accepted').waitFor()

  await page.goto(`${server.origin}/admin/settings?project=${id}`)
  const toggle = page.getByRole('switch', { name: 'Accept errors from Sentry’s SDKs' })
  const form = page.locator('form', { has: toggle })
  await toggle.click()
  await form.getByRole('button', { name: 'Save' }).click()
  expect(await form.locator('pre').first().textContent()).toBe(sentry.dsn)
})
