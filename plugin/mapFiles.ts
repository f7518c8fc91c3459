import { readFile, readdir, rm, stat } from 'node:fs/promises'
import { join } from 'node:path'
import { isScriptMap, scriptOfMap } from '../protocol/sourcemaps.js'

/** A script's map, on disk or in a bundler's memory. Paths are from the output folder. */
export interface MapFile {
  path: string
  script: string
  size(): Promise<number>
  read(): Promise<{ map: Buffer; code?: string }>
  remove(): Promise<void> | void
}

/** A browser drops a BOM. */
const asLoaded = (script: Uint8Array): string => new TextDecoder().decode(script)

export function mapOnDisk(folder: string, path: string, script = scriptOfMap(path)): MapFile {
  return {
    path,
    script,
    size: async () => (await stat(join(folder, path))).size,
    read: async () => ({
      map: await readFile(join(folder, path)),
      code: await readFile(join(folder, script)).then(asLoaded, () => undefined),
    }),
    remove: () => rm(join(folder, path)),
  }
}

export function mapInMemory(file: Pick<MapFile, 'path' | 'script' | 'remove'>, map: Buffer, code: Buffer): MapFile {
  return { ...file, size: async () => map.length, read: async () => ({ map, code: asLoaded(code) }) }
}

/** The script maps in a folder and below it, as paths from it. */
export async function findMaps(folder: string, below = ''): Promise<string[]> {
  const found: string[] = []
  for (const entry of await readdir(join(folder, below), { withFileTypes: true })) {
    const path = below + entry.name
    if (!entry.isDirectory()) found.push(...[path].filter(isScriptMap))
    else if (entry.name !== 'node_modules') found.push(...(await findMaps(folder, `${path}/`)))
  }
  return found.sort()
}
