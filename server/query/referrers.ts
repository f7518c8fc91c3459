import type { Channel } from '../../protocol/reports/analytics.js'
import { withLiterals } from '../platform/storage/literals.js'

/** Name, then hosts. A bare domain covers its subdomains, unless one of them is listed itself. */
const KNOWN: Partial<Record<Channel, Record<string, string>>> = {
  search: {
    Baidu: 'baidu.com com.baidu.searchbox',
    Sogou: 'sogou.com',
    '360 Search': 'so.com',
    Shenma: 'sm.cn',
    Quark: 'quark.cn quark.sm.cn',
    'Toutiao Search': 'so.toutiao.com',
    Google: 'com.google.android.googlequicksearchbox',
    Bing: 'bing.com',
    Yahoo: 'yahoo.com yahoo.co.jp',
    Yandex: 'yandex.ru yandex.com ya.ru',
    DuckDuckGo: 'duckduckgo.com',
    Naver: 'naver.com',
  },
  social: {
    WeChat: 'weixin.qq.com mp.weixin.qq.com open.weixin.qq.com wx.qq.com servicewechat.com com.tencent.mm',
    WeCom: 'work.weixin.qq.com',
    QQ: 'qzone.qq.com user.qzone.qq.com c.pc.qq.com com.tencent.mobileqq',
    Weibo: 'weibo.com weibo.cn t.cn',
    Douyin: 'douyin.com iesdouyin.com',
    Kuaishou: 'kuaishou.com',
    Xiaohongshu: 'xiaohongshu.com xhslink.com',
    Zhihu: 'zhihu.com',
    Bilibili: 'bilibili.com b23.tv',
    Toutiao: 'toutiao.com',
    'Baidu Tieba': 'tieba.baidu.com',
    Douban: 'douban.com',
    DingTalk: 'dingtalk.com',
    Feishu: 'feishu.cn',
    Alipay: '',
    Facebook: 'facebook.com',
    Instagram: 'instagram.com',
    X: 'x.com twitter.com t.co',
    LinkedIn: 'linkedin.com lnkd.in',
    YouTube: 'youtube.com',
    Reddit: 'reddit.com',
  },
  ai: {
    Doubao: 'doubao.com',
    DeepSeek: 'deepseek.com',
    Kimi: 'kimi.com kimi.moonshot.cn',
    Yuanbao: 'yuanbao.tencent.com',
    ChatGPT: 'chatgpt.com',
    Gemini: 'gemini.google.com',
    Perplexity: 'perplexity.ai',
  },
  mail: {
    'QQ Mail': 'mail.qq.com wx.mail.qq.com exmail.qq.com',
    'NetEase Mail': 'mail.163.com mail.126.com',
    Gmail: 'mail.google.com com.google.android.gm',
    Outlook: 'outlook.live.com outlook.office.com',
  },
}

/** An app's built-in browser sends no referrer, so the app itself is the source. Keys are browser names. */
const APPS = {
  WeChat: 'WeChat',
  WeCom: 'WeCom',
  QQ: 'QQ',
  Weibo: 'Weibo',
  Douyin: 'Douyin',
  DingTalk: 'DingTalk',
  Feishu: 'Feishu',
  Alipay: 'Alipay',
  'Baidu App': 'Baidu',
}

const sources = Object.entries(KNOWN).flatMap(([channel, named]) =>
  Object.entries(named).map(([name, hosts]) => ({ channel, name, hosts: hosts.split(' ').filter(Boolean) })),
)

const LISTS = {
  hosts: sources.flatMap(({ hosts }) => hosts),
  hostNames: sources.flatMap(({ hosts, name }) => hosts.map(() => name)),
  sourceNames: sources.map(({ name }) => name),
  sourceChannels: sources.map(({ channel }) => channel),
  apps: Object.keys(APPS),
  appNames: Object.values(APPS),
}

/** Written into the SQL, so that the summaries are built anew when a list changes. */
const list = (name: keyof typeof LISTS): string => withLiterals(`{${name}:Array(String)}`, LISTS)

const named = (host: string, otherwise: string): string =>
  `transform(${host}, ${list('hosts')}, ${list('hostNames')}, ${otherwise})`

/** A known site's or app's name, any other site's host, or empty. Google searches from a domain in each country. */
export function referrerSql(host: string, browser: string): string {
  return `multiIf(
    ${host} = '', transform(${browser}, ${list('apps')}, ${list('appNames')}, ''),
    startsWith(${host}, 'google.') AND firstSignificantSubdomain(${host}) = 'google', 'Google',
    ${named(host, named(`cutToFirstSignificantSubdomain(${host})`, host))})`
}

export function channelSql(referrer: string, isCampaign: string): string {
  return `multiIf(${isCampaign}, 'campaign', ${referrer} = '', 'direct',
    transform(${referrer}, ${list('sourceNames')}, ${list('sourceChannels')}, 'referral'))`
}
