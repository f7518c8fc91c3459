import { readFile } from 'node:fs/promises'
import { basename, dirname } from 'node:path'
import { createRollupPlugin } from 'unplugin'
import { isScriptMap } from '../protocol/sourcemaps.js'
import { hasDraft, registration, stamp } from './debugIds.js'
import { mapOnDisk, type MapFile } from './mapFiles.js'
import type { Bundle, Chunk, Modules, Output, WatchpostPlugin, WatchpostPluginOptions } from './types.js'
import { deliver } from './upload.js'

export type { WatchpostPlugin, WatchpostPluginOptions }

const chunksIn = (bundle: Bundle): Chunk[] => Object.values(bundle).filter((file) => file.type === 'chunk')
const mapNameOf = (chunk: Chunk): string => chunk.sourcemapFileName ?? `${chunk.fileName}.map`

/** What a chunk's map will be made from, with nothing that depends on where the project is checked out. */
async function sourcesOf(ids: string[], modules: Modules): Promise<string[]> {
  const sources: string[] = []
  // Rollup leaves the modules that plugins mark in this way out of its maps.
  for (const id of ids.filter((each) => !each.startsWith('\0'))) {
    const path = id.replace(/\?.*/, '')
    const generated = (): string => modules.getModuleInfo(id)?.code?.replaceAll(process.cwd(), '') ?? ''
    sources.push(basename(path), await readFile(path, 'utf8').catch(generated))
  }
  return sources
}

/** The files that a chunk's `import()`s need. Vite has yet to write them into it, which moves its lines and columns. */
function preloadsOf(chunk: Chunk, bundle: Bundle): string[] {
  return chunk.dynamicImports.flatMap((lazy) => {
    const needed = new Set([lazy])
    for (const name of needed) {
      const file = bundle[name]
      if (file?.type !== 'chunk' || !file.viteMetadata || file === chunk) continue
      for (const next of [...file.imports, ...file.viteMetadata.importedCss]) needed.add(next)
    }
    return [...needed]
  })
}

function stampChunks(bundle: Bundle): void {
  for (const chunk of chunksIn(bundle)) {
    const asset = bundle[mapNameOf(chunk)]
    if (asset?.type !== 'asset' || !hasDraft(chunk.code)) continue
    const context = [chunk.fileName, ...preloadsOf(chunk, bundle)]
    const { code, map, debugId } = stamp(chunk.code, Buffer.from(asset.source).toString(), context)
    chunk.code = code
    asset.source = map
    // Vite writes the map again from this copy.
    chunk.map &&= Object.assign(chunk.map, { debugId })
  }
}

/** A worker's script and map come from a build of their own, and are both assets here. */
function mapsIn(bundle: Bundle, folder: string): MapFile[] {
  const scripts = new Map(chunksIn(bundle).map((chunk) => [mapNameOf(chunk), chunk.fileName]))
  return Object.keys(bundle)
    .filter((name) => scripts.has(name) || isScriptMap(name))
    .map((name) => mapOnDisk(folder, name, scripts.get(name)))
}

/** Maps must be files. Unless the build asked for a link to them, scripts get none. */
const asFiles = (asked: Output['sourcemap']): true | 'hidden' => asked === true || 'hidden'

const stamping = (): Pick<WatchpostPlugin, 'name' | 'intro' | 'generateBundle'> => ({
  name: 'watchpost',
  async intro({ moduleIds }) {
    return registration(await sourcesOf(moduleIds, this))
  },
  // Before any plugin that computes integrity hashes, wherever it is listed.
  generateBundle: { order: 'pre', handler: (_output, bundle) => stampChunks(bundle) },
})

/** Rollup passes over `apply` and `config`, so one plugin serves it and Vite. */
const hooks = (options: WatchpostPluginOptions): WatchpostPlugin => ({
  ...stamping(),
  apply: 'build',
  config: ({ build }) => ({ build: { sourcemap: asFiles(build?.sourcemap) }, worker: { plugins: () => [stamping()] } }),
  outputOptions: (output) => ({ ...output, sourcemap: asFiles(output.sourcemap) }),
  writeBundle: ({ dir, file = '.' }, bundle) => deliver(mapsIn(bundle, dir ?? dirname(file)), options),
})

const create = createRollupPlugin((options: WatchpostPluginOptions) => ({ name: 'watchpost', rollup: hooks(options) }))

/** Gives each chunk and its source map one debug id and, given a collector, uploads the maps and deletes them. */
export function watchpost(options: WatchpostPluginOptions = {}): WatchpostPlugin {
  return create(options) as WatchpostPlugin
}

export default watchpost
