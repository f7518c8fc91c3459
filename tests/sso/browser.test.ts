/** The built server and dashboard in Chromium, against a real provider on another site. */
import { execFile } from 'node:child_process'
import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { promisify } from 'node:util'
import type { Browser, Page } from 'playwright-core'
import { afterAll, afterEach, beforeAll, expect, onTestFinished, test } from 'vitest'
import { startPathProxy } from '../proxy/pathProxy.js'
import { launchChromium, newVisitor } from '../support/browser.js'
import { ADMIN_PASSWORD, CLI, serve, type Served } from '../support/serve.js'
import { CLIENT, startProvider, verified, type TestProvider } from './provider.js'

let browser: Browser
let provider: TestProvider
let server: Served
/** The provider is at 127.0.0.1, so cookies meet the rules for another site. */
let dashboard: string

const envFor = ({ issuer }: TestProvider) => ({
  WATCHPOST_OIDC_ISSUER: issuer,
  WATCHPOST_OIDC_CLIENT_ID: CLIENT.clientId,
  WATCHPOST_OIDC_CLIENT_SECRET: CLIENT.clientSecret,
  WATCHPOST_OIDC_DOMAINS: 'example.com',
})
const printed = (served: Served, link: RegExp) => link.exec(served.output())![0]
const watchpost = (...args: string[]) => promisify(execFile)(process.execPath, [CLI, ...args])

async function open(address: string, locale = 'en-GB') {
  const page = await (await newVisitor(browser, { locale })).newPage()
  await page.goto(address)
  return page
}

const leave = (page: Page) => page.locator('.sign-on').getByRole('link').click()
const refusal = (page: Page) => page.locator('.sign-on').getByRole('alert').innerText()
const signedInAs = (page: Page) => page.locator('.account-button').innerText()

async function signOn(page: Page, subject: string) {
  await leave(page)
  await page.getByLabel('Subject').fill(subject)
  await page.getByRole('button', { name: 'Allow' }).click()
}

async function withPassword(page: Page, username: string, button: string) {
  await page.getByLabel('Username').fill(username)
  await page.getByLabel('Password', { exact: true }).fill(ADMIN_PASSWORD)
  await page.getByRole('button', { name: button, exact: true }).click()
}

beforeAll(async () => {
  ;[browser, provider] = await Promise.all([launchChromium(), startProvider()])
  const args = ['--no-site', '--oidc-groups', 'web', '--oidc-scopes', 'groups', '--oidc-name', 'Example ID']
  server = await serve({ env: envFor(provider), args })
  const origin = server.origin.replace('127.0.0.1', 'localhost')
  dashboard = `${origin}/admin`
  provider.register([`${origin}/api/v1/session/sso/callback`])
  await server.api('/accounts', { username: 'taken@example.com', password: ADMIN_PASSWORD, role: 'admin' })
  const groups = ['web']
  Object.assign(provider.people, {
    staff: verified('staff@example.com', { groups }),
    outsider: verified('outsider@other.test', { groups }),
    sales: verified('sales@example.com', { groups: ['sales'] }),
    unverified: { email: 'unverified@example.com', email_verified: false, groups },
    taken: verified('taken@example.com', { groups }),
  })
})
afterEach(async () => {
  provider.fault = undefined
  for (const context of browser.contexts()) await context.close()
})
afterAll(async () => {
  provider.stop()
  await Promise.all([browser.close(), server.stop()])
})

test('a person signs on from a deep link, has no password to change, and signs out', async () => {
  const link = `${dashboard}/issues?project=monitor1&range=7d`
  const page = await open(link)
  await page.getByRole('link', { name: 'Continue with Example ID' }).waitFor()
  await signOn(page, 'staff')
  expect(await signedInAs(page)).toMatch(/staff@example.com\s+Viewer/)
  expect(page.url()).toContain(link)
  await page.locator('.account-button').click()
  const signOut = page.getByRole('menuitem', { name: 'Sign out' })
  await signOut.waitFor()
  expect(await page.getByRole('menuitem', { name: 'Change password' }).count()).toBe(0)
  await signOut.click()
  await withPassword(page, 'admin', 'Sign in')
  await signedInAs(page)
  await page.goto(`${dashboard}/audit`)
  expect(await page.getByRole('row', { name: /Joined by single sign-on/ }).innerText()).toMatch(
    /Role: Viewer\s+Projects: All projects/,
  )
})

test.each([
  ['outsider', 'en-GB', 'not at a domain that is allowed', '(domain): "outsider@other.test" is not at example.com'],
  ['sales', 'zh-CN', '不在允许登录的用户组中', '(group): "sales@example.com" is only in ["sales"]'],
  ['unverified', 'en-GB', 'did not confirm your e-mail', '(unverified): "unverified@example.com" is not verified'],
  ['taken', 'zh-CN', '已有同名账号', '(name-taken): "taken@example.com"'],
])('%s is told why not, and can then try another account', async (subject, locale, sentence, logged) => {
  const link = `${dashboard}/issues?project=monitor1`
  const page = await open(link, locale)
  await signOn(page, subject)
  expect(await refusal(page)).toContain(sentence)
  await page.waitForURL(link)
  expect(server.output()).toContain(logged)
  await signOn(page, 'staff')
  expect(await signedInAs(page)).toContain('staff@example.com')
  expect(page.url()).toContain(link)
})

test('cancelling, and an attempt that the browser no longer has, each get their sentence', async () => {
  const page = await open(`${dashboard}/`)
  await leave(page)
  await page.getByRole('button', { name: 'Cancel' }).click()
  expect(await refusal(page)).toBe('The sign-in was cancelled or declined at the identity provider.')
  await leave(page)
  await page.getByLabel('Subject').fill('staff')
  await page.context().clearCookies({ name: /^watchpost_sso_/ })
  await page.getByRole('button', { name: 'Allow' }).click()
  expect(await refusal(page)).toContain('This sign-in has expired')
})

test('while the provider is down a password works, and sign-on does once it is back', async () => {
  provider.fault = (request) => request.socket.destroy()
  const [admin, staff] = [await open(`${dashboard}/`), await open(`${dashboard}/`, 'zh-CN')]
  await Promise.all([leave(admin), leave(staff)])
  expect(await refusal(admin)).toContain('The identity provider is not available')
  expect(await refusal(staff)).toContain('身份提供方暂时不可用')
  await withPassword(admin, 'admin', 'Sign in')
  expect(await signedInAs(admin)).toContain('admin')
  provider.fault = undefined
  await signOn(staff, 'staff')
  expect(await signedInAs(staff)).toContain('staff@example.com')
  expect(server.output()).not.toContain(CLIENT.clientSecret)
})

test('a new server under a path: sign on first, then use the set-up link, and restore its backup', async () => {
  const own = await startProvider()
  const proxy = await startPathProxy('strips', '/watchpost', () => running.origin)
  const folder = mkdtempSync(join(tmpdir(), 'watchpost-sso-'))
  const start = () =>
    serve({ env: { ...envFor(own), WATCHPOST_ADMIN_PASSWORD: '' }, args: ['--no-site', '--public-url', proxy.address] })
  let running = await start()
  onTestFinished(async () => {
    own.stop()
    proxy.stop()
    await running.stop()
    rmSync(folder, { recursive: true })
  })
  own.register([printed(running, /\S+\/sso\/callback/)])
  own.people.early = verified('early@example.com')

  const page = await open(`${proxy.address}/admin/issues?project=monitor1`)
  await signOn(page, 'early')
  expect(await signedInAs(page)).toContain('early@example.com')
  expect(page.url()).toContain(`${proxy.address}/admin/issues?project=monitor1`)
  await page.goto(printed(running, /\S+welcome#token=\S+/))
  await withPassword(page, 'root', 'Create account')
  await page.locator('.account-button', { hasText: 'root' }).waitFor()
  expect(proxy.faults.filter((fault) => fault.startsWith('outside'))).toEqual([])

  await running.api('/accounts/early@example.com', { role: 'admin' }, 'PATCH')
  const resetPassword = (...name: string[]) => watchpost('reset-password', ...name, '--data', running.folder)
  expect((await resetPassword()).stdout).toContain('The new password of root')
  await expect(resetPassword('early@example.com')).rejects.toThrow('uses single sign-on')

  // Someone signs on to the replacement before the operator has restored it.
  const backup = join(folder, 'backup.gz')
  await watchpost('backup', backup, '--data', running.folder)
  await running.stop()
  running = await start()
  const again = await open(`${proxy.address}/admin/`)
  await signOn(again, 'early')
  expect(await signedInAs(again)).toContain('Viewer')
  await watchpost('restore', backup, '--data', running.folder)
  await leave(again)
  expect(await signedInAs(again)).toMatch(/early@example.com\s+Admin/)
})

test('a half-given set-up stops the start', async () => {
  const started = serve({ env: { ...envFor(provider), WATCHPOST_OIDC_DOMAINS: '' } })
  await expect(started).rejects.toThrow('Single sign-on needs --oidc-domains or --oidc-groups')
})
