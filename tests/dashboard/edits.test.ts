import type { Page } from 'playwright-core'
import { expect, test } from 'vitest'
import { ADMIN_PASSWORD } from '../support/serve.js'
import { upload } from '../support/wire.js'
import { button, eventually, panel, useDashboard } from './screens.js'

const { api, open, server, newProject } = useDashboard()
const DAY = 86_400_000

const save = (page: Page, title: string) => panel(page, title).getByRole('button', { name: 'Save' }).click()
const saved = (page: Page) => page.getByText('Saved', { exact: true }).last().waitFor()
const conflict = (page: Page) => page.locator('.conflict').innerText()

test('of two officers, neither erases the other’s reply unseen', async () => {
  const report = { subject: 'Double billing', reportedName: 'A clerk', content: 'Billed twice.', anonymous: true }
  await fetch(`${server().origin}/api/compliance/complaint/save/notoken`, {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify(report),
  })
  const [{ id }] = (await api('/complaints')).complaints
  await api('/accounts', { username: '张三', password: ADMIN_PASSWORD, role: 'compliance' })
  const [a, b, c] = await Promise.all([1, 2, 3].map(() => open(`inbox/${id}`, { username: '张三' })))
  const reply = (page: Page) => page.getByLabel('Reply to the reporter')

  await reply(c).fill('Nothing found.')
  await reply(a).fill('We are looking into it.')
  await save(a, 'Handling')
  await saved(a)
  await b.getByLabel('Status').click()
  await b.getByTitle('Investigating').click()
  await save(b, 'Handling')
  await eventually(() => reply(b).inputValue()).toBe('We are looking into it.')
  await save(c, 'Handling')
  expect(await conflict(c)).toMatch(/Saved now\sWe are looking into it\.\sYours\sNothing found\./)
  expect(await api(`/complaints/${id}`)).toMatchObject({ status: 'investigating', reply: 'We are looking into it.' })

  await button(c, 'Replace it with mine').click()
  await eventually(() => api(`/complaints/${id}`)).toMatchObject({ status: 'investigating', reply: 'Nothing found.' })
})

test('a stale settings form sends only what was changed, and shows a clash', async () => {
  const id = await newProject()
  const path = `/projects/${id}`
  const page = await open(`settings?project=${id}`)
  const origins = page.getByLabel('Allowed origins')
  await api(path, { origins: ['https://a.example'] }, 'PATCH')
  await page.getByLabel('Name', { exact: true }).fill('Renamed')
  await save(page, 'General')
  await eventually(() => origins.inputValue()).toBe('https://a.example')
  expect(await api(path)).toMatchObject({ name: 'Renamed', origins: ['https://a.example'] })

  await api(path, { origins: ['https://b.example'] }, 'PATCH')
  await origins.fill('C.example')
  await page.getByLabel('Path rules').fill(' /blog/:slug \n\n')
  await save(page, 'General')
  expect(await conflict(page)).toMatch(/Allowed origins.*https:\/\/b\.example.*https:\/\/c\.example/s)
  await button(page, 'Keep what is saved').click()
  await save(page, 'General')
  await eventually(() => page.getByLabel('Path rules').inputValue()).toBe('/blog/:slug')
  expect(await api(path)).toMatchObject({ origins: ['https://b.example'], pathRules: ['/blog/:slug'] })

  await page.getByLabel('Visitors monitored (%)').fill('30%')
  await save(page, 'Collection')
  await page.getByLabel('Accept uploads from Webfunny’s clients').click()
  await page.getByLabel('Click point').fill('7')
  await save(page, 'Webfunny clients')
  await eventually(() => api(path)).toMatchObject({
    settings: { sampleRate: 30 },
    webfunny: { points: { click: '7' } },
  })
  await page.getByLabel('Accept uploads from Webfunny’s clients').click()
  await save(page, 'Webfunny clients')
  await eventually(async () => (await api(path)).webfunny).toBeUndefined()
})

test('a double click makes one rule, and a stale dialog does not bring it back', async () => {
  const id = await newProject()
  const path = `/projects/${id}/alerts`
  await api(`${path}/targets`, { kind: 'webhook', name: 'On call', url: server().origin })
  const page = await open(`alerts?project=${id}`)
  await button(page, 'Add rule').click()
  await page.getByLabel('When').last().click()
  await page.getByTitle('Too many sessions fail').click()
  await page.getByLabel('Share of sessions with a failure (%)').fill('30%')
  await button(page, 'Save').evaluate((submit: HTMLElement) => [submit.click(), submit.click()])
  await page.getByText('30% or more in').waitFor()
  const { rules } = await api(path)
  expect(rules).toHaveLength(1)

  await panel(page, 'Targets').getByRole('button', { name: 'Delete' }).click()
  await page.getByRole('tooltip').getByText('Too many sessions fail (its only target)').waitFor()
  await button(page, 'Cancel').click()

  await panel(page, 'Rules').getByRole('button', { name: 'Edit' }).click()
  await api(`${path}/rules/${rules[0].id}`, undefined, 'DELETE')
  await page.getByLabel('Cool-down (minutes)').fill('5')
  await button(page, 'Save').click()
  await page.getByText('This does not exist, or has been deleted.').waitFor()
  expect((await api(path)).rules).toEqual([])
})

test('shortening a period first says how much will go', async () => {
  const id = await newProject()
  const old = { type: 'JS_ERROR', errorMessage: 'x', happenTime: Date.now() - 3 * DAY }
  await upload(server().origin, id, [old, old, { ...old, type: 'CUSTOMER_PV' }])
  const page = await open(`settings?project=${id}`)
  await page.getByLabel('Errors, requests and performance').fill('1')
  await panel(page, 'Data retention').getByText('2 will be deleted').waitFor()
  await page.keyboard.press('Enter')
  await page.getByRole('dialog').getByText('Errors, requests and performance: 2 will be deleted').waitFor()
  await button(page, 'Cancel').click()
  expect((await api(`/projects/${id}/retention`)).monitoring).toBe(90)
  await save(page, 'Data retention')
  await button(page, 'Shorten and delete').click()
  await eventually(() => api(`/projects/${id}/retention`)).toMatchObject({ monitoring: 1 })
})

test('a funnel warns of a page that nobody has viewed, and is named before its element is deleted', async () => {
  const id = await newProject()
  await upload(server().origin, id, [{ type: 'CUSTOMER_PV' }])
  const { pointId } = await api(`/projects/${id}/tracked-elements`, { name: 'Pay', xPath: '//button[1]' })
  const steps = [
    { kind: 'page', value: '/crat' },
    { kind: 'event', value: pointId },
  ]
  await api(`/projects/${id}/funnels`, { name: 'Checkout', steps, windowMs: DAY })
  const page = await open(`funnels?project=${id}`)
  await page.getByText('Nobody has viewed /crat').waitFor()
  await button(page, 'Edit').click()
  await page.getByLabel('Step 1', { exact: true }).fill('shop.example.com/')
  await page.getByLabel('Name').click()
  await button(page, 'Save').click()
  await page.getByText('finish within').waitFor()

  await page.getByRole('link', { name: 'Heat maps' }).click()
  await button(page, 'Delete').click()
  await page.getByText('It is a step of “Checkout”').waitFor()
})

test('a demoted admin’s open tab follows, and the log says what changed, page by page', async () => {
  await api('/accounts', { username: 'wei', password: ADMIN_PASSWORD, role: 'admin' })
  const tab = await open('audit', { username: 'wei' })
  await api('/accounts/wei', { role: 'viewer' }, 'PATCH')
  await tab.getByText('Your account cannot open this page').waitFor()

  await api('/accounts/wei', { role: 'admin', password: 'another long password' }, 'PATCH')
  await button(tab, 'Sign in').waitFor()
  const id = await newProject()
  for (let n = 1; n <= 50; n++) await api(`/projects/${id}`, { settings: { sampleRate: n } }, 'PATCH')
  const page = await open('audit', { locale: 'zh-CN' })
  const rows = page.locator('tbody tr.ant-table-row')
  expect([await rows.count(), await rows.first().innerText()]).toEqual([
    50,
    expect.stringContaining('访客采样率（%）：49 → 50'),
  ])
  await button(page, '加载更多').click()
  await page.getByText('角色：只读成员 → 管理员').waitFor()
  await page.getByRole('searchbox').fill('修改账号')
  await eventually(() => rows.allInnerTexts()).toEqual([
    expect.stringMatching(/角色：只读成员 → 管理员\s+密码：已修改/),
    expect.stringContaining('角色：管理员 → 只读成员'),
  ])
})

test('the rule for failed requests is typed untidily, refused by its field, and removed by emptying it', async () => {
  const id = await newProject()
  const page = await open(`settings?project=${id}`)
  const section = 'Which requests have failed'
  const settings = async () => (await api(`/projects/${id}`)).settings
  await page.getByLabel('Code field').fill(' result。code ')
  await save(page, section)
  await panel(page, section)
    .getByRole('alert')
    .getByText(/^Codes that mean success: /)
    .waitFor()

  await page.getByLabel('Codes that mean success').pressSequentially('０，200')
  await page.getByLabel('Expected statuses').pressSequentially('404 401')
  await save(page, section)
  await eventually(() => page.getByLabel('Expected statuses').inputValue()).toBe('401, 404')
  expect(await page.getByLabel('Codes that mean success').inputValue()).toBe('0, 200')
  expect((await settings()).apiResult).toEqual({ codeField: 'result.code', successValues: ['0', '200'] })

  await page.getByLabel('Code field').clear()
  await page.getByLabel('Codes that mean success').clear()
  await save(page, section)
  await page.getByLabel('Paths to trace').fill('/api/*')
  await save(page, 'Tracing')
  await eventually(settings).toMatchObject({ apiResult: null, expectedStatuses: [401, 404], tracePaths: ['/api/'] })
  await page.goto(`${server().origin}/admin/audit`)
  await page.getByText('Code field: result.code; Codes that mean success: 0, 200').first().waitFor()
})
