import { execFile } from 'node:child_process'
import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { promisify } from 'node:util'
import terser from '@rollup/plugin-terser'
import type { Browser } from 'playwright-core'
import { rollup } from 'rollup'
import { afterAll, beforeAll, describe, expect, test } from 'vitest'
import { watchpost } from '../../plugin/rollup.js'
import { launchChromium, newVisitor } from '../support/browser.js'
import { ENGINES, inEachEngine } from '../support/engines.js'
import { CLI, serve, type Served } from '../support/serve.js'
import { buildShop, hostShop, scratchFolder } from './shop.js'

/** The shop's seven bugs. The first two share a message, and so do the two in `refund` and `charge`. */
const CULPRITS = [
  'src/cart.ts:12',
  'src/cart.ts:19',
  'src/cart.ts:26',
  'src/orders.ts:11',
  'src/orders.ts:16',
  'src/orders.ts:22',
  'src/orders.ts:7',
]
/** How often each bug is met, once it has been raised in every engine. */
const MET = ENGINES.length
const PATIENT = { timeout: 90_000, interval: 200 }

/** Moves every line down, and changes the minified names and columns. */
const NEXT_RELEASE = {
  'src/cart.ts': (code: string) =>
    `const opened = Date.now()\nObject.assign(window, { opened, age: () => Date.now() - opened })\n\n${code}`,
  'src/orders.ts': (code: string) => `const loaded = Date.now()\nObject.assign(window, { loaded })\n\n${code}`,
}
const movedDown = (culprit: string) => culprit.replace(/\d+$/, (line) => String(Number(line) + 3))

const scratch = scratchFolder()
let server: Served
let browser: Browser
let shop: Awaited<ReturnType<typeof hostShop>>

beforeAll(async () => {
  ;[server, browser] = await Promise.all([serve({ args: ['--no-site'] }), launchChromium()])
  shop = await hostShop(server.origin)
})

afterAll(async () => {
  shop?.stop()
  await Promise.all([browser?.close(), server?.stop()])
  rmSync(scratch, { recursive: true, force: true, maxRetries: 5 })
})

const newProject = async (): Promise<string> => (await server.api('/projects', { name: 'Shop' })).id
const issuesOf = async (project: string): Promise<any[]> =>
  (await server.api(`/projects/${project}/issues?kind=js`)).issues
const culprits = (issues: any[]) => issues.map(({ culprit }) => culprit).sort()
const errorCount = async (project: string) => (await server.records(project, 'JS_ERROR')).length

async function raiseInChromium(project: string, errors = CULPRITS.length) {
  const before = await errorCount(project)
  const context = await newVisitor(browser)
  await (await context.newPage()).goto(`${shop.origin}/?raise`)
  await expect.poll(() => errorCount(project), PATIENT).toBe(before + errors)
  await context.close()
}

function uploadCommand(folder: string, project: string, env = {}, ...flags: string[]) {
  const args = [CLI, 'sourcemaps', 'upload', folder, '--project', project, '--url', server.origin, ...flags]
  return promisify(execFile)(process.execPath, args, {
    env: { ...process.env, WATCHPOST_API_TOKEN: server.token, ...env },
  })
}

describe('a build with hashed names, whose maps come late', () => {
  let project: string
  let folder: string

  test('each bug is one issue in Chromium, Firefox and WebKit, before any map', async () => {
    project = await newProject()
    folder = await buildShop(scratch, { build: { sourcemap: 'hidden' } })
    shop.deploy(folder, project, '1.0.0')
    await inEachEngine(`${shop.origin}/?raise`, async (name) => {
      await expect.poll(() => errorCount(project), PATIENT).toBe((ENGINES.indexOf(name) + 1) * CULPRITS.length)
    })

    const prices = (await issuesOf(project)).filter(({ title }) => /price/.test(title))
    expect(prices.map(({ count }) => count)).toEqual([MET, MET])
    for (const { id, culprit } of prices) {
      const { spread } = await server.api(`/projects/${project}/issues/${id}`)
      expect(spread.browser.map(({ value }: any) => value).sort()).toEqual(ENGINES)
      expect(culprit).toMatch(/^index-[\w-]{8}\.js:\d+:\d+$/)
    }
    // Minified, the two bugs that throw through `assert` cannot be told from one bug with two callers.
    expect((await issuesOf(project)).map(({ count }) => count).sort()).toEqual([...Array(5).fill(MET), 2 * MET])
  })

  test('a frame without a map says what was looked for', async () => {
    const { id } = (await issuesOf(project)).find(({ title }) => /price/.test(title))
    const { stack } = await server.api(`/projects/${project}/issues/${id}/events/latest`)
    const script = readdirSync(join(folder, 'assets')).find((name) => /^index-.*\.js$/.test(name))
    expect(stack[0].frames[0].unmapped).toEqual({ reason: 'noMapWithName', lookedFor: script })
  })

  test('the command uploads maps, which fix earlier events and keep ids and statuses', async () => {
    const [first, second] = await issuesOf(project)
    await server.api(`/projects/${project}/issues/${first.id}`, { status: 'resolved', assignee: 'Mei' }, 'PATCH')
    await server.api(`/projects/${project}/issues/${second.id}`, { status: 'ignored' }, 'PATCH')

    const { stdout } = await uploadCommand(folder, project)
    expect(stdout).toMatch(/\[1\/2\] assets\/index-.*stored\n\[2\/2\] assets\/orders-.*stored\nUploaded 2 source maps/)
    const issues = await issuesOf(project)
    expect(culprits(issues)).toEqual(CULPRITS)
    expect(issues.map(({ count }) => count).sort()).toEqual(CULPRITS.map(() => MET))
    expect(issues.find(({ id }) => id === first.id)).toMatchObject({ status: 'resolved', assignee: 'Mei', count: MET })
    expect(issues.find(({ id }) => id === second.id)).toMatchObject({ status: 'ignored', count: MET })
  })

  test('frames show the original file, line, function and code, from every browser', async () => {
    const { id } = (await issuesOf(project)).find(({ culprit }) => culprit === 'src/cart.ts:12')
    const { samples } = await server.api(`/projects/${project}/issues/${id}`)
    expect(samples).toHaveLength(MET)
    for (const sample of samples) {
      const { stack } = await server.api(`/projects/${project}/issues/${id}/events/${sample.id}`)
      const { context, ...place } = stack[0].frames[0].original
      expect(place).toMatchObject({ file: 'src/cart.ts', line: 12, function: 'total' })
      expect(context.lines[12 - context.start]).toBe('    sum += line.product!.price * quantity')
    }
  })

  test('a second build under the same version joins the same issues, and never borrows a map', async () => {
    const ids = (await issuesOf(project)).map(({ id }) => id).sort()
    const next = await buildShop(scratch, { edits: NEXT_RELEASE, build: { sourcemap: 'hidden' } })
    shop.deploy(next, project, '1.0.0')
    await raiseInChromium(project)
    const unmapped = await issuesOf(project)
    expect(unmapped.map(({ id }) => id).sort()).toEqual(ids)
    // Until its map comes, the new build's two errors through `assert` go to one issue, and the other gets none.
    const metAgain = unmapped.filter(({ count }) => count > MET)
    expect(metAgain).toHaveLength(CULPRITS.length - 1)
    for (const { id } of metAgain) {
      const { stack } = await server.api(`/projects/${project}/issues/${id}/events/latest`)
      expect(stack[0].frames.filter(({ original }: any) => original)).toEqual([])
    }

    await uploadCommand(next, project, {}, '--delete')
    expect(readdirSync(join(next, 'assets')).filter((name) => name.endsWith('.map'))).toEqual([])
    const issues = await issuesOf(project)
    expect(issues.map(({ id }) => id).sort()).toEqual(ids)
    expect(issues.map(({ count }) => count).sort()).toEqual(CULPRITS.map(() => MET + 1))
    expect(culprits(issues)).toEqual(CULPRITS.map(movedDown).sort())
  })

  test('the command names the cause of each failure, and sends the maps that are sound', async () => {
    const failure = (...args: Parameters<typeof uploadCommand>) =>
      uploadCommand(...args).then(
        () => ({ stderr: 'It succeeded' }),
        (error) => error,
      )
    writeFileSync(join(folder, 'assets/broken-3f9a1c2b.js.map'), '{"version":3,')
    const [broken, ...others] = await Promise.all([
      failure(folder, project),
      failure(folder, project, { WATCHPOST_API_TOKEN: 'wrong' }),
      failure(folder, 'monitor404'),
      failure(join(folder, 'missing'), project),
    ])
    expect(broken).toMatchObject({ code: 1, stderr: expect.stringContaining('1 of 3 maps were refused') })
    expect(broken.stdout).toMatch(/broken-3f9a1c2b\.js was refused: it is not valid JSON[^]*\[3\/3\].*stored/)
    expect(others.map(({ stderr }) => stderr)).toEqual([
      expect.stringContaining('does not know the token'),
      expect.stringContaining('There is no project "monitor404"'),
      expect.stringContaining('is not a folder'),
    ])
  })
})

describe('the build plugin', () => {
  const PLAIN_NAMES = { rolldownOptions: { output: { entryFileNames: '[name].js', chunkFileNames: '[name].js' } } }

  test('in Vite, it tells apart two builds with the same file names and version, and deploys no map', async () => {
    const project = await newProject()
    const plugins = () => [watchpost({ url: server.origin, project, token: server.token })]
    const first = await buildShop(scratch, { plugins: plugins(), build: PLAIN_NAMES })
    const second = await buildShop(scratch, { plugins: plugins(), build: PLAIN_NAMES, edits: NEXT_RELEASE })
    expect(readdirSync(second).sort()).toEqual(['index.html', 'index.js', 'orders.js'])
    expect(readFileSync(join(second, 'index.js'), 'utf8')).not.toContain('sourceMappingURL')

    shop.deploy(first, project, 'latest')
    await raiseInChromium(project)
    expect(culprits(await issuesOf(project))).toEqual(CULPRITS)
    shop.deploy(second, project, 'latest')
    await raiseInChromium(project)
    const issues = await issuesOf(project)
    expect(culprits(issues)).toEqual(CULPRITS.map(movedDown).sort())
    expect(issues.map(({ count }) => count)).toEqual(CULPRITS.map(() => 2))
  })

  test('in Rollup with terser, from the built package, it leaves maps for the command when given no collector', async () => {
    const project = await newProject()
    const root = join(await buildShop(scratch), '..')
    const source =
      'function greet(user) {\n  return user.name.first\n}\nsetTimeout(() => (document.title = greet({})))\nsetTimeout(() => WatchpostMonitor.flush(), 100)\n'
    writeFileSync(join(root, 'src/greet.js'), source)
    const built = await import('watchpost/plugin')
    const bundle = await rollup({ input: join(root, 'src/greet.js'), plugins: [built.watchpost(), terser()] })
    const folder = join(root, 'public')
    await bundle.write({ file: join(folder, 'greet.js'), format: 'iife' })
    writeFileSync(join(folder, 'index.html'), '<!-- agent --><p>Hello</p><script src="/greet.js"></script>')

    shop.deploy(folder, project)
    await raiseInChromium(project, 1)
    const [{ id }] = await issuesOf(project)
    const { debugId } = JSON.parse(readFileSync(join(folder, 'greet.js.map'), 'utf8'))
    const { stack } = await server.api(`/projects/${project}/issues/${id}/events/latest`)
    expect(stack[0].frames[0].unmapped).toEqual({ reason: 'noMapWithId', lookedFor: debugId })
    await uploadCommand(folder, project)
    expect(await issuesOf(project)).toMatchObject([{ id, culprit: 'src/greet.js:2' }])
  })
})

test('odd rejections get titles that say what they were, and a hidden script error gets its own bucket', async () => {
  const project = await newProject()
  const folder = await buildShop(scratch)
  writeFileSync(join(folder, 'other.js'), 'throw new Error("Not for this origin")')
  shop.deploy(folder, project)
  const context = await newVisitor(browser)
  const page = await context.newPage()
  await page.goto(shop.origin)
  await page.addScriptTag({ url: `${shop.origin.replace('127.0.0.1', 'localhost')}/other.js` })
  await page.addScriptTag({
    content: `
      Promise.reject('')
      Promise.reject({ code: 'E_STOCK' })
      new Promise((_, reject) => Object.assign(new Image(), { onerror: reject, src: '/tea.png' }))
      setTimeout(() => WatchpostMonitor.flush(), 300)`,
  })
  await expect.poll(() => errorCount(project), PATIENT).toBe(4)
  await context.close()
  const issues = await issuesOf(project)
  expect(issues.pop()).toMatchObject({ noise: 'scriptError', title: expect.stringContaining('another origin') })
  expect(issues.map(({ title }) => title).sort()).toEqual([
    '(empty string)',
    `Event "error" on <img> ${shop.origin}/tea.png`,
    '{"code":"E_STOCK"}',
  ])
})
