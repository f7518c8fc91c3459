import { execFile } from 'node:child_process'
import { promisify } from 'node:util'
import { afterAll, beforeAll, expect, test } from 'vitest'
import { listen } from '../support/http.js'
import { CLI, serve, type Served } from '../support/serve.js'
import { upload } from '../support/wire.js'

let server: Served
let project: string
let remote: Record<string, string>

async function release(projectVersion: string, sessions: number, failing: number, lcp = 2000) {
  const records = Array.from({ length: sessions }, (_, n) => {
    const key = `${projectVersion}-${n}`
    const who = {
      projectVersion,
      customerKey: key,
      sessionId: key,
      pageKey: key,
      env: n < failing ? 'staging' : 'live',
    }
    const own = [{ type: 'CUSTOMER_PV' }, { type: 'WEB_VITAL', name: 'LCP', value: lcp }]
    return [...own, ...(n < failing ? [{ type: 'JS_ERROR', errorMessage: 'No price' }] : [])].map((record) => ({
      ...record,
      ...who,
    }))
  })
  await upload(server.origin, project, records.flat())
}

async function check(words: string[], env: Record<string, string> = remote) {
  const options = { env: { PATH: process.env.PATH, WATCHPOST_PROJECT: project, ...env } }
  const run = promisify(execFile)(process.execPath, [CLI, 'release', 'check', ...words], options)
  const { code = 0, stdout, stderr } = await run.catch((failure) => failure)
  return [code, stdout + stderr]
}

const exits = (code: number, saying: string) => [code, expect.stringContaining(saying)]

beforeAll(async () => {
  const started = await serve({ args: ['--no-site', '--public-url', 'https://example.com/watchpost'] })
  server = { ...started, origin: new URL(started.origin).origin }
  project = (await server.api('/projects', { name: 'Shop' })).id
  await release('1.0', 60, 1)
  await release('1.1', 60, 1)
  await release('1.2', 60, 15)
  await release('1.3', 60, 1, 3000)
  await release('1.4', 5, 0)
  await release('1.5', 29, 0, 3000)
  await release('1.6', 30, 0, 3000)
  const { token } = await server.api('/tokens', { name: 'gate', role: 'viewer', projects: [project] })
  remote = { WATCHPOST_URL: `${server.origin}/watchpost/`, WATCHPOST_API_TOKEN: token }
})

afterAll(() => server?.stop())

test('exits 0 when a version is no worse', async () => {
  expect(await check([' １.１ '])).toEqual(exits(0, 'No clear difference in failures between 1.1 and 1.0'))
  expect(await check(['1.1', '--against', '1.2', '--range', '7d'])).toEqual(exits(0, '1.1 fails less often than 1.2'))
  expect(await check(['1.2', '--filter', 'env=live'])).toEqual(exits(0, '(0 of 45 sessions)'))
})

test('exits 2 when it is worse, with the figures and the link', async () => {
  const [code, output] = await check(['1.2'])
  expect(code).toBe(2)
  expect(output).toContain('1.2 fails more often than 1.1')
  expect(output).toContain('JS error: 25% (15 of 60 sessions) against 1.7% (1 of 60 sessions), worse')
  expect(output).toMatch(
    new RegExp(`^${server.origin}/watchpost/admin/releases\\?project=${project}&.*release=1.2$`, 'm'),
  )
  expect(await check(['1.3'])).toEqual(exits(2, 'Worse in 1.3 than in 1.2: LCP'))
})

test('exits 3 when there is too little to tell', async () => {
  expect(await check(['1.4'])).toEqual(exits(3, 'Too few sessions to compare 1.4 with 1.3: each needs 30'))
  const heldBack = await check(['1.2', '--min-sessions', '61'])
  expect(heldBack).toEqual(exits(3, 'each needs 61'))
  expect(heldBack[1]).not.toContain('worse')
  expect(await check(['1.2', '--filter', 'env=Live'])).toEqual(exits(3, 'must match in case'))
  expect(await check(['1.0'])).toEqual(exits(3, 'none to compare it with'))
  expect(await check(['9.9'])).toEqual(exits(3, 'Nothing has come from version 9.9'))
  expect(await check(['1.2', '--against', '0.1'])).toEqual(exits(3, 'Nothing has come from version 0.1'))
})

test('a slower Web Vital counts as worse only from 30 page views', async () => {
  expect(await check(['1.5', '--against', '1.1'])).toEqual(exits(3, 'LCP, but on under 30 page views'))
  expect(await check(['1.6', '--against', '1.1'])).toEqual(exits(2, 'Worse in 1.6 than in 1.1: LCP.'))
})

test('exits 1 when the check itself fails', async () => {
  expect(await check([''])).toEqual(exits(1, 'Name a version'))
  expect(await check(['1.1', '--range', 'week'])).toEqual(exits(1, 'range: must be one of'))
  expect(await check(['1.1', '--project', 'monitor1'])).toEqual(exits(1, 'project'))
  expect(await check(['1.1'], { ...remote, WATCHPOST_API_TOKEN: 'wrong' })).toEqual(exits(1, 'Bearer'))
  const proxy = await listen((_request, reply) => void reply.end('<h1>Sign in</h1>'))
  const elsewhere = { ...remote, WATCHPOST_URL: proxy.origin }
  expect(await check(['1.1'], elsewhere)).toEqual(exits(1, 'gave no verdict'))
  await proxy.stop()
  expect(await check(['1.1'], elsewhere)).toEqual(exits(1, 'No server answered'))
})

test("on the server's machine it needs no token", async () => {
  expect(await check(['1.2', '--data', server.folder], {})).toEqual(exits(2, '/admin/releases?'))
})
