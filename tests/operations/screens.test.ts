import type { Browser, Page } from 'playwright-core'
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest'
import { button, eventually, figure, openFromMenu, panel } from '../dashboard/screens.js'
import { launchChromium, newVisitor } from '../support/browser.js'
import { startReceiver } from '../support/receiver.js'
import { serve, type Served } from '../support/serve.js'
import { upload } from '../support/wire.js'

/** What a 1366 by 768 screen leaves for the page. */
const LAPTOP = { width: 1366, height: 650 }

let server: Served
let browser: Browser
let page: Page
let project: string
beforeAll(async () => {
  ;[server, browser] = await Promise.all([serve({ args: ['--no-site'] }), launchChromium()])
  project = (await server.api('/projects', { name: 'Shop' })).id
  const context = await newVisitor(browser, { viewport: LAPTOP })
  await server.signIn(context)
  page = await context.newPage()
  await page.goto(`${server.origin}/admin/`)
})
afterAll(() => Promise.all([browser.close(), server.stop()]))

const field = (name: string) => page.getByRole('textbox', { name, exact: true })
const row = (title: string, text: string) => panel(page, title).getByRole('row').filter({ hasText: text })

test('a newcomer starts on the newest project, with the whole menu in view', async () => {
  await page.waitForURL(new RegExp(`/overview\\?project=${project}&`))
  const menu = page.getByRole('navigation')
  expect(
    await menu.evaluate((nav) => [nav.scrollHeight - nav.clientHeight, nav.scrollWidth - nav.clientWidth]),
  ).toEqual([0, 0])
})

test('an admin adds a webhook and a rule, and sees how each test message fared', async () => {
  const receiver = await startReceiver()
  onTestFinished(receiver.stop)
  await openFromMenu(page, 'Alerts')
  await button(page, 'Add target').click()
  await field('Name').fill('On call')
  await field('Webhook address').fill('nonsense')
  await button(page, 'Save').click()
  await page.getByRole('dialog').getByText('must begin with https://').waitFor()
  await field('Webhook address').fill(`${receiver.origin}/hook`)
  await button(page, 'Save').click()
  await page.getByText(/^whsec_/).waitFor()
  await button(page, 'Close').click()

  await button(page, 'Send test').click()
  await row('History', 'On call · delivered').waitFor()
  expect(receiver.received.map(({ url }) => url.pathname)).toEqual(['/hook'])
  receiver.reply.status = 500
  await button(page, 'Send test').click()
  await row('History', 'On call · failed').getByText('500').waitFor()

  await button(page, 'Add rule').click()
  await page.getByRole('combobox', { name: 'When' }).click()
  await page.getByTitle('Too many sessions fail').click()
  await field('Over the last (minutes)').fill('１２０')
  await button(page, 'Save').click()
  await row('Rules', '10% or more in 2 hours').getByText('On call').waitFor()

  await openFromMenu(page, 'Audit log')
  await page.getByRole('row', { name: 'Added an alert rule Too many sessions fail' }).waitFor()
  await page.getByRole('row', { name: 'Added an alert target On call' }).waitFor()
})

test('the status screen counts what was accepted and refused', async () => {
  await upload(server.origin, project, [{ type: 'CUSTOMER_PV' }, { type: 'CUSTOMER_PV' }, { type: 'NO_SUCH_TYPE' }])
  await openFromMenu(page, 'Status')
  await page.getByText('Uploads are being stored.').waitFor()
  await eventually(() => row('Projects', 'Shop').getByRole('cell').allInnerTexts()).toEqual([
    `Shop ${project}`,
    '2',
    '1',
    expect.stringMatching(/just now|ago/),
  ])
  expect(await figure(page, 'Refused')).toBe('1')
})

test('retention is saved as typed, and a bad number of days is refused', async () => {
  await openFromMenu(page, 'Project settings')
  const section = panel(page, 'Data retention')
  const saveDays = async (days: string) => {
    await field('Analytics events').fill(days)
    await section.getByRole('button', { name: 'Save' }).click()
  }
  await saveDays('0')
  await section.getByText('Give a whole number of days').waitFor()
  await saveDays(' ４５ ')
  await eventually(() => server.api(`/projects/${project}/retention`)).toMatchObject({ analytics: 45, replays: 30 })
})
