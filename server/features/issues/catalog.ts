import type { HistoryEntry, IssueKind, IssueStatus, Noise } from '../../../protocol/issues.js'
import { append } from '../../platform/lists.js'
import type { Writes } from '../../platform/storage/documents.js'
import type { Store } from '../../platform/storage/store.js'
import type { Script } from '../../records/scriptNames.js'
import { changedDays, type DayStamps } from './days.js'
import type { Signature } from './signature.js'

/** What is known about the records that share one stored fingerprint. */
export interface Variant {
  fingerprint: string
  /** Its issue before any merge. */
  issue: string
  kind: IssueKind
  noise?: Noise
  errorName?: string
  culprit?: string
  firstSeenAt: number
  firstVersion: string
  /** When the first from a person, rather than a bot, reached a collector. */
  arrivedAt?: number
  /** Absent when the fingerprint alone decides the issue. */
  signature?: Signature
  /** For a call that failed with a code: a hash of its endpoint. */
  endpoint?: string
  /** The scripts in its stack, and the stamps of the maps that have been applied to them. */
  scripts?: Script[]
  maps?: string[]
  /** The `GROUPING_RULES` by which its signature was made. Absent for the first. */
  rules?: number
}

/** What people have decided about an issue. An issue that nobody has touched has none. */
export interface Triage {
  status: IssueStatus
  changedAt: number
  inNextRelease?: boolean
  regressedAt?: number
  assignee?: string
  mergedInto?: string
  mergedByHand?: boolean
  history: HistoryEntry[]
}

export const UNTOUCHED: Triage = { status: 'open', changedAt: 0, history: [] }

/** Variants and triage are separate documents, so that one collector's grouping never undoes another's triage. */
export interface Catalog {
  variants: Map<string, Variant>
  triage: Map<string, Triage>
  /** Follows merges. */
  resolve(issue: string): string
  /** Each issue's variants, the first seen first. */
  issues(): Map<string, Variant[]>
  /** The days of records whose failures it knows, each with the stamp that the day had then. */
  examined: DayStamps
  /** These three change it in memory alone. */
  setVariants(variants: Variant[]): void
  removeVariants(fingerprints: string[]): void
  setTriage(entries: [issue: string, triage: Triage][]): void
  isUnsaved(): boolean
  save(): Promise<void>
}

const VARIANTS = 'issue-variant'
const TRIAGE = 'issue'
const PROGRESS = 'issue-progress'

export const byFirstSeen = (a: Variant, b: Variant): number =>
  a.firstSeenAt - b.firstSeenAt || a.fingerprint.localeCompare(b.fingerprint)

/** Changes whenever any collector writes to a project's catalog. */
export async function catalogStamp(store: Store, project: string): Promise<string> {
  const rows = await store.rows(
    `SELECT toString(sum(cityHash64(kind, key, latest))) AS stamp FROM (
       SELECT kind, key, max(version) AS latest FROM documents
       WHERE kind IN {kinds:Array(String)} AND project = {project:String} GROUP BY kind, key)`,
    { kinds: [VARIANTS, TRIAGE], project },
  )
  return JSON.stringify(rows)
}

export async function loadCatalog(store: Store, project: string): Promise<Catalog> {
  const variantDocuments = store.documents<Variant>(VARIANTS, project)
  const triageDocuments = store.documents<Triage>(TRIAGE, project)
  const progress = store.documents<DayStamps>(PROGRESS, project)
  // Read first and written last, so that it never claims more than the variants hold.
  let saved = (await progress.get('days')) ?? {}
  const variants = new Map(await variantDocuments.entries())
  const triage = new Map(await triageDocuments.entries())
  const unsaved = { variants: new Set<string>(), triage: new Set<string>() }
  let grouped: Map<string, Variant[]> | undefined

  function resolve(issue: string): string {
    const passed: string[] = []
    for (let next: string | undefined = issue; next; next = triage.get(next)?.mergedInto) {
      // Two collectors may have merged two issues into each other.
      if (passed.includes(next)) return passed.slice(passed.indexOf(next)).sort()[0]!
      passed.push(next)
    }
    return passed.at(-1) ?? issue
  }

  function group(): Map<string, Variant[]> {
    const issues = new Map<string, Variant[]>()
    for (const variant of [...variants.values()].sort(byFirstSeen)) {
      append(issues, resolve(variant.issue), variant)
    }
    return issues
  }

  function change<Value>(kind: keyof typeof unsaved, values: Map<string, Value>, entries: Writes<Value>): void {
    for (const [key, value] of entries) {
      if (value === undefined) values.delete(key)
      else values.set(key, value)
      unsaved[kind].add(key)
      grouped = undefined
    }
  }

  function take<Value>(kind: keyof typeof unsaved, values: Map<string, Value>): Writes<Value> {
    const keys = [...unsaved[kind]]
    unsaved[kind].clear()
    return keys.map((key) => [key, values.get(key)])
  }

  const catalog: Catalog = {
    variants,
    triage,
    resolve,
    examined: saved,
    issues: () => (grouped ??= group()),
    setVariants: (changed) =>
      change(
        'variants',
        variants,
        changed.map((variant) => [variant.fingerprint, variant]),
      ),
    removeVariants: (fingerprints) =>
      change(
        'variants',
        variants,
        fingerprints.map((key) => [key, undefined]),
      ),
    setTriage: (entries) => change('triage', triage, entries),
    isUnsaved: () => unsaved.variants.size + unsaved.triage.size > 0,
    async save() {
      const [{ examined }, decisions, found] = [catalog, take('triage', triage), take('variants', variants)]
      await triageDocuments.putMany(decisions)
      await variantDocuments.putMany(found)
      if (changedDays(saved, examined).length) await progress.put('days', (saved = examined))
    },
  }
  return catalog
}
