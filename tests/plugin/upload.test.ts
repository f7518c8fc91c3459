import { execFile } from 'node:child_process'
import { readdirSync } from 'node:fs'
import { join } from 'node:path'
import { promisify } from 'node:util'
import { build } from 'esbuild'
import { afterAll, beforeAll, beforeEach, expect, onTestFinished, test, vi } from 'vitest'
import { watchpost } from '../../plugin/esbuild.js'
import { startApp, type TestApp } from '../support/app.js'
import { listen } from '../support/http.js'
import { APP, built, BUNDLERS, folderWith, idsIn, outputOf, type Bundler, type Setup } from './bundlers.js'

let collector: TestApp
let url: string

beforeAll(async () => {
  collector = await startApp({ settings: { publicUrl: 'https://example.com/watchpost' } })
  url = `${await collector.app.listen({ host: '127.0.0.1', port: 0 })}/watchpost`
})
afterAll(() => collector.stop())
beforeEach(() => vi.spyOn(console, 'log').mockReturnValue().mockRestore)

async function newTarget() {
  const project = await collector.newProject()
  const { token } = await collector.api('/tokens', { name: project, role: 'upload', projects: [project] })
  return { url, project, token: token as string }
}

const storedIds = async (project: string): Promise<string[]> =>
  (await collector.api(`/projects/${project}/sourcemaps`)).sourcemaps.map(({ debugId }: any) => debugId).sort()
const mapsAmong = (files: object) => Object.keys(files).filter((name) => name.includes('.map'))

const STYLED = { ...APP, 'src/cart.js': `import './cart.css'\n${APP['src/cart.js']}`, 'src/cart.css': 'p { top: 0 }' }

test.each<[Bundler, Setup['config'], Record<string, string>]>([
  ['vite', {}, STYLED],
  ['rollup', { sourcemapFileNames: 'maps/[name].json.map' }, APP],
  ['webpack', { target: 'web', experiments: { css: true } }, STYLED],
  ['esbuild', {}, STYLED],
  ['esbuild', { write: false }, STYLED],
])(
  '%s with %j uploads with an upload token to an address with a path, and leaves no map',
  async (bundler, config, app) => {
    const options = await newTarget()
    const { files, scripts } = await built(bundler, app, { options, config })
    expect(mapsAmong(files)).toEqual([])
    expect(scripts.length).toBeGreaterThan(1)
    expect(await storedIds(options.project)).toEqual(scripts.flatMap((name) => idsIn(files[name])).sort())
  },
)

test.each(Object.keys(BUNDLERS) as Bundler[])(
  '%s keeps maps when asked, and fails when the upload does',
  async (bundler) => {
    const options = await newTarget()
    const { files } = await built(bundler, APP, { options: { ...options, keepMaps: true } })
    expect(mapsAmong(files)).toHaveLength(2)
    expect(await storedIds(options.project)).toHaveLength(2)
    await expect(built(bundler, APP, { options: { ...options, token: 'wrong' } })).rejects.toThrow(
      /does not know the token[^]*Do not deploy/,
    )
  },
)

test('a map is found by the id that the page reports, when a later plugin has added its own', async () => {
  const theirs = '85314830-023f-4cf1-a267-535f4e37bb17'
  const generateBundle = (_output: object, bundle: any) => {
    bundle['main.js'].code += `//# debugId=${theirs}\n`
    bundle['main.js.map'].source = JSON.stringify({ ...JSON.parse(bundle['main.js.map'].source), debugId: theirs })
  }
  const options = await newTarget()
  const main = { 'src/main.js': 'console.log(...Object.values(_debugIds))' }
  const setup = { options, before: [{ name: 'late', generateBundle }], config: { entryFileNames: 'main.js' } }
  const reported = (await (await built('rollup', main, setup)).run()).trim()
  expect(await storedIds(options.project)).toEqual([reported, theirs].sort())
})

test('each failure names its cause, and none repeats a secret', async () => {
  const target = await newTarget()
  const other = await collector.newProject()
  const proxy = await listen((request, reply) =>
    request.url!.startsWith('/moved') ? reply.writeHead(301, { location: '/there' }).end() : reply.end('<html>'),
  )
  onTestFinished(proxy.stop)
  const failures = [
    [{ url: 'watchpost.example.com' }, 'begins with http://'],
    [{ url: url.replace('//', '//me:secret@') }, 'without a password'],
    [{ url: proxy.origin }, 'answered 200, and not as a Watchpost collector would'],
    [{ url: `${proxy.origin}/moved` }, 'redirects to /there'],
    [{ project: ' ' }, 'needs the option "project"'],
    [{ project: other }, `took no map for ${other}`],
    [{ token: 'secret\nword' }, 'line break'],
  ] as const
  for (const [change, cause] of failures) {
    const message = await built('esbuild', APP, { options: { ...target, ...change } }).then(String, String)
    expect(message).toContain(cause)
    expect(message).not.toContain('secret')
  }
})

test("without a collector it warns, and the package's command uploads the maps later, however it is typed", async () => {
  const warn = vi.spyOn(console, 'warn').mockReturnValue()
  onTestFinished(() => warn.mockRestore())
  const { root, files, scripts } = await built('vite', APP)
  expect(warn).toHaveBeenCalledExactlyOnceWith(expect.stringContaining('stay in the output'))

  const { project, token } = await newTarget()
  const flags = ['--project', ` ${project.replace('m', 'ｍ')}`, '--url', `${url}/ `, '--delete']
  const env = { WATCHPOST_API_TOKEN: `${token}\n` }
  await promisify(execFile)(process.execPath, ['dist/plugin/bin.js', 'upload', join(root, 'dist'), ...flags], { env })
  expect(await storedIds(project)).toEqual(scripts.flatMap((name) => idsIn(files[name])).sort())
  expect(Object.keys(outputOf(root))).toEqual(scripts)
})

test('esbuild gives the same files when one set of options is used twice', async () => {
  const root = folderWith(APP)
  const options = { absWorkingDir: root, entryPoints: ['src/main.js'], outdir: 'dist', entryNames: '[hash]' }
  const shared = { ...options, banner: { js: '// Shop' }, plugins: [watchpost(await newTarget())] }
  await build(shared)
  await build(shared)
  expect(readdirSync(join(root, 'dist'))).toHaveLength(1)
})

test("the command uploads a map whose id is in Sentry's older field", async () => {
  const id = '85314830-023F-4CF1-A267-535F4E37BB17'
  const root = folderWith({ 'app.js.map': JSON.stringify({ version: 3, sources: [], mappings: '', debug_id: id }) })
  const { project, token } = await newTarget()
  const env = { WATCHPOST_API_TOKEN: token, WATCHPOST_URL: url, WATCHPOST_PROJECT: project }
  await promisify(execFile)(process.execPath, ['dist/plugin/bin.js', 'sourcemaps', 'upload', root], { env })
  expect(await storedIds(project)).toEqual([id.toLowerCase()])
})
