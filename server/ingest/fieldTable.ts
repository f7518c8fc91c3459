/** The fields that each record type may carry. Any other is dropped. */
import {
  DAY_MS,
  ERROR_BREADCRUMBS_MAX,
  ERROR_MESSAGE_MAX,
  ERROR_STACK_MAX,
  HOUR_MS,
  ID_MAX,
  INNER_ERRORS_MAX,
  INNER_STACK_MAX,
  RECORD_MAX_AGE_MS,
  SHORT_MESSAGE_MAX,
  TEXT_MAX,
  URL_MAX,
} from '../../protocol/limits.js'
import type { Breadcrumb, CommonFields, RecordFields, RecordType } from '../../protocol/records.js'
import { attribution } from './attribution.js'
import {
  blob,
  fields,
  flag,
  list,
  name,
  number,
  oneOf,
  orElse,
  required,
  shape,
  tags,
  text,
  type Rule,
} from './fieldRules.js'

const key = name(ID_MAX)
const url = text(URL_MAX)
const timing = number(0, HOUR_MS)
const status = orElse(0, number(0, 999))
const count = number(0, 2 ** 31)
const loadType = oneOf('load', 'reload', 'route', 'restore')
const newStatus = oneOf('new', 'returning')

const breadcrumb = shape<Breadcrumb>({ before: number(0, RECORD_MAX_AGE_MS), message: text(), data: fields() })

const pointId: Rule = {
  required: true,
  clean: (value, repaired) => (Number.isSafeInteger(value) ? value : key.clean(value, repaired)),
}

export const COMMON_RULES: Record<keyof CommonFields, Rule> = {
  customerKey: key,
  sessionId: key,
  pageKey: key,
  completeUrl: url,
  pageName: text(),
  projectVersion: key,
  env: key,
  tags,
  userId: key,
  nickname: name(),
  userType: name(),
  userLabel: name(),
  remark: text(),
}

export const STAMP_RULES = { id: key, happenTime: number(-(2 ** 52), 2 ** 52), count: number(1, 1_000_000) }

export const FIELD_RULES: { [Type in RecordType]: Record<keyof RecordFields[Type], Rule> } = {
  CUSTOMER_PV: {
    loadType: orElse('load', loadType),
    newStatus: orElse('returning', newStatus),
    referrer: url,
    deviceSize: key,
    pageTitle: text(),
  },
  PAGE_LOAD: {
    firstByte: number(1, HOUR_MS),
    domReady: timing,
    pageCompleteLoaded: timing,
    dns: timing,
    tcp: timing,
    ssl: timing,
    response: timing,
    conTrans: timing,
    domAnalysis: timing,
    resourceLoaded: timing,
    effectiveType: key,
    loadType,
  },
  CUS_LEAVE: { leaveType: orElse(1, number(1, 2)) },
  JS_ERROR: {
    infoType: orElse('on_error', oneOf('on_error', 'unhandled_rejection', 'console_error', 'captured', 'react', 'vue')),
    errorName: key,
    simpleErrorMessage: text(SHORT_MESSAGE_MAX),
    errorMessage: orElse('', text(ERROR_MESSAGE_MAX)),
    errorStack: text(ERROR_STACK_MAX),
    fingerprint: name(),
    debugIds: fields({ maskByName: false }),
    context: fields(),
    component: name(),
    innerErrors: list(text(INNER_STACK_MAX), INNER_ERRORS_MAX),
    innerErrorCount: count,
    callId: key,
    runtime: oneOf('browser', 'server'),
    level: oneOf('fatal', 'error', 'warning', 'log', 'info', 'debug'),
    traceId: key,
    breadcrumbs: list(breadcrumb, ERROR_BREADCRUMBS_MAX),
  },
  HTTP_LOG: {
    method: orElse('GET', name(20)),
    httpUrl: required(url),
    status,
    statusText: text(),
    statusResult: oneOf('ok', 'error', 'network', 'timeout', 'cancelled'),
    loadTime: orElse(0, number(0, DAY_MS)),
    requestText: text(TEXT_MAX),
    responseText: text(TEXT_MAX),
    responseHead: text(TEXT_MAX),
    responseSize: count,
    apiCode: text(ID_MAX),
    apiMessage: text(),
    operation: text(),
    graphqlErrors: count,
    headerText: text(TEXT_MAX),
    traceId: key,
  },
  RESOURCE_LOAD: { sourceUrl: required(url), elementType: orElse('other', key), status },
  ELE_BEHAVIOR: {
    tagName: orElse('', key),
    xPath: text(URL_MAX),
    className: name(),
    placeholder: text(),
    inputValue: text(),
    innerText: text(),
  },
  SCREEN_SHOT: { description: orElse('', text()), screenInfo: blob, imgType: key },
  VIDEOS_EVENT: { videoId: required(key), logContent: blob, seq: count, duration: count, hasSnapshot: flag },
  WEB_VITAL: {
    name: required(oneOf('LCP', 'INP', 'CLS', 'FCP', 'TTFB')),
    value: required(number(0, HOUR_MS, 4)),
    attribution,
  },
  CSP_VIOLATION: { directive: required(key), blockedUrl: url, sourceUrl: url, line: count, disposition: key },
  WHITE_SCREEN: {
    level: orElse('suspected', oneOf('likely', 'suspected')),
    elementCount: count,
    blankTime: count,
    covered: flag,
    recovered: flag,
  },
  CONSOLE_LOG: {
    level: orElse('log', oneOf('debug', 'log', 'info', 'warn', 'error')),
    content: required(text(TEXT_MAX)),
  },
  BREADCRUMB: { message: required(text()), data: fields() },
  SESSION: { status: orElse('ok', oneOf('ok', 'errored', 'crashed')), requests: count },
  EVENT: { pointId, countsAs: key, fields: orElse({}, fields()), pageTitle: text(), referrer: url, newStatus },
}
