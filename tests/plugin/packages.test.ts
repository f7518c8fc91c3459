/** The three tarballs, as a team gets them: installed in a folder outside the checkout. */
import { execFile } from 'node:child_process'
import { cpSync, mkdirSync, readFileSync, readdirSync, rmSync, statSync, writeFileSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { promisify } from 'node:util'
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest'
import manifest from '../../package.json' with { type: 'json' }
import { hostShop, scratchFolder } from '../issues/shop.js'
import { useProduct } from '../support/product.js'

const { server, newVisitor } = useProduct()
const scratch = scratchFolder()
const app = join(scratch, 'app')
const tarball = (name: string) => join(scratch, `${name}-${manifest.version}.tgz`)
const run = async (cwd: string, [command, ...words]: string[], env = {}) =>
  (await promisify(execFile)(command, words, { cwd, env: { ...process.env, NODE_ENV: 'production', ...env } })).stdout

beforeAll(async () => {
  await run('.', ['npm', 'run', 'pack', '--', scratch])
  mkdirSync(app)
  writeFileSync(join(app, 'package.json'), '{"name":"shop"}')
  await run(app, [
    'npm',
    'install',
    '--offline',
    '--no-audit',
    tarball('watchpost-plugin'),
    tarball('watchpost-browser'),
  ])
  cpSync(new URL('fixtures/app', import.meta.url), app, { recursive: true })
}, 300_000)
afterAll(() => rmSync(scratch, { recursive: true }))

test('the plugin installs nothing else, and takes under 10 MB', () => {
  const installed = join(app, 'node_modules')
  expect(readdirSync(installed).filter((name) => !name.startsWith('.'))).toEqual(['@watchpost'])
  const files = readdirSync(join(installed, '@watchpost/plugin'), { recursive: true, encoding: 'utf8' })
  const bytes = files.reduce((sum, name) => sum + statSync(join(installed, '@watchpost/plugin', name)).size, 0)
  expect(bytes).toBeLessThan(10_000_000)
})

// The bundlers themselves are the checkout's, so that the test needs no network.
test.each([
  ['Vite', [resolve('node_modules/.bin/vite'), 'build']],
  ['webpack', [process.execPath, 'webpack.cjs', resolve('node_modules/webpack')]],
])('a %s app builds, uploads with an upload token, throws, and shows its original line', async (name, command) => {
  const { id: project } = await server().api('/projects', { name })
  const { token } = await server().api('/tokens', { name, role: 'upload', projects: [project] })
  await run(app, command, { COLLECTOR: server().origin, PROJECT: project, WATCHPOST_API_TOKEN: token })
  const folder = join(app, name.toLowerCase())
  expect(readdirSync(folder, { recursive: true }).join()).not.toContain('.map')

  const site = await hostShop(server().origin)
  onTestFinished(site.stop)
  site.deploy(folder, project)
  const page = await (await newVisitor()).newPage()
  await page.goto(`${site.origin}/?${new URLSearchParams({ project, collector: server().origin })}`)
  const issues = async () => (await server().api(`/projects/${project}/issues`)).issues
  await expect.poll(issues, { timeout: 60_000 }).toMatchObject([{ culprit: 'src/cart.js:4' }])

  const [{ id }] = await issues()
  const { stack } = await server().api(`/projects/${project}/issues/${id}/events/latest`)
  const { line, context } = stack[0].frames[0].original
  expect(context.lines[line - context.start]).toBe('  return cart.lines.length')
  const [{ debugIds }] = await server().records(project, 'JS_ERROR')
  expect(debugIds).toHaveProperty([stack[0].frames[0].url])
})

test('each subpath can be imported and required, has types, and the command runs', async () => {
  const subpaths = ['', '/vite', '/rollup', '/webpack', '/esbuild'].map((path) => `@watchpost/plugin${path}`)
  const check = `for (const name of ${JSON.stringify(subpaths)}) import(name).then((module) => {
    const forms = [module.default, module.watchpost, require(name), require(name).watchpost]
    console.log(forms.every((form) => form().name === 'watchpost' || form().apply))
  })`
  expect(await run(app, [process.execPath, '--no-experimental-require-module', '-e', check])).toBe('true\n'.repeat(5))

  const typed = subpaths.map((name, i) => `import { watchpost as w${i} } from '${name}'\nw${i}({ keepMaps: true })`)
  const source = `${typed.join('\n')}\n// @ts-expect-error\nw0({ keepMaps: 'yes' })\n`
  for (const file of ['types.mts', 'types.cts']) writeFileSync(join(app, file), source)
  await run(app, [
    resolve('node_modules/.bin/tsc'),
    '--noEmit',
    '--strict',
    '--module',
    'node16',
    'types.mts',
    'types.cts',
  ])

  expect(await run(app, ['npx', '--offline', '--no', '--', '@watchpost/plugin', 'upload', '--help'])).toContain(
    '--delete',
  )
})

test.each([
  ['watchpost-plugin', '', ['unplugin', 'commander'], ['fastify', 'react']],
  ['watchpost-browser', '', ['web-vitals', 'js-base64'], ['react', 'html2canvas']],
  [
    'watchpost',
    'dist/',
    ['antd', 'react', '@rrweb/record', '@rrweb/replay', 'html2canvas', 'eruda'],
    ['fastify', 'vue'],
  ],
])('%s has the notices of what it bundles, and no others', async (name, folder, bundled, others) => {
  const notices = await run('.', ['tar', '-xzOf', tarball(name), `package/${folder}THIRD_PARTY_NOTICES.md`])
  const sections = new Map(notices.split(/^## (?=\S+ \d)/m).map((text) => [text.split('\n')[0], text]))
  const titleOf = (library: string) =>
    `${library} ${JSON.parse(readFileSync(`node_modules/${library}/package.json`, 'utf8')).version}`
  for (const library of bundled) expect(sections.get(titleOf(library)), library).toMatch(/WARRANTIES/)
  expect(others.filter((library) => sections.has(titleOf(library)))).toEqual([])
})
