import fc from 'fast-check'
import { afterAll, beforeAll, describe, expect, test } from 'vitest'
import { CONTENT_PREFIX } from '../../protocol/content.js'
import { readKey } from '../../server/website/searchTerms.js'
import { startApp, type TestApp } from '../support/app.js'
import { article, contentCopy, page } from './contentCopy.js'

const card = (title: string, to: string) => ({ title, text: 'Text', to })
const contentFolder = contentCopy({
  'collections/synonyms.yaml': ['袋狸，兔耳袋狸、 bilby', 'QK, short-tailed wallaby'],
  'articles/a.yaml': article({
    date: '2020-03-01',
    title: '2020 年兔耳袋狸普查',
    body: 'A bilby, and 12,345 burrows.',
  }),
  'articles/b.yaml': article({ date: '2020-02-01', body: 'Two short-tailed wallabies met a numbat.' }),
  'articles/c.yaml': article({ date: '2018-02-01', topic: 'market', title: 'Numbat', body: 'Qkish.' }),
  'articles/d.yaml': article({ date: '2017-01-01', type: 'party', title: 'Potoroo' }),
  'articles/g.yaml': article({
    type: 'industry',
    body: '[One](/#/details?id=d)\n- [Two](/#/party) [Three](/#/details?id=a)',
  }),
  'articles/j.yaml': article({ type: 'industry', body: 'Quolls, wombatised, of a quokkalour' }),
  'articles/k.yaml': article({ type: 'industry', body: 'A quollery for one numbat.' }),
  'articles/h.yaml': article({ type: 'industry', body: '鑫资产' }),
  'articles/i.yaml': article({ type: 'industry', body: '资产，鑫，淼' }),
  'articles/e.yaml': article({ date: '2019-01-01', type: 'survey', title: 'Dunnart' }),
  'articles/f.yaml': article({ date: '2019-01-01', type: 'responsibility', title: 'Dunnart' }),
  'pages/companyProfile/culture.yaml': page(
    {
      type: 'cards',
      items: [card('Open', '/financial'), card('Closed', '/announcement'), card('Shut', '/details?id=d')],
    },
    { type: 'callout', text: 'Text', label: 'Label', to: '/party?page=2' },
    { type: 'live', source: 'mediaNews' },
  ),
})
let sample: TestApp
let own: TestApp

beforeAll(async () => {
  sample = await startApp({ settings: { site: true } })
  own = await startApp({ store: sample.store, settings: { site: true, contentFolder } })
})
afterAll(async () => {
  await own.stop()
  await sample.stop()
})

const call = async (server: TestApp, path: string, query: Record<string, string>, lang = 'en') =>
  (await server.app.inject({ url: CONTENT_PREFIX + path, query, headers: { lang } })).json()
const hits = async (key: string, lang = 'en', server = own) =>
  (await call(server, '/searchKey', { key }, lang)).data.list
const paths = async (...asked: Parameters<typeof hits>) => (await hits(...asked)).map((hit) => hit.path)

describe('what visitors ask of the sample site', () => {
  test.each([
    ['zh', '/financial', '总资产,资产负债率,营业收入,营收,净利润,年报,2025年报,季报,财报,ROE,每股收益,EPS,每股净资产'],
    ['zh', '/securities', '市值,股价,股票代码,分红,可转债,今天股价多少'],
    ['zh', '/recruitConsulting', '招聘,校招,招聘信息,兽医招聘,找工作,实习,实习生招聘,禾原招聘,社保'],
    ['zh', '/contactUs', '电话,联系方式,公司地址,你们公司电话是多少'],
    ['zh', '/pigSell', '猪价,今日猪价,毛猪价格'],
    ['zh', '/pigletSell', '仔猪价格,猪苗多少钱'],
    ['zh', '/porkSales', '怎么买猪肉'],
    ['zh', '/honest/reportChannel', '投诉,举报电话'],
    [
      'en',
      '/financial',
      'total assets,annual report,revenue,debt ratio,quarterly results,return on equity,EPS,balance sheet',
    ],
    ['en', '/securities', "market value,market cap,share price,dividends,IR,ticker,what's the share price"],
    ['en', '/recruitConsulting', 'jobs,careers,graduate,internship,interns,job openings,resume'],
    ['en', '/contactUs', 'phone number,head office,where are you located'],
    ['en', '/pigletSell', 'piglet prices'],
    ['en', '/porkSales', 'how to buy pork'],
  ])('in %s, %s is among the first three for %s', async (lang, path, keys) => {
    for (const key of keys.split(',')) expect((await paths(key, lang, sample)).slice(0, 3), key).toContain(path)
  })
})

describe('search', () => {
  test('takes the words of one line of the synonyms for each other, and marks what it found', async () => {
    expect(await hits('袋狸')).toMatchObject([{ path: '/details?id=a', matches: ['bilby', '兔耳袋狸'] }])
    expect(await paths('2020袋狸有多少', 'zh')).toEqual(['/details?id=a'])
    expect(await paths('你们什么时候有袋狸', 'zh')).toEqual(['/details?id=a'])
    expect(await hits('ｑｋ')).toMatchObject([{ path: '/details?id=b', matches: ['short-tailed wallabies'] }])
    expect(await paths('Short Tailed Wallaby numbats')).toEqual(['/details?id=b'])
  })

  test('splits off a single character only when the key is nowhere whole', async () => {
    expect(await paths('鑫资产', 'zh')).toEqual(['/details?id=h'])
    expect(await paths('淼资产', 'zh')).toEqual(['/details?id=i'])
  })

  test('takes a plural for a whole word, and either spelling for the other', async () => {
    expect(await paths('quoll')).toHaveLength(2)
    for (const key of ['quolls', 'wombatized', 'quokkalor', '\u200bquolls'])
      expect(await paths(key), key).toEqual(['/details?id=j'])
  })

  test('offers the words that find something, rarest first, when the whole key does not', async () => {
    const offered = async (key: string, lang = 'en') => (await call(own, '/searchKey', { key }, lang)).data.shorterKeys
    expect(await offered('the numbat bilby zebra')).toEqual(['bilby', 'numbat'])
    expect(await offered('斑马袋狸', 'zh')).toEqual(['袋狸'])
    expect([await offered('zebra'), await offered('numbat')]).toEqual([[], undefined])
  })

  test("passes over the company's name, unless it is all there is", async () => {
    for (const key of ['禾原袋狸', '禾原食品 袋狸', 'heyuan foods bilby', "Heyuan's bilby"])
      expect(await paths(key, key.includes('袋') ? 'zh' : 'en'), key).toEqual(['/details?id=a'])
    expect(await paths('禾原食品', 'zh', sample)).toContain('/introduction')
    expect((await hits('Heyuan Foods', 'en', sample))[0].matches.join()).toContain('Heyuan')
  })

  test('looks for a repeated word once', () => {
    expect(readKey('pig '.repeat(25), new Map())?.words).toMatchObject([{ word: 'pig' }])
    expect(readKey('的'.repeat(100), new Map())?.split).toMatchObject([{ word: '的' }])
  })

  test('finds a number with or without its commas', async () => {
    for (const key of ['12345 burrows', '12,345 burrows']) expect((await hits(key))[0].matches).toContain('12,345')
  })

  test('answers any key, and marks only what is there', async () => {
    const keys = fc.array(
      fc.oneof(fc.constantFrom('袋狸', ' ', '-', ',', 'numbat', '的'), fc.string({ unit: 'binary', maxLength: 2 })),
      { maxLength: 6 },
    )
    const marksWhatIsThere = fc.asyncProperty(keys, async (pieces) => {
      for (const { title, excerpt, matches } of await hits(pieces.join('')))
        for (const match of matches) expect(`${title}\n${excerpt}`).toContain(match)
    })
    await fc.assert(marksWhatIsThere, { seed: 1 })
  })

  test('a key of 100 characters is searched for, and a longer one refused in the language asked for', async () => {
    expect((await call(own, '/searchKey', { key: '猪'.repeat(100) }, 'zh')).code).toBe(200)
    const refusal = async (lang: string) => (await call(own, '/searchKey', { key: '猪'.repeat(101) }, lang)).msg
    expect(await refusal('zh')).toBe('请求有误：key 不能超过 100 个字。')
    expect(await refusal('en')).toBe('key: must be at most 100 characters')
  })
})

test('no refusal in Chinese holds an English sentence', async () => {
  const post = async (payload: string) => {
    const headers = { 'content-type': 'application/json' }
    return (
      await own.app.inject({ method: 'POST', url: '/api/compliance/complaint/save/notoken', headers, payload })
    ).json()
  }
  const queries = [{ pageNum: '0' }, { pageNum: 'x' }, { pageSize: '101' }, { year: '1.5' }, { type: 'x' }]
  const refusals = await Promise.all([
    ...queries.map((query) => call(own, '/introduce/newsList', query, 'zh')),
    ...['{', '[]', '{"attachments":["x"]}', '{"other":1}'].map(post),
  ])
  for (const { code, msg } of refusals) expect([code, msg]).toEqual([400, expect.not.stringMatching(/[a-z] [a-z]/i)])
})

describe('dated lists', () => {
  const news = async (query: object) => (await call(own, '/introduce/newsList', { type: 'company', ...query })).data
  const ids = async (query: object) => (await news(query)).list.map(({ id }) => id)

  test('narrow by year, topic and keyword, stay newest first, and name all their years and topics', async () => {
    expect(await ids({ year: '', key: ' ' })).toEqual(['a', 'b', 'c'])
    expect(await ids({ year: '２０２０年' })).toEqual(['a', 'b'])
    expect(await ids({ topic: 'market' })).toEqual(['c'])
    expect(await ids({ key: 'NUMBAT' })).toEqual(['b', 'c'])
    expect(await ids({ year: '2020', key: 'qk' })).toEqual(['b'])
    expect(await news({ year: '2019' })).toMatchObject({ list: [], total: 0, years: [2020, 2018], topics: ['market'] })
    expect(await news({ key: 'numbat', pageSize: '1', pageNum: '2' })).toMatchObject({ list: [{ id: 'c' }], total: 2 })
  })

  test.each(['/bondMatter/newList', '/socialResponsibility/dynamicList'])('%s does so too', async (path) => {
    expect((await call(own, path, { year: '2019', key: 'dunnart' })).data).toMatchObject({ total: 1, years: [2019] })
    for (const query of [{ year: '2020' }, { key: 'numbat' }]) expect((await call(own, path, query)).data.total).toBe(0)
  })

  test('announcements are found by their titles', async () => {
    const { list, total } = (await call(own, '/bondMatter/noticeList', {}, 'zh')).data
    const found = (await call(own, '/bondMatter/noticeList', { key: list[0].title }, 'zh')).data
    expect(found.list[0]).toEqual(list[0])
    expect(found.total).toBeLessThan(total)
  })
})

test('English offers no link to what is in Chinese only', async () => {
  const blocks = async (language: string) =>
    (await own.app.inject(`/locales/${language}/companyProfile.json`)).json().pages.culture.blocks
  expect(await blocks('zh-CN')).toMatchObject([{ items: [{}, {}, {}] }, { type: 'callout' }, { type: 'live' }])
  expect(await blocks('en')).toEqual([{ type: 'cards', items: [card('Open', '/financial')] }])
  const links = async (lang: string) => {
    const { body } = (await call(own, '/introduce/detail', { id: 'g' }, lang)).data
    return body.flatMap(({ marks }) => marks.flat()).flatMap(({ to }) => to ?? [])
  }
  expect([await links('zh'), await links('en')]).toEqual([
    ['/details?id=d', '/party', '/details?id=a'],
    ['/details?id=a'],
  ])
  expect([await paths('potoroo', 'zh'), await paths('potoroo')]).toEqual([['/details?id=d'], []])
})
