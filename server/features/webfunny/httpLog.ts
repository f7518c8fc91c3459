import { BODY_EMPTY, BODY_TOO_LONG } from '../../../protocol/agent.js'
import { SECRET_NAME } from '../../../protocol/redact.js'
import type { AgentSettings } from '../../../protocol/settings.js'
import { isObject } from '../../platform/http/json.js'
import { unwrap, unwrapAll, unwrapNumbers, type Raw } from './layers.js'

const METHOD = /^(get|post|put|patch|delete|head|options|trace|connect)$/i
const MARKERS = new Map([
  ['无内容', BODY_EMPTY],
  ['内容太长', BODY_TOO_LONG],
])

/** The newest build sends the method plain, older ones wrapped, and none when the page gave none. */
function methodOf({ method }: Raw): string | undefined {
  return typeof method === 'string' && METHOD.test(method) ? method : unwrap(method) || undefined
}

/** A fetch's address may be relative, and a relative XHR's has its `?` escaped, which would hide its query from redaction. */
function addressOf(httpUrl: string, pageUrl: string | undefined): string {
  const address = httpUrl.includes('?') ? httpUrl : httpUrl.replace(/%3F/i, '?')
  return URL.canParse(address) || !URL.canParse(address, pageUrl) ? address : new URL(address, pageUrl).href
}

function withoutSecretHeaders(headerText: string | undefined): string | undefined {
  try {
    const headers: unknown = JSON.parse(headerText ?? '')
    if (!isObject(headers)) return undefined
    return JSON.stringify(Object.fromEntries(Object.entries(headers).filter(([name]) => !SECRET_NAME.test(name))))
  } catch {
    return undefined
  }
}

/** Each call makes a `request` record and a `response` record. The second holds all that the first does. */
export function translateHttpLog(raw: Raw, pageUrl: string | undefined, settings: AgentSettings): Raw[] {
  if (unwrap(raw.statusResult) === 'request') return []
  const { httpUrl, headerText, requestText, responseText, ...rest } = unwrapAll(raw, {
    httpUrl: 2,
    headerText: 2,
    requestText: 2,
    responseText: 2,
    statusText: 1,
    traceId: 1,
  })
  const body = (text = ''): string => MARKERS.get(text) ?? text
  return [
    {
      type: 'HTTP_LOG',
      ...rest,
      ...unwrapNumbers(raw, ['status', 'loadTime']),
      method: methodOf(raw),
      httpUrl: httpUrl && addressOf(httpUrl, pageUrl),
      ...(settings.httpBodies !== 'none' && {
        headerText: withoutSecretHeaders(headerText),
        requestText: body(requestText),
        responseText: body(responseText),
      }),
    },
  ]
}
