import { gzipSync } from 'node:zlib'
import axe from 'axe-core'
import type { Page } from 'playwright-core'
import { expect, test } from 'vitest'
import { CONTENT_PREFIX, SEARCH_KEY_MAX } from '../../protocol/content.js'
import { SITE_ROUTES } from '../../protocol/siteRoutes.js'
import { DESKTOP } from '../support/browser.js'
import { legibilityFaults } from './legibility.js'
import { PATIENCE, go, settled, useSite } from './site.js'

const site = useSite()
const NARROWEST = { width: 360, height: 740 }
const ARTICLE = '/details?id=open-farm-day'

function inspect(page: Page) {
  return page.evaluate(async () => {
    const pictures = [...document.images]
    for (const picture of pictures) picture.loading = 'eager'
    await Promise.all(
      pictures.map((picture) => picture.complete || new Promise((done) => (picture.onload = picture.onerror = done))),
    )
    const main = document.querySelector('main')
    return {
      title: document.title,
      headings: main.querySelectorAll('h1').length,
      blocks: [...main.querySelectorAll<HTMLElement>('.block, article')].map((block) => block.innerText).join('\n'),
      text: main.innerText,
      faults: [
        ...pictures.filter((picture) => !picture.naturalWidth).map((picture) => `broken ${picture.src}`),
        ...[...main.querySelectorAll('[role=alert]')]
          .map((alert) => `alert ${alert.textContent}`)
          .filter((text) => text !== 'alert '),
        ...[...document.querySelectorAll('a:not([href])')].map((link) => `no address for ${link.textContent}`),
        ...(document.documentElement.scrollWidth > innerWidth ? ['sideways scroll'] : []),
      ],
    }
  })
}

// First, while the collector has no backdrop of the home page and so asks for one.
test.each([DESKTOP, NARROWEST])(
  'the home page at %o takes at most 160 KB of script, and holds still',
  async (viewport) => {
    const page = await site.newPage({ viewport })
    const scripts = new Map<string, Promise<Buffer>>()
    const packs: string[] = []
    page.on('response', (reply) => {
      const { pathname } = new URL(reply.url())
      if (pathname.endsWith('.js')) scripts.set(pathname, reply.body())
      if (pathname.startsWith('/locales/')) packs.push(pathname)
    })
    // Each answer comes after the page has been painted without it, as on a real network.
    await page.route(/\/(api|locales|media)\//, (route) => setTimeout(() => route.continue().catch(() => {}), 150))
    // Time stands still until the page is drawn: on a busy machine the agent would find it blank, and fetch more.
    await page.clock.install({ time: Date.now() - 600_000 })
    await page.clock.pauseAt(Date.now())
    await page.goto('/')
    await settled(page)
    await page.clock.resume()
    await inspect(page)
    // What the clients fetch later counts too: the recorder, and the serialiser for a heat map's backdrop.
    await expect
      .poll(() => [...scripts.keys()], PATIENCE)
      .toEqual(expect.arrayContaining(['/sdk/recorder.js', '/sdk/capture.js']))

    const sizes = (await Promise.all(scripts.values())).map((script) => gzipSync(script).length)
    expect(sizes.reduce((sum, size) => sum + size)).toBeLessThanOrEqual(160 * 1024)
    expect(packs.sort()).toEqual(['common', 'footer', 'home', 'nav'].map((name) => `/locales/zh-CN/${name}.json`))
    const shift = await page.evaluate(() => {
      const observer = new PerformanceObserver(() => {})
      observer.observe({ type: 'layout-shift', buffered: true })
      return observer.takeRecords().reduce((sum, entry: any) => sum + entry.value, 0)
    })
    expect(shift).toBeLessThan(0.05)
  },
)

test('the table has 74 routes', () => {
  expect(new Set(SITE_ROUTES.map(({ path }) => path)).size).toBe(74)
})

test.each([
  ['zh-CN', DESKTOP],
  ['zh-CN', NARROWEST],
  ['en', DESKTOP],
  ['en', NARROWEST],
])('every route in %s at %o is whole, and its own', async (language, viewport) => {
  const page = await site.newPage({ viewport, reducedMotion: 'reduce' })
  const problems: string[] = []
  // A missing translation is a console error too.
  page.on(
    'console',
    (message) =>
      message.type() === 'error' && problems.push(`${page.url()}: ${message.text()} ${message.location().url}`),
  )
  page.on('pageerror', (error) => problems.push(`${page.url()}: ${error}`))
  await page.goto(language === 'en' ? '/en/#/' : '/#/')

  const paths = [
    ...SITE_ROUTES.filter((route) => language !== 'en' || !route.enHidden).map(({ path }) => path),
    ARTICLE,
  ]
  const titles = new Set()
  const bodies = new Set()
  for (const path of paths) {
    await go(page, path)
    const { title, headings, blocks, text, faults } = await inspect(page)
    faults.push(...(await legibilityFaults(page)))
    titles.add(title)
    bodies.add(blocks)
    if (headings !== 1) faults.push(`${headings} main headings`)
    if (path !== '/search' && blocks.length < (language === 'en' ? 200 : 80)) faults.push('too little content')
    if (/\p{Script=Han}/u.test(title + text) === (language === 'en')) faults.push('wrong language')
    if (/\{\{|undefined|NaN|\[object/.test(title + text)) faults.push('unfilled text')
    problems.push(...faults.map((fault) => `${path}: ${fault}`))
  }
  expect(problems).toEqual([])
  expect([titles.size, bodies.size]).toEqual([paths.length, paths.length])
  expect(await page.getAttribute('html', 'lang')).toBe(language)
})

/** The words and figures that the page's blocks show, apart from controls, the scales of charts, and articles. */
function shownWords(page: Page): Promise<string[]> {
  return page.evaluate(() => {
    const walker = document.createTreeWalker(document.querySelector('main'), NodeFilter.SHOW_TEXT)
    const words: string[] = []
    const apart = '.rows, .article, .paged .cards, .filter, .list-filters, .pager, .plot, .file-type, [data-wp-block]'
    while (walker.nextNode()) {
      const { parentElement, textContent } = walker.currentNode
      if (!parentElement.closest('.block') || parentElement.closest(`${apart}, button, .home-news, .visually-hidden`))
        continue
      // The size of a file, and the words on the link of an address.
      if (parentElement.closest('.offers a')) continue
      const text = textContent.replace(/[\d.]+ [KM]B$/, '')
      words.push(...(parentElement.closest('.finance .figures dt') ? [] : [text]))
    }
    return words
  })
}

test.each(['zh', 'en'])('search in %s finds each page by everything that it shows', async (lang) => {
  const page = await site.open(lang === 'en' ? '/en/' : '/')
  const missed: string[] = []
  let asked = 0
  for (const { path } of SITE_ROUTES.filter(
    (route) => route.path !== '/search' && (lang === 'zh' || !route.enHidden),
  )) {
    await go(page, path)
    // Sentences are split at their punctuation and packed into keys, since a hit must hold every word of its key.
    const pieces = (await shownWords(page))
      .flatMap((text) => text.split(/[\s，。、；：（）()·+]+/))
      .filter((piece) => /[\p{L}\d]/u.test(piece))
    const keys = ['']
    for (const piece of new Set(pieces)) {
      if (keys.at(-1).length + piece.length < SEARCH_KEY_MAX) keys.push(`${keys.pop()} ${piece}`)
      else keys.push(piece)
    }
    for (const key of keys.filter(Boolean)) {
      asked++
      const query = new URLSearchParams({ key, pageSize: '100' })
      const reply = await fetch(`${site.server().origin}${CONTENT_PREFIX}/searchKey?${query}`, { headers: { lang } })
      if (!(await reply.json()).data.list.some((hit) => hit.path === path)) missed.push(`${path}: ${key}`)
    }
  }
  expect(missed).toEqual([])
  expect(asked).toBeGreaterThan(SITE_ROUTES.length)
})

test('nothing scrolls sideways at the widths between', async () => {
  const page = await site.open('/en/')
  for (const path of ['/', '/financial', '/pigSell']) {
    await go(page, path)
    for (const width of [540, 720, 1023, 1024, 1920]) {
      await page.setViewportSize({ width, height: 800 })
      // Tables and charts are laid out again on the resize event, which comes with the next frame.
      const faults = async () => [...(await inspect(page)).faults, ...(await legibilityFaults(page))]
      await expect.poll(faults, { ...PATIENCE, message: `${path} at ${width}` }).toEqual([])
    }
  }
})

async function violations(page: Page): Promise<string[]> {
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(axe.source)
  const found = await page.evaluate(async () => {
    await Promise.all(document.getAnimations().map((animation) => animation.finished))
    return (await (window as any).axe.run({ resultTypes: ['violations'] })).violations
  })
  return found.flatMap(({ id, impact, nodes }) => nodes.map(({ target }) => `${impact} ${id} at ${target}`))
}

test('axe finds nothing on any kind of page, nor in the menus and the video dialog', async () => {
  const page = await site.open('/#/', { reducedMotion: 'reduce' })
  const kinds = [
    '/',
    '/search?key=沼气',
    '/developProcess',
    '/opticCentre',
    '/honest/report',
    '/pigSales',
    '/securities',
    '/businessEthics',
    '/esgAdminister',
    '/reportPolicy',
    '/pigSell',
    ARTICLE,
    '/nowhere',
  ]
  for (const path of kinds) {
    await go(page, path)
    expect(await violations(page), path).toEqual([])
  }
  await page.locator('.top-nav').getByText('四大业务').press('ArrowDown')
  expect(await violations(page), 'preview').toEqual([])

  const phone = await site.open('/en/', { viewport: NARROWEST, reducedMotion: 'reduce' })
  await phone.getByRole('button', { name: 'Menu' }).click()
  expect(await violations(phone), 'mobile menu').toEqual([])
  await phone.keyboard.press('Escape')
  await phone.getByRole('button', { name: 'Watch the film' }).click()
  expect(await violations(phone), 'video dialog').toEqual([])
})
