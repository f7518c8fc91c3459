/** What a browser is called. Saved filters hold these names, so a name that has been stored never changes. */

export interface Browser {
  name: string
  version: string
}

/**
 * The apps' built-in browsers, each with its version as the first group. Many also name the engine or the app that
 * they are built on, so the first match wins: WeCom before WeChat, and Baidu Tieba before the Baidu app.
 */
const APPS = {
  WeCom: /wxwork\/([\d.]+)/i,
  WeChat: /MicroMessenger\/([\d.]+)/i,
  DingTalk: /DingTalk\/([\d.]+)/,
  Feishu: /(?:Lark|Feishu)\/([\d.]+)/,
  Alipay: /AlipayClient\/([\d.]+)/,
  Taobao: /AliApp\((?:TB|LT)(?:-PD)?\/([\d.]+)/,
  Tmall: /AliApp\(TM(?:-PD)?\/([\d.]+)/,
  JD: /^jdapp;\w+;([\d.]*)/,
  Pinduoduo: /phh_(?:android|ios)_version\/([\d.]+)/,
  Meituan: /(?:meituangroup|com\.(?:sankuai\.meituan|meituan\.imeituan))\/([\d.]+)/i,
  Weibo: /__weibo__([\d.]+)/,
  Douyin: /\baweme(?:_lite|_hotsoon)?[_/]([\d.]+)/i,
  Toutiao: /News(?:Article|Lite)\/([\d.]+)/,
  Kuaishou: /\b(?:Kwai|ksNebula)\/([\d.]+)/,
  Xiaohongshu: /(?:\b|xhs)discover\/([\d.]+)/,
  Zhihu: /(?:com\.zhihu\.android\/Futureve|osee2unifiedRelease(?:Version)?)\/([\d.]+)|ZhihuHybrid/,
  Bilibili: /BiliApp\/([\d.]+)/,
  Douban: /com\.douban\.frodo\/([\d.]+)/,
  'Tencent News': /\bqqnews\/([\d.]+)/i,
  QQ: / QQ\/([\d.]+)/,
  'Baidu Tieba': /\btieba\/([\d.]+)/,
  'Baidu App': /baiduboxapp\/([\d.]+)/,
  Instagram: /\bInstagram[ /]([\d.]+)/,
  Threads: /\bBarcelona ([\d.]+)/,
  Messenger: /FBAN\/Messenger|FB_IAB\/(?:MESSENGER|Orca-Android)/,
  Facebook: /\bFBAV\/([\d.]+)|\bFB(?:AN|_IAB)\/(?!.*FBAV\/)/,
  TikTok: /\b(?:musical_ly|trill)_([\d.]+)|AppName\/(?:musical_ly|trill)/,
  Line: /\bLine\/([\d.]+)/,
  KakaoTalk: /KAKAOTALK[ /]([\d.]+)/i,
  Snapchat: /Snapchat\/?([\d.]+)/,
  Pinterest: /\[Pinterest\/|Pinterest for \w+\/([\d.]+)/,
  LinkedIn: /\[LinkedInApp\]\/?([\d.]*)/,
  X: /Twitter for iP\w+\/?([\d.]*)|TwitterAndroid/,
  Telegram: /Telegram-Android\/([\d.]+)/,
} satisfies Record<string, RegExp>

export type App = keyof typeof APPS
export const APP_NAMES = Object.keys(APPS) as App[]

/** Browsers that the parser takes for another. */
const BROWSERS = {
  Quark: /Quark(?:PC)?\/([\d.]+)/,
  'Huawei Browser': /HuaweiBrowser\/([\d.]+)/,
  'Honor Browser': /\bbdhonorbrowser\/([\d.]+)/i,
  'Sogou Browser': /SogouMobileBrowser\/([\d.]+)/,
  'vivo Browser': /VivoBrowser\/([\d.]+)/,
  'OPPO Browser': /(?:HeyTap|Oppo)Browser\/([\d.]+)/,
}

const KNOWN = Object.entries({ ...APPS, ...BROWSERS })

/** Ours for the parser's, which are in lower case here since it keeps the user agent's spelling. */
const NAMES = new Map(
  Object.entries({
    'chrome headless': 'Chrome',
    'chrome webview': 'Chrome',
    'mobile safari': 'Safari',
    mobilesafari: 'Safari',
    webkit: 'Safari',
    edge: 'Microsoft Edge',
    ie: 'Internet Explorer',
    'firefox focus': 'Focus',
    palemoon: 'Pale Moon',
    gsa: 'Google Search',
    'miui browser': 'Miui',
    qqbrowser: 'QQ Browser',
    qqbrowserlite: 'QQ Browser Lite',
    'samsung internet': 'Samsung Internet for Android',
    silk: 'Amazon Silk',
    'sogou explorer': 'Sogou Browser',
    ucbrowser: 'UC Browser',
    whale: 'NAVER Whale Browser',
    yandex: 'Yandex Browser',
  }),
)

export function knownBrowser(userAgent: string): Browser | undefined {
  for (const [name, pattern] of KNOWN) {
    const found = pattern.exec(userAgent)
    if (!found) continue
    // ByteDance's apps put a build number after their name on Android, and the version elsewhere.
    return { name, version: /\bapp_version\/([\d.]+)/.exec(userAgent)?.[1] ?? found[1] ?? '' }
  }
  return undefined
}

/** The parser's answer, under our name for it. */
export function parsedBrowser(userAgent: string, { name = '', version = '' }: Partial<Browser>): Browser {
  // Some web views do not say that they are one, and the parser then goes by their `Version/4.0`.
  const chrome = name === 'Android Browser' && /Chrome\/([\d.]+)/.exec(userAgent)?.[1]
  if (chrome) return { name: 'Chrome', version: chrome }
  // An iOS web view gives only its engine's build, which has been frozen for years.
  return { name: NAMES.get(name.toLowerCase()) ?? name, version: /^webkit$/i.test(name) ? '' : version }
}
