/** What counts as a view and what as a failure, as conditions on `records`. No report defines either for itself. */
import { BULKY_TYPES } from '../../protocol/operations.js'
import { ISSUE_KINDS, NOISES, type IssueKind } from '../../protocol/issues.js'
import { BUILT_IN_POINTS, HEARTBEAT_POINT, PAGE_VIEW_POINT } from '../../protocol/points.js'
import { THROWN_BY_CALL } from '../records/calls.js'
import { noiseFingerprint } from '../records/fingerprint.js'
import { NEAR_RANGE } from './range.js'

export const IS_AGENT_VIEW = "(type = 'CUSTOMER_PV')"

/** The agent and the tracker each report a view, under the same key. */
export const IS_VIEW = `(${IS_AGENT_VIEW} OR (type = 'EVENT' AND name = '${PAGE_VIEW_POINT}'))`

export const IS_HEARTBEAT = `(type = 'EVENT' AND name = '${HEARTBEAT_POINT}')`

export const IS_CUSTOM_EVENT = `(type = 'EVENT' AND name NOT IN (${BUILT_IN_POINTS.map((point) => `'${point}'`).join(', ')}))`

/** A call that the page cancelled says nothing of the server. */
export const IS_REQUEST = "(type = 'HTTP_LOG' AND name != 'cancelled')"

/** The time of a call that got no answer says when it was given up, not how fast the server is. */
export const IS_ANSWERED = "(type = 'HTTP_LOG' AND name IN ('ok', 'error'))"

export const IS_RECOVERY = "(type = 'WHITE_SCREEN' AND name = 'recovered')"

/** An error that names the call that it came of, in `CALL_ID`. */
export const IS_THROWN_BY_CALL = `(type = 'JS_ERROR' AND name = '${THROWN_BY_CALL}')`
export const CALL_ID = "JSONExtractString(data, 'callId')"

/** The records that may be a failure of each kind, by the columns that the table is sorted on. */
export const ALARMS: Record<IssueKind, string> = {
  js: "(type = 'JS_ERROR')",
  http: "(type = 'HTTP_LOG' AND name IN ('error', 'network', 'timeout'))",
  resource: "(type = 'RESOURCE_LOAD')",
  whiteScreen: "(type = 'WHITE_SCREEN' AND name = 'blank')",
}

export const anyOf = (conditions: string[]): string => `(${conditions.join(' OR ') || 'false'})`

export const IS_ALARM = anyOf(Object.values(ALARMS))

const VIEW = 'cityHash64(project, session_hash, view_hash)'

/** Such as a browser extension's errors. Noise has issues of its own, but is no failure. */
export const IS_NOISE = `(fingerprint IN (${NOISES.map((noise) => `'${noiseFingerprint(noise)}'`).join(', ')}))`

const inSession = (id: string): string => `cityHash64(project, session_hash, ${id})`

/** The errors whose failed call is stored. The subquery spares reading the JSON of every other record. */
function isPartOfCall(near: string): string {
  return `${IS_THROWN_BY_CALL} AND ${inSession('id')} IN (
    SELECT ${inSession('id')} FROM records WHERE ${near} AND ${IS_THROWN_BY_CALL}
      AND ${inSession(CALL_ID)} IN (SELECT ${inSession('id')} FROM records WHERE ${near} AND ${ALARMS.http}))`
}

/**
 * The records that issues of a kind are made of. A page that drew after its alarm was slow, not blank, and the error of
 * a failed call counts as that call. `near` says among which records to look for the other half.
 */
export function makesIssue(kind: IssueKind, near = NEAR_RANGE): string {
  if (kind === 'js') return `(${ALARMS.js} AND NOT (${isPartOfCall(near)}))`
  if (kind !== 'whiteScreen') return ALARMS[kind]
  return `(${ALARMS[kind]} AND ${VIEW} NOT IN (SELECT ${VIEW} FROM records WHERE ${near} AND ${IS_RECOVERY}))`
}

export const makesAnyIssue = (near = NEAR_RANGE): string => anyOf(ISSUE_KINDS.map((kind) => makesIssue(kind, near)))

/** The same without noise. */
export function failureOf(kind: IssueKind, near = NEAR_RANGE): string {
  return kind === 'js' ? `(${makesIssue(kind, near)} AND NOT ${IS_NOISE})` : makesIssue(kind, near)
}

export const isFailure = (near = NEAR_RANGE): string => anyOf(ISSUE_KINDS.map((kind) => failureOf(kind, near)))

/** Any such record shows that the agent watched a session. One that sampling left out has only the tracker's events. */
export const IS_FROM_AGENT = "(type != 'EVENT')"

/** Sentry's SDKs report each session and whether it met an error. A server's sessions are requests, and come as counts. */
const IS_SESSION_REPORT = "(type = 'SESSION')"
export const IS_FAILED_SESSION = `(${IS_SESSION_REPORT} AND name = 'single' AND target != 'ok')`
export const IS_REQUEST_COUNT = `(${IS_SESSION_REPORT} AND name = 'requests')`

/** Their errors do not say which session they are of, so they must not count as sessions beside those reports. */
export const IS_SESSIONLESS = "(type = 'JS_ERROR' AND name IN ('browser', 'server'))"
export const IS_SENTRY_PAGE_ERROR = "(type = 'JS_ERROR' AND name = 'browser')"
export const IS_BACKEND_ERROR = "(type = 'JS_ERROR' AND name = 'server')"

/** It shows that a version was running, though nothing failed. */
export const IS_SIGN_OF_USE = anyOf([IS_AGENT_VIEW, IS_SESSION_REPORT])

/** Records without a visitor key, such as a server's, are of nobody. */
export const IS_SOMEBODY = "visitor_hash != cityHash64('')"

/** The bulky records, which retention and the size cap treat as one kind. */
export const IS_BULKY = `type IN (${BULKY_TYPES.map((type) => `'${type}'`).join(', ')})`
