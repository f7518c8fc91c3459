import { expect, onTestFinished, test } from 'vitest'
import { seededRandom } from '../../server/cli/demo/random.js'
import { restorePiece, writeBackup } from '../../server/features/operations/backup.js'
import { openStore, type Store } from '../../server/platform/storage/store.js'
import { createUpkeep } from '../../server/query/summaries/upkeep.js'
import { dateIn, groupBy, hourIn } from '../analytics/plain.js'
import { startApp, type TestApp } from '../support/app.js'
import { temporaryDriver, type DriverKind } from '../support/store.js'
import { isView, plainFigures } from './plain.js'
import { DAY, HOUR, makeVisit, MINUTE, PAGES } from './visits.js'

const ZONES = ['UTC', 'Asia/Shanghai', 'Asia/Kathmandu', 'America/St_Johns']
const FILTERS = [
  [],
  [],
  [{ by: 'version', op: 'is', value: '2' }],
  [{ by: 'userType', op: 'isNot', value: 'paid' }],
  [{ by: 'page', op: 'startsWith', value: '/help' }],
  [
    { by: 'entry', op: 'isNot', value: '/' },
    { by: 'version', op: 'is', value: '1' },
  ],
]

const keyed = (rows: any[], key: string) => Object.fromEntries(rows.map(({ [key]: name, ...row }) => [name, row]))
const roughly = (row: any) => ({ ...row, visibleTime: row.visibleTime && expect.closeTo(row.visibleTime, -0.01) })
const eachRoughly = (rows: object) => Object.fromEntries(Object.entries(rows).map(([key, row]) => [key, roughly(row)]))

async function expectPlain(app: TestApp, project: string, records: any[], scope: any, label: string) {
  const names = ['traffic', 'trafficTrend', 'trafficPages', 'overviewTotals', 'overviewPages', 'vitals', 'loadTimings']
  const query = { ...scope, breakdowns: 'exit', filters: JSON.stringify(scope.filters) }
  const [traffic, trend, pages, overview, failing, vitals, loads] = await Promise.all(
    names.map((name) => app.report(project, name, query)),
  )
  const { people } = await app.api(`/projects/${project}/people?${new URLSearchParams(query)}`)
  const plain = plainFigures(records, scope, trend.unit)
  const bucket = (time: number) => (trend.unit === 'day' ? dateIn : hourIn)(scope.tz, time)
  const { views, visitors, failedRequests, failedResources, ...health } = overview.current
  expect(
    {
      people: new Set(people.map(({ key }: any) => key.visitor)),
      traffic: traffic.totals,
      exits: keyed(traffic.breakdowns.exit, 'value'),
      pages: keyed(pages, 'page'),
      trend: keyed(
        trend.points.flatMap((point: any) => (point.views ? { ...point, time: bucket(point.time) } : [])),
        'time',
      ),
      overview: health,
      failingPages: keyed(failing, 'page'),
      lcp: { samples: vitals.current.LCP.samples, p75: vitals.current.LCP.p75 },
      loads: loads.domReady.samples,
    },
    `${label} ${JSON.stringify(scope)}`,
  ).toEqual({
    ...plain,
    traffic: roughly(plain.traffic),
    exits: eachRoughly(plain.exits),
    pages: eachRoughly(plain.pages),
  })
}

/** The same store, as a process sees it that is killed after some statements. */
function dying(store: Store, statements: number): Store {
  const lasting =
    (act: (...given: any[]) => Promise<void>) =>
    (...given: any[]) =>
      statements-- > 0 ? act(...given) : Promise.reject(new Error('killed'))
  return { ...store, run: lasting(store.run), dropPartition: lasting(store.dropPartition) }
}

async function playHistory(driver: DriverKind, seed: string) {
  const random = seededRandom(seed)
  const base = await openStore(await temporaryDriver(driver))
  const reads = { stored: 0, mixed: 0 }
  const rows: Store['rows'] = (sql, ...rest) => {
    if (sql.includes('SELECT * FROM summary_')) reads[sql.includes('FROM records') ? 'mixed' : 'stored']++
    return base.rows(sql, ...rest)
  }
  const store = { ...base, rows }
  const app = await startApp({ store, settings: { backgroundWork: false } })
  onTestFinished(() => app.stop().then(base.close))
  const { clock } = app
  const [project, neighbour] = [await app.newProject(), await app.newProject()]
  const collectors = [createUpkeep(store, clock), createUpkeep(store, clock)]

  let stored: any[] = []
  let held: any[] = []
  const remove = (isGone: (record: any) => boolean) => {
    stored = stored.filter((record) => !isGone(record))
  }
  async function send(records: any[], to = project, resent = false) {
    for (const [userAgent, own] of groupBy(records, (record) => record.userAgent))
      await app.upload(to, own, { userAgent, resent })
  }
  // Erasure keeps what it covers from coming back, which is not what this test is about.
  const erasures: ((record: any) => boolean)[] = []
  const isErased = (record: any) => erasures.some((covers) => covers(record))
  async function deliver(records: any[]) {
    const kept = records.filter((record) => !isErased(record))
    await send(kept)
    stored.push(...kept)
  }
  async function erase(body: object, covers: (record: any) => boolean) {
    await app.api(`/projects/${project}/erasures`, body)
    erasures.push(covers)
    remove(covers)
  }
  async function arrive(visits: number) {
    const records = Array.from({ length: visits }, () => makeVisit(random, clock.now())).flat()
    const late = records.filter(() => random.chance(0.15))
    held.push(...late)
    await deliver(records.filter((record) => !late.includes(record)))
    await send(records.slice(0, 20), neighbour)
  }

  const steps: Record<string, () => Promise<unknown>> = {
    arrive: () => arrive(8),
    async late() {
      const due = held.filter(() => random.chance(0.5))
      held = held.filter((record) => !due.includes(record))
      await deliver(due)
    },
    resend: () =>
      send(
        stored.filter(() => random.chance(0.1)),
        project,
        random.chance(0.5),
      ),
    merge: () => store.run('OPTIMIZE TABLE records FINAL'),
    async rebuild() {
      await clock.jump(random.pick([5 * MINUTE, 13 * HOUR]))
      await collectors[0]!.run()
    },
    async rebuildTwiceAtOnce() {
      await clock.jump(5 * MINUTE)
      await Promise.all([...collectors.map(({ run }) => run()), steps.late!()])
    },
    async rebuildAndBeKilled() {
      await clock.jump(5 * MINUTE)
      await createUpkeep(dying(store, random.between(1, 35)), clock)
        .run()
        .catch((error) => expect(error.message).toBe('killed'))
    },
    async eraseSessionDuringRebuild() {
      const { sessionId } = random.pick(stored)
      await clock.jump(5 * MINUTE)
      await Promise.all([
        collectors[1]!.run(),
        erase({ session: sessionId }, (record) => record.sessionId === sessionId),
      ])
    },
    erasePage() {
      const [page, from] = [random.pick(PAGES), random.pick(stored).happenTime - 9 * HOUR]
      const to = Math.min(from + 10 * HOUR, clock.now())
      return erase({ page, from, to }, (one) => one.page === page && one.happenTime >= from && one.happenTime < to)
    },
    async expire() {
      const [monitoring, analytics] = [random.between(4, 6), random.between(4, 6)]
      for (const id of ['monitor0', 'monitor1', 'monitor2', project, neighbour])
        await app.api(`/projects/${id}/retention`, { monitoring, analytics, replays: 1 }, 'PATCH')
      await app.api('/retention/run', {})
      const daysOf = (one: any) =>
        isView(one) ? Math.max(monitoring, analytics) : one.type === 'EVENT' ? analytics : monitoring
      remove((record) => record.happenTime < (Math.floor(clock.now() / DAY) - daysOf(record)) * DAY)
    },
    async restore() {
      const lines = backup.text.split('\n')
      const start = lines.findIndex((line) => line.startsWith('{"table":"records"'))
      await restorePiece(store, {
        ...JSON.parse(lines[0]!),
        ...JSON.parse(lines[start]!),
        lines: lines.slice(start + 1, -2),
      })
      stored = [...new Set([...stored, ...backup.records])]
    },
  }

  await arrive(50)
  const pieces = []
  for await (const piece of writeBackup(store, clock.now())) pieces.push(Buffer.from(piece))
  const backup = { text: Buffer.concat(pieces).toString(), records: [...stored] }
  await collectors[0]!.run()

  const names = [...Object.keys(steps), 'late', 'late', 'rebuild', 'rebuild']
  const order = names.map((name) => [random.between(0, 1e9), name] as const).sort(([a], [b]) => a - b)
  for (const [, name] of order) {
    await steps[name]!()
    // Edges fall on records, and so inside sessions and views.
    const from = random.pick(stored).happenTime - random.pick([0, 2 * DAY])
    const ends = stored.map(({ happenTime }) => happenTime).filter((time) => time > from + 13 * HOUR)
    const scope = { from, to: random.pick([...ends, from + 9 * DAY]), tz: random.pick(ZONES), bots: random.chance(0.3) }
    await expectPlain(app, project, stored, { ...scope, filters: random.pick(FILTERS) }, name)
  }
  await expectPlain(
    app,
    project,
    stored,
    { from: clock.now() - 20 * DAY, to: clock.now() + 1, tz: 'UTC', filters: [] },
    'all',
  )
  expect(app.logged).toEqual([])
  return reads
}

const SEEDS = Number(process.env.WATCHPOST_TEST_SEEDS ?? 1)
const histories = Array.from({ length: SEEDS }, (_, seed) => [
  ['embedded', `embedded ${seed}`],
  ['remote', `remote ${seed}`],
]).flat() as [DriverKind, string][]

test.each(histories)(
  'on the %s store, figures equal a plain computation all through the history "%s"',
  async (...given) => {
    const { stored, mixed } = await playHistory(...given)
    expect(Math.min(stored, mixed)).toBeGreaterThan(5)
  },
  10 * MINUTE,
)
