import { randomBytes } from 'node:crypto'
import { readdirSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { afterAll, beforeAll, expect, test } from 'vitest'
import { startApp, type TestApp } from '../../../tests/support/app.js'

const HOUR = 3_600_000
const DAY = 24 * HOUR
const MB = 2 ** 20
let t: TestApp
beforeAll(async () => void (t = await startApp()))
afterAll(() => t.stop())

const picture = (more = {}) => ({ type: 'SCREEN_SHOT', screenInfo: randomBytes(MB).toString('base64'), ...more })
const typesOf = async (project: string) =>
  (
    await t.store.rows<any>('SELECT DISTINCT type FROM records WHERE project = {project:String} ORDER BY type', {
      project,
    })
  ).map(({ type }) => type)

async function folderBytes() {
  const [{ path }] = (await t.store.rows("SELECT path FROM system.disks WHERE name = 'default'")) as any
  const names = readdirSync(join(path, 'store'), { recursive: true }) as string[]
  const stats = names.map((name) => statSync(join(path, 'store', name), { throwIfNoEntry: false }))
  return stats.reduce((sum, stat) => sum + (stat?.isFile() ? stat.size : 0), 0)
}

test('each kind of data leaves the disk when its project says, and reports never do', async () => {
  const [brief, other] = [await t.newProject(), await t.newProject()]
  const retention = await t.api(`/projects/${brief}/retention`, { replays: '２', monitoring: 3, files: 3 }, 'PATCH')
  expect(retention).toEqual({ replays: 2, monitoring: 3, files: 3, analytics: 400 })
  const chunk = { type: 'VIDEOS_EVENT', videoId: 'v', logContent: randomBytes(MB).toString('base64') }
  await t.upload(brief, [picture(), chunk, { type: 'CUS_LEAVE', leaveType: 1 }, { type: 'EVENT', pointId: 1 }])
  await t.upload(other, [{ type: 'CONSOLE_LOG', content: 'kept' }])
  const file = { key: 'k', time: t.clock.now(), meta: {}, content: randomBytes(MB) }
  await t.store.files('source-map', brief).put(file)
  await t.store.files('evidence').put({ ...file, content: Buffer.from('kept') })
  expect(await folderBytes()).toBeGreaterThan(3 * MB)

  // The clock starts at noon, and data is kept to the end of its last day.
  await t.clock.jump(2 * DAY + 12 * HOUR - 1)
  expect(await typesOf(brief)).toHaveLength(4)
  await t.clock.jump(HOUR)
  expect(await typesOf(brief)).toEqual(['CUS_LEAVE', 'EVENT'])
  await t.clock.jump(DAY)
  expect([await typesOf(brief), await typesOf(other)]).toEqual([['EVENT'], ['CONSOLE_LOG']])
  await expect.poll(() => folderBytes().catch(() => Infinity), { timeout: 50_000, interval: 500 }).toBeLessThan(MB / 2)

  await t.clock.jump(4000 * DAY)
  expect(await t.store.rows('SELECT kind FROM files')).toEqual([{ kind: 'evidence' }])
  expect((await t.request('PATCH', `/projects/${brief}/retention`, { replays: 0 })).statusCode).toBe(400)
})

test('the size cap drops the oldest days, and never today', async () => {
  const project = await t.newProject()
  for (const age of [0, 1, 2, 3])
    await t.upload(project, [picture({ id: `${age}`, happenTime: t.clock.now() - age * DAY })])
  async function keptUnder(maxDiskBytes: number) {
    const capped = await startApp({ store: t.store, clock: t.clock, settings: { maxDiskBytes } })
    await capped.api('/retention/run', {})
    await capped.stop()
    return (await t.records(project, { from: 0 })).map(({ id }) => id)
  }
  expect(await keptUnder(5 * MB)).toEqual(['0', '1', '2', '3'])
  expect(await keptUnder(2.5 * MB)).toEqual(['0', '1'])
  expect(await keptUnder(1)).toEqual(['0'])
})

test('status and metrics give what was accepted and refused, the disk and the last record', async () => {
  const project = await t.newProject()
  await t.upload(project, [{ type: 'CUSTOMER_PV' }, { type: 'CUSTOMER_PV' }, null])
  const status = await t.api('/status')
  expect(status).toMatchObject({ accepting: true, waitingRecords: 0 })
  expect(status.store.projects).toContainEqual({
    id: project,
    name: 'Test',
    accepted: 2,
    refused: 1,
    lastRecordTime: t.clock.now(),
  })
  expect(status.store.projects[0].lastRecordTime).toBeNull()

  expect((await t.app.inject('/metrics')).statusCode).toBe(401)
  const { body } = await t.app.inject({ url: '/metrics', headers: await t.signIn('viewer') })
  expect(body.split('\n')).toEqual(
    expect.arrayContaining([
      `watchpost_accepted_total{project="${project}",type="CUSTOMER_PV"} 2`,
      `watchpost_refused_total{project="${project}",reason="not-a-record"} 1`,
      'watchpost_queue_records 0',
      `watchpost_last_record_timestamp_seconds{project="${project}"} ${t.clock.now() / 1000}`,
      expect.stringMatching(/^watchpost_disk_used_bytes\{table="records"\} [1-9]/),
    ]),
  )
})

test('even an admin cannot take a backup, which holds misconduct reports', async () => {
  expect((await t.app.inject({ url: '/api/v1/backup', headers: await t.signIn('admin') })).statusCode).toBe(403)
})

test.each(['monitoring', 'analytics'])(
  'page views outlast a short %s period, and a preview counts what would go',
  async (kind) => {
    const project = await t.newProject()
    const path = `/projects/${project}/retention`
    const records = [
      { type: 'CUSTOMER_PV' },
      { type: 'EVENT', pointId: 271 },
      { type: 'JS_ERROR', errorMessage: 'x' },
      { type: 'EVENT', pointId: 1 },
    ]
    await t.upload(project, records)
    await t.clock.jump(10 * DAY)
    const loss = async (query: string) =>
      (await t.api(`${path}/preview?${query}`)).loss.map((each: any) => [each.kind, each.count])
    expect(await loss(`${kind}=500`)).toEqual([])
    expect(await loss(`${kind}=10`)).toContainEqual([kind, 0])
    expect((await loss(`${kind}=9`)).filter(([, count]: any) => count)).toEqual([[kind, 1]])
    expect(await loss('monitoring=9&analytics=9')).toContainEqual(['views', 1])
    expect(await t.records(project, { from: 0 })).toHaveLength(4)

    await t.api(path, { [kind]: 9 }, 'PATCH')
    await t.api('/retention/run', {})
    expect(await t.records(project, { from: 0 })).toHaveLength(3)
    expect((await t.report(project, 'traffic', { from: t.clock.now() - 11 * DAY })).totals.views).toBe(1)
    await t.api(path, { monitoring: 9, analytics: 9 }, 'PATCH')
    await t.api('/retention/run', {})
    expect(await typesOf(project)).toEqual([])
  },
)
