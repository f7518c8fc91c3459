import { unzipSync } from 'node:zlib'
import { openEmbedded } from '../../server/platform/storage/embedded.js'

function layersOfBytes(bytes: Buffer): string[] {
  try {
    return textsIn(unzipSync(bytes).toString())
  } catch {
    const text = bytes.toString()
    return text.includes('\ufffd') ? [] : textsIn(text)
  }
}

/** Every piece of text in a value, through any layers of JSON, base64 and compression. Each comes as `key=text`. */
export function textsIn(value: unknown, key = ''): string[] {
  if (Buffer.isBuffer(value)) return layersOfBytes(value)
  if (typeof value === 'object' && value) return Object.entries(value).flatMap(([name, inner]) => textsIn(inner, name))
  if (typeof value !== 'string') return [`${key}=${value}`]
  try {
    if (/^[[{]/.test(value)) return textsIn(JSON.parse(value), key)
  } catch {
    // Text that only begins like JSON.
  }
  const decoded = /^[\w+/-]{8,}={0,2}$/.test(value) ? layersOfBytes(Buffer.from(value, 'base64')) : []
  return [`${key}=${value}`, ...decoded]
}

/** Every row of every table in the data folder of a stopped server. */
export async function everyRow(folder: string): Promise<any[]> {
  const driver = await openEmbedded(folder)
  const tables = await driver.rows<{ name: string }>(
    'SELECT name FROM system.tables WHERE database = currentDatabase()',
  )
  const rows = await Promise.all(tables.map(({ name }) => driver.rows(`SELECT * FROM ${name}`)))
  await driver.close()
  return rows.flat()
}
