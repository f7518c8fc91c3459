import { describe, expect, test } from 'vitest'
import { IPHONE } from '../support/wire.js'
import { column, pages, useProjects, view } from './projects.js'

const projectWith = useProjects()

/** Each arrival's referrer and channel, by its entry page. */
async function sourcesOf(report: (name: string, params?: object) => Promise<any>, count: number) {
  const found = []
  for (let i = 0; i < count; i++) {
    const { breakdowns } = await report('traffic', { entry: `/p${i}`, breakdowns: 'referrer,channel' })
    found.push([breakdowns.referrer[0]?.value ?? '', breakdowns.channel[0].value])
  }
  return found
}

describe('sources', () => {
  test('assistants, apps and small search engines are named, and a portal’s other sites are no search', async () => {
    const expected = {
      'https://claude.ai/': ['Claude', 'ai'],
      'https://yiyan.baidu.com/': ['ERNIE', 'ai'],
      'android-app://com.openai.chatgpt/': ['ChatGPT', 'ai'],
      'android-app://com.Slack/': ['Slack', 'social'],
      'android-app://com.google.android.googlequicksearchbox/https/www.google.com': ['Google', 'search'],
      'android-app://org.example.reader/': ['org.example.reader', 'referral'],
      'https://search.brave.com/': ['Brave Search', 'search'],
      'https://yandex.com.tr/': ['Yandex', 'search'],
      'https://www.pinterest.co.uk/': ['Pinterest', 'social'],
      'https://l.facebook.com/': ['Facebook', 'social'],
      'https://m.baidu.com/': ['Baidu', 'search'],
      'https://baijiahao.baidu.com/': ['baijiahao.baidu.com', 'referral'],
      'https://jump2.tieba.baidu.com/': ['Baidu Tieba', 'social'],
      'https://tw.search.yahoo.com/': ['Yahoo', 'search'],
      'https://news.yahoo.co.jp/': ['news.yahoo.co.jp', 'referral'],
      'https://mail.yahoo.com/': ['Yahoo Mail', 'mail'],
      'https://blog.naver.com/': ['blog.naver.com', 'referral'],
      'https://yandex.example.org/': ['yandex.example.org', 'referral'],
    }
    const referrers = Object.keys(expected)
    const { report } = await projectWith(referrers.map((referrer, i) => view(`v${i}`, `/p${i}`, { referrer })))
    expect(await sourcesOf(report, referrers.length)).toEqual(Object.values(expected))
  })

  test('an assistant’s own tag is no campaign, unless the link is part of one', async () => {
    const { report } = await projectWith([
      view('a', '/p0?utm_source=chatgpt.com'),
      view('b', '/p1?utm_source=Perplexity', { referrer: 'https://www.perplexity.ai/' }),
      view('c', '/p2?utm_source=chatgpt.com&utm_medium=cpc'),
      view('d', '/p3?utm_source=weibo'),
    ])
    expect(await sourcesOf(report, 4)).toEqual([
      ['ChatGPT', 'ai'],
      ['Perplexity', 'ai'],
      ['ChatGPT', 'campaign'],
      ['', 'campaign'],
    ])
  })

  test('an app that sends no referrer is the source, and its users are counted', async () => {
    const { report, upload } = await projectWith([])
    await upload([view('a', '/p0')], { userAgent: `${IPHONE} NewsArticle/9.1.0` })
    await upload([view('b', '/p1')], { userAgent: `${IPHONE} baiduboxapp/13.1` })
    expect(await sourcesOf(report, 2)).toEqual([
      ['Toutiao', 'social'],
      ['Baidu', 'search'],
    ])
  })

  test('campaigns that are not UTF-8 stay as typed, and apart', async () => {
    const names = ['%B4%BA%BD%DA', '%B4%BA%BD%DA', '%D6%D0%C7%EF', '%E6%98%A5%E8%8A%82', '50%de']
    const { report } = await projectWith(names.map((name, i) => view(`v${i}`, `/?utm_campaign=${name}`)))
    const { utmCampaign } = (await report('traffic')).breakdowns
    expect(column(utmCampaign, 'value', 'sessions')).toEqual({
      '%B4%BA%BD%DA': 2,
      '%D6%D0%C7%EF': 1,
      春节: 1,
      '50%de': 1,
    })
    expect((await report('traffic', { utmCampaign: '%D6%D0%C7%EF' })).totals.sessions).toBe(1)
  })
})

describe('a project’s own sites', () => {
  const from = (referrer: string, origin: string, i: number) =>
    view(`v${i}`, '', { referrer, completeUrl: `${origin}/p${i}` })

  test('the same registered domain is no referrer, and a neighbour on shared hosting is', async () => {
    const cases = [
      ['https://www.shop.com/', 'https://pay.shop.com', ''],
      ['https://blog.shop.com.cn/', 'https://shop.com.cn', ''],
      ['https://other.com.cn/', 'https://shop.com.cn', 'other.com.cn'],
      ['https://other.github.io/', 'https://shop.github.io', 'other.github.io'],
      ['http://192.168.1.5/', 'http://10.0.1.5', '192.168.1.5'],
      ['http://wiki/', 'http://localhost:3000', ''],
    ]
    const { report } = await projectWith(cases.map(([referrer, origin], i) => from(referrer!, origin!, i)))
    expect(await sourcesOf(report, cases.length)).toEqual(
      cases.map(([, , host]) => [host, host ? 'referral' : 'direct']),
    )
  })

  test('listed origins are no referrers, also for visits from before they were listed', async () => {
    const referrers = [
      'https://www.brand.cn/',
      'https://a.b.shops.net/',
      'https://www.shops.net/',
      'https://brand-cn.org/',
    ]
    const { report, change, summarize, upload, records } = await projectWith(
      referrers.map((referrer, i) => from(referrer, 'https://shop.com', i)),
    )
    await upload([from(referrers[0]!, 'https://shop.com', 4)], { userAgent: `${IPHONE} MicroMessenger/8.0` })
    expect((await report('traffic', { channel: 'referral' })).totals.sessions).toBe(5)
    await change({ origins: ['https://shop.com', 'https://www.brand.cn:8443', 'https://*.shops.net'] })
    for (const prepare of [() => {}, summarize]) {
      await prepare()
      const { referrer, channel } = (await report('traffic')).breakdowns
      expect(column(referrer, 'value', 'sessions')).toEqual({ 'brand-cn.org': 1, WeChat: 1 })
      expect(column(channel, 'value', 'sessions')).toEqual({ direct: 3, referral: 1, social: 1 })
      expect((await report('traffic', { channel: 'direct' })).totals.sessions).toBe(3)
      expect(await records({ channel: 'direct' })).toHaveLength(3)
    }
  })

  test('one person going from www. to pay. is one visitor and one session, and completes a funnel', async () => {
    const { report, funnel } = await projectWith([
      view('a', '', { completeUrl: 'https://www.shop.com/cart', referrer: 'https://www.baidu.com/', newStatus: 'new' }),
      view('a', '', { completeUrl: 'https://pay.shop.com/done', referrer: 'https://www.shop.com/', newStatus: 'new' }),
    ])
    const { totals, breakdowns } = await report('traffic')
    expect(totals).toMatchObject({ views: 2, visitors: 1, sessions: 1, newVisitors: 1, bounces: 0 })
    expect(column(breakdowns.referrer, 'value', 'sessions')).toEqual({ Baidu: 1 })
    expect(await funnel(pages('www.shop.com/cart', 'https://pay.shop.com/done'))).toEqual([1, 1])
  })
})
