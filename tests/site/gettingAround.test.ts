import type { Page } from 'playwright-core'
import { expect, test } from 'vitest'
import { article, contentCopy, page as pageOf } from '../content/contentCopy.js'
import { legibilityFaults } from './legibility.js'
import { PATIENCE, go, useSite } from './site.js'

const NARROWEST = { width: 360, height: 740 }
const run = <Item>(length: number, make: (at: number) => Item) => Array.from({ length }, (_, at) => make(at))
const chart = (kind: string, labels: string[], ...values: ((at: number) => number)[]) => ({
  type: 'chart',
  kind,
  unit: 'Unit',
  labels,
  series: values.map((value, index) => ({ name: `Series ${index}`, values: run(labels.length, value) })),
})
const NAMES = ['Local growers and co-operatives', 'Internationalisation', '本地种植户与农民专业合作社直供', 'Rest']

const content = contentCopy({
  ...Object.fromEntries(
    run(60, (at) => [
      `articles/n${at}.yaml`,
      article({
        date: `${2020 - (at % 2)}-01-01`,
        topic: at < 30 ? 'market' : 'people',
        title: at % 10 ? `Story ${at}` : `Numbat ${at}`,
      }),
    ]),
  ),
  'articles/branch.yaml': article({ type: 'party' }),
  'articles/press.yaml': article({ type: 'media' }),
  'pages/companyProfile/culture.yaml': pageOf(
    chart('bar', NAMES, (at) => 1234567 * at),
    chart(
      'bar',
      run(12, (at) => `Month ${at}`),
      (at) => at - 4.5,
      (at) => 100 * at,
      (at) => -9000 * at,
    ),
    chart('bar', ['A', 'B'], (at) => at * 9 - 5),
    chart('line', NAMES, (at) => at / 1000),
    chart(
      'line',
      run(12, (at) => String(2010 + at)),
      (at) => at,
      (at) => 12 - at,
    ),
    chart(
      'line',
      run(28, (at) => `2020-02-${String(at + 1).padStart(2, '0')}`),
      (at) => 25 + at / 100,
    ),
    { type: 'table', columns: run(12, (at) => `Column ${at}`), rows: run(2, () => run(12, (at) => NAMES[at % 4])) },
    { type: 'table', columns: ['Name', 'Address'], rows: [['Sales', `${'long'.repeat(20)}@example.com`]] },
  ),
})
const site = useSite({ args: ['--content', content] })

const texts = (page: Page, selector: string) => expect.poll(() => page.locator(selector).allInnerTexts(), PATIENCE)
const address = (page: Page) => page.url().slice(site.server().origin.length)

test('an address without its hash opens the page that was meant', async () => {
  for (const [typed, meant] of [
    ['/en/Introduction/', '/en/#/introduction'],
    ['/news/n3', '/#/details?id=n3'],
    ['/index.html#/financial', '/#/financial'],
  ]) {
    expect(address(await site.open(typed))).toBe(meant)
  }
})

test('an unknown address is the not-found page in its language, and its search box works', async () => {
  const page = await site.newPage()
  for (const [typed, heading] of [
    ['/news/123#comments', '页面不存在'],
    ['/media/files/gone.pdf', '页面不存在'],
    ['/EN/news/123', 'Page not found'],
    ['/media/files/gone.pdf', 'Page not found'],
  ]) {
    expect((await page.goto(typed)).status()).toBe(404)
    await texts(page, 'h1').toEqual([heading])
  }
  await page.locator('main input').fill('numbat')
  await page.keyboard.press('Enter')
  await texts(page, '.result-count').toEqual(['6 results for “numbat”'])
  expect(address(page)).toBe('/en/#/search?key=numbat')
})

test('a search of over 100 characters says so, and keeps the words for editing', async () => {
  const page = await site.open('/#/search')
  for (const [length, message] of [
    [101, '关键词最多 100 个字，现在有 101 个字'],
    [100, '找到 0 条'],
  ] as const) {
    await page.locator('main input').fill('鑫'.repeat(length))
    await page.keyboard.press('Enter')
    await texts(page, '.result-count').toEqual([expect.stringContaining(message)])
    expect(await page.locator('main input').inputValue()).toHaveLength(length)
  }
})

test('in English, a Chinese-only article leads to the first page of its section', async () => {
  const page = await site.open('/#/details?id=branch')
  await page.getByTitle('切换语言').click()
  await page.getByRole('link', { name: 'English' }).click()
  await page.waitForURL('/en/#/introduction')
  // A page that comes back from the browser's cache has no load event.
  await page.goBack({ waitUntil: 'commit' })
  expect(address(page)).toBe('/#/details?id=branch')
  await page.goto('/en/news/press', { waitUntil: 'commit' })
  await page.waitForURL('/en/#/companyDynamic')
})

test('the pager shows its gaps in one row on a phone, and a page past the end is the last', async () => {
  const page = await site.open('/en/#/companyDynamic?page=99', { viewport: NARROWEST })
  await texts(page, '.pager div > *').toEqual(['1', '…', '6', '7', '8', '9', '10'])
  expect([address(page), await page.getByLabel('Next page').isDisabled()]).toEqual([
    '/en/#/companyDynamic?page=10',
    true,
  ])
  await page.getByLabel('Page 7').click()
  await texts(page, '[aria-current=page]:is(.pager *)').toEqual(['7'])
  await page.getByLabel('Previous page').click()
  await texts(page, '.pager div > *').toEqual(['1', '…', '5', '6', '7', '…', '10'])
  const tops = await page
    .locator('.pager div button')
    .evaluateAll((all) => all.map((one) => (one as HTMLElement).offsetTop))
  expect(new Set(tops).size).toBe(1)
})

test('news narrows by year, topic and keyword, keeps them in the address, and offers a way out of an empty list', async () => {
  const page = await site.open('/en/#/companyDynamic?page=3')
  await page.getByLabel('Filter by year').selectOption('2020')
  await texts(page, '.list-filters [role=status]').toEqual(['30 matches'])
  await page.getByLabel('Keyword').fill(' numbats ')
  await page.keyboard.press('Enter')
  await texts(page, '.list-filters [role=status]').toEqual(['6 matches'])
  await page.getByRole('button', { name: 'Markets' }).click()
  await texts(page, '.list-filters [role=status]').toEqual(['3 matches'])
  expect(address(page)).toBe('/en/#/companyDynamic?year=2020&key=numbats&topic=market')

  await page.locator('.rows a').first().click()
  await page.locator('article h1').waitFor()
  await page.goBack()
  await texts(page, '.rows h3').toEqual(run(3, () => expect.stringContaining('Numbat')))
  expect(await page.getByLabel('Keyword').inputValue()).toBe('numbats')

  await page.getByLabel('Filter by year').selectOption('2019')
  await page.getByRole('button', { name: 'Clear the filters' }).click()
  await texts(page, '.pager p').toEqual(['60 in all'])
  expect([address(page), await page.getByLabel('Keyword').inputValue()]).toEqual(['/en/#/companyDynamic', ''])
})

test('the keyboard goes on from the top of a list after its last page is reached, or its filters are cleared', async () => {
  const page = await site.open('/en/#/companyDynamic?page=9')
  await page.getByLabel('Next page').press('Enter')
  await texts(page, '[aria-current=page]:is(.pager *)').toEqual(['10'])
  await page.keyboard.press('Tab')
  await texts(page, '.rows li:first-child :focus').toHaveLength(1)

  await go(page, '/companyDynamic?key=zebra')
  await page.getByRole('button', { name: 'Clear the filters' }).press('Enter')
  await texts(page, '.pager p').toEqual(['60 in all'])
  await page.keyboard.press('Tab')
  await texts(page, '.list-filters :focus').toEqual(['All'])
})

test('awkward tables and charts stay legible as the window changes', async () => {
  const page = await site.open('/en/#/culture')
  for (const width of [1440, 360, 720, 320, 1024]) {
    await page.setViewportSize({ width, height: 800 })
    await expect.poll(() => legibilityFaults(page), { ...PATIENCE, message: `at ${width}` }).toEqual([])
  }
})

test('the check of legibility notices each fault that it looks for', async () => {
  const page = await site.open('/en/#/culture', { viewport: NARROWEST })
  await legibilityFaults(page)
  await page.evaluate(() => {
    document.querySelector('.table-box').removeAttribute('data-cards')
    document.querySelector('.recharts-cartesian-axis-tick-value').remove()
  })
  await page.addStyleTag({ content: '.plot text { font-size: 40px } td::before { content: none !important }' })
  const faults = (await legibilityFaults(page)).join('\n')
  for (const fault of ['hidden column', 'unnamed column', 'dropped label', 'cut label', 'overlaps'])
    expect(faults).toContain(fault)
})

test('the English financial chart is in the unit of the table below it', async () => {
  const page = await site.open('/en/')
  await go(page, '/financial')
  const charted = await page.locator('.finance .chart tr:last-child td').first().textContent()
  const tabled = await page.locator('.finance .table-box td').first().textContent()
  expect(await page.locator('.finance figcaption span').textContent()).toBe('Million yuan')
  expect(tabled.replaceAll(',', '')).toBe(`${Number(charted).toFixed(2)} million`)
})
