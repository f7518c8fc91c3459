import { afterAll, beforeAll, describe, expect, test } from 'vitest'
import { startApp, type TestApp } from '../../../tests/support/app.js'
import { IPHONE } from '../../../tests/support/wire.js'
import { forgetExpired } from './forget.js'
import { issueNews } from './news.js'
import { compareReleases } from './versions.js'

const FIREFOX = 'Mozilla/5.0 (X11; Linux x86_64; rv:140.0) Gecko/20100101 Firefox/140.0'
const ROBOT = 'Mozilla/5.0 (compatible; Googlebot/2.1; +http://www.google.com/bot.html)'
const ASSETS = 'https://shop.example.com/assets'
const MINUTE = 60_000
const DAY = 86_400_000

let server: TestApp
beforeAll(async () => void (server = await startApp({ settings: { backgroundWork: false } })))
afterAll(() => server.stop())

function error(errorMessage: string, place = 'app-Bx3k9QaZ.js:1:100', more: object = {}) {
  const errorStack = `Error: ${errorMessage}\n    at t (${ASSETS}/${place})`
  return { type: 'JS_ERROR', errorName: 'Error', errorMessage, errorStack, ...more }
}

const visit = (who: string, more: object = {}) => ({ customerKey: who, sessionId: who, pageKey: who, ...more })
const load = { type: 'CUSTOMER_PV', loadType: 'load' }

async function open() {
  const project = await server.newProject()
  const path = `/projects/${project}/issues`
  const list = async (query = ''): Promise<any[]> => (await server.api(`${path}?${query}`)).issues
  return {
    project,
    path,
    list,
    titles: async (query = '') => (await list(query)).map(({ title }) => title),
    counts: async () => (await list('sort=count')).map(({ count }) => count),
    change: (id: string, change: object) => server.api(`${path}/${id}`, change, 'PATCH'),
    /** A minute after the last. */
    async send(records: object[], head: object = {}) {
      await server.clock.jump(MINUTE)
      await server.upload(project, records, head)
    },
    /** Each entry maps a column of the script's one line, by its VLQ, to a line of `src/cart.ts`. */
    addMap: (file: string, mappings: string, source: string) =>
      server.api(`/projects/${project}/sourcemaps?file=${file}`, {
        version: 3,
        sources: ['../src/cart.ts'],
        sourcesContent: [source],
        mappings,
      }),
  }
}

describe('grouping', () => {
  test('an issue is there once its upload is acknowledged, and counts storms but not resent records', async () => {
    const { send, list } = await open()
    const stamp = { id: 'once', happenTime: server.clock.now(), count: 5 }
    await send([error('Order 1 failed', undefined, stamp), error('Order 22 failed')])
    await send([error('Order 1 failed', undefined, stamp)])
    expect(await list()).toMatchObject([
      { title: 'Error: Order 1 failed', count: 6, people: 1, status: 'open', culprit: 'app-Bx3k9QaZ.js:1:100' },
    ])
  })

  test('one message in two places, and two messages in one place, are different bugs', async () => {
    const { send, counts } = await open()
    await send([
      error('No price'),
      error('No price', 'app-Bx3k9QaZ.js:1:130'),
      error('No stock'),
      error('No price', 'admin-C0ffee12.js:1:100'),
    ])
    expect(await counts()).toEqual([1, 1, 1, 1])
  })

  test("a browser whose message names no property still joins the others' issue", async () => {
    const { send, counts } = await open()
    const other = (errorMessage: string, column: number) =>
      error(errorMessage, '', { errorName: 'TypeError', errorStack: `t@${ASSETS}/app-Bx3k9QaZ.js:1:${column}` })
    await send([other('e.product is undefined', 92)], { userAgent: FIREFOX })
    await send([other("undefined is not an object (evaluating 'e.product.price')", 105)], { userAgent: IPHONE })
    await send([
      error("Cannot read properties of undefined (reading 'price')"),
      error("Cannot read properties of undefined (reading 'name')", 'app-Bx3k9QaZ.js:1:110'),
    ])
    expect(await counts()).toEqual([3, 1])
  })

  test('one wrapper with two causes is two bugs, each placed at its cause', async () => {
    const { send, list } = await open()
    const wrapped = (cause: string, place: string) =>
      error('Checkout failed', '', {
        errorStack: `${error('Checkout failed').errorStack}\nCaused by: ${error(cause, place).errorStack}`,
      })
    await send([wrapped('No price', 'cart-3f9a1c2b.js:1:5'), wrapped('No stock', 'cart-3f9a1c2b.js:1:900')])
    expect((await list()).map(({ culprit }) => culprit).sort()).toEqual([
      'cart-3f9a1c2b.js:1:5',
      'cart-3f9a1c2b.js:1:900',
    ])
  })

  test("the agent's fingerprint joins and parts errors, whatever they say", async () => {
    const { send, counts } = await open()
    await send([
      error('A', 'a.js:1:1', { fingerprint: 'pay' }),
      error('B', 'b.js:9:9', { fingerprint: 'pay' }),
      error('A', 'a.js:1:1', { fingerprint: 'cart' }),
    ])
    expect(await counts()).toEqual([2, 1])
  })

  test('a harmless notice from an older agent opens no issue, and is counted as dropped', async () => {
    const { project, send, titles } = await open()
    await send([error('ResizeObserver loop limit exceeded'), error('ResizeObserver is not defined')])
    expect(await titles()).toEqual(['Error: ResizeObserver is not defined'])
    expect((await server.api(`/projects/${project}/ingest`)).counts).toContainEqual(
      expect.objectContaining({ outcome: 'refused', reason: 'notice', count: 1 }),
    )
  })

  test('extensions and hidden script errors each have one bucket, after the real issues', async () => {
    const { send, list, path } = await open()
    const from = (errorMessage: string, errorStack: string) => ({ type: 'JS_ERROR', errorMessage, errorStack })
    await send([
      from('x is not defined', 'at a (chrome-extension://abc/content.js:1:1)'),
      from('Denied', 'b@moz-extension://def/page.js:2:2'),
      from('Hidden', 'c@webkit-masked-url://hidden/:3:3'),
      from('Script error.', ''),
      from('Script error', ''),
      from('Failed to fetch', `at fetch (chrome-extension://abc/hook.js:1:1)\nat pay (${ASSETS}/app.js:4:4)`),
      from('', ''),
    ])
    expect((await list()).map(({ noise, count }) => [noise, count])).toEqual([
      [undefined, 1],
      [undefined, 1],
      ['extension', 3],
      ['scriptError', 2],
    ])
    expect((await list('status=open')).map(({ title }) => title).sort()).toEqual([
      'Error without a message',
      'Failed to fetch',
    ])
    expect((await server.api(path)).totals).toEqual({ open: 2, resolved: 0, ignored: 0, noise: 2 })
  })

  test('failed calls, failed resources and white screens are issues', async () => {
    const { send, list } = await open()
    const call = (id: number, status: number, statusResult?: string) => ({
      type: 'HTTP_LOG',
      httpUrl: `https://shop.example.com/api/orders/${id}`,
      status,
      statusResult,
    })
    const file = (name: string, status: number) => ({ type: 'RESOURCE_LOAD', sourceUrl: `${ASSETS}/${name}`, status })
    await send([
      ...[call(1, 502), call(2, 502), call(3, 404), call(4, 0, 'timeout'), call(5, 200), call(6, 0, 'cancelled')],
      ...[file('pay-Bx3k9QaZ.js', 404), file('pay-D_w-rgTa.js', 0)],
      ...[{}, { pageKey: 'slow' }, { pageKey: 'slow', recovered: true }].map((view) => ({
        type: 'WHITE_SCREEN',
        ...view,
      })),
    ])
    expect((await list()).map(({ kind, title, count }) => `${kind}: ${title} ×${count}`).sort()).toEqual([
      'http: GET /api/orders/:id answered 404 ×1',
      'http: GET /api/orders/:id answered 502 ×2',
      'http: GET /api/orders/:id timed out ×1',
      `resource: Failed to load ${ASSETS}/pay-*.js ×2`,
      'whiteScreen: White screen on / ×1',
    ])
  })

  test('a late map joins issues that only looked apart, under the older id and the later decision', async () => {
    const { send, list, change, addMap, path } = await open()
    await send([error('No price', 'app-Bx3k9QaZ.js:1:1')])
    await send([error('No price', 'moved-3f9a1c2b.js:1:1')])
    const [newer, older] = await list('sort=new')
    await change(older.id, { note: 'Seen first' })
    await change(newer.id, { status: 'ignored', note: 'Seen again' })
    await addMap('moved-3f9a1c2b.js', 'AACA', "function total() {\n  throw new Error('No price')\n}")
    expect(await list()).toHaveLength(2)
    await addMap('app-Bx3k9QaZ.js', 'AAEA', "\nfunction total() {\n  throw new Error('No price')\n}")

    expect(await list()).toMatchObject([{ id: older.id, count: 2, status: 'ignored', culprit: 'src/cart.ts:2' }])
    const { id, history } = await server.api(`${path}/${newer.id}`)
    expect([id, ...history.flatMap(({ text }: any) => text ?? [])]).toEqual([older.id, 'Seen first', 'Seen again'])
  })

  test('a late map parts bugs that only looked alike, and both keep the status', async () => {
    const { send, list, change, addMap } = await open()
    await send([error('No price', 'app-Bx3k9QaZ.js:1:1')])
    await send([error('No price', 'app-3f9a1c2b.js:1:1')])
    const [{ id, count }] = await list()
    expect(count).toBe(2)
    await change(id, { status: 'ignored' })
    const source =
      "function total() {\n  throw new Error('No price')\n}\nfunction dearest() {\n  throw new Error('No price')\n}"
    await addMap('app-3f9a1c2b.js', 'AAIA', source)
    await list()
    await addMap('app-Bx3k9QaZ.js', 'AACA', source)
    expect(await list('sort=new')).toMatchObject([
      { status: 'ignored', culprit: 'src/cart.ts:5' },
      { id, status: 'ignored', culprit: 'src/cart.ts:2' },
    ])
  })

  test('a second collector sees the same ids and the same triage', async () => {
    const { send, list, path } = await open()
    const other = await startApp({ store: server.store, clock: server.clock })
    await send([error('No price'), error('No price', 'app-3f9a1c2b.js:1:90'), error('No stock')])
    const [here, there] = await Promise.all([list(), other.api(path)])
    expect(there.issues).toEqual(here)
    await other.api(`${path}/${here[0].id}`, { status: 'ignored' }, 'PATCH')
    expect(await list('status=ignored')).toMatchObject([{ id: here[0].id, count: 2 }])
    await other.stop()
  })
})

describe('triage', () => {
  test('sorts, searches and filters', async () => {
    const { send, titles } = await open()
    await send([error('Wide', undefined, visit('a')), error('Wide', undefined, visit('b'))])
    await send([error('Loud', 'pay-3f9a1c2b.js:1:1', { count: 9, projectVersion: '2.0' })])
    await send([error('Fresh 50%')])
    expect(await titles()).toEqual(['Error: Wide', 'Error: Loud', 'Error: Fresh 50%'])
    expect(await titles('sort=count&limit=1')).toEqual(['Error: Loud'])
    expect(await titles('sort=new&limit=1')).toEqual(['Error: Fresh 50%'])
    expect(await titles(`q=${encodeURIComponent(' ＰＡＹ loud ')}`)).toEqual(['Error: Loud'])
    expect(await titles('q=%25')).toEqual(['Error: Fresh 50%'])
    expect(await titles('version=2.0')).toEqual(['Error: Loud'])
    expect(await titles('kind=http')).toEqual([])
  })

  test('shows trend, spread, samples and the steps before each', async () => {
    const { send, list, path, project } = await open()
    await send(
      [load, { type: 'ELE_BEHAVIOR', tagName: 'button' }, error('No price', undefined, { id: 'first' })],
      visit('a'),
    )
    await send([{ type: 'ELE_BEHAVIOR', tagName: 'a' }], visit('a'))
    await send(
      [load, error('No price', undefined, { count: 3 })],
      visit('b', { completeUrl: 'https://shop.example.com/item/7' }),
    )
    const [{ id }] = await list()
    const issue = await server.api(`${path}/${id}`)
    expect(issue.trend.points.reduce((sum: number, { count }: any) => sum + count, 0)).toBe(4)
    expect(issue.spread.page).toEqual([
      { value: '/item/:id', count: 3 },
      { value: '/', count: 1 },
    ])
    const { steps, record } = await server.api(`${path}/${id}/events/${issue.samples[1].id}`)
    expect(steps).toMatchObject([{ type: 'CUSTOMER_PV' }, { tagName: 'button' }])
    expect(await server.api(`/projects/${project}/issue-of-record?id=first&time=${record.happenTime}`)).toEqual({ id })
    expect(await server.api(`${path}/${id}?from=0&to=1`)).toMatchObject({
      count: 0,
      title: 'Error: No price',
      samples: [{}, {}],
    })
  })

  test.each([
    [199, ['filmed', 'late198']],
    [200, ['late199', 'late198']],
  ])('a sample with a replay comes first while it is among the newest 200: %i are newer', async (newer, first) => {
    const { send, list, path } = await open()
    const from = server.clock.now()
    const chunk = { type: 'VIDEOS_EVENT', videoId: 'v', logContent: 'AAAA', hasSnapshot: true }
    await send([chunk, error('No price', undefined, { id: 'filmed' })], visit('filmed'))
    await server.clock.jump(10 * MINUTE)
    const happenTime = server.clock.now()
    await send(
      Array.from({ length: newer }, (_, i) =>
        error('No price', undefined, visit(`late${i}`, { id: `late${i}`, happenTime: happenTime + i })),
      ),
    )
    const [{ id }] = await list()
    const { samples } = await server.api(`${path}/${id}?from=${from}`)
    expect(samples.slice(0, 2).map(({ id }: any) => id)).toEqual(first)
  })

  test('merges issues, keeps them merged in later builds, and separates them again', async () => {
    const { send, list, counts, path } = await open()
    await send([error('No price', undefined, visit('a')), error('No stock', undefined, visit('a'))])
    const [first, second] = await list()
    expect(await server.api(`${path}/${first.id}/merge`, { issues: [second.id] })).toMatchObject({
      title: first.title,
      count: 2,
      people: 1,
    })
    await send([error('No stock', 'app-3f9a1c2b.js:1:7')])
    expect(await server.api(`${path}/${second.id}`)).toMatchObject({ id: first.id, count: 3, merged: [second.id] })
    await server.api(`${path}/${first.id}/unmerge`, {})
    expect(await counts()).toEqual([2, 1])
  })

  test('forgets an issue whose records are gone, unless someone had triaged it', async () => {
    const { project, send, list, change } = await open()
    await send([error('Known'), error('Untouched')])
    await change((await list('q=known'))[0].id, { status: 'ignored' })
    await server.store.deleteWhere('records', 'project = {project:String}', { project })
    await server.app.services.issues.change(project, forgetExpired)
    await send([error('Known'), error('Untouched')])
    expect(await list('sort=new')).toMatchObject([
      { title: 'Error: Untouched', firstSeenAt: server.clock.now() },
      { title: 'Error: Known', firstSeenAt: server.clock.now() - MINUTE, status: 'ignored' },
    ])
  })

  test('records who did what, and refuses viewers and bad input', async () => {
    const { send, list, change, path } = await open()
    await send([error('No price')])
    const [{ id }] = await list()
    await change(id, { assignee: ' Mei ', note: '<b>Mine</b>' })
    expect(await server.api(`${path}/${id}`)).toMatchObject({
      assignee: 'Mei',
      history: [{ action: 'assigned' }, { action: 'note', text: '<b>Mine</b>', actor: 'token:server' }],
    })
    const headers = await server.signIn('viewer')
    const replies = await Promise.all([
      server.app.inject({ method: 'PATCH', url: `/api/v1${path}/${id}`, headers, payload: { status: 'ignored' } }),
      server.request('PATCH', `${path}/${id}`, { status: 'fixed' }),
      server.request('PATCH', `${path}/${id}`, { note: 'x'.repeat(2001) }),
      server.request('GET', `${path}/nothing`),
      server.request('GET', `${path}?sort=size`),
    ])
    expect(replies.map(({ statusCode }) => statusCode)).toEqual([403, 400, 400, 404, 400])
  })
})

describe('regressions', () => {
  async function resolved(version: string, how: object = {}) {
    const space = await open()
    await space.send([load, error('No price')], visit('old', { projectVersion: version }))
    const [{ id }] = await space.list()
    await space.change(id, { status: 'resolved', ...how })
    let visitors = 0
    return {
      ...space,
      id,
      async meetIn(env: string, projectVersion: string, ...records: object[]) {
        await space.send([load, ...records], visit(`new${visitors++}`, { projectVersion, env }))
        return (await space.list())[0].status
      },
      /** A new visitor loads a version. Gives the issue's status afterwards. */
      async meet(projectVersion: string, ...records: object[]) {
        await space.send([load, ...records], visit(`new${visitors++}`, { projectVersion }))
        return (await space.list())[0].status
      },
    }
  }

  test('a late event and an old tab are counted, but do not reopen it', async () => {
    const { send, list } = await resolved('1.0')
    await send(
      [error('No price', undefined, { happenTime: server.clock.now() - 1 })],
      visit('late', { projectVersion: '1.0' }),
    )
    await send([{ type: 'CUSTOMER_PV', loadType: 'route' }, error('No price')], visit('old', { projectVersion: '1.0' }))
    expect(await list()).toMatchObject([{ status: 'resolved', count: 3 }])
  })

  test.each(['1.0', ''])('it reopens after a fresh load though the version stays "%s"', async (version) => {
    const { meet, list } = await resolved(version)
    expect(await meet(version, error('No price'))).toBe('open')
    expect(await list()).toMatchObject([{ regressedAt: server.clock.now() }])
  })

  test('once the fix is released, older versions do not reopen it and that one does', async () => {
    const { meet } = await resolved('1.9.0')
    expect(await meet('1.8.0', error('No price'))).toBe('resolved')
    expect(await meet('1.10.0')).toBe('resolved')
    expect(await meet('1.9.0', error('No price'))).toBe('resolved')
    expect(await meet('1.10.0', error('No price', 'app-3f9a1c2b.js:1:120'))).toBe('open')
  })

  test.each([
    ['2', '1', '3'],
    ['10', '9', '11'],
    ['build-18', 'build-9', 'build-20'],
    ['v2', '', 'v3'],
  ])('resolved in %s, it is not reopened by "%s", and is by %s', async (version, older, newer) => {
    const { meet } = await resolved(version)
    expect(await meet(older, error('No price'))).toBe('resolved')
    expect(await meet(newer, error('No price'))).toBe('open')
  })

  test('an older build in another environment does not reopen it, and the fixed one there does', async () => {
    const { meetIn } = await resolved('2.0')
    expect(await meetIn('staging', '1.0', error('No price'))).toBe('resolved')
    expect(await meetIn('staging', '2.1', error('No price'))).toBe('open')
  })

  test('resolved in the next release, it waits for a new version, a new build or seven days', async () => {
    for (const [version, place] of [
      ['b7e2', undefined],
      ['a41f', 'app-3f9a1c2b.js:1:120'],
    ]) {
      const { meet } = await resolved('a41f', { inNextRelease: true })
      expect(await meet('a41f', error('No price'))).toBe('resolved')
      expect(await meet(version!, error('No price', place))).toBe('open')
    }
    const { meet } = await resolved('a41f', { inNextRelease: true })
    await server.clock.jump(7 * DAY - MINUTE)
    expect(await meet('a41f', error('No price'))).toBe('resolved')
    expect(await meet('a41f', error('No price'))).toBe('open')
  })

  test('orders versions by number, and others by first sight', () => {
    const versions = ['v1.2.0-beta.2', '1.2.0-beta.10', '1.2.0', '1.10.0']
    const dated = versions.map((version, index) => ({ version, firstSeenAt: -index }))
    expect(dated.toReversed().sort(compareReleases)).toEqual(dated)
    expect(compareReleases({ version: 'f00', firstSeenAt: 1 }, { version: 'a11', firstSeenAt: 2 })).toBeLessThan(0)
  })

  test('news holds new and regressed issues, and no noise, bot or ignored one', async () => {
    const { project, send, meet, id, list, change } = await resolved('1.0')
    const since = server.clock.now() + 1
    const news = () => issueNews(server.app.services.issues, project, since)
    expect(await news()).toEqual([])
    await send([error('Muted'), { type: 'JS_ERROR', errorMessage: 'Script error.' }])
    await change((await list('q=muted'))[0].id, { status: 'ignored' })
    await send([error('Crawled')], { userAgent: ROBOT })
    await meet('1.1', error('No price'), error('Queued offline', undefined, { happenTime: since - DAY }))

    const first = await news()
    expect(first).toMatchObject([
      { change: 'regressed', id, title: 'Error: No price', version: '1.1' },
      { change: 'new', title: 'Error: Queued offline', kind: 'js', version: '1.1', firstSeenAt: server.clock.now() },
    ])
    await send([error('Crawled')])
    expect(await news()).toMatchObject([...first, { title: 'Error: Crawled' }])
  })
})

test('a release is compared with the last, even one whose traffic ended before the range', async () => {
  const { project, send } = await open()
  const sessions = (projectVersion: string, extra: (n: number) => object[]) =>
    Array.from({ length: 50 }, (_, n) =>
      [load, ...extra(n)].map((record) => ({ ...record, ...visit(`${projectVersion}-${n}`), projectVersion })),
    ).flat()
  const slowCall = { type: 'HTTP_LOG', httpUrl: 'https://shop.example.com/api/pay', status: 502 }
  const lcp = (value: number) => ({ type: 'WEB_VITAL', name: 'LCP', value })
  await send(sessions('1.9.0', (n) => [lcp(1000), ...(n < 5 ? [slowCall] : [])]))
  await send([{ ...load, projectVersion: '1.10.0', ...visit('1.10.0-0') }])
  await server.clock.jump(2 * DAY)
  const noise = { type: 'JS_ERROR', errorMessage: 'Script error.' }
  await send(
    sessions('1.10.0', (n) => [
      lcp(3000),
      noise,
      ...(n < 6 ? [slowCall] : []),
      ...(n >= 45 ? [error('No price'), error('No price')] : []),
    ]),
  )

  expect(await server.report(project, 'releaseComparison')).toMatchObject({
    releases: [{ version: '1.10.0' }, { version: '1.9.0' }],
    current: {
      sessions: 50,
      failed: { any: 11, js: 5, http: 6, resource: 0, whiteScreen: 0 },
      vitals: { LCP: { p75: 3000, samples: 50 } },
    },
    previous: { sessions: 50, failed: { any: 5, js: 0, http: 5 }, vitals: { LCP: { p75: 1000 } } },
    verdicts: { js: 'worse', http: 'unclear', resource: 'unclear' },
    vitalVerdicts: { LCP: 'worse' },
    issues: [
      { title: 'Error: No price', isNew: true, sessions: 5 },
      { kind: 'http', isNew: false, previousSessions: 5 },
    ],
  })
  expect(await server.report(project, 'releaseComparison', { release: '3.0' })).toMatchObject({ current: null })
})

test('a vital is worse only when more views are slow than chance would explain', async () => {
  const { project, send } = await open()
  const shifting = { '1.0': 24, '1.1': 26, '1.2': 50 }
  for (const [projectVersion, count] of Object.entries(shifting)) {
    const view = (n: number) =>
      [load, { type: 'WEB_VITAL', name: 'CLS', value: n < count ? 0.2 : 0 }].map((record) => ({
        ...record,
        ...visit(`${projectVersion}-${n}`),
        projectVersion,
      }))
    await send(Array.from({ length: 100 }, (_, n) => view(n)).flat())
  }
  const compare = (release: string) => server.report(project, 'releaseComparison', { release, against: '1.0' })
  const leapt = { current: { vitals: { CLS: { p75: 0.2 } } }, previous: { vitals: { CLS: { p75: 0 } } } }
  expect(await compare('1.1')).toMatchObject({ ...leapt, outcome: { verdict: 'unclear', worse: [] } })
  expect(await compare('1.2')).toMatchObject({ ...leapt, outcome: { verdict: 'mixed', worse: ['CLS'] } })
})

test('a range without versions is told from a project without any', async () => {
  const { project, send } = await open()
  const compare = () => server.report(project, 'releaseComparison', { from: 0, to: 1 })
  expect(await compare()).toMatchObject({ hasVersions: false })
  await send([load], { projectVersion: '1.0' })
  expect(await compare()).toMatchObject({ hasVersions: true, releases: [] })
})
