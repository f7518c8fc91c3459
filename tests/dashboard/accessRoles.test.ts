import type { Page } from 'playwright-core'
import { beforeAll, expect, test } from 'vitest'
import { ADMIN_PASSWORD } from '../support/serve.js'
import { upload } from '../support/wire.js'
import { button, eventually, menu, openFromMenu, panel, settled, useDashboard } from './screens.js'

const { api, open, server, newVisitor } = useDashboard()
const [SHOP_ID, PAYROLL_ID] = ['monitor10', 'monitor11']
const SHOP = `/projects/${SHOP_ID}`

let board: string
beforeAll(async () => {
  await api('/projects', { id: SHOP_ID, name: 'Shop' })
  await api('/projects', { id: PAYROLL_ID, name: 'Payroll' })
  await upload(server().origin, SHOP_ID, [
    { type: 'CUSTOMER_PV', loadType: 'load', newStatus: 'new', userId: '124' },
    { type: 'JS_ERROR', errorMessage: 'No price', userId: '124' },
  ])
  await upload(server().origin, PAYROLL_ID, [{ type: 'JS_ERROR', errorMessage: 'No salary' }])
  board = (await api(`${SHOP}/boards`, { name: 'Sales', tiles: [{ question: { measure: 'errors' } }] })).id
  await api(`${SHOP}/boards/${board}/link`, {})
})

const addAccount = (username: string, role: string, projects?: string[]) =>
  api('/accounts', { username, password: ADMIN_PASSWORD, role, projects })
const accountNamed = async (name: string) =>
  (await api('/accounts')).accounts.find(({ username }: any) => username === name)
const dialog = (page: Page) => page.getByRole('dialog')
const row = (page: Page, title: string, text: string) => panel(page, title).getByRole('row').filter({ hasText: text })

async function visit(url: string): Promise<Page> {
  const page = await (await newVisitor({ locale: 'en-GB' })).newPage()
  await page.goto(url)
  return page
}

async function enter(page: Page, username: string) {
  await page.getByLabel('Username').fill(username)
  await page.getByLabel('Password').fill(ADMIN_PASSWORD)
  await page.keyboard.press('Enter')
}

async function limitTo(page: Page, project: string) {
  await page.getByLabel('Chosen projects').check()
  await dialog(page).getByRole('combobox', { name: 'Projects' }).click()
  await page.locator('.project-option').getByText(project, { exact: true }).click()
  await page.locator('.ant-modal-title').click()
}

/** Collects refusals and errors from now on. */
function troubleOn(page: Page): string[] {
  const trouble: string[] = []
  page.on('response', (reply) => [401, 403].includes(reply.status()) && trouble.push(reply.url()))
  page.on('console', (line) => line.type() === 'error' && trouble.push(line.text()))
  page.on('pageerror', (error) => trouble.push(error.message))
  return trouble
}

/** Opens every menu entry and tab, an issue, a person and a board. Gives the tabs of Settings. */
async function walk(page: Page): Promise<string[]> {
  const tabs = page.locator('.screen-tabs').getByRole('link')
  for (const entry of await menu(page).getByRole('link').all()) {
    await entry.click()
    await settled(page)
    for (const tab of (await tabs.all()).slice(1)) {
      await tab.click()
      await settled(page)
      expect(await page.locator('body').innerText()).not.toMatch(/Payroll|monitor11/)
    }
  }
  const settings = await tabs.allInnerTexts()
  for (const [entry, ...links] of [
    ['Issues', 'No price', 'Timeline'],
    ['Boards', 'Sales'],
  ]) {
    await menu(page).getByRole('link', { name: entry }).click()
    for (const name of links) {
      await page.getByRole('link', { name }).click()
      await settled(page)
    }
  }
  return settings
}

test('someone invited as a member of one project joins, triages, pins and sets an alert, and is never refused', async () => {
  const admin = await open('accounts')
  await button(admin, 'Invite someone').click()
  await admin.getByLabel('Who it is for').fill('The contractor')
  await admin.getByLabel('Chosen projects').check()
  await button(admin, 'Create link').click()
  await admin.getByText('Choose at least one project.').waitFor()
  await limitTo(admin, 'Shop')
  await button(admin, 'Create link').click()
  const link = await dialog(admin).locator('pre').innerText()
  await button(admin, 'I have saved it').click()
  expect(await row(admin, 'Invitations', 'The contractor').innerText()).toMatch(/Member\s+Shop\s+admin/)

  const page = await visit(link)
  expect(await page.locator('.facts').innerText()).toMatch(/admin\s+Role\s+Member\s+Projects\s+Shop/)
  await enter(page, 'Admin')
  await page.getByText('“admin” is taken.').waitFor()
  const trouble = troubleOn(page)
  await enter(page, 'mei')
  await page.waitForURL(/overview\?project=monitor10/)
  expect(await page.evaluate('navigation.entries().map(({ url }) => url).join()')).not.toContain('invitation')

  expect(await walk(page)).toEqual(['Project settings', 'Set-up', 'Source maps', 'Status'])
  expect(await page.getByRole('button', { name: /Share/ }).count()).toBe(0)
  await button(page, 'Digests').click()
  await page.getByText('Ask an admin to add one.').waitFor()
  await page.keyboard.press('Escape')

  await menu(page).getByRole('link', { name: 'Issues' }).click()
  await page.getByRole('link', { name: 'No price' }).click()
  await page.getByRole('combobox', { name: 'Assignee' }).click()
  await page.locator('.ant-select-item').getByText('mei').click()
  await eventually(async () => (await api(`${SHOP}/issues`)).issues[0].assignee).toBe('mei')

  await openFromMenu(page, 'Explore')
  await button(page, 'Pin').click()
  await page.getByText('This board has a read-only link.').waitFor()
  await dialog(page).getByRole('button', { name: 'Pin' }).click()
  await eventually(async () => (await api(`${SHOP}/boards/${board}`)).tiles).toHaveLength(2)

  await openFromMenu(page, 'Alerts')
  await button(page, 'Add rule').click()
  await dialog(page).getByText('Only an admin can add a target.').waitFor()
  expect(await button(page, 'Add target').count()).toBe(0)
  await button(page, 'Save').click()
  await eventually(async () => (await api(`${SHOP}/alerts`)).rules).toHaveLength(1)
  expect(trouble).toEqual([])

  await eventually(async () => {
    await page.evaluate(() => dispatchEvent(new PageTransitionEvent('pagehide', { persisted: true })))
    return JSON.stringify(await server().records('monitor2'))
  }).toContain('/monitor10/alerts')
  const monitored = JSON.stringify(await server().records('monitor2'))
  for (const secret of [link.split('#')[1], '/admin/invitation', '/api/v1/invitations', 'Shop'])
    expect(monitored).not.toContain(secret)

  await openFromMenu(admin, 'Audit log')
  expect(await admin.getByRole('row', { name: /Accepted an invitation/ }).innerText()).toMatch(
    /mei.*The contractor\s+Role: Member\s+Projects: monitor10/s,
  )
  await page.goto(link)
  await page.getByRole('heading', { name: 'This link no longer works' }).waitFor()
})

test.each([
  ['viewer', ['Project settings', 'Set-up', 'Source maps', 'Status']],
  ['admin', ['Project settings', 'Set-up', 'Source maps', 'Audit log', 'Status']],
])('the %s of one project is never refused, and sees no other', async (role, settings) => {
  await addAccount(`shop ${role}`, role, [SHOP_ID])
  const page = await open('', { username: `shop ${role}` })
  const trouble = troubleOn(page)
  expect(await walk(page)).toEqual(settings)
  expect(await page.getByRole('button', { name: /Share|Arrange/ }).count()).toBe(role === 'admin' ? 2 : 0)
  expect(await button(page, 'New project').count()).toBe(0)
  await page.goto(`${server().origin}/admin/issues?project=monitor11`)
  await page.getByText('You have no access to the project monitor11').waitFor()
  expect(trouble).toEqual([])
})

test('an invitation warns someone who is signed in, and stops working once withdrawn', async () => {
  const [first, second] = [
    await api('/invitations', { role: 'viewer', note: 'Withdrawn' }),
    await api('/invitations', { role: 'viewer' }),
  ]
  const late = await visit(first.url)
  await late.getByText('All projects').waitFor()
  const page = await open('accounts')
  await row(page, 'Invitations', 'Withdrawn').getByRole('button', { name: 'Withdraw' }).click()
  await page.getByRole('tooltip').getByRole('button', { name: 'Withdraw' }).click()
  await row(page, 'Invitations', 'Withdrawn').waitFor({ state: 'detached' })
  await enter(late, 'late')
  await late.getByRole('heading', { name: 'This link no longer works' }).waitFor()

  await page.goto(second.url)
  await page.getByText('You are signed in as admin.').waitFor()
  await enter(page, 'second')
  await button(page, 'second Viewer').waitFor()
})

test('an open tab follows its list of projects, which a stale form cannot undo', async () => {
  await addAccount('kai', 'member')
  const page = await open('issues?project=monitor11', { username: 'kai' })
  await page.getByRole('link', { name: 'No salary' }).waitFor()
  const admin = await open('accounts')
  await row(admin, 'Accounts', 'kai').getByRole('button', { name: 'Edit' }).click()
  await limitTo(admin, 'Shop')

  await api('/accounts/kai', { projects: [] }, 'PATCH')
  await page.getByText('You have no access to any project').waitFor()
  await button(admin, 'Save').click()
  expect(await admin.locator('.conflict').innerText()).toMatch(/No projects.*Shop/s)
  await admin.locator('.conflicts').getByRole('button').last().click()
  await page.getByText('You have no access to the project monitor11').waitFor()

  await row(admin, 'Accounts', 'kai').getByRole('button', { name: 'Edit' }).click()
  await dialog(admin).getByLabel('All projects', { exact: true }).check()
  await button(admin, 'Save').click()
  await page.getByRole('link', { name: 'No salary' }).waitFor()
  expect(await accountNamed('kai')).not.toHaveProperty('projects')
})

test('the next person in a tab is shown nothing of the last, even before their own data arrives', async () => {
  await addAccount('next', 'viewer', [SHOP_ID])
  const page = await open('overview?project=monitor11')
  await openFromMenu(page, 'Status')
  await page.getByRole('cell', { name: 'Payroll' }).waitFor()
  await page.route(/\/api\/v1\/(status|projects)$/, () => {})
  await server().signIn(page.context(), 'next')
  await button(page, 'next Viewer').waitFor()
  expect(await page.locator('body').innerText()).not.toMatch(/Payroll|monitor11/)

  await page.goto(`${server().origin}/admin/status`)
  expect(await menu(page).getByRole('link', { name: 'Issues' }).getAttribute('href')).toContain('project=monitor10')
})

test('a token is given projects and a lifetime, shows its last use, and is marked once expired', async () => {
  await api('/tokens', { name: 'Brief', expiresAt: Date.now() + 3_600_000 })
  const page = await open('accounts')
  await button(page, 'New token').click()
  await page.getByLabel('Name', { exact: true }).last().fill('Maps')
  await page.getByRole('radio', { name: /^Upload/ }).check()
  await limitTo(page, 'Shop')
  await dialog(page).getByLabel('Expires').click()
  await page.getByTitle('In 30 days').click()
  await button(page, 'Create').click()
  const token = await dialog(page).locator('pre').first().innerText()
  const [made] = (await api('/tokens')).tokens
  expect(made).toMatchObject({ role: 'upload', projects: [SHOP_ID] })
  expect((made.expiresAt - made.createdAt) / 86_400_000).toBeCloseTo(30, 1)
  expect(await row(page, 'API tokens', 'Maps').innerText()).toMatch(/Upload\s+Shop\s+No use on record/)

  await fetch(`${server().origin}/api/v1${SHOP}/sourcemaps?file=app-Bx3k9QaZ.js`, {
    method: 'POST',
    headers: { authorization: `Bearer ${token}` },
    body: JSON.stringify({ version: 3, sources: ['a.ts'], mappings: 'AAAA' }),
  })
  await page.clock.install({ time: Date.now() + 7_200_000 })
  await page.reload()
  expect(await row(page, 'API tokens', 'Maps').innerText()).toMatch(/^Maps\s+By admin.*2 hr ago/s)
  expect(await row(page, 'API tokens', 'Brief').innerText()).toContain('Expired')
})
