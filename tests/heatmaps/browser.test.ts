import { readFileSync } from 'node:fs'
import type { Browser, BrowserContext, Page } from 'playwright-core'
import { afterAll, beforeAll, expect, test, vi } from 'vitest'
import { DESKTOP, launchChromium, newVisitor, PHONE } from '../support/browser.js'
import { listen } from '../support/http.js'
import { serve, type Served } from '../support/serve.js'
import { SHOP_CSS, shopPage } from './shop.js'

const PROJECT = 'monitor7'
const BUY = /button\[normalize-space\(\)="Buy now"\]$/
const PATIENT = { timeout: 30_000 }

let server: Served
let browser: Browser
let shop: Awaited<ReturnType<typeof listen>>
let staff: BrowserContext
let variant = {}

const report = (name: string, query = '') => server.api(`/projects/${PROJECT}/reports/${name}?${query}`)
const backdrop = async (width: string, page = '/') =>
  (await server.api(`/projects/${PROJECT}/heatmap-backdrop?page=${page}&width=${width}`)).backdrop
const flush = (page: Page) => page.evaluate('WatchpostTracker.flush()')

async function visit(viewport: typeof PHONE, path = '/') {
  const page = await (await newVisitor(browser, { viewport })).newPage()
  const greeted = page.waitForResponse(/initCf/)
  await page.goto(shop.origin + path)
  await (await greeted).finished()
  return page
}

/** Waits until the page's tracker has taken in initCf's answer, and then reports its view. */
async function reportView(page: Page) {
  await page.waitForFunction(() => Object.values(localStorage).some((value) => value.includes('marquee')))
  await flush(page)
}

/** Where a fraction of an element of the snapshot is on the dashboard's screen, and the heat painted there. */
function spot(page: Page, selector: string, x: number, y: number) {
  return page.evaluate(
    ({ selector, x, y }) => {
      const frame = document.querySelector<HTMLIFrameElement>('.heat-frame iframe')
      const box = frame?.contentDocument!.querySelector(selector)?.getBoundingClientRect()
      const canvas = document.querySelector<HTMLCanvasElement>('.heat-screen canvas')
      if (!frame || !box || !canvas?.width) return { x: 0, y: 0, alpha: -1 }
      const across = (box.x + x * box.width) / frame.offsetWidth
      const down = (box.y + y * box.height) / frame.offsetHeight
      const [, , , alpha] = canvas
        .getContext('2d')!
        .getImageData(across * canvas.width, down * canvas.height, 1, 1).data
      const screen = frame.getBoundingClientRect()
      return { x: screen.x + across * screen.width, y: screen.y + down * screen.height, alpha: alpha! }
    },
    { selector, x, y },
  )
}
const expectHot = (page: Page, ...at: [string, number, number]) =>
  expect.poll(async () => (await spot(page, ...at)).alpha, PATIENT).toBeGreaterThan(150)

beforeAll(async () => {
  ;[server, browser] = await Promise.all([serve({ args: ['--no-site'] }), launchChromium()])
  await server.api('/projects', { id: PROJECT, name: 'Shop' })
  shop = await listen(({ url }, response) => {
    const isStyle = url === '/shop.css'
    response.writeHead(200, { 'content-type': isStyle ? 'text/css' : 'text/html', 'x-frame-options': 'DENY' })
    response.end(isStyle ? SHOP_CSS : shopPage(server.origin, PROJECT, variant))
  })
  staff = await newVisitor(browser, { locale: 'en-GB' })
  await server.signIn(staff)

  for (const [viewport, width, x] of [[DESKTOP, 'desktop', 360] as const, [PHONE, 'phone', 60] as const]) {
    const page = await visit(viewport)
    await reportView(page)
    await vi.waitUntil(() => backdrop(width), PATIENT)
    await page.getByText('Buy now').click({ position: { x, y: 30 } })
    await page.evaluate(() => document.querySelector('main')!.scrollTo(0, 1000))
    await page.getByText('Subscribe').click()
    await page.getByText('Menu').click()
    await page.getByText('Offers').click()
    await flush(page)
    await page.context().close()
    // A release renames the class between the two visits.
    variant = { buttonClass: 'css-9f3k2' }
  }
}, 120_000)

afterAll(async () => {
  await browser?.close()
  shop?.stop()
  await server?.stop()
})

test('a snapshot holds the styles, and no masked text, field value or blocked content', async () => {
  const stored = JSON.stringify(await backdrop('phone'))
  for (const kept of ['Buy now', 'Hello', 'max-width: 767px']) expect(stored).toContain(kept)
  expect(stored).not.toMatch(/Wang|SAVE-42|csrf-|Card 4111|Math\.random/)
})

test('clicks keep their element when its class changes', async () => {
  const { pathList } = await report('heatmap', 'page=/')
  expect(pathList.filter(({ xPath }: any) => BUY.test(xPath))).toMatchObject([{ count: 2, userCount: 2 }])
})

test('five clicks lead from the dashboard to a tracked phone button, with its past', async () => {
  const page = await staff.newPage()
  await page.goto(`${server.origin}/admin/overview?project=${PROJECT}&tz=UTC`)
  await page.getByRole('link', { name: 'Heat maps' }).click()
  await page.getByRole('link', { name: '/', exact: true }).click()

  await expectHot(page, '.cards button', 0.9, 0.5)
  expect((await spot(page, '.cards button', 0.2, 0.5)).alpha).toBe(0)
  expect(await page.locator('iframe').getAttribute('sandbox')).toBe('allow-same-origin')
  expect(await page.locator('iframe').evaluate((frame: any) => frame.contentDocument.compatMode)).toBe('CSS1Compat')

  await page.getByText('Phone', { exact: false }).click()
  await page.locator('iframe[width="390"]').waitFor()
  await expectHot(page, '.cards button', 0.2, 0.5)
  expect((await spot(page, '.cards button', 0.8, 0.5)).alpha).toBe(0)

  const button = await spot(page, '.cards button', 0.5, 0.5)
  await page.mouse.click(button.x, button.y)
  await page.getByLabel('Event name').fill('Buy on phone')
  await page.getByRole('button', { name: 'Track this' }).click()
  await page.getByText('Count 2 · People 2').waitFor()
  expect(await report('trackedElements')).toMatchObject([{ name: 'Buy on phone', xPath: expect.stringMatching(BUY) }])
  await page.close()
})

test('heat follows a panel that scrolls under a fixed header, and hidden elements are reported', async () => {
  const page = await staff.newPage()
  await page.goto(`${server.origin}/admin/heatmaps/map?project=${PROJECT}&path=/&width=phone`)
  await page.getByText('Not drawn: 1 (25%)').waitFor()
  await page.getByRole('row', { name: /Offers.*Hidden/ }).waitFor()
  await page.getByRole('row', { name: /Subscribe/ }).click()
  await expectHot(page, '#subscribe', 0.5, 0.5)
  await expectHot(page, '#menu', 0.5, 0.5)

  const download = page.waitForEvent('download')
  await page.getByRole('button', { name: 'Export CSV' }).click()
  const csv = readFileSync(await (await download).path(), 'utf8')
  expect(csv).toContain('"Subscribe","//button[@id=""subscribe""]",,25,1,1')

  const { reach } = await report('heatmap', 'page=/&kind=scroll&width=phone')
  expect([reach[50], reach[60]]).toEqual([1, 0])
  await page.close()
})

test('a later click on the tracked button is counted once, with no deploy', async () => {
  const [{ pointId }] = await report('trackedElements')
  const page = await visit(PHONE)
  await page.waitForFunction(() => performance.getEntries().some(({ name }) => name.endsWith('/points.js')))
  let clicks = 0
  // The bundle may be fetched but not yet started, so click until it has named one.
  await expect
    .poll(async () => {
      await page.getByText('Buy now').click()
      await page.getByText('Hello').click()
      clicks++
      await flush(page)
      return (await server.records(PROJECT, 'EVENT')).some((record) => record.pointId === pointId)
    }, PATIENT)
    .toBe(true)
  expect((await report('trackedElements'))[0].count).toBe(2 + clicks)
  expect(await page.evaluate(() => performance.getEntries().some(({ name }) => name.endsWith('/capture.js')))).toBe(
    false,
  )
  await page.context().close()
})

test('the live overlay draws, picks without pressing, saves a backdrop and records nothing', async () => {
  const uploads: string[] = []
  staff.on('request', (request) => {
    if (/wfEvent\/(upEvents|snapshot)/.test(request.url())) uploads.push(request.url())
  })
  const dashboard = await staff.newPage()
  await dashboard.goto(`${server.origin}/admin/heatmaps/map?project=${PROJECT}&path=/`)
  await dashboard.getByRole('button', { name: 'Open on the live page' }).click()
  const opened = staff.waitForEvent('page')
  await dashboard.getByRole('button', { name: 'Open', exact: true }).click()
  const page = await opened
  await page.getByText('Total 4 · People 1 · At desktop width').waitFor()

  const alphaOn = async (selector: string) => {
    const { x, y, width, height } = (await page.locator(selector).boundingBox())!
    const read = (canvas: any, at: number[]) => canvas.getContext('2d').getImageData(...at, 1, 1).data[3]
    return page.locator('watchpost-overlay canvas').evaluate(read, [x + width / 2, y + height / 2])
  }
  await page.locator('#menu').click()
  await expect.poll(() => alphaOn('#drawer button'), PATIENT).toBeGreaterThan(150)

  await page.getByRole('button', { name: 'Pick an element' }).click()
  await page.locator('#drawer button').click()
  expect(await page.locator('#drawer').isVisible()).toBe(true)
  await page.getByRole('button', { name: 'Track this' }).click()
  await page.getByText('“Offers” is now tracked. Count so far: 2.').waitFor()

  await page.getByRole('button', { name: 'Save as backdrop' }).click()
  await page.getByText('Saved.').waitFor()
  const saved = await backdrop('desktop')
  expect(saved).toMatchObject({ pinned: true, url: `${shop.origin}/` })
  expect(JSON.stringify(saved)).not.toMatch(/watchpost.overlay|Wang/)

  await page.getByRole('link', { name: 'About' }).click()
  await page.getByText('Total 0').waitFor()
  await flush(page)
  expect(uploads).toEqual([])
  await Promise.all([page.close(), dashboard.close()])
})

test('a marker that the dashboard did not issue shows only a message, in Chinese too', async () => {
  const page = await (await newVisitor(browser, { locale: 'zh-CN' })).newPage()
  await page.goto(`${shop.origin}/?watchpost_overlay=guess`)
  expect(await page.getByRole('alert').textContent()).toContain('链接已过期或无效')
  expect(await page.locator('watchpost-overlay li').count()).toBe(0)
  await page.context().close()
})

test('a page that turns private or loses consent before its snapshot sends none', async () => {
  variant = { attributes: 'data-private-routes="/secret"' }
  for (const leave of ['history.pushState(0, "", "/secret")', 'WatchpostTracker.setConsent(false)']) {
    const page = await visit(PHONE, '/fresh')
    await page.clock.install()
    await page.route('**/capture.js', async (route) => {
      await page.evaluate(leave)
      await route.continue()
    })
    const sent: string[] = []
    page.on('request', (request) => sent.push(request.url()))
    const loaded = page.waitForEvent('requestfinished', (request) => request.url().endsWith('/capture.js'))
    await reportView(page)
    await loaded
    await page.evaluate(`import('${server.origin}/sdk/capture.js').then(() => {})`)
    await page.clock.runFor(5000)
    await page.evaluate(() => fetch('/shop.css').then(() => {}))
    expect(sent.filter((url) => url.includes('/snapshot/'))).toEqual([`${server.origin}/wfEvent/snapshot/offer`])
    await page.context().close()
  }
})
