import { execFile } from 'node:child_process'
import { randomBytes } from 'node:crypto'
import { mkdtempSync, readFileSync, readdirSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { promisify } from 'node:util'
import { gunzipSync, gzipSync } from 'node:zlib'
import { afterAll, beforeAll, expect, test } from 'vitest'
import { MISCONDUCT_PATHS } from '../../protocol/misconduct.js'
import { startClickHouseFront } from '../support/clickhouseFront.js'
import { ADMIN_PASSWORD, CLI, serve, type Served } from '../support/serve.js'
import { upload } from '../support/wire.js'

const PROJECT = 'monitor7'
const EVIDENCE = Buffer.concat([Buffer.from('%PDF-1.4\n'), randomBytes(200_000)])
const MAP = { version: 3, sources: ['src/cart.ts'], sourcesContent: ['pay()'], names: [], mappings: 'AAWA' }

const folder = mkdtempSync(join(tmpdir(), 'watchpost-'))
const backups = join(folder, 'my backups/')
let source: Served
let queryCode: string
let original: unknown
let file: string

const watchpost = (...args: string[]) => promisify(execFile)(process.execPath, [CLI, ...args])
const post = async (server: Served, path: string, body: object) => {
  const json =
    body instanceof FormData
      ? { body }
      : { body: JSON.stringify(body), headers: { 'content-type': 'application/json' } }
  return fetch(server.origin + path, { method: 'POST', ...json })
}
const signIn = async (server: Served, password: string) =>
  (await post(server, '/api/v1/session', { username: 'admin', password })).status

/** Everything that was put in, as the API gives it back. */
async function contentsOf(server: Served) {
  const [{ id }] = (await server.api('/complaints')).complaints
  const { attachments, ...complaint } = await server.api(`/complaints/${id}`)
  const download = await fetch(`${server.origin}/api/v1/complaints/${id}/attachments/${attachments[0].id}`, {
    headers: { authorization: `Bearer ${server.token}` },
  })
  return {
    projects: await server.api('/projects'),
    records: await server.records(PROJECT),
    issues: (await server.api(`/projects/${PROJECT}/issues`)).issues.map(({ id, count, culprit }: any) => ({
      id,
      count,
      culprit,
    })),
    maps: await server.api(`/projects/${PROJECT}/sourcemaps`),
    replay: await server.api(`/projects/${PROJECT}/replays/r1/events`),
    complaint,
    evidenceIsWhole: Buffer.from(await download.arrayBuffer()).equals(EVIDENCE),
    lookUp: (await (await post(server, MISCONDUCT_PATHS.lookUp, { queryCode })).json()).code,
    signIn: await signIn(server, ADMIN_PASSWORD),
  }
}

beforeAll(async () => {
  source = await serve()
  await source.api('/projects', { id: PROJECT, name: '商城' })
  await source.api('/projects/monitor0', { name: 'Renamed' }, 'PATCH')
  await source.api(`/projects/${PROJECT}/sourcemaps?file=app.3f2a9c1d.js`, MAP)
  const snapshot = { type: 2, timestamp: Date.now(), data: { node: { type: 0, childNodes: [], id: 1 } } }
  await upload(source.origin, PROJECT, [
    {
      type: 'JS_ERROR',
      errorMessage: 'a\nb\r\u2028 😀',
      errorStack: 'Error\n    at pay (https://shop.example.com/app.3f2a9c1d.js:1:1)',
    },
    { type: 'CUSTOMER_PV', referrer: 'https://www.baidu.com/' },
    { type: 'VIDEOS_EVENT', videoId: 'r1', logContent: btoa(JSON.stringify([snapshot])) },
  ])
  const form = new FormData()
  form.append('file', new Blob([EVIDENCE]), '证据.pdf')
  const attachment = (await (await post(source, MISCONDUCT_PATHS.upload, form)).json()).data
  const report = {
    subject: 'Sample',
    reportedName: 'Sample',
    content: 'Sample',
    anonymous: true,
    attachments: [attachment.id],
  }
  queryCode = (await (await post(source, MISCONDUCT_PATHS.save, report)).json()).data.queryCode
  original = await contentsOf(source)
})
afterAll(async () => {
  await source.stop()
  rmSync(folder, { recursive: true, force: true })
})

test('a running server is backed up by naming its folder', async () => {
  expect(original).toMatchObject({
    issues: [{ culprit: 'src/cart.ts:12' }],
    evidenceIsWhole: true,
    lookUp: 200,
    signIn: 200,
  })
  const { stdout } = await watchpost('backup', backups, '--data', source.folder)
  expect(stdout).toContain('Saved 3 records, 2 files')
  file = join(backups, ...readdirSync(backups))
})

test('it is restored whole into a new folder', async () => {
  const data = join(folder, 'new')
  await watchpost('restore', file, '--data', data)
  const restored = await serve({ data, env: { WATCHPOST_ADMIN_PASSWORD: '' } })
  expect(await contentsOf(restored)).toEqual(original)
  await restored.stop()
})

test('and twice over into a running collector on a ClickHouse server', async () => {
  const front = await startClickHouseFront()
  const running = await serve({
    args: ['--clickhouse', front.url],
    env: { WATCHPOST_ADMIN_PASSWORD: 'its own password' },
  })
  await watchpost('restore', file, '--clickhouse', front.url)
  await promisify(execFile)(process.execPath, [CLI, 'restore', file, '--url', running.origin], {
    env: { ...process.env, WATCHPOST_API_TOKEN: running.token },
  })
  await expect.poll(() => contentsOf(running), { timeout: 30_000, interval: 1000 }).toEqual(original)
  await running.stop()
  await front.stop()
})

test.each([
  ['damaged', (whole: Buffer) => whole.subarray(0, -20), 'is damaged'],
  [
    'unfinished',
    (whole: Buffer) => gzipSync(gunzipSync(whole).toString().replace('{"end":true}\n', '')),
    'is cut short',
  ],
  [
    'newer',
    (whole: Buffer) => gzipSync(gunzipSync(whole).toString().replace('0001-', '9999-')),
    'written by a newer Watchpost',
  ],
])('a backup that is %s is refused before anything is touched', async (name, spoil, message) => {
  writeFileSync(join(folder, name), spoil(readFileSync(file)))
  await expect(watchpost('restore', join(folder, name), '--data', join(folder, 'untouched'))).rejects.toThrow(message)
  expect(readdirSync(folder)).not.toContain('untouched')
})

test('a lost admin password is reset', async () => {
  const { stdout } = await watchpost('reset-password', '--data', source.folder)
  const password = stdout.trim().split(' ').at(-1)!
  expect([await signIn(source, ADMIN_PASSWORD), await signIn(source, password)]).toEqual([401, 200])
})

test('a mistyped folder is named, and not made', async () => {
  await expect(watchpost('reset-password', '--data', join(folder, 'typo'))).rejects.toThrow('There is no data folder')
  expect(readdirSync(folder)).not.toContain('typo')
})
