import { mkdtempSync, readFileSync, rmSync } from 'node:fs'
import { request } from 'node:http'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { buffer } from 'node:stream/consumers'
import axe from 'axe-core'
import type { Browser, Page } from 'playwright-core'
import { afterAll, beforeAll, expect, test } from 'vitest'
import { launchChromium, newVisitor, PHONE } from '../support/browser.js'
import { listen } from '../support/http.js'
import { ADMIN_PASSWORD, serve, type Served } from '../support/serve.js'
import { everyRow, textsIn } from './traces.js'

const SOON = { timeout: 60_000 }
const SAVE = '/api/compliance/complaint/save/notoken'
/** Every typed value holds this, so that one search finds any of them. */
const SECRET = 'quokka'
const PHONE_DIGITS = '13912345678'
/** An item of the list that every browser is given and keeps. */
const PRIVATE_ROUTES_SETTING = /^\d=\/(honest|api\/compliance\/|api\/file\/|api\/v1\/complaints)$/
const EVIDENCE = { name: `${SECRET}.txt`, mimeType: 'text/plain', buffer: Buffer.from(`${SECRET} ledger`) }

const data = mkdtempSync(join(tmpdir(), 'watchpost-'))
let server: Served
let browser: Browser
let proxy: Awaited<ReturnType<typeof listen>>
/** Everything that the browser sent, beacons included. */
const sent: { url: string; body: Buffer }[] = []
let loseSaveReplies = false

beforeAll(async () => {
  ;[server, browser] = await Promise.all([serve({ data }), launchChromium()])
  proxy = await listen(async (incoming, outgoing) => {
    const { url = '', method, headers } = incoming
    const body = await buffer(incoming).catch(() => undefined)
    if (!body) return
    sent.push({ url, body })
    const forward = request(server.origin + url, { method, headers }, (reply) => {
      if (loseSaveReplies && url === SAVE) return void outgoing.destroy()
      reply.pipe(outgoing.writeHead(reply.statusCode!, reply.headers))
    })
    forward.on('error', () => outgoing.destroy()).end(body)
  })
})
afterAll(async () => {
  await browser.close()
  proxy.stop()
  await server.stop()
  rmSync(data, { recursive: true })
})

const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true })
const uploaded = () =>
  sent.filter(({ url }) => url.startsWith('/wf')).flatMap(({ url, body }) => [url, ...textsIn(body)])
const matching = (texts: string[], pattern: RegExp) =>
  texts.filter((text) => pattern.test(text)).map((text) => text.slice(0, 200))

async function seriousFaults(page: Page) {
  await page.evaluate(axe.source)
  const { violations } = await page.evaluate(() => (window as any).axe.run('main'))
  return violations.filter(({ impact }: any) => /serious|critical/.test(impact)).map(({ id }: any) => id)
}

test('the form says what is wrong, keeps its text through a failure, and files once', async () => {
  const context = await newVisitor(browser, { viewport: PHONE, permissions: ['clipboard-read', 'clipboard-write'] })
  const page = await context.newPage()
  await page.goto(`${proxy.origin}/#/honest/report`)
  await page.getByLabel('举报主题').fill('重复报销')
  await page.getByLabel('联系电话').fill('12345')
  await page.getByLabel('举报人姓名', { exact: true }).fill('甲')
  await page.getByLabel('添加附件').setInputFiles([EVIDENCE, { ...EVIDENCE, name: 'run.exe' }])
  await button(page, '提交举报').click()
  expect(await page.locator('.report-form').innerText()).toMatch(/请填写举报内容.*请填写被举报人姓名.*run\.exe.*11 位/s)
  expect(await page.evaluate(() => document.activeElement?.getAttribute('name'))).toBe('content')
  expect(await seriousFaults(page)).toEqual([])

  await page.getByLabel('举报内容').fill('同一张运单报销了两次。')
  await page.getByLabel('被举报人姓名').fill('某调度员')
  await page.getByLabel('匿名举报').check()
  await button(page, '取消').click()
  await button(page, '关闭').click()
  loseSaveReplies = true
  await button(page, '提交举报').click()
  await page.getByRole('alert').filter({ hasText: '无法连接服务器' }).waitFor()
  expect(await page.getByLabel('举报内容').inputValue()).toBe('同一张运单报销了两次。')

  loseSaveReplies = false
  await button(page, '提交举报').evaluate((submit: HTMLElement) => [submit.click(), submit.click()])
  await button(page, '复制查询码').click()
  await page.getByText('已复制').waitFor()
  const queryCode = await page.evaluate(() => navigator.clipboard.readText())
  expect(queryCode).toBe(await page.locator('.report-code').innerText())
  await button(page, '确认').click()
  await expect.poll(() => page.getByLabel('举报内容').inputValue(), SOON).toBe('')
  expect((await server.api('/complaints')).complaints).toMatchObject([{ anonymous: true, attachmentCount: 1 }])
  expect(sent.filter(({ url }) => url === '/api/file/v4/upload')).toHaveLength(1)
  expect(sent.filter(({ url, body }) => url === SAVE && body.includes('甲'))).toEqual([])

  await server.stop('SIGKILL')
  server = await serve({ data })
  await button(page, '查询').click()
  await page.getByText('已受理').waitFor()
  await context.close()
})

test('a reporter leaves no trace in any upload, record or log, and nor does whoever reads the report', async () => {
  const context = await newVisitor(browser)
  let page = await context.newPage()
  const replayed = async () => {
    const { replays } = await server.api('/projects/monitor1/replays')
    const all = await Promise.all(replays.map(({ id }: any) => server.api(`/projects/monitor1/replays/${id}/events`)))
    return all.flatMap(({ events }) => events)
  }
  const flush = () =>
    page.evaluate(() => {
      for (const value of ['hidden', 'visible']) {
        Object.defineProperty(document, 'visibilityState', { value, configurable: true })
        Object.defineProperty(document, 'hidden', { value: value === 'hidden', configurable: true })
        document.dispatchEvent(new Event('visibilitychange', { bubbles: true }))
      }
    })
  /** Shows that recording is on, and that the search below can read what it sends. */
  async function waitUntilReplayHas(text: string) {
    const has = async () => {
      await page.mouse.move(5, 300 + (sent.length % 50))
      await page.clock.runFor(2000)
      await flush()
      return [uploaded(), textsIn(await replayed())].every((texts) => texts.some((each) => each.includes(text)))
    }
    await expect.poll(has, SOON).toBe(true)
  }

  await page.clock.install()
  await page.goto(`${proxy.origin}/en/#/culture`)
  await waitUntilReplayHas('Our culture')
  const link = page.locator('footer a[href*="/honest"]')
  await link.hover()
  await page.clock.runFor(3000)
  await link.click({ delay: 50 })
  await page.getByRole('link', { name: 'Report online' }).first().click()

  await page.getByLabel('Subject').waitFor()
  for (const input of await page.locator('.report-form .field').all()) await input.fill(`${SECRET}@example.com`)
  await page.getByLabel('Mobile number').fill(`+86 ${PHONE_DIGITS}`)
  await page.getByLabel('Add files').setInputFiles(EVIDENCE)
  await page.evaluate((text) => void setTimeout(() => Promise.reject(new Error(text))), SECRET)
  await page.clock.runFor(20_000)
  await button(page, 'Submit report').click()
  const queryCode = await page.locator('.report-code').innerText()
  await button(page, 'Confirm').click()
  await button(page, 'Look up').click()
  await page.getByText('No reply yet').waitFor()
  await flush()
  await page.getByRole('link', { name: 'Integrity notices' }).click()
  await page.getByText('false weights at a pig sale').waitFor()
  await page.clock.runFor(20_000)
  await flush()
  const left = await page.evaluate(() => JSON.stringify([{ ...localStorage }, { ...sessionStorage }, document.cookie]))
  const userAgent = await page.evaluate(() => navigator.userAgent)
  await page.close()
  page = await context.newPage()

  await server.api('/accounts', { username: 'officer', password: ADMIN_PASSWORD, role: 'compliance' })
  await page.goto(`${proxy.origin}/admin/`)
  const dashboardIsRecorded = async () => {
    await page.clock.runFor(2000)
    await flush()
    return (await server.records('monitor2')).length > 0
  }
  await expect.poll(dashboardIsRecorded, SOON).toBe(true)
  await server.signIn(context, 'officer')
  await page.reload()
  await page.getByRole('link', { name: `${SECRET}@example.com` }).click()
  await page.getByText(PHONE_DIGITS).waitFor()
  const [download] = await Promise.all([page.waitForEvent('download'), page.getByText(EVIDENCE.name).click()])
  expect(readFileSync(await download.path())).toEqual(EVIDENCE.buffer)
  await page.getByLabel('Reply to the reporter').fill(`Thank you, ${SECRET}.`)
  await button(page, 'Save').click()
  await page.getByRole('heading', { name: 'History' }).waitFor()
  await page.clock.runFor(20_000)
  await flush()
  await context.close()

  const records = [...(await server.records('monitor1')), ...(await server.records('monitor2'))]
  const events = await replayed()
  const seen = (type: string) => records.filter((record) => record.type === type).map((record) => record.completeUrl)
  for (const type of ['CUSTOMER_PV', 'EVENT']) {
    expect(seen(type).join()).toContain('/culture')
  }

  await server.stop()
  const rows = await everyRow(data)
  const reports = rows.filter(({ kind }) => kind?.startsWith('complaint'))
  const others = rows.filter((row) => !reports.includes(row))
  const everything = [...uploaded(), ...textsIn([records, events, others, left]), server.output()].filter(
    (text) => !PRIVATE_ROUTES_SETTING.test(text),
  )
  const typed = `${SECRET}|${PHONE_DIGITS}|${queryCode}`
  const shown =
    'Make a report|What happened|false weights|report-(page|form)|ReportPage|/api/compliance|/api/file|complaints'
  expect(matching(everything, new RegExp(`${typed}|${shown}`))).toEqual([])
  // Every visitor's copy of any page has a link to the section. Nothing else may name it.
  const unlinked = everything.map((text) => text.replace(/href="?[^"\s]*\/honest\b/g, ''))
  expect(matching(unlinked, /(\/|%2F)honest\b/i)).toEqual([])
  expect(matching(textsIn(records), /Report online/)).toEqual([])

  const linkIds = new Set<number>()
  const findLinks = (node: any, inLink = false) => {
    const isLink = inLink || /\/honest$/.test(node.attributes?.href)
    if (isLink) linkIds.add(node.id)
    node.childNodes?.forEach((child: any) => findLinks(child, isLink))
  }
  for (const { data } of events) {
    if (data.node) findLinks(data.node)
    // The recorder may start before the site is drawn, and then the links come as changes.
    for (const { node, parentId } of data.adds ?? []) findLinks(node, linkIds.has(parentId))
  }
  expect(linkIds.size).toBeGreaterThan(0)
  expect(events.filter(({ data }) => [data, ...(data.positions ?? [])].some(({ id }) => linkIds.has(id)))).toEqual([])

  const marks = ['127.0.0.1', userAgent, records[0].customerKey, records[0].sessionId]
  expect(textsIn(reports).filter((text) => marks.some((mark) => text.includes(mark)))).toEqual([])
  expect(JSON.stringify(reports)).toContain(PHONE_DIGITS)
})
