import type { NewProject, Project, ProjectChange } from '../../../protocol/admin.js'
import { changesBetween, type Change, type FlatFields } from '../../../protocol/changes.js'
import { CONTENT_PREFIX, SUCCESS_CODE } from '../../../protocol/content.js'
import { cleanProjectId, SITE_PROJECT_ID } from '../../../protocol/projectId.js'
import { DEFAULT_AGENT_SETTINGS, type ApiResultRule } from '../../../protocol/settings.js'
import type { Clock } from '../../platform/clock.js'
import { editDocument, type Edited } from '../../platform/http/edits.js'
import { HttpError, existing } from '../../platform/http/failures.js'
import { cached } from '../../platform/storage/cached.js'
import type { Store } from '../../platform/storage/store.js'
import { deleteRecords } from '../../query/summaries/deleteRecords.js'
import { deleteLeftovers, REMOVED_KIND } from './leftovers.js'

/** An unknown id may be a project that another collector has just made, so it earns an early second look. */
const UNKNOWN_RECHECK_MS = 1000

/** It names the site's addresses, since other pages may report to the same project. */
const SITE_API_RESULT: ApiResultRule = {
  codeField: 'code',
  successValues: [String(SUCCESS_CODE)],
  messageField: 'msg',
  urls: [CONTENT_PREFIX],
}

export interface Projects {
  list(): Promise<Project[]>
  find(id: string): Promise<Project | undefined>
  /** Throws a 404. */
  require(id: string): Promise<Project>
  create(project: NewProject): Promise<Project>
  change(id: string, change: ProjectChange, was?: FlatFields): Promise<Edited<Project>>
  /** Removes it and its records. `removal.ts` deletes the rest, and what arrives meanwhile. */
  remove(id: string): Promise<void>
  /** Reads them again, rather than wait for the cache to age. */
  refresh(): Promise<void>
}

function merge(project: Project, { settings, webfunny, goal, quota, ...rest }: ProjectChange): Project {
  return {
    ...project,
    ...rest,
    settings: { ...project.settings, ...settings },
    urlTemplates: rest.urlTemplates ? { ...project.urlTemplates, ...rest.urlTemplates } : project.urlTemplates,
    webfunny: webfunny === undefined ? project.webfunny : (webfunny ?? undefined),
    goal: goal === undefined ? project.goal : (goal ?? undefined),
    quota: quota === undefined ? project.quota : (quota ?? undefined),
  }
}

function blank(id: string, createdAt: number): Project {
  const settings = { ...DEFAULT_AGENT_SETTINGS, ...(id === SITE_PROJECT_ID && { apiResult: SITE_API_RESULT }) }
  return {
    id,
    name: id,
    createdAt,
    sample: false,
    origins: [],
    pathRules: [],
    settings,
    replay: { mode: 'off' },
    location: true,
  }
}

/** A stored project gets the settings that were added after it was saved. */
const completed = (stored: Project): Project => merge(blank(stored.id, stored.createdAt), stored)

/** What a project was made with, where that is not the default. */
export function chosenFor(project: Project): Change[] {
  return changesBetween(blank(project.id, project.createdAt), project).map(({ field, to }) => ({ field, to }))
}

function withPause(before: Project, after: Project, now: number): Project {
  if (before.settings.enabled === after.settings.enabled) return after
  return {
    ...after,
    lastPause: after.settings.enabled ? { from: before.lastPause?.from ?? now, to: now } : { from: now },
  }
}

export function openProjects(store: Store, clock: Clock): Projects {
  const documents = store.documents<Project>('project')
  const removedIds = store.documents<string>(REMOVED_KIND)
  const all = cached(clock, async () => {
    const projects = (await documents.list()).map(completed)
    projects.sort((a, b) => a.id.localeCompare(b.id, 'en', { numeric: true }))
    return new Map(projects.map((project) => [project.id, project]))
  })

  async function find(typed: string): Promise<Project | undefined> {
    const id = cleanProjectId(typed)
    return (await all.get()).get(id) ?? (await all.get(UNKNOWN_RECHECK_MS)).get(id)
  }

  const require = async (id: string): Promise<Project> => existing(`project "${id}"`)(await find(id))

  /** Never a removed project's id, which old pages may still be sending. */
  async function nextId(taken: Map<string, Project>): Promise<string> {
    const removed = new Set(await removedIds.list())
    for (let n = 1; ; n++) if (!taken.has(`monitor${n}`) && !removed.has(`monitor${n}`)) return `monitor${n}`
  }

  return {
    find,
    require,
    list: async () => [...(await all.get()).values()],
    refresh: async () => void (await all.get(0)),
    async create({ id, ...change }) {
      if (id && (await removedIds.get(id))) await deleteLeftovers(store, [id])
      let project!: Project
      const adding = documents.updateAll(async (taken) => {
        if (id && taken.has(id)) {
          const extra = { field: 'id', params: { reason: 'taken', value: id } } as const
          throw new HttpError(409, 'exists', `The project ${id} already exists.`, extra)
        }
        project = merge(blank(id ?? (await nextId(taken)), clock.now()), change)
        return [[project.id, project]]
      })
      // After a refusal too, since another collector may have made it.
      await adding.finally(() => all.get(0))
      return project
    },
    async change(id, change, was = {}) {
      const edited = await editDocument(documents, cleanProjectId(id), {
        was,
        read: (stored) => completed(existing(`project "${id}"`)(stored)),
        apply: (project) => withPause(project, merge(project, change), clock.now()),
        fieldsOf: ({ lastPause, ...fields }) => fields,
      })
      all.forget()
      return edited
    },
    async remove(typed) {
      const { id } = await require(typed)
      // A full disk can drop days, but could not then note the removal. This write makes it refuse before anything goes.
      await documents.update(id, (project) => project && { ...project })
      // The likeliest step to fail, and then the project is still there to be removed again.
      await deleteRecords(store, 'project = {id:String}', { id })
      // The mark comes first, so that after a crash no project is gone without one.
      await removedIds.put(id, id)
      await documents.remove(id)
      all.forget()
    },
  }
}
