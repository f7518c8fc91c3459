import { UNTITLED_ERROR, type Issue, type Noise } from '../../../protocol/issues.js'
import { SHORT_MESSAGE_MAX } from '../../../protocol/limits.js'
import { readableAddress } from '../../../protocol/text.js'
import { inScope, type Scope } from '../../query/scope.js'
import type { Catalog, Variant } from './catalog.js'
import type { Workspace } from './discover.js'
import { IS_FAILURE, OF_KIND } from './failures.js'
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
  slices: [number[], number[]]
  /** Of one record. Titles are read from records, so that deleting those leaves none of their text behind. */
  sample: [fingerprint: string, target: string, name: string, status: number, page: string]
}

/** SQL for a record's issue, with its parameters. Most fingerprints are their issue's id, and need no entry. */
function issueColumn(catalog: Catalog): { sql: string; params: { moved: string[]; movedTo: string[] } } {
  const pairs = [...catalog.issues()].flatMap(([id, variants]) =>
    variants.filter(({ fingerprint }) => fingerprint !== id).map(({ fingerprint }) => [fingerprint, id] as const),
  )
  return {
    sql: pairs.length ? 'transform(fingerprint, {moved:Array(String)}, {movedTo:Array(String)})' : 'fingerprint',
    params: { moved: pairs.map(([fingerprint]) => fingerprint), movedTo: pairs.map(([, id]) => id) },
  }
}

/** The condition for the records of some variants, with its parameter. */
export function recordsOf(variants: Variant[]): { sql: string; params: { fingerprints: string[] } } {
  const kinds = [...new Set(variants.map(({ kind }) => OF_KIND[kind]))]
  return {
    sql: `(${kinds.join(' OR ') || 'false'}) AND fingerprint IN {fingerprints:Array(String)}`,
    params: { fingerprints: variants.map(({ fingerprint }) => fingerprint) },
  }
}

function errorTitle(errorName: string | undefined, short: string): string {
  const message = (errorName ? bareMessage(short) : short.trim()) + (short.length >= SHORT_MESSAGE_MAX ? '…' : '')
  return [errorName, message !== errorName && message].filter(Boolean).join(': ') || UNTITLED_ERROR
}

function headingOf(variant: Variant, [, target, name, status, page]: Row['sample']): Pick<Issue, 'title' | 'about'> {
  switch (variant.kind) {
    case 'js':
      return { title: variant.noise ? NOISE_TITLES[variant.noise] : errorTitle(variant.errorName, target) }
    case 'whiteScreen':
      return { title: `White screen on ${page}`, about: { target: page } }
    case 'resource':
      return { title: `Failed to load ${readableAddress(resourceKey(target))}`, about: { target: resourceKey(target) } }
    case 'http': {
      const outcome = status || (name === 'timeout' ? 'timeout' : 'network')
      const words = status ? `answered ${status}` : outcome === 'timeout' ? 'timed out' : 'got no answer'
      return { title: `${target} ${words}`, about: { target, outcome } }
    }
  }
}

function toIssue(catalog: Catalog, variants: Variant[], row: Row): Issue {
  const { issue: id, sample, slices, ...figures } = row
  const { status, assignee, inNextRelease, regressedAt } = triageOf(catalog, id)
  const { firstSeenAt, firstVersion } = variants[0]!
  const named = catalog.variants.get(sample[0]) ?? variants[0]!
  // The newest build's line is the one to open, and a merged issue goes by its own variants.
  const own = variants.filter(({ issue }) => issue === named.issue)
  const placed = own.findLast(({ maps }) => maps?.length) ?? own.at(-1) ?? named
  const spark = Array<number>(SPARK_SLICES).fill(0)
  slices[0].forEach((slice, index) => (spark[slice] = slices[1][index]!))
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
    spark,
  }
}

/** The issues that occurred in a scope, in no order. `only` narrows it to some. */
export async function summarise({ store, catalog }: Workspace, scope: Scope, only?: string[]): Promise<Issue[]> {
  const issues = catalog.issues()
  const column = issueColumn(catalog)
  const chosen = only && recordsOf(only.flatMap((id) => issues.get(id) ?? []))
  const rows = await store.rows<Row>(
    `SELECT ${column.sql} AS issue, sum(occurrences) AS count, uniqExact(visitor_hash) AS people,
            uniqExact(session_hash) AS sessions, max(time) AS lastSeenAt,
            sumMap([intDiv((time - {from:Int64}) * ${SPARK_SLICES}, {to:Int64} - {from:Int64})], [toUInt64(occurrences)]) AS slices,
            argMin((fingerprint, target, name, status, page)::Tuple(String, String, String, UInt16, String), (fingerprint != issue, time)) AS sample
     FROM records FINAL WHERE ${inScope(scope)} AND ${chosen?.sql ?? IS_FAILURE} GROUP BY issue`,
    { ...scope, ...column.params, ...chosen?.params },
  )
  // A failure stored in the last instant may have no issue yet.
  return rows.flatMap((row) => (issues.has(row.issue) ? toIssue(catalog, issues.get(row.issue)!, row) : []))
}

/** How many sessions met each issue. It reads far fewer columns than `summarise`. */
export async function sessionsByIssue({ store, catalog }: Workspace, scope: Scope): Promise<Map<string, number>> {
  const column = issueColumn(catalog)
  const rows = await store.rows<Pick<Row, 'issue' | 'sessions'>>(
    `SELECT ${column.sql} AS issue, uniqExact(session_hash) AS sessions
     FROM records WHERE ${inScope(scope)} AND ${IS_FAILURE} GROUP BY issue`,
    { ...scope, ...column.params },
  )
  return new Map(rows.map(({ issue, sessions }) => [issue, sessions]))
}

/** Every stored record of a project. */
export function allTime(project: string, now: number): Scope {
  return { project, from: 0, to: 2 * now, tz: 'UTC', bots: true }
}

/** One issue, which need not have occurred in the scope. Nothing if none of its records is left. */
export async function summariseOne(space: Workspace, scope: Scope, id: string): Promise<Issue | undefined> {
  const [inside] = await summarise(space, scope, [id])
  if (inside) return inside
  const [ever] = await summarise(space, allTime(space.project, space.now), [id])
  return ever && { ...ever, count: 0, people: 0, sessions: 0, lastSeenAt: null, spark: ever.spark.fill(0) }
}
