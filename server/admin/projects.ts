import type { NewProject, Project, ProjectChange } from '../../protocol/admin.js'
import { cleanProjectId } from '../../protocol/projectId.js'
import { DEFAULT_AGENT_SETTINGS } from '../../protocol/settings.js'
import type { Clock } from '../clock.js'
import { HttpError, notFound } from '../http/failures.js'
import { cached } from '../storage/cached.js'
import { createLock } from '../storage/pool.js'
import { deleteIfAny, type Store } from '../storage/store.js'
import { PROJECT_TABLES } from '../storage/tables.js'

/** An unknown id may be a project that another collector has just made, so it earns an early second look. */
const UNKNOWN_RECHECK_MS = 1000

export interface Projects {
  list(): Promise<Project[]>
  find(id: string): Promise<Project | undefined>
  /** Throws a 404. */
  require(id: string): Promise<Project>
  create(project: NewProject): Promise<Project>
  change(id: string, change: ProjectChange): Promise<Project>
  /** Removes everything recorded for it too. */
  remove(id: string): Promise<void>
}

function merge(project: Project, { settings, webfunny, ...rest }: ProjectChange): Project {
  return {
    ...project,
    ...rest,
    settings: { ...project.settings, ...settings },
    webfunny: webfunny === undefined ? project.webfunny : (webfunny ?? undefined),
  }
}

function blank(id: string, createdAt: number): Project {
  const settings = DEFAULT_AGENT_SETTINGS
  return { id, name: id, createdAt, sample: false, origins: [], pathRules: [], settings, replay: { mode: 'off' } }
}

export function openProjects(store: Store, clock: Clock): Projects {
  const documents = store.documents<Project>('project')
  const lock = createLock()
  const all = cached(clock, async () => {
    // Merging over a blank gives a stored project the settings that were added after it was saved.
    const projects = (await documents.list()).map((stored) => merge(blank(stored.id, stored.createdAt), stored))
    projects.sort((a, b) => a.id.localeCompare(b.id, 'en', { numeric: true }))
    return new Map(projects.map((project) => [project.id, project]))
  })

  async function find(typed: string): Promise<Project | undefined> {
    const id = cleanProjectId(typed)
    return (await all.get()).get(id) ?? (await all.get(UNKNOWN_RECHECK_MS)).get(id)
  }

  async function require(id: string): Promise<Project> {
    const project = await find(id)
    if (!project) throw notFound(`project "${id}"`)
    return project
  }

  async function save(project: Project): Promise<Project> {
    await documents.put(project.id, project)
    all.forget()
    return project
  }

  /** Never a removed project's id, which old pages may still be sending. */
  async function nextId(taken: Map<string, Project>): Promise<string> {
    const removed = new Set(await store.documents<string>('removed-project').list())
    for (let n = 1; ; n++) if (!taken.has(`monitor${n}`) && !removed.has(`monitor${n}`)) return `monitor${n}`
  }

  async function deleteData(id: string): Promise<void> {
    for (const table of PROJECT_TABLES) await deleteIfAny(store, table, 'project = {id:String}', { id })
  }

  return {
    find,
    require,
    list: async () => [...(await all.get()).values()],
    create: ({ id, ...change }) =>
      lock(async () => {
        const taken = await all.get(0)
        if (id && taken.has(id))
          throw new HttpError(409, 'exists', `The project ${id} already exists.`, { field: 'id' })
        return save(merge(blank(id ?? (await nextId(taken)), clock.now()), change))
      }),
    change: (id, change) =>
      lock(async () => {
        await all.get(0)
        return save(merge(await require(id), change))
      }),
    async remove(typed) {
      const { id } = await require(typed)
      // The project goes last, so that after a failure it is still there to be removed again.
      await deleteData(id)
      await store.documents<string>('removed-project').put(id, id)
      await documents.remove(id)
      all.forget()
      // For what arrived meanwhile.
      await deleteData(id)
    },
  }
}
