import { sentryEsbuildPlugin } from '@sentry/bundler-plugins/esbuild'
import { sentryRollupPlugin } from '@sentry/bundler-plugins/rollup'
import { sentryVitePlugin } from '@sentry/bundler-plugins/vite'
import { sentryWebpackPlugin } from '@sentry/bundler-plugins/webpack'
import { beforeEach, describe, expect, test, vi } from 'vitest'
import type { Compiler } from 'webpack'
import { APP, built, COMMENTED, idsIn, thrownBy, type Built, type Bundler, type Setup } from './bundlers.js'

const UUID = /^[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}$/

beforeEach(() => vi.spyOn(console, 'warn').mockReturnValue().mockRestore)

function expectOneContentPerName(...builds: Built[]) {
  for (const { files } of builds) {
    for (const other of builds)
      for (const name of other.scripts) expect(files[name] ?? other.files[name]).toBe(other.files[name])
  }
}

function expectOneIdEach({ files, scripts }: Built) {
  const stamped = scripts.filter((name) => `${name}.map` in files)
  expect(stamped.length).toBeGreaterThan(0)
  for (const name of stamped) {
    const { debugId } = JSON.parse(files[`${name}.map`])
    expect(debugId).toMatch(UUID)
    expect(idsIn(files[name])).toEqual([debugId])
    expect(files[name]).not.toContain('watchpost-draft')
  }
}

const viteOutput = (output: object) => ({ build: { rolldownOptions: { output } } })

test.each<[Bundler, string, Setup['config']]>([
  ['vite', 'its defaults', {}],
  ['vite', 'terser and inline maps', { build: { minify: 'terser', sourcemap: 'inline' } }],
  ['vite', 'its own ids', viteOutput({ sourcemapDebugIds: true })],
  ['rollup', 'its defaults', {}],
  ['rollup', 'its own ids and linked maps', { sourcemapDebugIds: true, sourcemap: true }],
  ['webpack', 'its defaults', {}],
  ['webpack', 'its own ids and linked maps', { devtool: 'source-map-debugids' }],
  ['webpack', 'chunk hashes', { output: { filename: 'main-[chunkhash].js', chunkFilename: 'lazy-[chunkhash].js' } }],
  [
    'webpack',
    'early hashes and inline maps',
    { optimization: { realContentHash: false }, devtool: 'inline-source-map' },
  ],
  ['esbuild', 'its defaults', {}],
  ['esbuild', 'linked maps, in memory', { write: false, sourcemap: true }],
])('%s with %s: a comment-only edit gives a new name and id, and the new line', async (bundler, _name, config) => {
  const [first, again, edited] = await Promise.all([APP, APP, COMMENTED].map((app) => built(bundler, app, { config })))
  expect(again.files).toEqual(first.files)
  expectOneContentPerName(first, edited)
  expectOneIdEach(edited)
  expect(Object.values(edited.files).join()).not.toContain('sourceMappingURL=data:')

  const [before, after] = await Promise.all([thrownBy(first), thrownBy(edited)])
  expect([before.place, after.place]).toEqual(['cart.js:2', 'cart.js:4'])
  expect(after.script).not.toBe(before.script)
  expect(after.id).not.toBe(before.id)
  expect(after.sentryId).toBe(after.id)
})

describe('an id that is there is kept', () => {
  /** A plugin that notes the scripts' ids before ours has had its turn. */
  function witness(bundler: Bundler, ids: string[]) {
    const handler = (_output: object, bundle: Record<string, { code?: string }>) =>
      void ids.push(...Object.values(bundle).flatMap(({ code = '' }) => idsIn(code)))
    if (bundler !== 'webpack') return { name: 'witness', generateBundle: { order: 'pre', handler } }
    return ({ hooks, webpack }: Compiler) =>
      hooks.thisCompilation.tap('witness', ({ hooks }) =>
        hooks.processAssets.tap(
          { name: 'witness', stage: webpack.Compilation.PROCESS_ASSETS_STAGE_DEV_TOOLING + 1 },
          (assets) => {
            ids.push(...Object.values(assets).flatMap((asset) => idsIn(asset.source().toString())))
          },
        ),
      )
  }

  test.each<[Bundler, Setup['config']]>([
    ['vite', viteOutput({ sourcemapDebugIds: true })],
    ['rollup', { sourcemapDebugIds: true }],
    ['webpack', { devtool: 'hidden-source-map-debugids' }],
  ])("%s's own", async (bundler, config) => {
    const theirs: string[] = []
    const build = await built(bundler, APP, { config, before: [witness(bundler, theirs)] })
    expect(build.scripts.flatMap((name) => idsIn(build.files[name])).sort()).toEqual(theirs.sort())
    expect(theirs).toContain((await thrownBy(build)).id)
  })

  const SENTRY = {
    vite: sentryVitePlugin,
    rollup: sentryRollupPlugin,
    webpack: sentryWebpackPlugin,
    esbuild: sentryEsbuildPlugin,
  }
  const OFFLINE = {
    telemetry: false,
    silent: true,
    sourcemaps: { disable: 'disable-upload' },
    release: { inject: false, create: false, finalize: false },
  } as const

  test.each(
    Object.keys(SENTRY).flatMap((bundler) => ['before', 'after'].map((side) => [bundler as Bundler, side] as const)),
  )("that of Sentry's plugin for %s, listed %s ours", async (bundler, side) => {
    const config = bundler === 'esbuild' ? { splitting: false } : {}
    const build = await built(bundler, APP, { config, [side]: [SENTRY[bundler](OFFLINE)].flat() })
    const { id, script, place } = await thrownBy(build)
    expect(build.files[script]).toContain(`sentry-dbid-${id}`)
    expect(place).toBe('cart.js:2')
    expectOneIdEach(build)
  })

  test('but not one that came with a prebuilt library', async () => {
    const theirs = '85314830-023f-4cf1-a267-535f4e37bb17'
    const cart = `globalThis._sentryDebugIdIdentifier = "sentry-dbid-${theirs}"\n${APP['src/cart.js']}`
    const { id, place } = await thrownBy(await built('rollup', { ...APP, 'src/cart.js': cart }))
    expect([id === theirs, place]).toEqual([false, 'cart.js:3'])
  })
})

test.each<Bundler>(['vite', 'rollup', 'webpack', 'esbuild'])(
  'in %s, an integrity plugin sees the final bytes',
  async (bundler) => {
    const seen: string[] = []
    const integrity = {
      name: 'integrity',
      generateBundle: (_output: object, bundle: object) =>
        void seen.push(...Object.values(bundle).map(({ code }) => code)),
      webpack: ({ hooks, webpack }: Compiler) =>
        hooks.thisCompilation.tap('integrity', ({ hooks }) =>
          hooks.processAssets.tap(
            { name: 'integrity', stage: webpack.Compilation.PROCESS_ASSETS_STAGE_OPTIMIZE_INLINE },
            (assets) => {
              seen.push(...Object.values(assets).map((asset) => asset.source().toString()))
            },
          ),
        ),
    }
    const setup = ({ onEnd }: any) =>
      onEnd(({ outputFiles }: any) => void seen.push(...outputFiles.map(({ text }: any) => text)))
    const { files, scripts } = await built(
      bundler,
      { 'src/main.js': APP['src/cart.js'] + 'total()' },
      bundler === 'esbuild'
        ? { after: [{ name: 'integrity', setup }], config: { write: false } }
        : { before: [bundler === 'webpack' ? integrity.webpack : integrity] },
    )
    expect(seen).toContain(files[scripts[0]])
  },
)

const HASHBANG = '#!/usr/bin/env node'

test.each<[Bundler, Setup['config']]>([
  ['vite', viteOutput({ format: 'cjs', entryFileNames: 'main.js', strict: true })],
  ['rollup', { format: 'cjs', entryFileNames: 'main.js' }],
  ['webpack', { output: { iife: false } }],
  ['esbuild', { format: 'cjs', splitting: false, outExtension: {} }],
])('in %s, a hashbang and "use strict" still take effect', async (bundler, config) => {
  const { BannerPlugin } = (await import('webpack')).default
  const main = `${HASHBANG}\n'use strict'\ntry { Object.freeze([1])[globalThis.at ?? 0] = 2 } catch { console.log('strict', Object.keys(_debugIds).length) }`
  const before = bundler === 'webpack' ? [new BannerPlugin({ banner: HASHBANG, raw: true })] : []
  const { files, scripts, run } = await built(bundler, { 'src/main.js': main }, { config, before })
  expect(files[scripts[0]].split('\n')[0]).toBe(HASHBANG)
  expect(await run()).toBe('strict 1\n')
})

test.each<Bundler>(['vite', 'webpack'])(
  'in %s, a worker has an id too, and a new name after a comment',
  async (bundler) => {
    const main = "new Worker(new URL('./work.js', import.meta.url), { type: 'module' })"
    const config = bundler === 'webpack' ? { target: 'web' } : {}
    const builds = await Promise.all(
      ['', '// Later.\n'].map((comment) =>
        built(bundler, { 'src/main.js': main, 'src/work.js': `${comment}postMessage(7)` }, { config }),
      ),
    )
    const workers = builds.map(({ files, scripts }) => scripts.find((name) => files[name].includes('postMessage(7)'))!)
    expect(workers[0]).not.toBe(workers[1])
    expect(idsIn(builds[0].files[workers[0]])).toEqual([expect.stringMatching(UUID)])
    builds.forEach(expectOneIdEach)
    expectOneContentPerName(...builds)
  },
)

test("in Vite, a lazy chunk's new styles move the lines of the chunk that loads it, which so gets a new id", async () => {
  const config = viteOutput({ entryFileNames: 'main.js', chunkFileNames: '[name].js' })
  const styled = { ...APP, 'src/cart.js': `import './cart.css'\n${APP['src/cart.js']}`, 'src/cart.css': 'p { top: 0 }' }
  const builds = await Promise.all([APP, styled].map((app) => built('vite', app, { config })))
  const [plain, moved] = builds.map(({ files }) => JSON.parse(files['main.js.map']))
  expect(moved.mappings).not.toBe(plain.mappings)
  expect(moved.debugId).not.toBe(plain.debugId)
  builds.forEach(expectOneIdEach)
})

test("webpack's development builds are left alone", async () => {
  const { files } = await built('webpack', APP, { config: { mode: 'development' }, options: { url: 'not used' } })
  expect(Object.values(files).join()).toContain('eval(')
  expect(Object.values(files).join()).not.toContain('Error().stack')
})
