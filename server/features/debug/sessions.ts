import { DEBUG_KEEP_MS, type DebugSession, type DeviceState } from '../../../protocol/debug.js'
import { RECORDING_DELAY_MS, RECORDING_LENGTH_MS } from '../../../protocol/replay.js'
import type { Switches } from '../../../protocol/wire.js'
import type { Services } from '../host.js'
import type { Erasure, Sender } from '../../ingest/hooks.js'
import { nameOf } from '../people/identity.js'
import { cached, type Cached } from '../../platform/storage/cached.js'
import type { RecordRow } from '../../records/columns.js'

const SESSIONS = 'debug'
const STATES = 'debug-state'

/** Debug sessions by the name of their person, and what each one's devices last reported. */
export interface DebugSessions {
  get(project: string, name: string): Promise<DebugSession | undefined>
  update<Next extends DebugSession | undefined>(
    project: string,
    name: string,
    change: (current?: DebugSession) => Next,
  ): Promise<Next>
  /** The unexpired session that covers a sender. It is cached, being asked at every upload. */
  activeFor(sender: Sender): Promise<DebugSession | undefined>
  /** Leaves out what a page captured for a session that has ended, since it hears of that only with the reply. */
  withoutLate(rows: RecordRow[]): Promise<RecordRow[]>
  devices(project: string, name: string): Promise<DeviceState[]>
  putDevice(project: string, name: string, state: DeviceState): Promise<void>
  /** Deletes a session and its devices' state from the disk. */
  remove(project: string, name: string): Promise<void>
  erase(erasure: Erasure): Promise<void>
  sweep(): Promise<void>
}

export function switchesOf(session: DebugSession | undefined, now: number): Switches {
  if (!session) return {}
  const { videoId = '', createdAt = 0, startedAt = now } = session.recording ?? {}
  const isRecording = videoId && now < startedAt + RECORDING_DELAY_MS + RECORDING_LENGTH_MS
  return {
    connect: 'on',
    vconsole: session.consolePanel ? 'on' : 'off',
    ...(isRecording && { videos: { videoId, createdAt } }),
  }
}

export function openDebugSessions({ store, clock, projects }: Services): DebugSessions {
  const caches = new Map<string, Cached<Map<string, DebugSession>>>()
  const documents = (project: string) => store.documents<DebugSession>(SESSIONS, project)
  const states = (project: string) => store.files<{ name: string; customerKey: string }>(STATES, project)
  const prefixOf = (name: string): string => `${encodeURIComponent(name)}/`

  function cacheOf(project: string): Cached<Map<string, DebugSession>> {
    const cache = caches.get(project) ?? cached(clock, async () => new Map(await documents(project).entries()))
    caches.set(project, cache)
    return cache
  }

  const isActive = ({ expiresAt }: DebugSession): boolean => expiresAt > clock.now()
  const covering = (all: Map<string, DebugSession>, user: string, visitor: string): DebugSession[] =>
    [nameOf({ user }), nameOf({ visitor })].flatMap((name) => all.get(name) ?? [])

  async function remove(project: string, name: string): Promise<void> {
    if (await documents(project).get(name)) {
      const where = 'kind = {kind:String} AND project = {project:String} AND key = {name:String}'
      await store.deleteWhere('documents', where, { kind: SESSIONS, project, name })
      cacheOf(project).forget()
    }
    await states(project).remove((await states(project).list(prefixOf(name))).map(({ key }) => key))
  }

  return {
    remove,
    get: (project, name) => documents(project).get(name),
    async update(project, name, change) {
      const next = await documents(project).update(name, change)
      cacheOf(project).forget()
      return next
    },
    activeFor: async ({ project, userId, customerKey }) =>
      covering(await cacheOf(project.id).get(), userId, customerKey).find(isActive),
    async withoutLate(rows) {
      if (!rows.some(({ type }) => type === 'CONSOLE_LOG' || type === 'VIDEOS_EVENT')) return rows
      const { project } = rows[0]!
      const all = await cacheOf(project).get()
      const recordsAnyway = (await projects.find(project))?.replay.mode !== 'off'
      return rows.filter(({ type, user_id, visitor }) => {
        if (type !== 'CONSOLE_LOG' && (type !== 'VIDEOS_EVENT' || recordsAnyway)) return true
        const theirs = covering(all, user_id, visitor)
        return !theirs.length || theirs.some(isActive)
      })
    },
    async devices(project, name) {
      const listed = await states(project).list(prefixOf(name))
      const files = await Promise.all(listed.map(({ key }) => states(project).get(key)))
      return files
        .flatMap((file) => (file ? [JSON.parse(file.content.toString()) as DeviceState] : []))
        .sort((a, b) => b.time - a.time)
    },
    putDevice: (project, name, state) =>
      states(project).put({
        key: prefixOf(name) + state.customerKey,
        time: state.time,
        meta: { name, customerKey: state.customerKey },
        content: Buffer.from(JSON.stringify(state)),
      }),
    async erase({ project, user, visitors, browsers }) {
      const people = [...(user ? [{ user }] : []), ...visitors.map((visitor) => ({ visitor }))].map(nameOf)
      for (const [name] of await documents(project).entries()) if (people.includes(name)) await remove(project, name)
      // Storage may hold anything that the browser has seen, so it goes with any of that browser's records.
      const affected = new Set([...visitors, ...browsers])
      const files = (await states(project).list()).filter(({ meta }) => affected.has(meta.customerKey))
      await states(project).remove(files.map(({ key }) => key))
    },
    async sweep() {
      for (const { id } of await projects.list()) {
        for (const [name, { expiresAt }] of await documents(id).entries()) {
          if (expiresAt + DEBUG_KEEP_MS <= clock.now()) await remove(id, name)
        }
      }
    },
  }
}
