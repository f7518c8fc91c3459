/** What an editor's changes do to a running server, and to one that starts with them. */
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { afterAll, afterEach, beforeAll, describe, expect, test } from 'vitest'
import { CONTENT_PREFIX } from '../../protocol/content.js'
import { DEFAULT_SETTINGS } from '../../server/platform/settings.js'
import { startApp, type TestApp } from '../support/app.js'
import { fakeClock } from '../support/clock.js'

const folder = mkdtempSync(join(tmpdir(), 'watchpost-editing-'))
const settings = { site: true, contentFolder: folder }
const edited = new Set<string>()
let server: TestApp

beforeAll(async () => {
  cpSync(DEFAULT_SETTINGS.contentFolder, folder, { recursive: true })
  server = await startApp({ settings })
})
afterEach(async () => {
  for (const file of edited) {
    rmSync(join(folder, file), { force: true })
    if (!file.includes('new-')) cpSync(join(DEFAULT_SETTINGS.contentFolder, file), join(folder, file))
  }
  edited.clear()
  await server.clock.advance(1000)
})
afterAll(async () => {
  await server.stop()
  rmSync(folder, { recursive: true })
})

async function edit(file: string, change: string | ((source: string) => string)) {
  edited.add(file)
  const path = join(folder, file)
  writeFileSync(path, typeof change === 'string' ? change : change(readFileSync(path, 'utf8')))
  await server.clock.advance(1000)
}

const get = (url: string, on = server) => on.app.inject({ url, headers: { lang: 'en' } })
const data = async (path: string, on = server) => (await get(CONTENT_PREFIX + path, on)).json().data
const pack = async (name: string) => (await get(`/locales/${name}.json`)).json()
const status = async (on = server) => (await on.api('/site-content')).content
const named = async () => (await status()).problems.map((each: any) => `${each.line} ${each.field} ${each.message.en}`)

const article = (date: string, body = 'Quokkas.') =>
  `type: company\ndate: ${date}\ntitle: New\nsummary: S\nbody: |\n  ${body}\n`
const banner = (title: string, more = '') => `  - picInfo: /media/art/farm.svg\n    title: ${title}\n${more}`

describe('a mistake', () => {
  test('costs one banner, before and after a restart, and is named until it is mended', async () => {
    await edit('collections/banners.yaml', `home:\n${banner('A')}${banner('"B')}${banner('C')}`)
    const restarted = await startApp({ settings, store: server.store })
    for (const each of [server, restarted]) {
      expect((await data('/home/getBannerList', each)).map(({ title }: any) => title)).toEqual(['A', 'C'])
      expect(each.logged.at(-1)).toMatch(/banners.yaml:5: home\[2\].title has a quote .* Only home\[2\] is left out/)
      expect((await status(each)).problems).toMatchObject([
        {
          file: 'collections/banners.yaml',
          line: 5,
          field: 'home[2].title',
          cost: { zh: '只有 home[2] 这一项暂不显示。' },
        },
      ])
    }
    await restarted.stop()
    await edit('collections/banners.yaml', (source) => source.replace('"B', 'B'))
    expect(await status()).toMatchObject({ mistakeCount: 0, problems: [] })
  })

  test('is shown to a viewer of the whole server, and not to an admin of one project', async () => {
    const seenBy = async (headers: Record<string, string>) =>
      (await server.app.inject({ url: '/api/v1/site-content', headers })).json().content
    expect(await seenBy(await server.signIn('viewer'))).toMatchObject({ mistakeCount: 0 })
    expect(await seenBy(await server.signIn('admin', undefined, ['monitor1']))).toBeNull()
  })

  test('among hundreds still costs only its own item, and the log and the reply stay short', async () => {
    const banners = Array.from({ length: 1200 }, (_, at) => banner(at % 2 ? `"${at}` : String(at)))
    await edit('collections/banners.yaml', `home:\n${banners.join('')}`)
    expect(await data('/home/getBannerList')).toHaveLength(600)
    const { mistakeCount, problems } = await status()
    expect([mistakeCount, problems.length]).toEqual([600, 500])
    expect(server.logged.at(-1)).toContain('and 580 more')
  })

  test('that costs the financial figures leaves the share price', async () => {
    const { list } = await data('/stockMarket/list')
    await edit('collections/financials.yaml', '')
    expect(await data('/stockMarket/list')).toMatchObject({ list, years: [] })
  })

  test('such as a copied article left as it was gets a note', async () => {
    await edit('articles/new-a.yaml', article('2026-01-01'))
    await edit('articles/new-a - 副本.yaml', article('2026-01-01'))
    await edit('articles/new-b .yaml', article('2026-01-02'))
    expect((await status()).problems).toMatchObject([{ file: 'articles/new-a - 副本.yaml', isMistake: false }])
    expect(await data('/introduce/detail?id=new-b')).toMatchObject({ date: '2026-01-02' })
  })

  test('in the settings costs one link', async () => {
    const { links } = (await pack('en/common')).settings
    await edit('settings.yaml', (source) => source.replace(/policeFiling: .*/, 'policeFiling: example.com'))
    expect((await pack('en/common')).settings.links).toEqual({ ...links, policeFiling: undefined })
    await edit('settings.yaml', '')
    expect((await pack('en/common')).settings).toEqual({ links: {}, hideHeaderOnScroll: false })
  })
})

describe('a word', () => {
  const NAV = 'pages/nav/texts.yaml'

  test('that is broken gives way to the shipped one, or to the other language once that is reworded', async () => {
    const before = await pack('en/nav')
    await edit(NAV, (source) => source.replace('en: Menu', 'en: "Dishes'))
    expect(await pack('en/nav')).toEqual(before)
    await edit(NAV, (source) => source.replace('zh: 菜单', 'zh: 目录'))
    expect(await pack('en/nav')).toEqual({ ...before, menu: '目录' })
    expect(await named()).toEqual([expect.stringMatching(/^\d+ menu.en has a quote/)])
  })

  test.each([
    ['blank', (source: string) => source.replace('en: Menu', 'en: " "'), 'menu.en is empty'],
    ['misspelt', (source: string) => source.replace('\nmenu:', '\nmeun:'), 'menu is missing'],
    ['given a wrong blank to fill', (source: string) => source.replace('in {{section}}', 'in {{part}}'), '{{part}}'],
    ['in an emptied file', () => '', 'is empty'],
  ])('that is %s is still shown, and named', async (_, change, advice) => {
    const before = await pack('en/nav')
    await edit(NAV, change)
    expect(await pack('en/nav')).toMatchObject(before)
    expect(await named()).toEqual([expect.stringContaining(advice)])
  })

  test("that is a page's title stays in the menu, whatever happens to the page", async () => {
    const PAGE = 'pages/companyProfile/culture.yaml'
    const [{ titles }, { pages }] = [await pack('en/nav'), await pack('en/companyProfile')]
    await edit(PAGE, (source) => source.replace(/^ {2}en: .*/m, '  en:'))
    expect((await pack('en/companyProfile')).pages.culture).toEqual(pages.culture)
    await edit(PAGE, '')
    expect((await pack('en/nav')).titles).toEqual(titles)
  })
})

describe('links and pictures', () => {
  test("a banner links to the site's own article, and one to nowhere is named", async () => {
    const links = [
      '/#/details?id=open-farm-day',
      '/en/#/search?key=feed',
      '#/details?id=gone',
      '/#/securities/detail?id=open-farm-day',
    ]
    await edit('collections/banners.yaml', `home:\n${links.map((to) => banner('A', `    linkUrl: ${to}\n`)).join('')}`)
    const banners = await data('/home/getBannerList')
    expect(banners.slice(0, 2).map(({ linkUrl }: any) => linkUrl)).toEqual([
      '/details?id=open-farm-day',
      '/search?key=feed',
    ])
    expect(await named()).toEqual([
      '10 home[3].linkUrl links to the article "gone", but there is no articles/gone.yaml.',
      '13 home[4].linkUrl must be /#/details?id=open-farm-day.',
    ])
  })

  test('a link to a Chinese-only article gets a note, unless only Chinese readers see it', async () => {
    const to = '/#/details?id=media-night-shift'
    const links = [to, `{ zh: "${to}", en: /culture }`]
    await edit(
      'collections/banners.yaml',
      `home:\n${links.map((link) => banner('A', `    linkUrl: ${link}\n`)).join('')}`,
    )
    expect(await named()).toEqual([expect.stringMatching(/^4 .* the English site leaves out/)])
  })

  test('a picture that is empty, from a phone, or pasted in as text is named in a few lines', async () => {
    await edit('media/new-a.jpg', '')
    await edit('media/new-b.HEIC', 'ftyp')
    const addresses = ['/media/new-a.jpg', '/media/new-b.HEIC', `data:image/png;base64,${'A'.repeat(100_000)}`]
    await edit('articles/new-a.yaml', article('2026-01-01', addresses.map((each) => `![](${each})`).join('\n  ')))
    expect(await named()).toEqual([
      expect.stringMatching('^6 body names an empty file'),
      expect.stringMatching('^7 .* Save it as JPG or PNG'),
      expect.stringMatching(/^8 body names the picture "data:.{0,400}$/),
    ])
  })

  test("a body's missing picture, dead link and HTML are named by their own lines", async () => {
    await edit('articles/new-a.yaml', article('2026-01-01', '![a](/media/no.png)\n\n  [b](/#/nowhere)\n  <b>c</b>'))
    expect(await named()).toEqual([
      expect.stringMatching('^6 body names no file: /media/no.png'),
      expect.stringMatching('^8 body must be a page like'),
      expect.stringMatching('^9 body holds "<b>"'),
    ])
    expect((await data('/introduce/detail?id=new-a')).body.at(-1)).toEqual({ type: 'paragraph', text: '<b>c</b>' })
  })
})

describe('a future date', () => {
  test.each([
    ['Asia/Shanghai', '2031-05-31T16:00:00Z'],
    ['America/New_York', '2031-06-01T04:00:00Z'],
  ])('publishes when the day begins in %s, with no change to a file', async (zone, midnight) => {
    const download = '- { title: New, date: 2031-06-01, summary: S, fileUrl: /media/new-a.pdf'
    await edit('settings.yaml', (source) => source.replace('Asia/Shanghai', zone))
    await edit('articles/new-a.yaml', article('2031-06-01'))
    await edit('media/new-a.pdf', '%PDF-')
    await edit('collections/announcements.yaml', `${download} }`)
    await edit('collections/reports.yaml', `${download} }`)
    await edit('collections/policies.yaml', `${download}, type: social }`)
    await edit('collections/pigSale.yaml', (source) => source.replace(/date: .*/, 'date: 2031-06-01'))
    const later = await startApp({ settings, store: server.store, clock: fakeClock(Date.parse(midnight) - 1) })
    const lists = [
      ...['/home/getHomeNews', '/introduce/newsList', '/introduce/detail?id=new-a', '/searchKey?key=quokkas'],
      ...[
        '/bondMatter/noticeList',
        '/socialResponsibility/reportList',
        '/socialResponsibility/reportPage',
        '/business/pigSale',
      ],
    ]
    const showing = async () => [
      ...(await Promise.all(lists.map(async (path) => JSON.stringify(await data(path, later)).includes('2031-06-01')))),
      (await get('/media/new-a.pdf', later)).statusCode === 200,
    ]

    expect(await showing()).toEqual(Array(9).fill(false))
    expect(await status(later)).toMatchObject({ mistakeCount: 0, scheduledCount: 5, timeZone: zone })
    await later.clock.advance(1)
    expect(await showing()).toEqual(Array(9).fill(true))
    expect((await status(later)).scheduled).toEqual([])
    await later.stop()
  })

  test.each([
    ['its title', '"New', '2062-06-01'],
    ['its date', 'New', '2062-06-31'],
  ])('keeps its PDF back in spite of a mistake in %s', async (_, title, date) => {
    const entry = `- title: ${title}\n  date: ${date}\n  summary: S\n  fileUrl: /media/new-a.pdf\n`
    await edit('media/new-a.pdf', '%PDF-')
    expect((await get('/media/new-a.pdf')).statusCode).toBe(200)
    await edit('collections/announcements.yaml', (source) => source + entry)
    expect((await get('/media/new-a.pdf')).statusCode).toBe(404)
    expect((await get((await data('/bondMatter/noticeList')).list[0].fileUrl)).statusCode).toBe(200)
  })

  test('is listed with its title, and a link to it gets a note', async () => {
    await edit('articles/new-a.yaml', article('2062-03-01'))
    await edit('articles/new-b.yaml', article('2026-03-01', '[soon](/#/details?id=new-a)'))
    expect(await status()).toMatchObject({
      mistakeCount: 0,
      noteCount: 1,
      scheduled: [{ file: 'articles/new-a.yaml', line: 2, date: '2062-03-01', title: { en: 'New' } }],
    })
  })
})
