import type { Driver } from './driver.js'
import { toLine } from './lines.js'
import type { Schema } from './schema.js'

export interface FileInfo<Meta> {
  key: string
  /** When it was stored. Of two files with one key, the later is kept. */
  time: number
  size: number
  meta: Meta
}

/** Attachments, source maps and snapshots. They live in the store, so that one backup holds everything. */
export interface Files<Meta> {
  put(file: Omit<FileInfo<Meta>, 'size'> & { content: Buffer }): Promise<void>
  get(key: string): Promise<(FileInfo<Meta> & { content: Buffer }) | undefined>
  /** In key order, and only keys that begin with `prefix`. */
  list(prefix?: string): Promise<FileInfo<Meta>[]>
  remove(keys: string[]): Promise<void>
}

type InfoRow = FileInfo<string>

const COLUMNS = ['kind', 'project', 'key', 'time', 'size', 'meta', 'content']
const HERE = 'kind = {kind:String} AND project = {project:String}'

export function openFiles<Meta>(driver: Driver, schema: Schema, place: { kind: string; project: string }): Files<Meta> {
  const toInfo = ({ key, time, size, meta }: InfoRow): FileInfo<Meta> => ({
    key,
    time,
    size,
    meta: JSON.parse(meta) as Meta,
  })

  return {
    put({ key, time, meta, content }) {
      const values = [place.kind, place.project, key, time, content.length, JSON.stringify(meta)]
      return driver.insertLines('files', COLUMNS, [toLine([...values, content.toString('base64')])])
    },
    async get(key) {
      const [row] = await driver.rows<InfoRow & { content: string }>(
        `SELECT key, time, size, meta, content FROM files FINAL WHERE ${HERE} AND key = {key:String}`,
        { ...place, key },
      )
      return row && { ...toInfo(row), content: Buffer.from(row.content, 'base64') }
    },
    async list(prefix = '') {
      const rows = await driver.rows<InfoRow>(
        `SELECT key, time, size, meta FROM files FINAL
         WHERE ${HERE} AND startsWith(key, {prefix:String}) ORDER BY key`,
        { ...place, prefix },
      )
      return rows.map(toInfo)
    },
    async remove(keys) {
      if (keys.length) await schema.deleteWhere('files', `${HERE} AND key IN {keys:Array(String)}`, { ...place, keys })
    },
  }
}
