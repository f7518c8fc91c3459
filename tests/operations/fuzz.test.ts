import { gzipSync } from 'node:zlib'
import fc from 'fast-check'
import { afterAll, beforeAll, expect, test } from 'vitest'
import { COMMON_RULES, FIELD_RULES } from '../../server/ingest/fieldTable.js'
import { startApp, type TestApp } from '../support/app.js'
import { CHROME, encodeBatch, encodeEntry } from '../support/wire.js'

const RUNS = { seed: 7, numRuns: 25 }
const WEBFUNNY_TYPES = [...Object.keys(FIELD_RULES), 'RESOURCE_PERF', 'CONSOLE_WARN', 'constructor']
const WEBFUNNY_FIELDS = [
  'weHappenTime',
  'weCustomerKey',
  'weSessionId',
  'weXPath',
  'weFullPath',
  'wePath',
  'stayTime',
  'replacePointIdKey',
]
const FIELDS = [
  ...new Set([...Object.values(FIELD_RULES), COMMON_RULES].flatMap(Object.keys)),
  ...['id', 'happenTime', 'count', 'toString', '__proto__', ...WEBFUNNY_FIELDS],
]

let t: TestApp
let project: string
let signature: string
beforeAll(async () => {
  t = await startApp()
  project = await t.newProject({
    webfunny: { eventProjectId: 'event1', points: { browsing: 1, click: 2, heatBeat: 3 } },
  })
  signature = t.app.services.gate.signatureFor(await t.app.services.projects.require(project))
})
afterAll(() => t.stop())

const wrap = (text: string) => btoa(encodeURIComponent(text.toWellFormed()))
const awkward = fc.constantFrom(
  '',
  '\0',
  '\ud83d',
  '%',
  'http://',
  '//a:b@',
  'LCP',
  'x'.repeat(5000),
  'undefined',
  '{}',
)
const text = fc.oneof(awkward, fc.string({ unit: 'binary' }))
const value = fc.oneof(
  text,
  text.map(wrap),
  fc.constantFrom(
    1,
    2,
    3,
    271,
    -1,
    0.5,
    1e308,
    2 ** 53,
    -(2 ** 51),
    { toString: 0 },
    { stayTime: 1e308, xPath: '\ud83d' },
  ),
  fc.jsonValue({ maxDepth: 3 }),
)
const fields = fc.dictionary(fc.constantFrom(...FIELDS), value, { maxKeys: 40, size: 'max' })
const junk = <T>(record: fc.Arbitrary<T>) =>
  fc.array(fc.oneof({ arbitrary: record, weight: 8 }, fc.jsonValue({ maxDepth: 2 })), { maxLength: 60, size: 'max' })

const post = (url: string, payload: string | Buffer) =>
  t.app.inject({ method: 'POST', url, payload, headers: { 'user-agent': CHROME } })

let serial = 0
/** Sends a good record among bad ones, and requires that it is stored. */
async function expectKept(url: string, bodyWith: (marker: string) => unknown[]) {
  const marker = `marker${++serial}x`
  const reply = await post(url, JSON.stringify(bodyWith(marker)))
  expect([reply.statusCode, t.logged]).toEqual([200, []])
  expect(await t.records(project, { user: marker })).toHaveLength(1)
}

test('our uploads keep a good record beside any bad ones', () =>
  fc.assert(
    fc.asyncProperty(
      junk(fc.tuple(fc.constantFrom(...Object.keys(FIELD_RULES)), fields, fc.boolean())),
      async (entries: any[]) => {
        const bad = entries.map((entry) => {
          if (!Array.isArray(entry) || entry.length !== 3) return entry
          const record = { ...entry[1], type: entry[0] }
          return entry[2] ? encodeEntry(record) : record
        })
        await expectKept('/wfMonitor/upLogs', (userId) => {
          const [head, good] = encodeBatch(project, [{ type: 'CUSTOMER_PV', userId }], t.clock.now(), { signature })
          return [head, ...bad, good]
        })
      },
    ),
    RUNS,
  ))

test('Webfunny’s agent keeps a good record beside any bad ones', () =>
  fc.assert(
    fc.asyncProperty(
      junk(
        fc
          .tuple(fc.constantFrom(...WEBFUNNY_TYPES), fields)
          .map(([uploadType, own]) => ({ ...own, uploadType, webMonitorId: project })),
      ),
      (bad) =>
        expectKept('/wfMonitor/upLogs', (userId) => [
          ...bad,
          { uploadType: 'CUSTOMER_PV', webMonitorId: project, happenTime: t.clock.now(), userId: wrap(userId) },
        ]),
    ),
    RUNS,
  ))

test('Webfunny’s tracker keeps a good event beside any bad ones', () =>
  fc.assert(
    fc.asyncProperty(junk(fields.map((own) => ({ pointId: 2, ...own, projectId: 'event1' }))), (bad) =>
      expectKept('/wfEvent/upEvents', (userId) => [
        ...bad,
        { projectId: 'event1', pointId: 9, weHappenTime: t.clock.now(), weUserId: wrap(userId) },
      ]),
    ),
    RUNS,
  ))

test('no body makes a page-facing route fail', async () => {
  const routes = ['initCf', 'upLogs', 'upDLog'].map((name) => `/wfMonitor/${name}`)
  routes.push(
    ...['initCf', 'upEvents', 'screenShot/upload', 'buryPointVisualTracking/create'].map((name) => `/wfEvent/${name}`),
  )
  const named = fc
    .tuple(fields, fc.constantFrom({}, { wp: 1 }))
    .map(([own, mark]) => ({ ...own, ...mark, webMonitorId: project, signature }))
  const json = fc.oneof(fc.jsonValue(), named, fc.array(named, { maxLength: 2 })).map((body) => JSON.stringify(body))
  const damaged = fc.tuple(json, fc.nat()).map(([body, at]) => gzipSync(body).subarray(0, at % 80))
  await fc.assert(
    fc.asyncProperty(
      fc.constantFrom(...routes),
      fc.oneof(json, json, damaged, fc.uint8Array().map(Buffer.from)),
      async (url, body: any) => {
        expect([(await post(url, body)).statusCode < 500, t.logged]).toEqual([true, []])
      },
    ),
    { ...RUNS, numRuns: 400 },
  )
})

test('whatever got stored, the lists and reports still answer', async () => {
  const scope = `from=${t.clock.now() - 3_600_000}&bots=true`
  for (const path of ['records', 'issues', 'replays', 'reports/overviewTotals', 'reports/filterValues']) {
    expect([path, (await t.request('GET', `/projects/${project}/${path}?${scope}`)).statusCode, t.logged]).toEqual([
      path,
      200,
      [],
    ])
  }
})
