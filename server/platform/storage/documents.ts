import type { ConfirmTurn, Driver } from './driver.js'
import { toLine } from './lines.js'
import type { Schema } from './schema.js'
import { inTurn } from './turns.js'

export type Writes<Value> = [key: string, value: Value | undefined][]

/** Small mutable state as JSON, by key. Each write is a new row with a higher version, and is durable on return. */
export interface Documents<Value> {
  get(key: string): Promise<Value | undefined>
  /** In key order, and only keys that begin with `prefix`. */
  entries(prefix?: string): Promise<[key: string, value: Value][]>
  list(prefix?: string): Promise<Value[]>
  put(key: string, value: Value): Promise<void>
  /** One insert for all. `undefined` removes a key. */
  putMany(entries: Writes<Value>): Promise<void>
  /**
   * Reads, changes and writes with no write to the same project's documents between, by any collector. Returning the
   * same value writes nothing. `change` may read documents, but must not write any.
   */
  update<Next extends Value | undefined>(
    key: string,
    change: (current: Value | undefined) => Next | Promise<Next>,
  ): Promise<Next>
  /** The same for a change that depends on several keys. It is given them all, and gives what to write. */
  updateAll(change: (all: Map<string, Value>) => Writes<Value> | Promise<Writes<Value>>): Promise<void>
  /** Deletes earlier versions from the disk, where they would otherwise stay until a merge. */
  purge(): Promise<void>
  remove(key: string): Promise<void>
}

/** For `updateAll`: writes what `next` gives, and leaves alone the documents for which it gives nothing. */
export function changedOnly<Value>(
  next: (value: Value) => Value | undefined,
): (all: Map<string, Value>) => Writes<Value> {
  return (all) => [...all].map(([key, value]): Writes<Value>[0] => [key, next(value)]).filter(([, value]) => value)
}

interface Place {
  kind: string
  project: string
}

/** Each collector's sign of life. Nobody changes another's, and it must get through while a crashed one holds a turn. */
export const PRESENCE_KIND = 'collector'

const COLUMNS = ['kind', 'project', 'key', 'version', 'body']
const HERE = 'kind = {kind:String} AND project = {project:String}'
const ROW = "concat(key, ' ', toString(version))"
const URGENT = { urgent: true }

export function openDocuments<Value>(
  driver: Driver,
  schema: Schema,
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

  /** One turn covers every kind of a project, since a change to one kind may depend on another. */
  function alone<Result>(task: (confirm: ConfirmTurn) => Promise<Result>): Promise<Result> {
    if (place.kind === PRESENCE_KIND) return lock(() => task(async () => {}))
    return inTurn(driver, `documents/${place.project}`, (confirm) => lock(() => task(confirm)))
  }

  async function write(entries: Writes<Value>, confirm: ConfirmTurn): Promise<void> {
    if (!entries.length) return
    const [stored] = await driver.rows<{ highest: number }>(
      `SELECT max(version) AS highest FROM documents WHERE ${HERE}`,
      { ...place },
      URGENT,
    )
    // The stored version covers a clock that was set back, or that is behind another collector's.
    const version = Math.max(Date.now() * 1000, (stored?.highest ?? 0) + 1)
    const lines = [...new Map(entries)].map(([key, value]) =>
      toLine([place.kind, place.project, key, version, value === undefined ? '' : JSON.stringify(value)]),
    )
    await confirm()
    await driver.insertLines('documents', COLUMNS, lines)
    // An insert that was held up past its turn may have been missed by the next change, and so is not acknowledged.
    await confirm()
  }

  const get = async (key: string): Promise<Value | undefined> => (await select('key = {key:String}', key))[0]?.[1]
  const entries = (prefix = ''): Promise<[string, Value][]> => select('startsWith(key, {key:String})', prefix)
  const putMany: Documents<Value>['putMany'] = async (many) => {
    if (many.length) await alone((confirm) => write(many, confirm))
  }

  return {
    get,
    entries,
    list: async (prefix) => (await entries(prefix)).map(([, value]) => value),
    putMany,
    put: (key, value) => putMany([[key, value]]),
    remove: (key) => putMany([[key, undefined]]),
    update: (key, change) =>
      alone(async (confirm) => {
        const current = await get(key)
        const next = await change(current)
        if (next !== current) await write([[key, next]], confirm)
        return next
      }),
    updateAll: (change) => alone(async (confirm) => write(await change(new Map(await entries())), confirm)),
    async purge() {
      const earlier = await driver.rows<{ row: string }>(
        `SELECT ${ROW} AS row
         FROM (SELECT key, version, max(version) OVER (PARTITION BY key) AS latest FROM documents WHERE ${HERE})
         WHERE version < latest`,
        { ...place },
      )
      const rows = earlier.map(({ row }) => row)
      if (rows.length)
        await schema.deleteWhere('documents', `${HERE} AND ${ROW} IN {rows:Array(String)}`, { ...place, rows })
    },
  }
}
