import { randomUUID } from 'node:crypto'
import { ERROR_MESSAGE_MAX, LABEL_MAX } from '../../../protocol/limits.js'
import { isPlaceholderId } from '../../../protocol/people.js'
import { cut } from '../../../protocol/text.js'
import { deviceOf } from '../../records/device.js'
import { digest, engineOf } from '../../records/fingerprint.js'
import { wordingOf } from '../../records/wording.js'
import { breadcrumbsOf } from './breadcrumbs.js'
import { headerOf, objectIn, objectsIn, pairsIn, textIn, timeIn, unlessEmpty, without, type Raw } from './loose.js'
import type { Origin } from './origin.js'
import { exceptionsOf, scriptOf, stacksOf, type Thrown } from './stack.js'
import { infoTypeOf, mainError } from './thrown.js'

/** What the SDKs add to every event. The record has fields for the parts that matter. */
const STOCK_CONTEXTS = ['trace', 'runtime', 'os', 'device', 'app', 'culture', 'cloud_resource', 'browser']
/** The values that the SDK's wrappers were called with, and the thrown object, which is the message. */
const STOCK_EXTRAS = ['arguments', '__serialized__']
const FINGERPRINT_PARTS_MAX = 50

/** The Node SDK continues a trace only from `sentry-trace`, but it reports the headers of the request that it served. */
function traceOf(event: Raw): string | undefined {
  const served = /^\s*[\da-f]{2}-([\da-f]{32})-/i.exec(headerOf(event, 'traceparent'))?.[1]
  return (served ?? textIn(objectIn(objectIn(event.contexts).trace).trace_id)).toLowerCase() || undefined
}

/** Ours is one text that takes the place of grouping. So among other parts, `{{ default }}` stands for the message. */
function fingerprintOf(event: Raw, { name, message }: Thrown): string | undefined {
  const given = Array.isArray(event.fingerprint) ? event.fingerprint.slice(0, FINGERPRINT_PARTS_MAX).map(textIn) : []
  const variables = given.map((part) => /^\{\{ ?([\w.]+) ?\}\}$/.exec(part)?.[1])
  if (variables.every((variable) => variable === 'default')) return undefined
  const wording = digest(name, wordingOf(cut(message, ERROR_MESSAGE_MAX)).text)
  const values = new Map<unknown, string>([
    ['default', wording],
    ['message', wording],
    ['error.value', wording],
    ['type', name],
    ['error.type', name],
    ['level', textIn(event.level)],
    ['transaction', textIn(event.transaction)],
  ])
  const whole = given.map((part, index) => cut(values.get(variables[index]) ?? part, ERROR_MESSAGE_MAX)).join(' ')
  return whole.length > LABEL_MAX ? digest(whole) : whole
}

function debugIdsOf(event: Raw, errors: Thrown[]): Raw | undefined {
  const scripts = new Set(errors.flatMap(({ frames }) => frames.map(scriptOf)))
  const images = objectsIn(objectIn(event.debug_meta).images)
  const pairs = images.map(({ code_file, debug_id }) => [textIn(code_file), textIn(debug_id)] as const)
  return unlessEmpty(Object.fromEntries(pairs.filter(([script, id]) => id && scripts.has(script))))
}

/** A request's headers, cookies and body are left out, and so is the user's address. */
function contextOf(event: Raw): Raw | undefined {
  const own = {
    transaction: event.transaction,
    server: event.server_name,
    logger: event.logger,
    user: unlessEmpty(without(objectIn(event.user), ['id', 'username', 'ip_address', 'geo'])),
  }
  return unlessEmpty({
    ...without(objectIn(event.extra), STOCK_EXTRAS),
    ...without(objectIn(event.contexts), STOCK_CONTEXTS),
    ...Object.fromEntries(Object.entries(own).filter(([, value]) => value)),
  })
}

/**
 * The SDKs keep no visitor key and do not name an event's session. A user is one visitor wherever they are. Without one,
 * a page load is a visitor, as its errors share a trace, and a server's error is of nobody.
 */
function whoAndWhere(event: Raw, { runtime }: Origin, session: string): Raw {
  const { id, email, username } = objectIn(event.user)
  // In the order in which the SDKs choose a session's user.
  const userId = textIn(id) || textIn(email) || textIn(username)
  const anonymous = runtime === 'browser' ? session : ''
  return {
    customerKey: isPlaceholderId(userId) ? anonymous : digest('user', userId),
    sessionId: session,
    pageKey: session,
    userId,
    nickname: textIn(username) || undefined,
    completeUrl: textIn(objectIn(event.request).url),
    projectVersion: textIn(event.release),
    env: textIn(event.environment),
    tags: unlessEmpty(pairsIn(event.tags)),
  }
}

/** An error or a message as a record for ingest, which checks, cuts and redacts its fields. */
export function translateEvent(event: Raw, origin: Origin, privateRoutes: string[]): Raw {
  const [caught, ...linked] = exceptionsOf(event)
  const error = mainError(event, caught)
  const { browserName: browser, system } = origin.device ?? deviceOf(origin.userAgent)
  const id = textIn(event.event_id).replaceAll('-', '').toLowerCase() || randomUUID()
  const traceId = traceOf(event)
  const hasStack = Boolean(error.name) || error.frames.length + linked.length > 0
  return {
    type: 'JS_ERROR',
    id,
    happenTime: timeIn(event.timestamp),
    ...whoAndWhere(event, origin, traceId ?? id),
    runtime: origin.runtime,
    level: event.level ?? 'error',
    // A console line without a stack has no mechanism to tell it by.
    infoType: event.logger === 'console' ? 'console_error' : infoTypeOf(error, linked),
    errorName: error.name || undefined,
    errorMessage: error.message,
    ...(hasStack && stacksOf([error, ...linked], engineOf({ browser, system }) === 'v8')),
    debugIds: debugIdsOf(event, [error, ...linked]),
    fingerprint: fingerprintOf(event, error),
    context: contextOf(event),
    breadcrumbs: breadcrumbsOf(event, privateRoutes),
    traceId,
  }
}
