import { createHash } from 'node:crypto'
import { existsSync, mkdirSync, readFileSync, readdirSync, statSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { ROOT } from './run.mjs'

function filesUnder(path) {
  if (!existsSync(join(ROOT, path))) return []
  if (statSync(join(ROOT, path)).isFile()) return /\.test\.tsx?$/.test(path) ? [] : [path]
  return readdirSync(join(ROOT, path))
    .sort()
    .flatMap((name) => filesUnder(join(path, name)))
}

/** Does `work` unless the stamp file says that it was last done on these same inputs. */
export async function whenStale(stampPath, inputs, work) {
  const hash = createHash('sha256')
  for (const file of inputs.flatMap(filesUnder)) hash.update(file).update(readFileSync(join(ROOT, file)))
  const digest = hash.digest('hex')
  const stamp = join(ROOT, stampPath)
  if (existsSync(stamp) && readFileSync(stamp, 'utf8') === digest) return
  await work()
  mkdirSync(dirname(stamp), { recursive: true })
  writeFileSync(stamp, digest)
}
