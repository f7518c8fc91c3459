import type { Page } from 'playwright-core'
import { describe, expect, test } from 'vitest'
import { MISCONDUCT_PATHS } from '../../protocol/misconduct.js'
import { PHONE } from '../support/browser.js'
import { eventually, go, holdCalls, settled, useSite } from './site.js'

const site = useSite()
const FORM = '#/honest/report'
const TEXT = '同一张运单报销了两次。'
const EVIDENCE = { name: 'ledger.txt', mimeType: 'text/plain', buffer: Buffer.from('ledger') }

const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true })
const dialog = (page: Page, name: string) => page.getByRole('dialog', { name })
const hash = (page: Page) => page.evaluate(() => location.hash)
const tab = (page: Page) => page.locator('.tab-bar a[href$="/honest/list"]')
const travel = (page: Page, steps: number) => page.evaluate((steps) => history.go(steps), steps)
const filed = async (): Promise<number> => (await site.server().api('/complaints')).total
const asksBeforeUnload = (page: Page) =>
  page.evaluate(() => !dispatchEvent(new Event('beforeunload', { cancelable: true })))

/** The form, with two pages behind it in the history and one ahead. */
async function openForm(options?: Parameters<typeof site.open>[1]): Promise<Page> {
  const page = await site.open('/#/culture', { reducedMotion: 'reduce', ...options })
  for (const path of ['/honest', '/honest/report', '/contact']) await go(page, path)
  await page.goBack()
  await page.getByLabel('举报内容').waitFor()
  return page
}

async function filledForm(options?: Parameters<typeof site.open>[1]): Promise<Page> {
  const page = await openForm(options)
  await page.getByLabel('举报主题').fill('重复报销')
  await page.getByLabel('举报内容').fill(TEXT)
  await page.getByLabel('被举报人姓名').fill('某调度员')
  return page
}

describe('a draft', () => {
  const WAYS_OUT: [way: string, leave: (page: Page) => Promise<unknown>, destination: string][] = [
    ['a tab', (page) => tab(page).click(), '/#/honest/list'],
    ['the logo', (page) => page.locator('.site-header .logo').click(), '/#/'],
    ['the footer', (page) => page.locator('footer a[href$="#/introduction"]').first().click(), '/#/introduction'],
    ['the search', (page) => page.locator('header input').press('Enter'), '/#/search'],
    [
      'the other language',
      async (page) => {
        await page.getByTitle('切换语言').click()
        await page.getByRole('link', { name: 'English' }).click()
      },
      `/en/${FORM}`,
    ],
    ['Back', (page) => travel(page, -1), '/#/honest'],
    ['Back by two', (page) => travel(page, -2), '/#/culture'],
    ['Forward', (page) => travel(page, 1), '/#/contact'],
    ['an edited address', (page) => page.evaluate(() => (location.hash = '/pigSell')), '/#/pigSell'],
  ]

  test.each(WAYS_OUT)('is kept from %s until the reporter agrees', async (_way, leave, destination) => {
    const page = await filledForm()
    const prompts = []
    page.on('dialog', (prompt) => (prompts.push(prompt.type()), prompt.accept()))
    const whereabouts = () => page.evaluate(() => [location.href, history.length, history.state])
    const before = await whereabouts()

    await leave(page)
    await dialog(page, '要放弃这份举报吗？').waitFor()
    await page.keyboard.press('Enter')
    await page.getByRole('dialog').waitFor({ state: 'detached' })
    expect(await whereabouts()).toEqual(before)
    expect(await page.getByLabel('举报内容').inputValue()).toBe(TEXT)

    await leave(page)
    await button(page, '放弃并离开').click()
    await page.waitForURL(destination)
    await settled(page)
    expect([prompts, await page.getByText(TEXT).count(), await asksBeforeUnload(page)]).toEqual([[], 0, false])
  })

  test('is kept from a reload and from closing the tab, and is stored nowhere', async () => {
    const page = await filledForm()
    for (const unload of [() => page.evaluate(() => location.reload()), () => page.close({ runBeforeUnload: true })]) {
      await page.getByLabel('举报内容').click()
      const refused = page.waitForEvent('dialog').then(async (prompt) => (await prompt.dismiss(), prompt.type()))
      await unload()
      expect(await refused).toBe('beforeunload')
      expect(await page.getByLabel('举报内容').inputValue()).toBe(TEXT)
    }
    expect(await page.evaluate(() => JSON.stringify([localStorage, sessionStorage, history.state]))).not.toMatch(
      /报销|调度/,
    )
  })

  test('is kept from the phone’s menu, which Back closes unasked', async () => {
    const page = await filledForm({ viewport: PHONE })
    const menu = page.locator('.mobile-menu')
    await page.locator('.hamburger').click()
    await travel(page, -1)
    await menu.waitFor({ state: 'hidden' })
    expect(await page.getByRole('dialog').count()).toBe(0)

    await page.locator('.hamburger').click()
    await menu.getByText('首页').click()
    await button(page, '放弃并离开').click()
    await page.waitForURL('/#/')
    await page.goBack()
    expect([await hash(page), await page.locator('.hamburger').getAttribute('aria-expanded')]).toEqual([FORM, 'false'])
  })

  test('is any text or file, and a form without either never asks', async () => {
    const page = await openForm()
    const asks = [await asksBeforeUnload(page)]
    for (const change of [
      () => page.getByLabel('举报主题').fill('重'),
      () => page.getByLabel('举报主题').fill(' \u3000'),
      () => page.getByLabel('添加附件').setInputFiles(EVIDENCE),
      () => button(page, '移除 ledger.txt').click(),
      () => page.getByLabel('匿名举报').check(),
    ]) {
      await change()
      asks.push(await asksBeforeUnload(page))
    }
    expect(asks).toEqual([false, true, false, true, false, false])
    await button(page, '取消').click()
    await tab(page).click()
    await page.waitForURL('/#/honest/list')
  })

  test('is not asked about by a link that leaves the page open, and "Cancel" asks before clearing it', async () => {
    const page = await filledForm()
    await page.locator(`.tab-bar a[href$="${FORM}"]`).click()
    await Promise.all([page.context().waitForEvent('page'), page.locator('.co-creation').click()])
    await button(page, '取消').click()
    await page.keyboard.press('Escape')
    await page.getByRole('dialog').waitFor({ state: 'detached' })
    expect(await page.getByLabel('举报内容').inputValue()).toBe(TEXT)
    await button(page, '取消').click()
    await button(page, '清空').click()
    expect([await page.getByLabel('举报内容').inputValue(), await asksBeforeUnload(page)]).toEqual(['', false])
  })
})

describe('submitting', () => {
  test.each(['Enter', 'Space'])('is done by %s on the button, and by Enter nowhere else', async (key) => {
    const page = await filledForm()
    const save = await holdCalls(page, MISCONDUCT_PATHS.save)
    for (const input of await page.locator('.report-form input:not([type=file])').all()) await input.press('Enter')
    // What a phone keyboard's Go does.
    await page.locator('.report-form').evaluate((form: HTMLFormElement) => form.requestSubmit())
    expect(await page.locator('.report-form [role=status]').innerText()).toBe('')

    await button(page, '提交举报').press(key)
    await page.getByText('正在提交').waitFor()
    save.release()
    await dialog(page, '举报已提交').waitFor()
    await page.keyboard.press(key)
    expect(await page.locator('.report-code').isVisible()).toBe(true)
  })

  test('can be given up during an upload, and then files nothing', async () => {
    const [page, before] = [await filledForm(), await filed()]
    const upload = await holdCalls(page, MISCONDUCT_PATHS.upload)
    await page.getByLabel('添加附件').setInputFiles(EVIDENCE)
    await button(page, '提交举报').click()
    await upload.asked
    await tab(page).click()
    await dialog(page, '附件正在上传').waitFor()
    const brokenOff = page.waitForEvent('requestfailed', (call) => call.url().endsWith(MISCONDUCT_PATHS.upload))
    await button(page, '放弃并离开').click()
    await Promise.all([brokenOff, page.waitForURL('/#/honest/list')])
    await settled(page)
    expect(await filed()).toBe(before)
  })

  test('cannot be left once the report is on its way, and ends in the receipt', async () => {
    const page = await filledForm()
    const upload = await holdCalls(page, MISCONDUCT_PATHS.upload)
    const save = await holdCalls(page, MISCONDUCT_PATHS.save)
    await page.getByLabel('添加附件').setInputFiles(EVIDENCE)
    await button(page, '提交举报').click()
    await travel(page, -1)
    await button(page, '放弃并离开').waitFor()
    upload.release()
    await save.asked
    expect(await dialog(page, '举报正在提交').locator('.actions button').allInnerTexts()).toEqual(['继续等待'])
    expect(await asksBeforeUnload(page)).toBe(true)
    save.release()
    await dialog(page, '举报已提交').waitFor()
    expect([await page.getByRole('dialog').count(), await hash(page)]).toEqual([1, FORM])
  })

  test('whose answer was lost is not called unsent, and a second try gives the code', async () => {
    const [page, before] = [await filledForm(), await filed()]
    await page.route(`**${MISCONDUCT_PATHS.save}`, (route) => route.fetch().then(() => route.abort()), { times: 1 })
    await button(page, '提交举报').click()
    await page.getByRole('alert').filter({ hasText: '尚未收到查询码' }).waitFor()
    await tab(page).click()
    expect(await page.getByRole('dialog').innerText()).toContain('举报可能已经送达')
    await button(page, '返回表单').click()
    await button(page, '提交举报').click()
    await dialog(page, '举报已提交').waitFor()
    expect(await filed()).toBe(before + 1)
  })
})

describe('the receipt', () => {
  async function withReceipt() {
    const page = await filledForm()
    await button(page, '提交举报').click()
    return { page, code: await page.locator('.report-code').innerText(), receipt: dialog(page, '举报已提交') }
  }

  test.each(['with', 'without'])(
    'stays through Escape, the backdrop and a double click, %s `closedby`',
    async (support) => {
      const { page, receipt } = await withReceipt()
      if (support === 'without') await receipt.evaluate((element) => element.removeAttribute('closedby'))
      await page.mouse.click(5, 450)
      for (let press = 0; press < 4; press++) await page.keyboard.press('Escape')
      // The second half of a double click on "Submit", which lands where "Confirm" has appeared.
      await button(page, '确认').dispatchEvent('click', { detail: 2 })
      await receipt.waitFor()
      await button(page, '确认').click()
      expect([await page.getByLabel('举报内容').inputValue(), await asksBeforeUnload(page)]).toEqual(['', false])
    },
  )

  test('asks whether the code is saved before Back or its close button takes it away', async () => {
    const { page, code, receipt } = await withReceipt()
    for (const dismiss of [() => travel(page, -1), () => button(page, '关闭').click()]) {
      await dismiss()
      await dialog(page, '查询码保存好了吗？').waitFor()
      await page.keyboard.press('Escape')
      await eventually(() => page.getByRole('dialog').count()).toBe(1)
      expect([await receipt.locator('output').innerText(), await hash(page)]).toEqual([code, FORM])
    }
    expect(await asksBeforeUnload(page)).toBe(true)
    expect(await page.evaluate(() => JSON.stringify([localStorage, sessionStorage, history.state]))).not.toContain(code)

    await button(page, '关闭').click()
    await button(page, '已保存，关闭').click()
    expect([await page.getByRole('dialog').count(), await page.locator('.report-lookup input').inputValue()]).toEqual([
      0,
      code,
    ])
  })
})
