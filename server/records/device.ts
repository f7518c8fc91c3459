import { isbot } from 'isbot'
import { LRUCache } from 'lru-cache'
import parseUserAgent from 'my-ua-parser'
import { UNKNOWN_DEVICE, type Device, type DeviceType } from '../../protocol/records.js'
import type { ClientHints } from '../../protocol/wire.js'
import { androidModel, isTabletModel, tidyModel } from './androidModels.js'
import { knownBrowser, parsedBrowser } from './browsers.js'

export const USER_AGENT_MAX = 500

/** Client hints that have been checked, with the one that only a header gives. */
export interface Hints extends ClientHints {
  platform?: string
}

interface System {
  name: string
  version?: string
}

type Parsed = ReturnType<typeof parseUserAgent>

const SYSTEM_NAMES = new Map(Object.entries({ 'Mac OS': 'macOS', 'Chromium OS': 'Chrome OS', webOS: 'WebOS' }))
const DESKTOP_SYSTEMS = ['Windows', 'macOS', 'Linux', 'Chrome OS']
/** Windows 11 calls itself 10. Its hint is this or more. */
const WINDOWS_11_HINT = 13

function statedSystem(userAgent: string, { name = '', version }: Parsed['os']): System {
  const harmony = /OpenHarmony ?([\d.]*)/.exec(userAgent)
  if (harmony) return { name: 'HarmonyOS', version: harmony[1] }
  // HarmonyOS before 5 also calls itself Android, whose version is not its own.
  if (/Android.*HarmonyOS/.test(userAgent)) return { name: 'HarmonyOS' }
  // The parser names a distribution where it can, and else takes the processor for a version.
  if (/X11;.*Linux/.test(userAgent) && name !== 'Android') return { name: 'Linux' }
  return { name: SYSTEM_NAMES.get(name) ?? name, version }
}

/** Chromium's user agent always says Android 10, Windows 10 or macOS 10.15.7. */
function hintedSystem(stated: System, { model, platform, platformVersion }: Hints): System {
  // An Android browser that asks for desktop sites, as large tablets do by default, says Linux.
  const name = stated.name === 'Linux' && (model || platform === 'Android') ? 'Android' : stated.name
  if (!platformVersion) return { ...stated, name }
  if (name === 'Android' || name === 'macOS') return { name, version: platformVersion.replace(/(\.0)+$/, '') }
  return name === 'Windows' && parseInt(platformVersion) >= WINDOWS_11_HINT ? { name, version: '11' } : stated
}

function platformOf(userAgent: string, { type }: Parsed['device'], system: string, model = ''): DeviceType {
  if (type && type !== 'mobile' && type !== 'tablet') return 'other'
  const form = /\((Phone|Tablet|PC); ?OpenHarmony/.exec(userAgent)?.[1]
  if (form) return form === 'Phone' ? 'mobile' : form === 'PC' ? 'desktop' : 'tablet'
  if (system === 'Android' || system === 'HarmonyOS') {
    const lacksMobile = /Safari\//.test(userAgent) && !/Mobile/.test(userAgent)
    return type === 'tablet' || lacksMobile || isTabletModel(model) ? 'tablet' : 'mobile'
  }
  return (type as DeviceType | undefined) ?? (DESKTOP_SYSTEMS.includes(system) ? 'desktop' : 'other')
}

const WEB_VIEW = /; wv\)|like Gecko\) Mobile\/\w+(?!.*Safari\/)/
/** Crawlers that pass for an app or a phone still say what they are, in these words. */
const CRAWLER_WORD = /spider|crawl|(?<!cu)bot\b|headless|lighthouse|synthetic|externalhit|compatible;|\+http/i

/** isbot goes by words like `news`, `search` and `discovery`, which the names of apps and of phones have too. */
function isBot(userAgent: string, isApp: boolean, model = ''): boolean {
  if (!isbot(userAgent)) return false
  return CRAWLER_WORD.test(userAgent) || (!isApp && isbot(userAgent.replace(model, model && 'K')))
}

function read(userAgent: string, hints: Hints): Device {
  const parsed = parseUserAgent(userAgent)
  const known = knownBrowser(userAgent)
  const browser = known ?? parsedBrowser(userAgent, parsed.browser)
  const system = hintedSystem(statedSystem(userAgent, parsed.os), hints)
  const systemName = system.name || UNKNOWN_DEVICE
  const isAndroid = system.name === 'Android' || system.name === 'HarmonyOS'
  const statedModel = isAndroid ? androidModel(userAgent) : parsed.device.model
  const model = (isAndroid && tidyModel(hints.model ?? '')) || statedModel
  const platform = platformOf(userAgent, parsed.device, system.name, model)
  return {
    browserName: browser.name || UNKNOWN_DEVICE,
    browserVersion: browser.version,
    system: systemName,
    os: [systemName, system.version].filter(Boolean).join(' '),
    platform,
    deviceName: platform === 'desktop' ? (system.name === 'macOS' ? 'Mac' : 'PC') : (model ?? systemName),
    isBot: isBot(userAgent, !!known || WEB_VIEW.test(userAgent), statedModel),
  }
}

const devices = new LRUCache<string, Device>({ max: 20_000 })

export function deviceOf(wholeUserAgent: string, hints: Hints = {}): Device {
  const userAgent = wholeUserAgent.slice(0, USER_AGENT_MAX)
  const key = [hints.model, hints.platform, hints.platformVersion, userAgent].join('\n')
  let device = devices.get(key)
  if (!device) devices.set(key, (device = read(userAgent, hints)))
  return device
}
