import { execFile } from 'node:child_process'
import { mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { promisify } from 'node:util'
import type { Browser, Page } from 'playwright-core'
import { afterAll, beforeAll, expect, test, vi } from 'vitest'
import { findBrowser } from '../../scripts/browsers.mjs'
import { watchpost } from '../../plugin/rollup.js'
import { launchChromium, newVisitor, OFFLINE_FLAGS } from '../support/browser.js'
import { connectAgent } from '../support/mcp.js'
import { serve, type Served } from '../support/serve.js'
import { upload } from '../support/wire.js'
import { buildShop, FIX_TOTAL, hostShop, scratchFolder } from './shop.js'

const MODULES = fileURLToPath(new URL('../../node_modules', import.meta.url))
const PATIENT = { timeout: 90_000, interval: 200 }
const BUGGY_LINE = /> 12 \| +sum \+= line\.product!\.price/

const scratch = scratchFolder()
let server: Served
let browser: Browser
let shop: Awaited<ReturnType<typeof hostShop>>
let project: string
let dashboard: Page

/** Adds a gift that has no price, and pays. */
async function meetTheBug() {
  const context = await newVisitor(browser)
  const page = await context.newPage()
  await page.goto(shop.origin)
  await page.getByText('Add a gift').click()
  await page.getByRole('link').click()
  await page.locator('#email').click()
  await page.keyboard.type('mei.lin@example.com')
  await page.getByText('I agree').click()
  await page.getByRole('button', { name: 'Pay' }).click()
  const stored = async () => {
    await page.evaluate('WatchpostMonitor.flush()')
    const [error] = await server.records(project, 'JS_ERROR')
    return error && (await server.api(`/projects/${project}/replays`)).replays.length
  }
  await vi.waitUntil(stored, PATIENT)
  await context.close()
}

/** Sample sessions around the real one: none of 1.0.0's fail, and some of 1.1.0's meet its error too. */
async function addSessions() {
  const [{ errorName, errorMessage, errorStack, debugIds, happenTime }] = await server.records(project, 'JS_ERROR')
  const records = Array.from({ length: 80 }, (_, n) => {
    const projectVersion = n < 40 ? '1.0.0' : '1.1.0'
    const who = {
      projectVersion,
      customerKey: `v${n}`,
      sessionId: `s${n}`,
      pageKey: `p${n}`,
      happenTime: happenTime - 1000,
    }
    const error = { type: 'JS_ERROR', errorName, errorMessage, errorStack, debugIds, ...who }
    return [{ type: 'CUSTOMER_PV', ...who }, ...(n >= 70 ? [error] : [])]
  })
  await upload(server.origin, project, records.flat())
}

/** Gives a function that runs the tests in a folder. */
function playwrightIn(folder: string) {
  symlinkSync(MODULES, join(folder, 'node_modules'))
  const use = { launchOptions: { executablePath: findBrowser('chromium'), args: OFFLINE_FLAGS } }
  writeFileSync(
    join(folder, 'playwright.config.mjs'),
    `export default ${JSON.stringify({ use, outputDir: 'results' })}`,
  )
  return (env = {}): Promise<{ code?: number; stdout: string }> =>
    promisify(execFile)(process.execPath, [join(MODULES, '@playwright/test/cli.js'), 'test', '--reporter=line'], {
      cwd: folder,
      env: { ...process.env, ...env },
    }).catch((failure) => failure)
}

beforeAll(async () => {
  ;[server, browser] = await Promise.all([serve({ args: ['--no-site'] }), launchChromium()])
  shop = await hostShop(server.origin)
  project = (await server.api('/projects', { name: 'Shop', replay: { mode: 'onError' } })).id
  const plugins = [watchpost({ url: server.origin, project, token: server.token })]
  shop.deploy(await buildShop(scratch, { plugins }), project, '1.1.0')
  await meetTheBug()
  await addSessions()
  const context = await newVisitor(browser, { locale: 'en-GB' })
  context.setDefaultTimeout(60_000)
  await server.signIn(context)
  dashboard = await context.newPage()
}, 240_000)

afterAll(async () => {
  shop?.stop()
  await Promise.all([browser?.close(), server?.stop()])
  rmSync(scratch, { recursive: true, force: true, maxRetries: 5 })
})

test('a coding agent goes from the issue list to a test that fails on the bug, and passes once it is mended', async () => {
  const { token } = await server.api('/tokens', { name: 'agent', role: 'viewer', projects: [project] })
  const agent = await connectAgent(server.origin, token)
  const [{ id }] = (await agent.json('list_projects')).projects
  const [{ id: issue }] = (await agent.json('list_issues', { project: id })).issues
  expect(await agent.text('get_issue', { project: id, issue })).toMatch(BUGGY_LINE)
  const folder = mkdtempSync(join(scratch, 'agent-'))
  writeFileSync(join(folder, 'bug.spec.ts'), await agent.text('get_failing_test', { project: id, issue }))
  await agent.client.close()

  const run = playwrightIn(folder)
  const broken = await run({ SITE_URL: shop.origin })
  expect(broken).toMatchObject({ code: 1, stdout: expect.stringMatching(/The error still occurs[^]*reading 'price'/) })
  const staging = await hostShop(server.origin)
  staging.deploy(await buildShop(scratch, { edits: FIX_TOTAL }), project, '1.1.1')
  expect((await run({ SITE_URL: staging.origin }).finally(staging.stop)).stdout).toContain('1 passed')
})

test("the issue is copied as Markdown on plain HTTP, and links to the team's tracker, code and traces", async () => {
  const page = await dashboard.context().newPage()
  await page.addInitScript('delete Navigator.prototype.clipboard')
  await page.goto(`${server.origin}/admin/settings?project=${project}`)
  const settings = page.getByRole('region', { name: 'Links to your tools' })
  await settings.getByLabel('New ticket link').fill('https://git.example.com/new?title={title}&body={text}')
  await settings.getByLabel('Trace link').fill('https://jaeger.example.com/trace/{traceId}')
  await settings.getByLabel('Source line link').fill('https://git.example.com/blob/v{version}/{file}#L{line}')
  await settings.getByRole('button', { name: 'Save' }).click()
  await settings.getByText('New ticket link: {text} is not a placeholder here').waitFor()
  await settings.getByLabel('New ticket link').fill('https://git.example.com/new?title={title}&body={body}')
  await settings.getByRole('button', { name: 'Save' }).click()
  await page.getByText('Saved', { exact: true }).waitFor()

  const [{ id }] = (await server.api(`/projects/${project}/issues`)).issues
  await page.goto(`${server.origin}/admin/issues/${id}?project=${project}`)
  const hrefOf = (name: string) => page.getByRole('link', { name }).getAttribute('href')
  async function copied() {
    await page.getByRole('button', { name: 'Copy as Markdown' }).click()
    const note = page.getByPlaceholder('What you found')
    await note.clear()
    await note.press('ControlOrMeta+v')
    return note.inputValue()
  }
  expect(await hrefOf('View code at src/cart.ts:12')).toBe('https://git.example.com/blob/v1.1.0/src/cart.ts#L12')
  const body = new URL((await hrefOf('New ticket'))!).searchParams.get('body')!
  expect(body).toMatch(BUGGY_LINE)
  expect(body).toMatch(/People: 11[^]*Click `<button> · Pay/)
  expect(await copied()).toMatch(BUGGY_LINE)
  await page.getByRole('button', { name: 'Next sample' }).click()
  await page.getByText('2 of 11').waitFor()
  expect(await copied()).toContain(`event=${new URL(page.url()).searchParams.get('event')}>`)

  const traceId = 'ab'.repeat(16)
  const call = { type: 'HTTP_LOG', httpUrl: `${shop.origin}/api/stock`, status: 200, traceId }
  await upload(server.origin, project, [call])
  await page.goto(`${server.origin}/admin/records?project=${project}&type=HTTP_LOG`)
  await page.getByText('/api/stock').click()
  expect(await hrefOf(traceId)).toBe(`https://jaeger.example.com/trace/${traceId}`)
  await page.close()
})

test('from the link in an alert to the line, the replay and a resolved issue in four clicks', async () => {
  await dashboard.goto(`${server.origin}/admin/releases?project=${project}&release=1.1.0`)
  await dashboard.getByText('1.1.0 fails more often than 1.0.0').waitFor()
  const errors = await dashboard.getByRole('row', { name: /^JS error/ }).innerText()
  expect(errors.split(/\s+/).join(' ')).toBe('JS error 26.8% 11 / 41 0% 0 / 40 Worse')

  await dashboard.getByRole('link', { name: /^TypeError: Cannot read properties of undefined/ }).click()
  const line = dashboard.locator('details[open] [aria-current]')
  expect(await line.innerText()).toMatch(/^12\s+sum \+= line\.product!\.price \* quantity$/)
  expect(await dashboard.getByRole('region', { name: 'What led up to it' }).innerText()).toMatch(
    /Add a gift[^]*Pay[^]*TypeError/,
  )

  await dashboard.getByRole('link', { name: 'Watch replay' }).click()
  await dashboard.frameLocator('main iframe').getByText('Sample shop').waitFor()

  await dashboard.goBack()
  await dashboard.getByRole('button', { name: 'Resolve', exact: true }).click()
  await dashboard.getByRole('button', { name: 'Reopen' }).waitFor()
  const { issues } = await server.api(`/projects/${project}/issues`)
  expect(issues).toMatchObject([{ status: 'resolved', count: 11, culprit: 'src/cart.ts:12' }])
})

test('the downloaded test fails while the bug is there, and passes once it is fixed', async () => {
  const [{ id }] = (await server.api(`/projects/${project}/issues`)).issues
  await dashboard.goto(`${server.origin}/admin/issues/${id}?project=${project}`)
  const [download] = await Promise.all([
    dashboard.waitForEvent('download'),
    dashboard.getByRole('link', { name: 'Download test' }).click(),
  ])
  const folder = mkdtempSync(join(scratch, 'spec-'))
  const spec = join(folder, download.suggestedFilename())
  await download.saveAs(spec)
  await dashboard.close()
  expect(readFileSync(spec, 'utf8')).not.toContain('mei.lin')

  const run = playwrightIn(folder)
  const recorded = (await server.records(project, 'JS_ERROR')).length
  const broken = await run()
  expect(broken).toMatchObject({ code: 1, stdout: expect.stringMatching(/The error still occurs[^]*reading 'price'/) })
  expect(await server.records(project, 'JS_ERROR')).toHaveLength(recorded)

  const staging = await hostShop(server.origin)
  staging.deploy(await buildShop(scratch, { edits: FIX_TOTAL }), project, '1.1.1')
  const fixed = await run({ SITE_URL: staging.origin }).finally(staging.stop)
  expect(fixed.stdout).toContain('1 passed')
  expect(fixed.code).toBeUndefined()
})
