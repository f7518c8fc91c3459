import Bowser from 'bowser'
import { isbot } from 'isbot'
import { LRUCache } from 'lru-cache'
import { UNKNOWN_DEVICE, type Device, type DeviceType } from '../../protocol/records.js'

export const USER_AGENT_MAX = 500

/** Browsers and in-app views, common in China, that the parser takes for Chrome or Safari. Apps come first. */
const KNOWN_BROWSERS: [name: string, pattern: RegExp][] = [
  ['WeCom', /wxwork\/([\d.]+)/],
  ['WeChat', /MicroMessenger\/([\d.]+)/],
  ['DingTalk', /DingTalk\/([\d.]+)/],
  ['Feishu', /(?:Lark|Feishu)\/([\d.]+)/],
  ['Alipay', /AlipayClient\/([\d.]+)/],
  ['Weibo', /__weibo__([\d.]+)/],
  ['Douyin', /aweme[_/]([\d.]+)/i],
  ['QQ', / QQ\/([\d.]+)/],
  ['Baidu App', /baiduboxapp\/([\d.]+)/],
  ['Quark', /Quark(?:PC)?\/([\d.]+)/],
  ['Huawei Browser', /HuaweiBrowser\/([\d.]+)/],
  ['Sogou Browser', /SogouMobileBrowser\/([\d.]+)/],
  ['vivo Browser', /VivoBrowser\/([\d.]+)/],
  ['OPPO Browser', /HeyTapBrowser\/([\d.]+)/],
]

/** Crawlers of the same companies name those apps too, and say so in these words. */
const CRAWLER_WORD = /spider|crawl|bot[/;)]|headless|mpcrawler/i
const PLATFORMS: readonly string[] = ['desktop', 'mobile', 'tablet'] satisfies DeviceType[]

function knownBrowser(userAgent: string): { name: string; version: string } | undefined {
  for (const [name, pattern] of KNOWN_BROWSERS) {
    const version = pattern.exec(userAgent)?.[1]
    if (version) return { name, version }
  }
  return undefined
}

function read(userAgent: string): Device {
  const parsed = Bowser.parse(userAgent || '-')
  const known = knownBrowser(userAgent)
  const { name = '', version = '' } = known ?? parsed.browser
  // HarmonyOS before 5 also calls itself Android, whose version is not its own.
  const oldHarmony = /Android.*HarmonyOS/.test(userAgent)
  const system = oldHarmony ? 'HarmonyOS' : (parsed.os.name ?? '')
  const systemVersion = oldHarmony ? '' : system === 'Windows' ? parsed.os.versionName : parsed.os.version
  const { type = '', vendor, model } = parsed.platform
  return {
    browserName: name || UNKNOWN_DEVICE,
    browserVersion: version,
    system: system || UNKNOWN_DEVICE,
    os: [system || UNKNOWN_DEVICE, systemVersion].filter(Boolean).join(' '),
    platform: PLATFORMS.includes(type) ? (type as DeviceType) : 'other',
    deviceName:
      model ?? (type === 'desktop' ? (system === 'macOS' ? 'Mac' : 'PC') : (vendor ?? (system || UNKNOWN_DEVICE))),
    isBot: known ? CRAWLER_WORD.test(userAgent) : isbot(userAgent),
  }
}

const devices = new LRUCache<string, Device>({ max: 5000, memoMethod: read })

export function deviceOf(userAgent: string): Device {
  return devices.memo(userAgent.slice(0, USER_AGENT_MAX))
}
