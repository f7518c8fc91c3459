/** What has happened in a store that a restore must respect, and that left no row for a backup's to be compared with. */
import type { Project } from '../../../protocol/admin.js'
import { DASHBOARD_PROJECT_ID, SITE_PROJECT_ID } from '../../../protocol/projectId.js'
import type { Store } from '../../platform/storage/store.js'
import { removalMarks } from '../admin/leftovers.js'

/** The kind of the note that a restore leaves in a new store. A backup comes in pieces, and the first changes the store. */
export const NOTE_KIND = 'restore'

/** What a first start made: the version of each document, by `kind/key`. */
type Defaults = Record<string, number>

export interface History {
  /** Nobody has used the store since its first start, but to restore into it. */
  isNew: boolean
  /** In a new store, the documents that give way to a backup's. It must be asked before any is restored. */
  defaults(): Promise<Defaults>
  /** Whether a project of this id was ever removed. */
  wasRemoved(project: string): boolean
  /** The same, if its removal is to be undone. */
  bringsBack(project: string): boolean
  /** Whether a row of this age belongs to a removed project, rather than to a later one with the same id. */
  wentWithProject(project: string, age: { time: number } | { version: number }): boolean
  /** Whether the audit log has one of `REMOVALS` from after the backup, and after `storedAt`. */
  logsRemoval(action: string, project: string, subject: string, storedAt?: number): boolean
}

const field = (name: string): string => `JSONExtractString(body, '${name}')`

const IS_SIGN_ON = `(${field('action')} = 'account.signOn')`

/** These delete their rows from the disk, so only the audit log remembers them. */
const REMOVALS = ['complaint.remove', 'sourcemap.remove', 'snapshot.remove']

const has = async (store: Store, rows: string): Promise<boolean> =>
  (await store.rows(`SELECT 1 FROM ${rows} LIMIT 1`)).length > 0

/** Setting up the first admin is not use. Nor is signing on, or the records of visits to the collector's own pages. */
async function isNewStore(store: Store, isBegun: boolean): Promise<boolean> {
  const isSetUp = `${field('action')} = 'account.create' AND ${field('actor')} = ${field('subject')}`
  const begun = `(SELECT max(version) FROM documents WHERE kind = '${NOTE_KIND}')`
  const deeds = `documents WHERE kind = 'audit' AND version > ${begun}
    AND NOT startsWith(${field('action')}, 'backup.') AND NOT (${isSetUp}) AND NOT ${IS_SIGN_ON}`
  if (await has(store, deeds)) return false
  return (
    isBegun || !(await has(store, `records WHERE project NOT IN ('${SITE_PROJECT_ID}', '${DASHBOARD_PROJECT_ID}')`))
  )
}

async function firstDocuments(store: Store): Promise<Defaults> {
  const isChosen = await has(
    store,
    `documents WHERE kind = 'audit' AND startsWith(${field('action')}, 'account.') AND NOT ${IS_SIGN_ON}`,
  )
  const rows = await store.rows<{ name: string; latest: number }>(
    `SELECT concat(kind, '/', key) AS name, max(version) AS latest FROM documents
     WHERE kind IN {kinds:Array(String)} GROUP BY name`,
    { kinds: ['installation', 'project', ...(isChosen ? [] : ['account'])] },
  )
  return Object.fromEntries(rows.map(({ name, latest }) => [name, latest]))
}

export async function readHistory(store: Store, bringBack: string[], takenAt = 0): Promise<History> {
  const notes = store.documents<Defaults>(NOTE_KIND)
  const note = await notes.get('defaults')
  const isNew = await isNewStore(store, !!note)
  const marks = await removalMarks(store)
  const projects = new Map(await store.documents<Project>('project').entries())
  const removals = await store.rows<{ what: string[]; time: number }>(
    `SELECT [${['action', 'project', 'subject'].map(field).join(', ')}] AS what, max(JSONExtractInt(body, 'time')) AS time
     FROM documents WHERE kind = 'audit' AND what[1] IN {actions:Array(String)} GROUP BY what`,
    { actions: REMOVALS },
  )
  const times = new Map(removals.map(({ what, time }) => [JSON.stringify(what), time]))
  const bringsBack = (id: string): boolean => marks.has(id) && bringBack.includes(id)

  return {
    isNew,
    async defaults() {
      if (!isNew) return {}
      if (note) return note
      const made = await firstDocuments(store)
      await notes.put('defaults', made)
      return made
    },
    wasRemoved: (id) => marks.has(id),
    bringsBack,
    wentWithProject(id, age) {
      if (!marks.has(id) || bringsBack(id)) return false
      const project = projects.get(id)
      return (
        !project || ('time' in age ? Math.max(age.time, takenAt) < project.createdAt : age.version < marks.get(id)!)
      )
    },
    logsRemoval: (action, project, subject, storedAt = 0) =>
      !isNew && (times.get(JSON.stringify([action, project, subject])) ?? -1) >= Math.max(storedAt, takenAt),
  }
}
