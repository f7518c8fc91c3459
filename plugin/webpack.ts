import { createWebpackPlugin } from 'unplugin'
import type { Compilation, Compiler } from 'webpack'
import { hasDraft, registration, stamp } from './debugIds.js'
import { mapInMemory, type MapFile } from './mapFiles.js'
import { prologueOf } from './prologue.js'
import type { WatchpostPluginOptions, WatchpostWebpackPlugin } from './types.js'
import { deliver, removesMaps } from './upload.js'

export type { WatchpostPluginOptions, WatchpostWebpackPlugin }

const NAME = 'watchpost'
const SCRIPT = /\.[cm]?js(\?|$)/
const STYLE = /\.css(\?|$)/

const bytesOf = (compilation: Compilation, name: string): Buffer => compilation.getAsset(name)!.source.buffer()

/** The names of the files of one kind that have a map, each with its map's. */
function mapped(compilation: Compilation, kind: RegExp): { name: string; mapName: string }[] {
  return compilation.getAssets().flatMap(({ name, info }) => {
    const [mapName] = [info.related?.sourceMap].flat()
    return kind.test(name) && mapName && compilation.getAsset(mapName) ? { name, mapName } : []
  })
}

function register(compilation: Compilation): void {
  for (const { name, source, info } of compilation.getAssets()) {
    const map = SCRIPT.test(name) && !info.hotModuleReplacement && source.map()
    if (!map) continue
    const code = registration([map.mappings, ...(map.sourcesContent ?? [])])
    const registered = new compilation.compiler.webpack.sources.ReplaceSource(source)
    registered.insert(prologueOf(source.source().toString()).end, code)
    compilation.updateAsset(name, registered)
  }
}

function stampScripts(compilation: Compilation): void {
  const { RawSource } = compilation.compiler.webpack.sources
  for (const { name, mapName } of mapped(compilation, SCRIPT)) {
    const draft = bytesOf(compilation, name).toString()
    if (!hasDraft(draft)) continue
    const { code, map } = stamp(draft, bytesOf(compilation, mapName).toString(), [])
    compilation.updateAsset(name, new RawSource(code))
    compilation.updateAsset(mapName, new RawSource(map))
  }
}

async function deliverMaps(compilation: Compilation, options: WatchpostPluginOptions): Promise<void> {
  const files = mapped(compilation, SCRIPT).map(({ name, mapName }): MapFile => {
    const file = { path: mapName, script: name, remove: () => compilation.deleteAsset(mapName) }
    return mapInMemory(file, bytesOf(compilation, mapName), bytesOf(compilation, name))
  })
  try {
    if (!compilation.errors.length) await deliver(files, options)
  } catch (error) {
    compilation.errors.push(new compilation.compiler.webpack.WebpackError(`${NAME}: ${(error as Error).message}`))
  }
  if (!removesMaps(options)) return
  for (const { mapName } of mapped(compilation, STYLE)) compilation.deleteAsset(mapName)
}

/** Maps must be files, with columns. Unless the build asked for a link to them, scripts get none. */
function asFiles(asked: string): string {
  const linked = asked.includes('source-map') && !/hidden|inline|eval/.test(asked)
  const kept = (word: string): string | false => asked.includes(word) && word
  return [!linked && 'hidden', kept('nosources'), 'source-map', kept('debugids')].filter(Boolean).join('-')
}

function apply(compiler: Compiler, options: WatchpostPluginOptions): void {
  const { Compilation, SourceMapDevToolPlugin, javascript } = compiler.webpack
  const { mode, devtool = 'eval', plugins } = compiler.options
  const asked = JSON.stringify(devtool)
  // These builds are for the developer's own browser, and must stay quick.
  if (process.env.WEBPACK_SERVE || (mode === 'development' && asked.includes('eval'))) return
  if (!plugins.some((plugin) => plugin instanceof SourceMapDevToolPlugin)) compiler.options.devtool = asFiles(asked)

  // Both steps come after the minifier, and before integrity plugins and the final content hashes.
  const mapping = Compilation.PROCESS_ASSETS_STAGE_DEV_TOOLING
  compiler.hooks.compilation.tap(NAME, (compilation) => {
    compilation.hooks.processAssets.tap({ name: NAME, stage: mapping - 1 }, () => register(compilation))
    compilation.hooks.processAssets.tap({ name: NAME, stage: mapping + 1 }, () => stampScripts(compilation))
    // `[chunkhash]` is settled earlier. It covers the sources, and must also tell that this plugin was used.
    const { chunkHash } = javascript.JavascriptModulesPlugin.getCompilationHooks(compilation)
    chunkHash.tap(NAME, (_chunk, hash) => void hash.update(registration([])))
  })
  // Names are final by now, and no plugin has yet made compressed copies of the maps.
  const named = Compilation.PROCESS_ASSETS_STAGE_OPTIMIZE_HASH + 1
  compiler.hooks.thisCompilation.tap(NAME, (compilation) => {
    compilation.hooks.processAssets.tapPromise({ name: NAME, stage: named }, () => deliverMaps(compilation, options))
  })
}

const create = createWebpackPlugin((options: WatchpostPluginOptions) => ({
  name: NAME,
  webpack: (compiler) => apply(compiler, options),
}))

/** Gives each script and its source map one debug id and, given a collector, uploads the maps and emits none. */
export function watchpost(options: WatchpostPluginOptions = {}): WatchpostWebpackPlugin {
  return create(options)
}

export default watchpost
