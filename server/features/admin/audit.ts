import { randomUUID } from 'node:crypto'
import type { AuditEntry, AuditPage, Project } from '../../../protocol/admin.js'
import type { Change } from '../../../protocol/changes.js'
import type { Clock } from '../../platform/clock.js'
import { tidy } from '../../platform/http/typed.js'
import type { Store } from '../../platform/storage/store.js'

export interface AuditQuery {
  limit: number
  cursor?: string
  /** Finds the entries that hold this text, and also those of `actions`. */
  q?: string
  actions?: string[]
  /** Keeps to the entries about these, without those about an earlier project of the same id. */
  projects?: Project[]
}

/** Who changed or looked at what. Entries outlive their project. */
export interface Audit {
  /** `action` is like `project.remove`. An edit whose list of changes is empty is not logged. */
  add(actor: string, action: string, about?: { project?: string; subject?: string; changes?: Change[] }): Promise<void>
  page(query: AuditQuery): Promise<AuditPage>
  /** Gives a project's entries about one subject another, and leaves no copy of the first. */
  rename(project: string, subject: string, next: string): Promise<void>
}

type Stored = Omit<AuditEntry, 'id'>

const KIND = 'audit'
const ABOUT_PROJECTS = `arrayExists(
  (id, made) -> id = JSONExtractString(latest, 'project') AND made <= JSONExtractInt(latest, 'time'),
  {ids:Array(String)}, {made:Array(Int64)})`
const SEARCHED = `concatWithSeparator(' ', ${['actor', 'action', 'project', 'subject']
  .map((field) => `JSONExtractString(latest, '${field}')`)
  .join(', ')}, JSONExtractRaw(latest, 'changes'))`

export function openAudit(store: Store, clock: Clock): Audit {
  const documents = store.documents<Stored>(KIND)
  let sequence = 0

  return {
    async add(actor, action, { project = '', subject = '', changes } = {}) {
      if (changes?.length === 0) return
      const time = clock.now()
      const order = [time, sequence++].map((part) => String(part).padStart(15, '0')).join('-')
      await documents.put(`${order}-${randomUUID()}`, { time, actor, action, project, subject, changes })
    },
    async page({ limit, cursor = '', q = '', actions = [], projects }) {
      const [ids, made] = [projects?.map(({ id }) => id) ?? [], projects?.map(({ createdAt }) => createdAt) ?? []]
      const rows = await store.rows<{ key: string; latest: string }>(
        `SELECT key, argMax(body, version) AS latest FROM documents
         WHERE kind = '${KIND}' AND project = '' AND ({cursor:String} = '' OR key < {cursor:String})
         GROUP BY key
         HAVING latest != '' AND ${projects ? ABOUT_PROJECTS : 'true'} AND (JSONExtractString(latest, 'action') IN {actions:Array(String)}
           OR positionCaseInsensitiveUTF8(normalizeUTF8NFKC(${SEARCHED}), {q:String}) > 0)
         ORDER BY key DESC LIMIT ${limit + 1}`,
        { cursor, q: tidy(q), actions, ids, made },
      )
      const entries = rows.slice(0, limit).map(({ key, latest }) => ({ id: key, ...(JSON.parse(latest) as Stored) }))
      return { entries, nextCursor: rows.length > limit ? entries.at(-1)!.id : null }
    },
    async rename(project, subject, next) {
      await documents.updateAll((all) =>
        [...all]
          .filter(([, entry]) => entry.project === project && entry.subject === subject)
          .map(([key, entry]) => [key, { ...entry, subject: next }]),
      )
      await documents.purge()
    },
  }
}
