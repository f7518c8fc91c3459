import type { Driver } from './driver.js'
import { toLine } from './lines.js'

/** Small mutable state as JSON, by key. Each write is a new row with a higher version, and is durable on return. */
export interface Documents<Value> {
  get(key: string): Promise<Value | undefined>
  /** In key order, and only keys that begin with `prefix`. */
  entries(prefix?: string): Promise<[key: string, value: Value][]>
  list(prefix?: string): Promise<Value[]>
  put(key: string, value: Value): Promise<void>
  /** One insert for all. `undefined` removes a key. */
  putMany(entries: [key: string, value: Value | undefined][]): Promise<void>
  /** Reads, changes and writes with no other write of this process between. Returning the same value writes nothing. */
  update<Next extends Value | undefined>(key: string, change: (current: Value | undefined) => Next): Promise<Next>
  remove(key: string): Promise<void>
}

interface Place {
  kind: string
  project: string
}

const COLUMNS = ['kind', 'project', 'key', 'version', 'body']
const HERE = 'kind = {kind:String} AND project = {project:String}'
const URGENT = { urgent: true }

export function openDocuments<Value>(
  driver: Driver,
  lock: <Result>(task: () => Promise<Result>) => Promise<Result>,
  place: Place,
): Documents<Value> {
  async function select(where: string, key: string): Promise<[string, Value][]> {
    const rows = await driver.rows<{ key: string; latest: string }>(
      `SELECT key, argMax(body, version) AS latest FROM documents
       WHERE ${HERE} AND ${where} GROUP BY key HAVING latest != '' ORDER BY key`,
      { ...place, key },
      URGENT,
    )
    return rows.map((row) => [row.key, JSON.parse(row.latest) as Value])
  }

  async function write(entries: [string, Value | undefined][]): Promise<void> {
    if (!entries.length) return
    const [stored] = await driver.rows<{ highest: number }>(
      `SELECT max(version) AS highest FROM documents WHERE ${HERE}`,
      { ...place },
      URGENT,
    )
    // Time orders the writes of several collectors; the stored version covers a clock that was set back.
    const version = Math.max(Date.now() * 1000, (stored?.highest ?? 0) + 1)
    const lines = [...new Map(entries)].map(([key, value]) =>
      toLine([place.kind, place.project, key, version, value === undefined ? '' : JSON.stringify(value)]),
    )
    await driver.insertLines('documents', COLUMNS, lines)
  }

  const get = async (key: string): Promise<Value | undefined> => (await select('key = {key:String}', key))[0]?.[1]
  const entries = (prefix = ''): Promise<[string, Value][]> => select('startsWith(key, {key:String})', prefix)
  const putMany: Documents<Value>['putMany'] = (many) => lock(() => write(many))

  return {
    get,
    entries,
    list: async (prefix) => (await entries(prefix)).map(([, value]) => value),
    putMany,
    put: (key, value) => putMany([[key, value]]),
    remove: (key) => putMany([[key, undefined]]),
    update: (key, change) =>
      lock(async () => {
        const current = await get(key)
        const next = change(current)
        if (next !== current) await write([[key, next]])
        return next
      }),
  }
}
