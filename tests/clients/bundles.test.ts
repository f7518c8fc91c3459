import { execFileSync } from 'node:child_process'
import { cpSync, mkdtempSync, readFileSync, readdirSync, rmSync, symlinkSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { gzipSync } from 'node:zlib'
import { parse } from 'acorn'
import { afterAll, beforeAll, expect, test } from 'vitest'

const ROOT = fileURLToPath(new URL('../../', import.meta.url))
let app: string

/** A folder outside the repository in which only the browser package and React are installed. */
beforeAll(() => {
  app = mkdtempSync(join(tmpdir(), 'watchpost-app-'))
  cpSync(join(ROOT, 'dist/browser'), join(app, 'node_modules/@watchpost/browser'), { recursive: true })
  for (const name of ['react', 'react-dom', '@types'])
    symlinkSync(join(ROOT, 'node_modules', name), join(app, 'node_modules', name))
})

afterAll(() => rmSync(app, { recursive: true, force: true }))

function runInApp(file: string, source: string, ...command: string[]) {
  writeFileSync(join(app, file), source)
  return execFileSync(process.execPath, [...command, file], { cwd: app, encoding: 'utf8' })
}

test.each([
  ['monitor.js', 16_500],
  ['tracker.js', 10_000],
  ['watchpost.js', 20_000],
  ['monitor.js + later.js', 24_000],
])('%s is at most %i bytes gzipped', (names, budget) => {
  const sizes = names
    .split(' + ')
    .map((name) => gzipSync(readFileSync(join(ROOT, 'dist/sdk', name)), { level: 9 }).length)
  expect(sizes.reduce((sum, size) => sum + size)).toBeLessThanOrEqual(budget)
})

test('every script that a page loads has only the syntax of ES2018, and `import()`', () => {
  const files = ['sdk', 'browser'].flatMap((folder) =>
    readdirSync(join(ROOT, 'dist', folder), { recursive: true, encoding: 'utf8' })
      .filter((name) => name.endsWith('.js'))
      .map((name) => join(folder, name)),
  )
  expect(files).toContain('sdk/recorder.js')
  const faults = files.flatMap((file) => {
    const text = readFileSync(join(ROOT, 'dist', file), 'utf8').replace(/\bimport\(/g, 'load(')
    try {
      parse(text, { ecmaVersion: 2018, sourceType: 'module' })
      return []
    } catch (fault) {
      return [`${file}: ${fault}`]
    }
  })
  expect(faults).toEqual([])
})

test('the browser package holds nothing of the server, and depends on nothing', () => {
  const folder = join(ROOT, 'dist/browser')
  expect(readdirSync(folder).filter((name) => !name.includes('.'))).toEqual([
    'core',
    'libraries',
    'protocol',
    'sdk',
    'tracker',
  ])
  expect(JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'))).not.toHaveProperty('dependencies')
})

test('under server-side rendering, importing and calling it does nothing', () => {
  const output = runInApp(
    'render.mjs',
    `import { createElement } from 'react'
    import { renderToString } from 'react-dom/server'
    const untouched = [fetch, console.error]
    console.warn = console.log
    const { monitor, tracker } = await import('@watchpost/browser')
    const { ErrorBoundary, usePageView } = await import('@watchpost/browser/react')
    await import('@watchpost/browser/testing')
    for (const client of [monitor, tracker]) {
      client.init({ project: 'monitor7', collector: 'http://127.0.0.1:1' })
      client.setUser({ userId: 'one request' })
      await client.flush()
    }
    monitor.captureError(new Error('x'))
    tracker.track('e')
    const Page = () => (usePageView('/'), 'Hello')
    const html = renderToString(createElement(ErrorBoundary, null, createElement(Page)))
    const isUntouched = untouched[0] === fetch && untouched[1] === console.error
    console.log(html, isUntouched, '__watchpost' in globalThis, process.getActiveResourcesInfo().includes('Timeout'))`,
  )
  expect(output).toBe('Hello true false false\n')
})

test('its types are complete, and catch a wrong option', () => {
  const output = runInApp(
    'typed.mts',
    `import { tracker } from '@watchpost/browser'
    import { init, type MonitorOptions } from '@watchpost/browser/monitor'
    import { usePageView } from '@watchpost/browser/react'
    import { testPlatform } from '@watchpost/browser/testing'
    const platform = testPlatform()
    const options: MonitorOptions = { project: 'monitor7', httpBodies: 'none', platform }
    init(options)
    usePageView('/', { title: platform.transport.records('JS_ERROR')[0]?.errorMessage })
    // @ts-expect-error
    tracker.init({ project: 'monitor7', heartbeat: 7 })`,
    join(ROOT, 'node_modules/typescript/bin/tsc'),
    ...'--noEmit --strict --module nodenext --skipDefaultLibCheck --types react'.split(' '),
  )
  expect(output).toBe('')
})
