import { randomUUID } from 'node:crypto'
import { QUEUE_KEEP_MS } from '../../../protocol/clients.js'
import { DAY_MS } from '../../../protocol/limits.js'
import { isPlaceholderId } from '../../../protocol/people.js'
import type { Services } from '../host.js'
import { cached } from '../../platform/storage/cached.js'
import type { RecordRow } from '../../records/columns.js'

/** What was erased, for as long as a browser's queue could send it again. Ids are kept only as keyed digests. */
export interface Tombstone {
  project: string
  /** A record from before this time stays out. A session's stay out whatever their time. */
  before: number
  session?: string
  user?: string
  /** With `user`, only their anonymous records. */
  visitors?: string[]
  page?: { path: string; from: number; to: number }
}

export interface Tombstones {
  add(tombstone: Tombstone): Promise<void>
  /** The rows that no erasure covers. */
  spare(rows: RecordRow[]): Promise<RecordRow[]>
  sweep(): Promise<void>
}

const KEEP_MS = QUEUE_KEEP_MS + DAY_MS

export function openTombstones({ store, clock, gate }: Pick<Services, 'store' | 'clock' | 'gate'>): Tombstones {
  const documents = store.documents<Tombstone>('tombstone')
  const all = cached(clock, () => documents.list())
  const digest = (id: string): string => gate.mac(`erased ${id}`)

  function covers(stone: Tombstone, row: RecordRow, digestOf: typeof digest): boolean {
    const { before, session, user, visitors, page } = stone
    if (stone.project !== row.project) return false
    if (session) return session === digestOf(row.session)
    if (row.time >= before) return false
    if (page) return page.path === digestOf(row.page) && row.time >= page.from && row.time < page.to
    if (user && !isPlaceholderId(row.user_id)) return user === digestOf(row.user_id)
    return !!visitors?.includes(digestOf(row.visitor))
  }

  return {
    async add({ session, user, visitors, page, ...rest }) {
      await documents.put(randomUUID(), {
        ...rest,
        session: session && digest(session),
        user: user && digest(user),
        visitors: visitors?.map(digest),
        page: page && { ...page, path: digest(page.path) },
      })
      all.forget()
    },
    async spare(rows) {
      const stones = await all.get()
      if (!stones.length) return rows
      const digests = new Map<string, string>()
      const digestOf = (id: string): string => digests.get(id) ?? digests.set(id, digest(id)).get(id)!
      return rows.filter((row) => !stones.some((stone) => covers(stone, row, digestOf)))
    },
    async sweep() {
      const old = (await documents.entries()).filter(([, { before }]) => before + KEEP_MS <= clock.now())
      await documents.putMany(old.map(([key]) => [key, undefined]))
    },
  }
}
