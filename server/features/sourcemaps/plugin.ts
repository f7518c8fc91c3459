/** `watchpost/plugin`, for Vite and Rollup. Its types are spelled out here, so that it needs neither installed. */
import { createHash } from 'node:crypto'
import { dirname } from 'node:path'
import { isScriptMap } from '../../../protocol/sourcemaps.js'
import { uploadMaps } from './upload.js'

export interface WatchpostPluginOptions {
  /** The collector's address. Without it, maps are left in the output for `npx watchpost sourcemaps upload`. */
  url?: string
  project?: string
  /** Default: the variable `WATCHPOST_API_TOKEN`. */
  token?: string
  /** Leaves uploaded maps in the output folder, from where they may be deployed. */
  keepMaps?: boolean
}

interface Output {
  dir?: string
  file?: string
  sourcemap?: boolean | 'inline' | 'hidden'
}

type Bundle = Record<
  string,
  { type: 'chunk'; code: string; sourcemapFileName?: string | null } | { type: 'asset'; source: string | Uint8Array }
>

export interface WatchpostPlugin {
  name: string
  apply: 'build'
  config(config: { build?: Pick<Output, 'sourcemap'> }): { build: Pick<Output, 'sourcemap'> }
  outputOptions<Options extends Output>(output: Options): Options
  intro(): string
  generateBundle: { order: 'post'; handler(output: Output, bundle: Bundle): void }
  writeBundle(output: Output, bundle: Bundle): Promise<void>
}

/** As long as the id that replaces it, so that no column of the finished map moves. */
const PLACEHOLDER = 'watchpost-debug-id-is-filled-in-late'

/** The stack names the script as the browser loaded it, which nothing at build time can know. */
const REGISTER =
  'try{(function(g){(g.__watchpostDebugIds=g.__watchpostDebugIds||{})' +
  `[new Error().stack]="${PLACEHOLDER}"})(typeof globalThis=="object"?globalThis:self)}catch(e){}`

/** A UUID that the same code and map always give. */
function debugIdOf(code: string, map: string): string {
  const hex = createHash('sha256').update(code).update(map).digest('hex')
  return hex.replace(/^(.{8})(.{4}).(.{3}).(.{3})(.{12}).*/, '$1-$2-4$3-8$4-$5')
}

function stampChunks(bundle: Bundle): void {
  for (const [fileName, chunk] of Object.entries(bundle)) {
    if (chunk.type !== 'chunk') continue
    const asset = bundle[chunk.sourcemapFileName ?? `${fileName}.map`]
    const map = asset?.type === 'asset' ? Buffer.from(asset.source).toString() : ''
    const debugId = debugIdOf(chunk.code, map)
    chunk.code = chunk.code.replace(PLACEHOLDER, debugId)
    if (asset?.type === 'asset') asset.source = JSON.stringify({ ...(JSON.parse(map) as object), debugId })
  }
}

/** Maps must be files. Unless the build asked for a link to them, scripts get none. */
const asFiles = (asked: Output['sourcemap']): true | 'hidden' => asked === true || 'hidden'

/** Gives each chunk and its source map one debug id and, given a collector, uploads the maps and deletes them. */
export function watchpost(options: WatchpostPluginOptions = {}): WatchpostPlugin {
  const { url, project, token = process.env.WATCHPOST_API_TOKEN, keepMaps = false } = options
  return {
    name: 'watchpost',
    apply: 'build',
    config: ({ build }) => ({ build: { sourcemap: asFiles(build?.sourcemap) } }),
    outputOptions: (output) => ({ ...output, sourcemap: asFiles(output.sourcemap) }),
    intro: () => REGISTER,
    generateBundle: { order: 'post', handler: (_output, bundle) => stampChunks(bundle) },
    async writeBundle({ dir, file = '.' }, bundle) {
      if (!url) return
      if (!project) throw new Error('Uploading source maps needs the option "project".')
      if (!token?.trim()) throw new Error('Uploading source maps needs an admin token in WATCHPOST_API_TOKEN.')
      await uploadMaps(dir ?? dirname(file), Object.keys(bundle).filter(isScriptMap), {
        url: url.trim(),
        project: project.trim(),
        token: token.trim(),
        remove: !keepMaps,
        report: (line) => console.log(`watchpost: ${line}`),
      })
    },
  }
}

export default watchpost
