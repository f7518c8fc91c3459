import { readFileSync, readdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { brotliCompressSync, constants, gzipSync } from 'node:zlib'
import { ROOT } from './run.mjs'

/** Brotli's highest setting takes ten times as long for a few percent. */
const BROTLI = { params: { [constants.BROTLI_PARAM_QUALITY]: 9 } }

/** Writes a gzip and a brotli copy beside each text file, for the server to send as they are. */
export function compressFolder(folder) {
  for (const name of readdirSync(join(ROOT, folder), { recursive: true })) {
    if (!/\.(js|css|html|svg|json)$/.test(name)) continue
    const path = join(ROOT, folder, name)
    const content = readFileSync(path)
    writeFileSync(`${path}.gz`, gzipSync(content, { level: 9 }))
    writeFileSync(`${path}.br`, brotliCompressSync(content, BROTLI))
  }
}
