/** What counts as a view and what as a failure, as conditions on `records`. No report defines either for itself. */
import { ISSUE_KINDS, NOISES, type IssueKind } from '../../protocol/issues.js'
import { HEARTBEAT_POINT, PAGE_VIEW_POINT } from '../../protocol/points.js'
import { noiseFingerprint } from '../records/fingerprint.js'
import { NEAR_RANGE } from './range.js'

export const IS_AGENT_VIEW = "(type = 'CUSTOMER_PV')"

/** The agent and the tracker each report a view, under the same key. */
export const IS_VIEW = `(${IS_AGENT_VIEW} OR (type = 'EVENT' AND name = '${PAGE_VIEW_POINT}'))`

export const IS_HEARTBEAT = `(type = 'EVENT' AND name = '${HEARTBEAT_POINT}')`

export const IS_RECOVERY = "(type = 'WHITE_SCREEN' AND name = 'recovered')"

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

/**
 * The records that issues of a kind are made of. A page that drew after its alarm was slow, not blank, and `near` says
 * among which records to look for that.
 */
export function makesIssue(kind: IssueKind, near = NEAR_RANGE): string {
  if (kind !== 'whiteScreen') return ALARMS[kind]
  return `(${ALARMS[kind]} AND ${VIEW} NOT IN (SELECT ${VIEW} FROM records WHERE ${near} AND ${IS_RECOVERY}))`
}

export const makesAnyIssue = (near = NEAR_RANGE): string => anyOf(ISSUE_KINDS.map((kind) => makesIssue(kind, near)))

/** The same without noise. */
export function failureOf(kind: IssueKind, near = NEAR_RANGE): string {
  return kind === 'js' ? `(${ALARMS.js} AND NOT ${IS_NOISE})` : makesIssue(kind, near)
}

export const isFailure = (near = NEAR_RANGE): string => anyOf(ISSUE_KINDS.map((kind) => failureOf(kind, near)))

/** Any such record shows that the agent watched a session. One that sampling left out has only the tracker's events. */
export const IS_FROM_AGENT = "(type != 'EVENT')"
