import { readFile, rm, writeFile } from 'node:fs/promises'
import { dirname, relative, resolve } from 'node:path'
import type { BuildOptions, BuildResult, PluginBuild } from 'esbuild'
import { createEsbuildPlugin } from 'unplugin'
import { digest, registration, stamp } from './debugIds.js'
import { mapInMemory, type MapFile } from './mapFiles.js'
import { prologueOf } from './prologue.js'
import type { WatchpostEsbuildPlugin, WatchpostPluginOptions } from './types.js'
import { deliver, removesMaps } from './upload.js'

export type { WatchpostEsbuildPlugin, WatchpostPluginOptions }

/** One draft serves every script, since esbuild's hashes cover the maps. The banner's line has no mappings to move. */
const BANNER = registration([])

/** A build's files, by absolute path. */
interface Outputs {
  read(path: string): Promise<string>
  write(path: string, content: Buffer): Promise<void> | void
  remove(path: string): Promise<void> | void
}

const ON_DISK: Outputs = { read: (path) => readFile(path, 'utf8'), write: writeFile, remove: rm }

function inMemory(files: NonNullable<BuildResult['outputFiles']>): Outputs {
  const at = (path: string): number => files.findIndex((file) => file.path === path)
  return {
    read: async (path) => files[at(path)]!.text,
    write: (path, contents) => void Object.assign(files[at(path)]!, { contents, hash: digest([String(contents)]) }),
    remove: (path) => void files.splice(at(path), 1),
  }
}

/** esbuild puts a banner above "use strict", which would then have no effect. */
function withDirectivesFirst(code: string): string {
  const { directives } = prologueOf(code.slice(code.indexOf(BANNER) + BANNER.length))
  return code.replace(BANNER, () => [...directives, BANNER].join(';'))
}

async function finish(result: BuildResult, build: BuildOptions, options: WatchpostPluginOptions): Promise<void> {
  const listed = result.metafile!.outputs
  const outputs = build.write === false ? inMemory(result.outputFiles!) : ON_DISK
  const absolute = (name: string): string => resolve(build.absWorkingDir ?? '', name)
  const folder = absolute(build.outdir ?? dirname(build.outfile!))
  const fromFolder = (name: string): string => relative(folder, absolute(name)).replaceAll('\\', '/')

  async function write(name: string, text: string): Promise<Buffer> {
    const content = Buffer.from(text)
    listed[name]!.bytes = content.length
    await outputs.write(absolute(name), content)
    return content
  }
  async function remove(name: string): Promise<void> {
    delete listed[name]
    await outputs.remove(absolute(name))
  }

  const files: MapFile[] = []
  for (const name of Object.keys(listed).filter((each) => `${each}.map` in listed)) {
    const mapName = `${name}.map`
    const draft = await outputs.read(absolute(name))
    if (draft.includes(BANNER)) {
      const unstamped = await outputs.read(absolute(mapName))
      const { code, map } = stamp(withDirectivesFirst(draft), unstamped, [unstamped])
      const file = { path: fromFolder(mapName), script: fromFolder(name), remove: () => remove(mapName) }
      files.push(mapInMemory(file, await write(mapName, map), await write(name, code)))
    } else if (removesMaps(options)) await remove(mapName)
  }
  await deliver(files, options)
}

function setup({ initialOptions: build, onEnd }: PluginBuild, options: WatchpostPluginOptions): void {
  if (!build.outdir && !build.outfile) throw new Error('Source maps need "outdir" or "outfile".')
  // Maps must be files. Unless the build asked for a link to them, scripts get none.
  build.sourcemap = build.sourcemap === true || build.sourcemap === 'linked' ? 'linked' : 'external'
  build.metafile = true
  // These are the caller's own options, which may have been through an earlier build.
  const banner = build.banner?.js?.replace(BANNER, '').trimEnd()
  build.banner = { ...build.banner, js: banner ? `${banner}\n${BANNER}` : BANNER }
  onEnd(async (result) => {
    if (!result.errors.length) await finish(result, build, options)
  })
}

const create = createEsbuildPlugin((options: WatchpostPluginOptions) => ({
  name: 'watchpost',
  esbuild: { setup: (build) => setup(build, options) },
}))

/**
 * Gives each script and its source map one debug id and, given a collector, uploads the maps and deletes them.
 * List it before any plugin that reads the output.
 */
export function watchpost(options: WatchpostPluginOptions = {}): WatchpostEsbuildPlugin {
  return create(options)
}

export default watchpost
