import type { Page } from 'playwright-core'
import { expect, test } from 'vitest'
import { CONTENT_PREFIX } from '../../protocol/content.js'
import { eventually, go, holdCalls, settled, useSite } from './site.js'

const site = useSite()
const ON_A_PHONE = { viewport: { width: 360, height: 740 }, reducedMotion: 'reduce' } as const

const openAnswers = (page: Page) =>
  page.locator('.faq details').evaluateAll((answers: HTMLDetailsElement[]) => answers.map(({ open }) => open))

test('Back finds the answers as they were left, and so the link below them', async () => {
  const page = await site.open('/#/contactUs', ON_A_PHONE)
  for (const answer of await page.locator('.faq details').all())
    await answer.evaluate((details) => {
      const toggled = new Promise((done) => details.addEventListener('toggle', done))
      details.querySelector('summary').click()
      return toggled
    })
  const link = page.locator('main a[href$="/contact"]')
  const onScreen = () => link.evaluate((element) => Math.round(element.getBoundingClientRect().top))
  await link.evaluate((element) => element.scrollIntoView({ block: 'center' }))
  const left = await onScreen()

  await go(page, '/contact')
  await page.goBack()
  await eventually(() => openAnswers(page)).toEqual([false, true, true])
  await eventually(onScreen).toBe(left)

  await go(page, '/culture')
  await go(page, '/contactUs')
  await eventually(() => openAnswers(page)).toEqual([true, false, false])
})

test('a list’s filters are not shown before its topics, and stay while the next answer is awaited', async () => {
  const page = await site.newPage(ON_A_PHONE)
  const keyword = page.locator('.list-filters input')
  const first = await holdCalls(page, `${CONTENT_PREFIX}/introduce/newsList*`)
  await page.goto('/#/companyDynamic')
  await first.asked
  await keyword.waitFor({ state: 'attached' })
  expect(await keyword.isVisible()).toBe(false)
  first.release()
  await settled(page)

  const next = await holdCalls(page, `${CONTENT_PREFIX}/introduce/newsList*`)
  await page.getByRole('button', { name: '科技创新' }).click()
  await next.asked
  expect(await keyword.isVisible()).toBe(true)
  next.release()
})

test('a chart has round marks on its axis, and gives its values the same decimals', async () => {
  const page = await site.open('/#/greenLowCarbon')
  const texts = (selector: string) => page.locator('.chart').first().locator(selector).allTextContents()
  await eventually(() => texts('.recharts-label')).toEqual(['1.26', '1.21', '1.15', '1.10', '1.03', '0.98'])
  expect(await texts('.recharts-yAxis-tick-labels text')).toEqual(['0.9', '1', '1.1', '1.2', '1.3'])

  await go(page, '/securities')
  const holdings = () => page.locator('.chart[data-kind=donut] b').allTextContents()
  await eventually(holdings).toEqual(['41.5', '17.0', '8.5', '5.8', '4.2', '23.0'])
})

test('a table that is set as cards keeps three years of short figures on one line', async () => {
  const page = await site.open('/en/#/esgAdminister', { viewport: { width: 320, height: 740 } })
  const cells = page.locator('[data-cards] tr', { hasText: 'Renewable electricity' }).locator('td')
  const tops = () => cells.evaluateAll((all) => all.map((cell) => cell.getBoundingClientRect().top))
  await eventually(() => cells.count()).toBe(3)
  expect(new Set(await tops()).size).toBe(1)
})
