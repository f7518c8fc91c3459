/** Their agent's records in our model. */
import { REDACTED, SECRET_NAME } from '../../../protocol/redact.js'
import type { AgentSettings } from '../../../protocol/settings.js'
import { translateHttpLog } from './httpLog.js'
import { unwrap, unwrapAll, unwrapNumber, unwrapNumbers, type Raw } from './layers.js'
import { translateRecording } from './recording.js'

// prettier-ignore
const LOAD_TIMINGS = [
  'firstByte', 'domReady', 'pageCompleteLoaded', 'dns', 'tcp', 'ssl', 'response', 'conTrans', 'domAnalysis', 'resourceLoaded',
]
// prettier-ignore
const RESOURCE_TIMINGS = [
  'duration', 'startTime', 'transferSize', 'encodedBodySize', 'decodedBodySize', 'isCache', 'redirectDuration',
  'dnsDuration', 'tcpDuration', 'sslDuration', 'ttfbDuration', 'contentDuration', 'workerDuration',
]

const WHITE_SCREEN_LEVELS = new Map([
  ['极可能白屏', 'likely'],
  ['疑似白屏', 'suspected'],
])

type Translate = (raw: Raw, pageUrl: string | undefined, settings: AgentSettings) => Raw[]

const click: Translate = (raw) => {
  const own = unwrapAll(raw, { tagName: 1, innerText: 1, className: 2, placeholder: 2, inputValue: 2 })
  // They upload a clicked field's value, passwords too, and do not send its type: its labels are all there is to go by.
  const labels = `${own.className} ${own.placeholder}`
  if (own.inputValue && (SECRET_NAME.test(labels) || /口令|验证码/.test(labels))) own.inputValue = REDACTED
  return [{ type: 'ELE_BEHAVIOR', ...own }]
}

/** A message begins with the error's name, or with one of two of their own for a rejection or a logged value. */
const scriptError: Translate = (raw) => {
  const own = unwrapAll(raw, { infoType: 1, simpleErrorMessage: 2, errorMessage: 2, errorStack: 2 })
  const errorName = /^(?!Customize|UncaughtInPromise)\w{0,40}Error(?=: )/.exec(own.errorMessage ?? '')?.[0]
  return [{ type: 'JS_ERROR', errorName, ...own }]
}

/** A white screen has no type of its own: it is a picture with one of two descriptions. */
const picture: Translate = (raw) => {
  const { description = '', imgType, screenInfo } = unwrapAll(raw, { description: 1, imgType: 1, screenInfo: 2 })
  const level = WHITE_SCREEN_LEVELS.get(description)
  const shot = { type: 'SCREEN_SHOT', description, imgType, screenInfo }
  return level ? [{ type: 'WHITE_SCREEN', level }, shot] : [shot]
}

const consoleLine =
  (level: string): Translate =>
  (raw) => [{ type: 'CONSOLE_LOG', level, content: unwrap(raw.content, 3) }]

const TRANSLATIONS: Record<string, Translate> = {
  CUSTOMER_PV: (raw) => [
    {
      type: 'CUSTOMER_PV',
      ...unwrapAll(raw, { loadType: 1, deviceSize: 1, referrer: 2 }),
      newStatus: unwrap(raw.newStatus) === 'n_uv' ? 'new' : 'returning',
    },
  ],
  PAGE_LOAD: (raw) => [
    { type: 'PAGE_LOAD', ...unwrapAll(raw, { loadType: 1, effectiveType: 1 }), ...unwrapNumbers(raw, LOAD_TIMINGS) },
  ],
  CUS_LEAVE: ({ leaveType }) => [{ type: 'CUS_LEAVE', leaveType }],
  JS_ERROR: scriptError,
  HTTP_LOG: translateHttpLog,
  RESOURCE_LOAD(raw) {
    const own = unwrapAll(raw, { sourceUrl: 2, elementType: 1, status: 1 })
    // Older builds follow each script error with one of these that has no address.
    return own.sourceUrl ? [{ type: 'RESOURCE_LOAD', ...own }] : []
  },
  // We have no type for a resource that loaded, so its timings are kept as an event's fields.
  RESOURCE_PERF(raw) {
    const texts = unwrapAll(raw, { sourceUrl: 2, elementType: 1, nextHopProtocol: 1 })
    const fields = Object.entries({ ...texts, ...unwrapNumbers(raw, RESOURCE_TIMINGS) }).filter(
      ([, value]) => value !== undefined,
    )
    return [{ type: 'EVENT', pointId: 'RESOURCE_PERF', fields: Object.fromEntries(fields) }]
  },
  ELE_BEHAVIOR: click,
  SCREEN_SHOT: picture,
  CONSOLE_LOG: consoleLine('log'),
  CONSOLE_WARN: consoleLine('warn'),
  VIDEOS_EVENT: (raw) => [translateRecording(raw)],
}

export function translateAgentRecord(raw: Raw, settings: AgentSettings): Raw[] {
  const type = typeof raw.uploadType === 'string' ? raw.uploadType : ''
  // In a leave record, only the addresses are wrapped.
  const text = (field: string): string | undefined => unwrap(raw[field], type === 'CUS_LEAVE' ? 0 : 1)
  const common = {
    happenTime: unwrapNumber(raw.happenTime),
    completeUrl: unwrap(raw.completeUrl),
    customerKey: text('customerKey'),
    pageKey: text('pageKey'),
    userId: text('userId'),
    nickname: text('nickname'),
    userLabel: text('firstUserParam'),
    projectVersion: text('projectVersion'),
    env: text('env'),
  }
  const translate = Object.hasOwn(TRANSLATIONS, type) ? TRANSLATIONS[type] : undefined
  const own = translate?.(raw, common.completeUrl, settings) ?? [{ type: `Webfunny ${type}` }]
  return own.map((fields) => ({ ...common, ...fields }))
}
