import type { Page } from 'playwright-core'
import { describe, expect, test } from 'vitest'
import { CONTENT_PREFIX } from '../../protocol/content.js'
import { PHONE } from '../support/browser.js'
import { eventually, go, holdCalls, settled, useSite } from './site.js'

const site = useSite()
const ON_A_PHONE = { viewport: PHONE, reducedMotion: 'reduce' } as const
const CONTENT = `${CONTENT_PREFIX}/**`

const top = (page: Page) => page.evaluate(() => scrollY)
const hash = (page: Page) => page.evaluate(() => location.hash)
const scroll = (page: Page, top: number) => page.evaluate((top) => (scrollTo(0, top), scrollY), top)
const nextFrames = (page: Page) =>
  page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))))

/** The page must be whole before it is judged or scrolled: what arrives above the window moves the window. */
async function expectBackAt(page: Page, place: number) {
  await eventually(() => top(page).catch(() => 'between documents')).toBe(place)
  await settled(page)
  await nextFrames(page)
  expect(await top(page)).toBe(place)
}

describe('the place on a page', () => {
  test('is the top for a new route, and is kept for each entry apart', async () => {
    const page = await site.open('/#/', ON_A_PHONE)
    const seen = []
    for (const [place, next] of [
      [1500, '/culture'],
      [400, '/'],
    ] as const) {
      await scroll(page, place)
      await go(page, next)
      seen.push(await top(page))
    }
    expect(seen).toEqual([0, 0])
    await scroll(page, 900)
    for (const [steps, place] of [
      [-2, 1500],
      [1, 400],
      [1, 900],
    ]) {
      await page.evaluate((steps) => history.go(steps), steps)
      await expectBackAt(page, place)
    }
  })

  /** Reads a list's second page to its end, opens an article, and comes Back before the list does. */
  async function backToSlowList() {
    const page = await site.open(`/#/search?key=${encodeURIComponent('猪')}`, ON_A_PHONE)
    await page.getByLabel('第 2 页').click()
    await settled(page)
    const rows = await page.locator('.rows').innerText()
    const place = await scroll(page, 1e5)
    await go(page, '/details?id=open-farm-day')
    const list = await holdCalls(page, CONTENT)
    await page.goBack()
    await list.asked
    await nextFrames(page)
    expect(await top(page)).toBeLessThan(place)
    return { page, rows, place, list }
  }

  test('is found again in a list that arrives late, on the same page of it', async () => {
    const { page, rows, place, list } = await backToSlowList()
    list.release()
    await eventually(() => top(page)).toBe(place)
    expect(await page.locator('.rows').innerText()).toBe(rows)
  })

  test('is not forgotten by passing through before the list arrived', async () => {
    const { page, place, list } = await backToSlowList()
    await page.goForward()
    list.release()
    await settled(page)
    await page.goBack()
    await eventually(() => top(page)).toBe(place)
  })

  test.each([
    ['the wheel', (page: Page) => page.mouse.wheel(0, -1e5)],
    ['a key', (page: Page) => page.keyboard.press('Home')],
    ['any other means', (page: Page) => scroll(page, 0)],
  ])('is given up once the visitor scrolls by %s', async (_means, scrollUp) => {
    const { page, list } = await backToSlowList()
    await scrollUp(page)
    await eventually(() => top(page)).toBe(0)
    await nextFrames(page)
    list.release()
    await settled(page)
    await nextFrames(page)
    expect(await top(page)).toBe(0)
  })

  test('stays put when a list’s topics arrive above it, unless the visitor has moved on to read something', async () => {
    const page = await site.open('/#/companyDynamic', ON_A_PHONE)
    const onScreen = () => page.locator('.paged').evaluate((list) => list.getBoundingClientRect().top)
    async function reloadBeforeList(place: number) {
      await scroll(page, place)
      const list = await holdCalls(page, `${CONTENT_PREFIX}/introduce/newsList*`)
      await page.reload()
      await list.asked
      await eventually(() => top(page)).toBe(place)
      return list
    }

    const first = await reloadBeforeList(700)
    first.release()
    await expectBackAt(page, 700)

    const second = await reloadBeforeList(800)
    await scroll(page, 700)
    await nextFrames(page)
    const before = await onScreen()
    second.release()
    await settled(page)
    await nextFrames(page)
    expect(await top(page)).toBeGreaterThan(700)
    // The window moves by whole pixels, and the topics' height has a fraction.
    expect(Math.abs((await onScreen()) - before)).toBeLessThan(1)
  })

  test('outlasts a reload, the other language and another site, as do the pages before it', async () => {
    const page = await site.open('/#/', ON_A_PHONE)
    await scroll(page, 1500)
    await go(page, '/companyDynamic')
    await scroll(page, 700)
    await page.reload()
    await expectBackAt(page, 700)
    for (const [away, place] of [
      ['/en/#/companyDynamic', 800],
      ['https://example.com/', 600],
    ] as const) {
      await scroll(page, place)
      await page.goto(away)
      await page.goBack({ waitUntil: 'commit' })
      await expectBackAt(page, place)
    }
    await page.evaluate(() => history.back())
    await expectBackAt(page, 1500)
  })

  test('is kept in the integrity section too, but never in storage', async () => {
    const page = await site.open('/#/honest', ON_A_PHONE)
    await scroll(page, 500)
    await go(page, '/honest/list')
    await page.goBack()
    await eventually(() => top(page)).toBe(500)
    await page.reload()
    expect(await page.evaluate(() => Object.keys(sessionStorage))).toEqual(['watchpost:off'])
  })
})

describe('what covers a page', () => {
  const COVERS = [
    ['a banner’s video', '/', '.play-button', 'dialog', 'dialog button'],
    ['a list’s video', '/opticCentre', '.play-overlay', 'dialog', 'dialog button'],
    ['the phone’s menu', '/introduction', '.hamburger', '.mobile-menu', '.hamburger'],
  ]

  test.each(COVERS)(
    '%s is closed by Back, and its button leaves no dead entry',
    async (_, path, open, cover, close) => {
      const page = await site.open('/#/culture', ON_A_PHONE)
      await go(page, path)
      const heading = await page.waitForSelector('main h1')
      await page.locator(open).first().click()
      await page.locator(cover).waitFor()
      const place = await top(page)
      await page.goBack()
      await page.locator(cover).waitFor({ state: 'hidden' })
      expect([await hash(page), await top(page), await heading.isVisible()]).toEqual([`#${path}`, place, true])

      await page.goForward()
      await page.locator(cover).waitFor()
      await page.locator(close).click()
      await page.locator(cover).waitFor({ state: 'hidden' })
      await page.goBack()
      expect(await hash(page)).toBe('#/culture')
    },
  )

  test('a link that is followed from the open menu is one step from the page beneath', async () => {
    const page = await site.open('/#/culture', { ...ON_A_PHONE, hasTouch: true })
    for (const link of [page.locator('.mobile-menu').getByText('首页'), page.locator('.site-header .logo')]) {
      await page.locator('.hamburger').tap()
      await link.tap()
      await page.waitForURL('/#/')
      await page.goBack()
      expect([await hash(page), await page.locator('.hamburger').getAttribute('aria-expanded')]).toEqual([
        '#/culture',
        'false',
      ])
    }
  })

  test('is no page view', async () => {
    const page = await site.open('/?covered#/', ON_A_PHONE)
    for (const open of ['.play-button', '.hamburger']) {
      await page.locator(open).first().click()
      await page.goBack()
    }
    await go(page, '/culture')
    await page.goto('about:blank')
    const views = async () =>
      (await site.server().records('monitor1'))
        .filter(({ completeUrl }) => completeUrl.includes('?covered'))
        .filter(({ type, pointId }) => type === 'CUSTOMER_PV' || String(pointId) === '271')
        .map(({ completeUrl }) => new URL(completeUrl).hash)
        .sort()
    await eventually(views).toEqual(['#/', '#/', '#/culture', '#/culture'])
  })
})
