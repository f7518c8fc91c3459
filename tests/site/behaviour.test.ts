import type { Locator, Page } from 'playwright-core'
import { beforeAll, describe, expect, test } from 'vitest'
import { PHONE } from '../support/browser.js'
import { eventually, go, settled, useSite } from './site.js'

const site = useSite()
// Recording and backdrops run in the tests of pages. Here they would only take time.
beforeAll(async () => {
  await site.server().api('/projects/monitor1', { replay: { mode: 'off' } }, 'PATCH')
  await site.server().api('/projects/monitor1/heatmap-settings', { snapshots: false }, 'PUT')
})

const texts = (page: Page, selector: string) => page.locator(selector).allTextContents()
const height = async (page: Page, selector: string) => (await page.locator(selector).boundingBox()).height
const style = (page: Page, selector: string, name: string) =>
  page.locator(selector).evaluate((element, name) => getComputedStyle(element)[name], name)

async function opensTab(link: Locator): Promise<string> {
  const [tab] = await Promise.all([link.page().context().waitForEvent('page'), link.click()])
  await tab.waitForURL(/^http/, { waitUntil: 'commit' })
  await tab.close()
  return tab.url()
}

describe('navigation', () => {
  test('the header lights the section, previews another, and restores it', async () => {
    const page = await site.open('/#/honest/list')
    const lit = () => texts(page, '.top-nav [data-lit=true]')
    expect(await texts(page, '.top-nav a')).toEqual([
      '首页',
      '公司介绍',
      '四大业务',
      '品质建设',
      '证券事务',
      '人才招聘',
      '可持续发展',
      '新闻中心',
    ])
    expect(await lit()).toEqual(['公司介绍'])
    expect([await height(page, '.header-row'), await height(page, '.tab-bar')]).toEqual([58, 56])
    expect([await style(page, '.site-header', 'position'), await style(page, 'body', 'fontSize')]).toEqual([
      'fixed',
      '14px',
    ])

    await page.locator('.top-nav').getByText('品质建设').hover()
    await eventually(lit).toEqual(['品质建设'])
    await page.mouse.move(700, 850)
    await eventually(lit).toEqual(['公司介绍'])

    await page.evaluate(() => scrollTo(0, 500))
    await page.locator('.top-nav').getByText('品质建设').press('ArrowDown')
    for (const key of ['Tab', 'Tab', 'Enter']) await page.keyboard.press(key)
    await eventually(() => page.title()).toBe('体系认证 | 禾原食品')
    expect(await page.evaluate(() => [scrollY, document.activeElement.tagName])).toEqual([0, 'MAIN'])
    expect(await opensTab(page.locator('.co-creation'))).toBe('https://example.com/co-creation')
  })

  test('the side list is flat or grouped, and the footer names the sister company on one page', async () => {
    const page = await site.open('/#/')
    const seen = []
    for (const path of [
      '/culture',
      '/pigSell',
      '/development',
      '/environmentalManage',
      '/wastewater',
      '/industryNews',
    ]) {
      await go(page, path)
      const counts = ['.side-nav details', '.jobs-entry', '.footer-sister a'].map((selector) =>
        page.locator(selector).count(),
      )
      seen.push([...(await texts(page, '.side-nav [aria-current]:visible')), ...(await Promise.all(counts))])
    }
    expect(seen).toEqual([
      ['企业文化', 0, 1, 0],
      ['商品猪销售', 4, 1, 0],
      ['人才发展', 0, 0, 0],
      ['环境管理', 0, 1, 1],
      ['废水处理', 2, 0, 0],
      ['行业资讯', 2, 1, 0],
    ])
    await page.locator('.side-nav').getByText('媒体与影像').click()
    await page.locator('.side-nav').getByText('视频中心').click()
    await eventually(() => page.title()).toContain('视频中心')
  })

  test('switching to English keeps the page, and drops what is only in Chinese', async () => {
    const page = await site.open('/#/engineer')
    const stored = () => page.evaluate(() => localStorage.getItem('_lang'))
    expect([await stored(), await page.locator('header input').count()]).toEqual(['zh-CN', 1])
    await page.getByTitle('切换语言').click()
    await page.getByRole('link', { name: 'English' }).click()
    await page.waitForURL('/en/#/engineer')
    await settled(page)
    expect([await stored(), await page.locator('header input').count()]).toEqual(['en', 0])

    for (const [hidden, first] of [
      ['/party', '/introduction'],
      ['/announcement', '/financial'],
      ['/mediaCenter', '/companyDynamic'],
    ]) {
      await go(page, hidden)
      expect(new URL(page.url()).hash).toBe(`#${first}`)
      expect(await page.locator(`a[href$="#${hidden}"]`).count()).toBe(0)
    }
    expect(await opensTab(page.locator('.co-creation'))).toBe(`${site.server().origin}/en/#/airFiltration`)
  })

  test('the mobile menu goes into a section and back, and home navigates at once', async () => {
    const page = await site.open('/#/honest', {
      viewport: PHONE,
      userAgent: 'Mozilla/5.0 (iPhone) Mobile Safari/604.1',
    })
    const menu = page.locator('.mobile-menu')
    expect(await height(page, '.tab-bar')).toBe(165)
    await page.locator('.hamburger').click()
    expect(await style(page, '.mobile-menu', 'transitionDuration')).toBe('0.4s')
    await menu.getByText('四大业务').click()
    await menu.getByText('返回主菜单').click()
    await menu.getByText('共创共享').click()
    await menu.getByText('除臭系统').click()
    await menu.waitFor({ state: 'hidden' })
    expect(await page.title()).toContain('除臭系统')

    await page.locator('.side-toggle').click()
    await page.locator('.side-nav').getByText('废水处理').click()
    await eventually(() => page.title()).toContain('废水处理')
    await page.locator('.hamburger').click()
    await menu.getByText('首页').click()
    await eventually(() => page.title()).toContain('首页')
  })
})

describe('pictures and film', () => {
  test('banners are many or one, and one may link out', async () => {
    const page = await site.open('/#/', { reducedMotion: 'reduce' })
    const modules = []
    page.on('request', (request) => request.url().includes('/banners') && modules.push(new URL(request.url()).search))
    expect([await page.locator('.slide').count(), await height(page, '.banner')]).toEqual([3, 1440 / 4])
    await page.locator('.slide-dot').nth(1).click()
    expect(await opensTab(page.locator('.slide-link'))).toBe('https://example.com/orders')

    await page.setViewportSize({ width: 1200, height: 800 })
    await go(page, '/control')
    expect([
      await page.locator('.slide').count(),
      await page.locator('.slide-dot').count(),
      await height(page, '.banner'),
    ]).toEqual([1, 0, 300])
    await go(page, '/announcement')
    expect([await page.locator('.slide').count(), await height(page, '.banner')]).toEqual([1, 300])
    await go(page, '/search')
    expect(modules).toEqual(['?module=3', '?module=4'])
  })

  test('the film plays, and only its button closes it', async () => {
    const page = await site.open('/#/', { reducedMotion: 'reduce' })
    await page.getByRole('button', { name: '观看视频' }).click()
    const video = await page.waitForSelector('dialog video')
    await eventually(() =>
      video.evaluate((film: HTMLVideoElement) => film.videoWidth && film.currentTime),
    ).toBeGreaterThan(0.1)
    expect(await video.getAttribute('controlslist')).toBe('nodownload noremoteplayback noplaybackrate')
    await page.mouse.click(5, 450)
    for (const key of ['Escape', 'Escape']) await page.keyboard.press(key)
    expect(await page.locator('dialog').isVisible()).toBe(true)
    await page.getByRole('button', { name: '关闭视频' }).click()
    await page.locator('dialog').waitFor({ state: 'detached' })
    expect(await video.evaluate((film: HTMLVideoElement) => film.paused)).toBe(true)
    expect(await texts(page, ':focus')).toEqual(['观看视频'])

    await go(page, '/opticCentre')
    expect([await texts(page, '.no-image'), await texts(page, '.collection-badge')]).toEqual([[], ['合集', '合集']])
  })

  test('a long drag moves the list on, a short one springs back, and the arrows know the ends', async () => {
    const page = await site.open('/#/', { viewport: { width: 1000, height: 800 }, reducedMotion: 'reduce' })
    const track = page.locator('.scroll-track')
    const position = () => track.evaluate((list) => list.scrollLeft)
    await track.scrollIntoViewIfNeeded()
    const { y, width } = await track.boundingBox()
    async function drag(distance: number) {
      await page.mouse.move(700, y + 100)
      await page.mouse.down()
      await page.mouse.move(700 - distance, y + 100)
      await eventually(position).toBe(distance)
      await page.mouse.up()
    }
    await drag(150)
    await eventually(position).toBe(0)
    await drag(250)
    await eventually(position).toBe(width)
    await page.getByLabel('向右滚动').click()
    await eventually(() => page.getByLabel('向右滚动').getAttribute('aria-disabled')).toBe('true')
  })
})

describe('lists', () => {
  test('search counts, pages, and Back returns to the same page of results', async () => {
    const page = await site.open('/#/')
    await page.locator('header input').fill(' 饲料 ')
    await page.keyboard.press('Enter')
    const reply = await page.request.get('/api/muyuan-official-website/noToken/searchKey?key=饲料&pageSize=6&pageNum=2')
    const { total, list } = (await reply.json()).data
    await eventually(() => texts(page, '.result-count')).toEqual([`找到 ${total} 条与“饲料”相关的结果`])
    const secondPage = () => eventually(() => texts(page, '.rows h2')).toEqual(list.map((hit) => hit.title))
    await page.getByLabel('第 2 页').click()
    await secondPage()
    await page.locator('.rows a').first().click()
    await eventually(() => page.title()).toContain(list[0].title)
    await page.goBack()
    await secondPage()

    await go(page, `/search?key=${encodeURIComponent('<b>(zzz')}`)
    expect(await texts(page, '.result-count')).toEqual(['找到 0 条与“<b>(zzz”相关的结果'])
  })

  test('events and policies filter by type, and reports open', async () => {
    const page = await site.open('/en/#/enterpriseDynamics?type=9&page=x')
    expect(await texts(page, '.filter [aria-pressed=true]')).toEqual(['All'])
    await page.getByRole('button', { name: 'National Day Gala' }).click()
    await eventually(() => texts(page, '.card h3')).toEqual([expect.stringContaining('National Day')])
    await go(page, '/reportPolicy')
    expect(await texts(page, '.filter button')).toEqual(['All', 'Governance', 'Environment', 'Social'])
    await page.getByRole('button', { name: 'Environment' }).click()
    await eventually(() => texts(page, '.downloads a')).toEqual([
      'Environment and climate policy',
      'Water stewardship policy',
    ])

    await go(page, '/reportDownload')
    const file = await page.request.get(await page.locator('.downloads a').first().getAttribute('href'))
    expect([file.headers()['content-type'], (await file.text()).slice(0, 5)]).toEqual(['application/pdf', '%PDF-'])
  })

  test('breeding cards and money show their own figures', async () => {
    const page = await site.open('/#/pigSales')
    expect(await texts(page, '.card:first-child dt')).toEqual(['窝产仔数', '校正日龄', '校正背膘'])
    expect(await texts(page, '.card:last-child dt')).toEqual(['瘦肉率'])
    await go(page, '/financial')
    expect((await texts(page, '.figures dd')).slice(0, 2)).toEqual(['268.40亿', '23.70亿'])
    await go(page, '/securities')
    expect(await texts(page, '.market-quote:first-child dd')).toEqual(['1,842.65万', '4.60亿', '390.47亿'])
  })
})

describe('failures', () => {
  test('any other address is an article, or a page that says there is none', async () => {
    const page = await site.open('/en/#/news/2026/open-farm-day')
    expect(await page.locator('article h1').count()).toBe(1)
    for (const path of ['/details?id=gone', '/securities/detail?id=gone', `/${'x'.repeat(500)}`]) {
      await go(page, path)
      expect([await texts(page, 'h1'), await page.title()]).toEqual([
        ['Page not found'],
        'Page not found | Heyuan Foods',
      ])
    }
  })

  test.each([
    ['a script', '**/assets/Plot-*.js', 'Loading chunk failed', '.plot svg'],
    ['a language pack', '**/companyProfile.json', 'Loading chunk failed', '.timeline'],
    ['the menu', '**/nav.json', 'Loading chunk failed', '.timeline'],
    ['a call', '**/introduce/course', 'could not be reached', '.timeline'],
  ])('when %s fails, the page says so and a retry mends it', async (_what, address, message, mended) => {
    const page = await site.newPage()
    await page.route(address, (route) => route.abort())
    await page.goto('/en/#/developProcess')
    expect(await page.getByRole('alert').textContent()).toContain(message)
    await page.unroute(address)
    await page.getByRole('button', { name: 'Try again' }).click()
    await page.locator(mended).first().waitFor()
    expect(await page.getByRole('alert').count()).toBe(0)
  })
})

test('each navigation is one point 271 with its own title, until the tab enters the integrity section', async () => {
  const page = await site.open('/en/?wiring#/culture')
  const titles = []
  for (const path of ['/party', '/details?id=open-farm-day', '/details?id=cough-monitoring', '/reportPolicy']) {
    await go(page, path)
    titles.push(await page.textContent('h1'))
  }
  await page.getByRole('button', { name: 'Social' }).click()
  await opensTab(page.locator('.jobs-entry'))
  await go(page, '/development')
  await opensTab(page.locator('.side-nav').getByText('Veterans'))

  const mine = async (type: string) =>
    (await site.server().records('monitor1', type))
      .filter((record) => record.completeUrl.includes('?wiring'))
      .sort((a, b) => a.happenTime - b.happenTime)
  const fieldsOf = async (point: string) =>
    (await mine('EVENT')).filter(({ pointId }) => String(pointId) === point).map(({ fields }) => fields)
  // A click that is still held when the section opens would be taken for the way in, and withheld.
  await eventually(() => fieldsOf('menuClick')).toEqual([
    { jiTuanGuanWangCaiDanMoKuai: 'Work with us' },
    { jiTuanGuanWangCaiDanMoKuai: 'Veterans' },
  ])
  for (const path of ['/honest/reportChannel', '/honest/report', '/contact']) await go(page, path)
  await page.goto('about:blank')

  await eventually(async () =>
    (await fieldsOf('271')).map(({ page_code, page_name }) => `${page_code} ${page_name}`).sort(),
  ).toEqual(
    [
      '/culture Our culture',
      '/introduction Company profile',
      `/details ${titles[1]}`,
      `/details ${titles[2]}`,
      '/reportPolicy Policies',
      '/development Growing with us',
    ].sort(),
  )
  await eventually(async () => (await mine('CUSTOMER_PV')).length).toBeGreaterThan(0)
  const records = await mine('')
  expect(new Set(records.map(({ userId }) => userId))).toEqual(new Set(['visitor']))
  expect(JSON.stringify(records)).not.toMatch(/honest|\/api\/compliance|Report online/)
})
