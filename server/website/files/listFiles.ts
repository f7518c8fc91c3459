import { readdir, stat } from 'node:fs/promises'
import { join } from 'node:path'

export interface FileFacts {
  bytes: number
  /** Differs after any edit. */
  stamp: string
}

/** Hidden files, and the backups and locks that editors and file managers leave about. */
const LITTER = /^[.~#]|~$|\.(bak|swp|tmp)$|^(thumbs\.db|desktop\.ini)$/i

/** Every file under a folder, in order of path. A folder that cannot be opened is listed itself, ending in a slash. */
export async function listFiles(root: string, folder = ''): Promise<[path: string, facts: FileFacts][]> {
  const names = (await readdir(join(root, folder))).filter((name) => !LITTER.test(name)).sort()
  const found = await Promise.all(
    names.map(async (name): Promise<[string, FileFacts][]> => {
      const path = folder + name
      // An editor may replace a file between the listing and this.
      const facts = await stat(join(root, path)).catch(() => undefined)
      if (facts?.isDirectory())
        return listFiles(root, `${path}/`).catch(() => [[`${path}/`, { bytes: 0, stamp: 'shut' }]])
      return facts?.isFile() ? [[path, { bytes: facts.size, stamp: `${facts.size} ${facts.ctimeMs}` }]] : []
    }),
  )
  return found.flat()
}
