/** A small app, and a minified build of it for Node with each real bundler. */
import { execFile } from 'node:child_process'
import { mkdirSync, mkdtempSync, readFileSync, readdirSync, realpathSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'
import { promisify } from 'node:util'
import { originalPositionFor, TraceMap } from '@jridgewell/trace-mapping'
import * as esbuild from 'esbuild'
import { rollup, type Plugin } from 'rollup'
import { minify } from 'terser'
import * as vite from 'vite'
import { onTestFinished } from 'vitest'
import webpack from 'webpack'
import { watchpost as forEsbuild } from '../../plugin/esbuild.js'
import { watchpost as forRollup, type WatchpostPluginOptions } from '../../plugin/rollup.js'
import { watchpost as forWebpack } from '../../plugin/webpack.js'

export const APP = {
  'src/main.js': `import('./cart.js').then(({ total }) => total(globalThis.lines)).catch((error) => {
  console.log(JSON.stringify({ stack: error.stack, ours: __watchpostDebugIds, sentry: _debugIds }))
})
`,
  'src/cart.js':
    'export function total(lines) {\n  if (!lines) throw new Error("No lines")\n  return lines.length\n}\n',
}

export const COMMENTED = { ...APP, 'src/cart.js': `// Prices come later.\n\n${APP['src/cart.js']}` }

export function folderWith(files: Record<string, string>): string {
  const root = realpathSync(mkdtempSync(join(tmpdir(), 'watchpost-plugin-')))
  onTestFinished(() => rmSync(root, { recursive: true }))
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(root, name)), { recursive: true })
    writeFileSync(join(root, name), text)
  }
  return root
}

export interface Setup {
  options?: WatchpostPluginOptions
  /** Other plugins, by where they are listed. */
  before?: any[]
  after?: any[]
  /** Added to the bundler's configuration, or for Rollup to its output's. */
  config?: Record<string, any>
}

/** Rollup's own plugin for it starts a pool of threads for each build. */
const terser: Plugin = {
  name: 'terser',
  renderChunk: (code) => minify(code, { toplevel: true, sourceMap: true }) as any,
}

const NAMES = { entryFileNames: 'main-[hash].mjs', chunkFileNames: 'lazy-[hash].mjs' }

export const BUNDLERS = {
  async vite(root: string, { options, before = [], after = [], config = {} }: Setup) {
    const build = {
      modulePreload: false,
      rolldownOptions: { cwd: root, input: join(root, 'src/main.js'), output: NAMES },
    }
    const define = { 'window.dispatchEvent': 'Boolean' }
    const plugins = [...before, forRollup(options), ...after]
    await vite.build(vite.mergeConfig({ root, configFile: false, logLevel: 'error', define, build, plugins }, config))
  },
  async rollup(root: string, { options, before = [], after = [], config }: Setup) {
    const plugins = [...before, forRollup(options), terser, ...after]
    const bundle = await rollup({ input: join(root, 'src/main.js'), plugins })
    await bundle.write({ dir: join(root, 'dist'), ...NAMES, ...config })
  },
  async webpack(root: string, { options, before = [], after = [], config = {} }: Setup) {
    const stats = await promisify<webpack.Configuration, webpack.Stats>(webpack as any)({
      mode: 'production',
      target: 'node',
      context: root,
      entry: './src/main.js',
      plugins: [...before, forWebpack(options), ...after],
      ...config,
      output: {
        path: join(root, 'dist'),
        filename: 'main-[contenthash].js',
        chunkFilename: 'lazy-[contenthash].js',
        ...config.output,
      },
    })
    if (stats.hasErrors()) throw new Error(stats.toString('errors-only'))
  },
  async esbuild(root: string, { options, before = [], after = [], config }: Setup) {
    const { outputFiles = [] } = await esbuild.build({
      absWorkingDir: root,
      entryPoints: ['src/main.js'],
      outdir: 'dist',
      entryNames: 'main-[hash]',
      chunkNames: 'lazy-[hash]',
      outExtension: { '.js': '.mjs' },
      ...{ bundle: true, minify: true, splitting: true, format: 'esm', logLevel: 'silent' },
      plugins: [...before, forEsbuild(options), ...after],
      ...config,
    })
    mkdirSync(join(root, 'dist'), { recursive: true })
    for (const { path, text } of outputFiles) writeFileSync(path, text)
  },
}

export type Bundler = keyof typeof BUNDLERS

export function outputOf(root: string): Record<string, string> {
  const folder = join(root, 'dist')
  const names = readdirSync(folder, { recursive: true, encoding: 'utf8' }).filter((name) => name.includes('.'))
  return Object.fromEntries(names.map((name) => [name, readFileSync(join(folder, name), 'utf8')]))
}

export async function built(bundler: Bundler, sources: Record<string, string>, setup: Setup = {}) {
  const root = folderWith(sources)
  await BUNDLERS[bundler](root, setup)
  const files = outputOf(root)
  const scripts = Object.keys(files).filter((name) => /\.[cm]?js$/.test(name))
  async function run(): Promise<string> {
    const main = scripts.find((name) => name.startsWith('main'))!
    return (await promisify(execFile)(process.execPath, [join(root, 'dist', main)])).stdout
  }
  return { root, files, scripts, run }
}

export type Built = Awaited<ReturnType<typeof built>>

export const idsIn = (code: string) => [...code.matchAll(/^\/\/# debugId=(.*)$/gm)].map(([, id]) => id)

/** Runs the app, and finds its error's line as the collector would: in the map with the id that the script gave. */
export async function thrownBy({ files, run }: Built) {
  const { stack, ours, sentry } = JSON.parse(await run())
  const top = (text: string) => /([^/]+):(\d+):(\d+)\)?$/m.exec(text)!
  const [, script, line, column] = top(stack)
  const idIn = (table: object) => Object.entries(table).find(([key]) => top(key)[1] === script)?.[1]
  const maps = Object.keys(files).flatMap((name) => (name.endsWith('.map') ? JSON.parse(files[name]) : []))
  const map = maps.find(({ debugId }) => debugId === idIn(ours))
  const found = originalPositionFor(new TraceMap(map), { line: Number(line), column: Number(column) - 1 })
  const place = `${found.source!.replace(/.*src\//, '')}:${found.line}`
  return { place, script, id: idIn(ours), sentryId: idIn(sentry) }
}
