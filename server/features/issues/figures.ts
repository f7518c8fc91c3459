import { callTitle, UNTITLED_ERROR, type Issue, type IssueSubject, type Noise } from '../../../protocol/issues.js'
import { SHORT_MESSAGE_MAX } from '../../../protocol/limits.js'
import { readableAddress } from '../../../protocol/text.js'
import { sqlTexts } from '../../platform/storage/literals.js'
import { anyOf, IS_SOMEBODY, makesIssue } from '../../query/kinds.js'
import { type Scope, allTime } from '../../query/range.js'
import { failures, IS_ISSUE_ROW } from '../../query/summaries/failures.js'
import { readSummary } from '../../query/summaries/read.js'
import type { Catalog, Variant } from './catalog.js'
import { hasOtherCode } from './codes.js'
import type { Workspace } from './discover.js'
import { withoutIds } from '../../records/calls.js'
import { resourceKey } from '../../records/fingerprint.js'
import { triageOf } from './triage.js'
import { bareMessage } from '../../records/wording.js'

const SPARK_SLICES = 24

const NOISE_TITLES: Record<Noise, string> = {
  extension: 'Errors thrown by browser extensions',
  scriptError: 'Script error. (the browser hid the details of a script from another origin)',
}

interface Row {
  issue: string
  count: number
  people: number
  sessions: number
  lastSeenAt: number | null
  spark: number[]
  /** Of one record. Titles are read from records, so that deleting those leaves none of their text behind. */
  sample: [
    fingerprint: string,
    target: string,
    name: string,
    status: number,
    page: string,
    code: string,
    message: string,
  ]
}

/** SQL for a failure's issue, with its parameters. Most fingerprints are their issue's id, and need no entry. */
function issueColumn(catalog: Catalog): { sql: string; params: { moved: string[]; movedTo: string[] } } {
  const pairs = [...catalog.issues()].flatMap(([id, variants]) =>
    variants.filter(({ fingerprint }) => fingerprint !== id).map(({ fingerprint }) => [fingerprint, id] as const),
  )
  return {
    sql: pairs.length ? 'transform(variant, {moved:Array(String)}, {movedTo:Array(String)})' : 'variant',
    params: { moved: pairs.map(([fingerprint]) => fingerprint), movedTo: pairs.map(([, id]) => id) },
  }
}

/** The condition for the records of some variants. */
export function recordsOf(variants: Variant[], near?: string): string {
  const kinds = [...new Set(variants.map(({ kind }) => makesIssue(kind, near)))]
  return `${anyOf(kinds)} AND fingerprint IN ${sqlTexts(variants.map(({ fingerprint }) => fingerprint))}`
}

function errorTitle(errorName: string | undefined, short: string): string {
  const message = (errorName ? bareMessage(short) : short.trim()) + (short.length >= SHORT_MESSAGE_MAX ? '…' : '')
  return [errorName, message !== errorName && message].filter(Boolean).join(': ') || UNTITLED_ERROR
}

function callSubject(variant: Variant, [, target, name, status, , code, message]: Row['sample']): IssueSubject {
  const call = { target, outcome: status || (name === 'timeout' ? 'timeout' : 'network') } as const
  if (hasOtherCode(variant)) return { ...call, otherCodes: true }
  // An error status without a code gathers replies of any message.
  if (!code && status >= 400) return call
  return { ...call, code: withoutIds(code) || undefined, message: message || undefined }
}

function headingOf(variant: Variant, sample: Row['sample']): Pick<Issue, 'title' | 'about'> {
  const [, target, , , page] = sample
  switch (variant.kind) {
    case 'js':
      return { title: variant.noise ? NOISE_TITLES[variant.noise] : errorTitle(variant.errorName, target) }
    case 'whiteScreen':
      return { title: `White screen on ${page}`, about: { target: page } }
    case 'resource':
      return { title: `Failed to load ${readableAddress(resourceKey(target))}`, about: { target: resourceKey(target) } }
    case 'http': {
      const about = callSubject(variant, sample)
      return { title: callTitle(about), about }
    }
  }
}

function toIssue(catalog: Catalog, variants: Variant[], row: Row): Issue {
  const { issue: id, sample, ...figures } = row
  const { status, assignee, inNextRelease, regressedAt } = triageOf(catalog, id)
  const { firstSeenAt, firstVersion } = variants[0]!
  const named = catalog.variants.get(sample[0]) ?? variants[0]!
  // The newest build's line is the one to open, and a merged issue goes by its own variants.
  const own = variants.filter(({ issue }) => issue === named.issue)
  const sure = own.filter(({ signature }) => !signature?.mayBeCaller)
  const candidates = sure.length ? sure : own
  const placed = candidates.findLast(({ maps }) => maps?.length) ?? candidates.at(-1) ?? named
  return {
    id,
    kind: named.kind,
    ...headingOf(named, sample),
    culprit: named.noise ? '' : (placed.culprit ?? sample[4]),
    status,
    noise: named.noise,
    assignee,
    inNextRelease,
    regressedAt,
    firstSeenAt,
    firstVersion,
    ...figures,
  }
}

/** The issues that occurred in a scope, in no order. `only` narrows it to some. */
export async function summarise({ store, catalog }: Workspace, scope: Scope, only?: string[]): Promise<Issue[]> {
  const issues = catalog.issues()
  const column = issueColumn(catalog)
  const chosen = only?.flatMap((id) => issues.get(id) ?? []).map(({ fingerprint }) => fingerprint)
  const rows = await readSummary<Row>(store, failures, scope, {
    columns: [
      'kind',
      'variant',
      'time',
      'occurrences',
      'visitor_hash',
      'session_hash',
      'subject',
      'name',
      'status',
      'by_page',
      'api_code',
      'api_message',
    ],
    params: { ...column.params, chosen },
    // Grouping by variant first leaves the texts, and the step from variant to issue, to a few rows.
    query: (summary) => `
      SELECT ${column.sql} AS issue, sum(hits) AS count, uniqExactMerge(visitors) AS people,
        uniqExactMerge(visits) AS sessions, max(latest) AS lastSeenAt, sumForEach(sliced) AS spark,
        argMin((variant, firstSubject, firstName, firstStatus, firstPage, firstCode, firstMessage), (variant != issue, earliest)) AS sample
      FROM (
        WITH intDiv((time - {from:Int64}) * ${SPARK_SLICES}, {to:Int64} - {from:Int64}) AS slice
        SELECT variant, sum(occurrences) AS hits, uniqExactStateIf(visitor_hash, ${IS_SOMEBODY}) AS visitors, min(time) AS earliest,
          uniqExactState(session_hash) AS visits, max(time) AS latest, sumResample(0, ${SPARK_SLICES}, 1)(occurrences, slice) AS sliced,
          argMin(subject, time) AS firstSubject, argMin(name, time) AS firstName, argMin(status, time) AS firstStatus,
          argMin(by_page, time) AS firstPage, argMin(api_code, time) AS firstCode, argMin(api_message, time) AS firstMessage
        FROM ${summary} WHERE ${IS_ISSUE_ROW} ${chosen ? 'AND variant IN {chosen:Array(String)}' : ''} GROUP BY variant
      )
      GROUP BY issue`,
  })
  // A failure stored in the last instant may have no issue yet.
  return rows.flatMap((row) => (issues.has(row.issue) ? toIssue(catalog, issues.get(row.issue)!, row) : []))
}

/** How many sessions met each issue. It reads far fewer columns than `summarise`. */
export async function sessionsByIssue({ store, catalog }: Workspace, scope: Scope): Promise<Map<string, number>> {
  const column = issueColumn(catalog)
  const rows = await readSummary<Pick<Row, 'issue' | 'sessions'>>(store, failures, scope, {
    columns: ['kind', 'variant', 'session_hash'],
    params: column.params,
    query: (summary) =>
      `SELECT ${column.sql} AS issue, uniqExact(session_hash) AS sessions FROM ${summary} WHERE ${IS_ISSUE_ROW} GROUP BY issue`,
  })
  return new Map(rows.map(({ issue, sessions }) => [issue, sessions]))
}

/** One issue, which need not have occurred in the scope. Nothing if none of its records is left. */
export async function summariseOne(space: Workspace, scope: Scope, id: string): Promise<Issue | undefined> {
  const [inside] = await summarise(space, scope, [id])
  if (inside) return inside
  const [ever] = await summarise(space, allTime(space.project, space.now), [id])
  return ever && { ...ever, count: 0, people: 0, sessions: 0, lastSeenAt: null, spark: ever.spark.fill(0) }
}
