import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { gunzipSync } from 'node:zlib'
import { afterAll, beforeAll, describe, expect, test } from 'vitest'
import { CALLS } from '../../server/website/calls.js'
import { DEFAULT_SETTINGS } from '../../server/platform/settings.js'
import { startApp, type TestApp } from '../support/app.js'

const PREFIX = '/api/muyuan-official-website/noToken'
const HAN = /\p{Script=Han}/u

const folder = mkdtempSync(join(tmpdir(), 'watchpost-content-'))
let server: TestApp

beforeAll(async () => {
  cpSync(DEFAULT_SETTINGS.contentFolder, folder, { recursive: true })
  server = await startApp({ settings: { site: true, contentFolder: folder } })
})
afterAll(async () => {
  await server.stop()
  rmSync(folder, { recursive: true })
})

const get = (url: string, headers = {}) => server.app.inject({ url, headers })
const call = (path: string, query = {}, lang = 'en') => get(`${PREFIX}${path}?${new URLSearchParams(query)}`, { lang })
const data = async (path: string, query = {}, lang = 'en') => (await call(path, query, lang)).json().data
const found = async (key: string, lang = 'en') =>
  (await data('/searchKey', { key, pageSize: 100 }, lang)).list.map((hit: any) => hit.path)

async function edit(file: string, content: string) {
  writeFileSync(join(folder, file), content)
  await server.clock.advance(1000)
}

describe('the content calls', () => {
  test('the shipped content has no mistakes', async () => {
    await call('/introduce/brief')
    expect(server.logged).toEqual([])
  })

  test('all 23 answer with something, in the language asked for', async () => {
    const ids: Record<string, string> = {
      '/bondMatter/newDetail': 'investor-call-2026-10',
      '/socialResponsibility/dynamicDetail': 'scholarships-2026',
    }
    expect(Object.keys(CALLS)).toHaveLength(23)
    for (const path of Object.keys(CALLS)) {
      const query = { id: ids[path] ?? 'open-farm-day', key: '2025' }
      const [zh, en] = [await call(path, query, 'zh'), await call(path, query, 'en')]
      expect(en.json(), path).toMatchObject({ code: 200, msg: 'success' })
      expect(zh.body, path).toMatch(HAN)
      expect(en.body, path).not.toMatch(HAN)
      expect(en.body.length, path).toBeGreaterThan(300)
    }
  })

  test('the language is Chinese unless the header says English', async () => {
    expect((await get(`${PREFIX}/introduce/brief`)).body).toMatch(HAN)
    expect((await call('/introduce/brief', {}, 'EN-us')).body).not.toMatch(HAN)
  })

  test('pages cover a list once, newest first', async () => {
    const { list: all, total } = await data('/introduce/newsList', { pageSize: 100 })
    const pages = await Promise.all([1, 2, 3, 4, 5].map((pageNum) => data('/introduce/newsList', { pageNum })))
    expect(pages[0]).toMatchObject({ total, pageNum: 1, pageSize: 10 })
    expect(pages.flatMap((page) => page.list)).toEqual(all)
    expect(pages[4].list).toEqual([])
    const dates = all.map((article: any) => article.date)
    expect(dates).toEqual(dates.toSorted().reverse())
  })

  test.each([
    ['/introduce/newsList', 'type', ['company', 'industry', 'media', 'video', 'event', 'party', 'integrity']],
    ['/introduce/newsList', 'typeCode', ['1', '2', '3', '4', '5']],
    ['/bondMatter/newList', 'type', ['survey', 'market']],
    ['/socialResponsibility/reportPage', 'typeCode', ['1', '2', '3']],
    ['/business/breedPigs', 'type', ['sow', 'boar']],
    ['/business/pigSale', 'type', ['hog', 'piglet', 'breeding']],
  ])('%s filters by %s, and an empty one means all', async (path, name, values) => {
    const kinds = async (value: string) => {
      const answer = await data(path, { [name]: value, pageSize: 100 })
      return new Set((answer.list ?? answer).flatMap((item: any) => item[name] ?? []))
    }
    for (const value of values) expect(await kinds(value)).toEqual(new Set([value]))
    expect(await kinds('')).toEqual(new Set(values))
  })

  test('announcements filter by year, however it is typed', async () => {
    const { list } = await data('/bondMatter/noticeList', { year: ' ２０２５ ' })
    expect(list).toMatchObject([{ date: '2025-11-03', fileUrl: '/media/files/cutting-line-investment-en.pdf' }])
  })

  test('a section has many banners, one or none, by id or index', async () => {
    const banners = (module: string) => data('/common/banners', { module })
    expect(await banners('0')).toEqual(await data('/home/getBannerList'))
    expect(await banners('home')).toMatchObject([
      { videoInfo: expect.any(String) },
      { linkUrl: expect.any(String) },
      {},
    ])
    expect(await banners('3')).toHaveLength(1)
    const file = 'collections/banners.yaml'
    const shipped = readFileSync(join(folder, file), 'utf8')
    await edit(file, 'securities: []')
    expect(await banners('securities')).toEqual([])
    await edit(file, shipped)
  })

  test('an article names its neighbours, and an unknown one is a 404 in words', async () => {
    expect(await data('/introduce/detail', { id: 'open-farm-day' })).toMatchObject({
      newer: { id: 'sustainability-report-2025' },
      older: { id: 'year-2025-in-figures' },
    })
    const reply = await call('/introduce/detail', { id: '../settings' }, 'zh')
    expect([reply.statusCode, reply.json()]).toEqual([404, { code: 404, msg: '没有找到这篇文章。', data: null }])
    expect((await call('/bondMatter/newDetail', { id: 'open-farm-day' })).statusCode).toBe(404)
    expect((await call('/no/such/call')).json().code).toBe(404)
  })

  test.each([
    ['/introduce/newsList', 'pageNum', '0'],
    ['/introduce/newsList', 'pageSize', '101'],
    ['/introduce/newsList', 'typeCode', '6'],
    ['/common/banners', 'module', '9'],
    ['/searchKey', 'key', 'k'.repeat(101)],
  ])('%s refuses a bad %s by name', async (path, name, value) => {
    expect((await call(path, { [name]: value })).json()).toMatchObject({
      code: 400,
      msg: expect.stringContaining(name),
    })
  })

  test('ratios and changes are worked out from the figures', async () => {
    const year = (year: number, netProfit: number) =>
      `- { year: ${year}, netProfit: ${netProfit}, operatingRevenue: 200, operatingProfit: 1, totalAssets: 400, ownersEquity: 100, interestCoverageRatio: 1 }\n`
    await edit('collections/financials.yaml', [60, 50, 40, 30, -10, 999].map((n, age) => year(2025 - age, n)).join(''))
    await edit(
      'collections/quotes.yaml',
      '- { type: stock, name: A, code: 007, outstanding: 10, volume: 1, turnover: 1, history: [{ date: 2026-01-02, price: 9 }, { date: 2026-01-01, price: 12 }] }',
    )
    const market = await data('/stockMarket/list')
    expect(market).toMatchObject({ fiveYearProfitMargin: 17, fiveYearReturnOnEquity: 34 })
    expect(market.years[0]).toMatchObject({ year: 2020, assetLiabilityRatio: 75 })
    expect(market.list).toMatchObject([{ code: '007', price: 9, change: -3, changePercent: -25, marketValue: 90 }])
  })
})

describe('search', () => {
  test('finds pages, articles, and the lists that pages show, in both languages', async () => {
    expect((await found('饲料加工', 'zh'))[0]).toBe('/feedProcessing')
    expect((await found('feed processing'))[0]).toBe('/feedProcessing')
    expect(await found('拾音器', 'zh')).toContain('/details?id=cough-monitoring')
    expect(await found('microphone')).toContain('/details?id=cough-monitoring')
    expect(await found('断奶仔猪 qingsui.sales', 'zh')).toEqual(['/pigletSell'])
    expect(await found('natural casings')).toContain('/porkSales')
  })

  test('takes words as people type them', async () => {
    expect(await found('  ＭＩＣＲＯＰＨＯＮＥ ')).toEqual(await found('microphone'))
    expect(await found('"cough" nursery')).toContain('/details?id=cough-monitoring')
    expect((await found('120位消费者', 'zh'))[0]).toBe('/details?id=open-farm-day')
    expect(await found('咳嗽兽医', 'zh')).toContain('/details?id=cough-monitoring')
  })

  test('finds nothing for symbols, parts of words, or field names', async () => {
    for (const key of ['', '.*', '[(\\', 'icrophone', 'svg', 'microphone zebra']) expect(await found(key)).toEqual([])
  })

  test('leaves out in English what the English site does not offer', async () => {
    expect(await found('产房里的夜班', 'zh')).toContain('/details?id=media-night-shift')
    expect(await found('disinfected pair of glasses')).toEqual([])
  })

  test('an excerpt shows the match', async () => {
    const { list } = await data('/searchKey', { key: '谈话' }, 'zh')
    expect(list.find((hit: any) => hit.path.endsWith('cough-monitoring')).excerpt).toMatch(/^….*不保存员工的谈话。$/)
  })
})

describe('files', () => {
  test('language packs and drawings are gzipped, and answer 304 while unchanged', async () => {
    for (const url of ['/locales/en/nav.json', '/media/art/banner-fields.svg']) {
      const plain = await get(url)
      expect(gunzipSync((await get(url, { 'accept-encoding': 'gzip, br' })).rawPayload)).toEqual(plain.rawPayload)
      expect((await get(url, { 'accept-encoding': 'gzip;q=0' })).body).toBe(plain.body)
      expect((await get(url, { 'if-none-match': plain.headers.etag })).statusCode).toBe(304)
    }
  })

  test('a film is served in ranges', async () => {
    const reply = await get('/media/video/field-to-table.mp4', { range: 'bytes=4-7' })
    expect([reply.statusCode, reply.headers['content-type'], reply.body]).toEqual([206, 'video/mp4', 'ftyp'])
  })

  test('every download is a whole PDF of the stated size', async () => {
    const lists = ['/bondMatter/noticeList', '/socialResponsibility/reportList', '/socialResponsibility/reportPage']
    const answers = await Promise.all(lists.map((path) => data(path)))
    const downloads = answers.flatMap((answer) => answer.list ?? answer)
    expect(downloads.length).toBeGreaterThan(10)
    for (const { fileUrl, fileBytes } of downloads) {
      const { rawPayload, body } = await get(fileUrl)
      expect(rawPayload).toHaveLength(fileBytes)
      expect(body).toMatch(/^%PDF-.*%%EOF\s*$/s)
    }
  })

  test('a file may have any name', async () => {
    await edit('media/files/年报 100% #1.pdf', '%PDF-')
    await edit(
      'collections/reports.yaml',
      '- { title: A, date: 2026-01-01, summary: B, fileUrl: "/media/files/年报 100% #1.pdf" }',
    )
    const [{ fileUrl }] = await data('/socialResponsibility/reportList')
    expect((await get(fileUrl)).body).toBe('%PDF-')
  })

  test('nothing hidden or outside media/ is served', async () => {
    await edit('media/.private', 'secret')
    for (const path of ['.private', '..%2fsettings.yaml', '%2e%2e/settings.yaml', 'art', 'art/', 'a%00.svg']) {
      expect((await get(`/media/${path}`)).statusCode, path).toBe(404)
    }
  })
})

describe('editing', () => {
  const article = (title: string) => `type: company\ndate: 2026-12-31\ntitle: ${title}\nsummary: S\nbody: Quokkas.\n`
  const newest = async () => (await data('/home/getHomeNews'))[0].title

  test('an edit shows after a second, and a mistake is logged once and takes its article off the site', async () => {
    const before = await newest()
    writeFileSync(join(folder, 'articles/新 文章.yaml'), article('First'))
    await server.clock.advance(999)
    expect(await newest()).toBe(before)
    await server.clock.advance(1)
    expect(await newest()).toBe('First')
    expect(await found('quokkas')).toEqual([`/details?id=${encodeURIComponent('新 文章')}`])

    server.logged.length = 0
    await edit('articles/新 文章.yaml', article('{ zh: 只有中文 }'))
    expect(await newest()).toBe(before)
    await edit('media/other.txt', 'changed')
    expect(await newest()).toBe(before)
    expect(server.logged).toEqual([expect.stringContaining('articles/新 文章.yaml:3: title.en is missing')])

    rmSync(join(folder, 'articles/新 文章.yaml'))
    await server.clock.advance(1000)
    expect(await newest()).toBe(before)
  })

  test('broken links, stray files and missing ones are reported', async () => {
    const page = 'pages/common/search.yaml'
    const card = '  - type: cards\n    items:\n      - { title: A, text: B, to: /nowhere, image: /media/none.svg }\n'
    await edit(page, readFileSync(join(folder, page), 'utf8') + card)
    await edit('collections/leader.yaml', '[]')
    rmSync(join(folder, 'collections/leaders.yaml'))
    expect((await call('/introduce/leaderList')).json().code).toBe(503)
    const logged = server.logged.at(-1)
    expect(logged).toMatch(/search.yaml:\d+: blocks\[\d\].items\[1\].to must be a page like/)
    expect(logged).toContain('items[1].image names no file: /media/none.svg')
    expect(logged).toContain('collections/leader.yaml: is not read')
    expect(logged).toContain('collections/leaders.yaml: is missing')
  })
})

test('a missing content folder stops the start, unless there is no site', async () => {
  const start = (site: boolean) => startApp({ store: server.store, settings: { site, contentFolder: `${folder}/no` } })
  await expect(start(true)).rejects.toThrow('There is no content folder')
  const collector = await start(false)
  for (const url of ['/', '/en/', `${PREFIX}/introduce/brief`, '/api/compliance/complaint/company/dept']) {
    expect((await collector.app.inject(url)).statusCode).toBe(404)
  }
  await collector.stop()
})
