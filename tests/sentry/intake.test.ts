import { randomUUID } from 'node:crypto'
import { gzipSync } from 'node:zlib'
import { afterAll, beforeAll, describe, expect, onTestFinished, test, vi } from 'vitest'
import { startApp, type TestApp } from '../support/app.js'
import { startReceiver } from '../support/receiver.js'
import { CHROME } from '../support/wire.js'
import { envelope, NODE_SDK, sentryProject, type Item } from './support.js'

const FIREFOX = 'Mozilla/5.0 (X11; Linux x86_64; rv:140.0) Gecko/20100101 Firefox/140.0'
const TRACE = '0af7651916cd43dd8448eb211c80319c'

let t: TestApp
beforeAll(async () => void (t = await startApp()))
afterAll(() => t.stop())

const frame = { filename: 'https://shop.test/app.js', function: 'pay', lineno: 3, colno: 9 }
const thrown = (type: string, value: string, frames: object[] = [frame]) => ({
  exception: { values: [{ type, value, stacktrace: { frames }, mechanism: { handled: false } }] },
})
const event = (fields: object = {}): Item => [
  'event',
  {
    event_id: randomUUID().replaceAll('-', ''),
    timestamp: t.clock.now() / 1000,
    platform: 'javascript',
    request: { url: 'https://shop.test/cart', headers: { 'User-Agent': CHROME } },
    ...thrown('Error', 'No stock'),
    ...fields,
  },
]
const serverEvent = (fields: object = {}) =>
  event({ platform: 'node', contexts: { runtime: { name: 'node', version: 'v20.19.0' } }, ...fields })
const session = (sid: string, release: string, fields: object = {}): Item => [
  'session',
  { sid, started: new Date(t.clock.now() - 5000), status: 'ok', errors: 0, attrs: { release }, ...fields },
]
const issuesOf = async (id: string) => (await t.api(`/projects/${id}/issues`)).issues

describe('the DSN', () => {
  test('is in every reply while it is on, differs by project, and outlasts off and on and another collector', async () => {
    const { id, dsn, path, key } = await sentryProject(t, { id: 'monitor700' })
    const twin = await sentryProject(t, { id: 'webfunny700' })
    expect(dsn).toMatch(/^http:\/\/[\da-f]{32}@localhost:80\/\d+$/)
    expect(twin.dsn.split('/').at(-1)).not.toBe(dsn.split('/').at(-1))
    expect((await t.api(`/projects/${id}`, { sentry: { enabled: false } }, 'PATCH')).sentry).toEqual({ enabled: false })
    expect((await t.api(`/projects/${id}`, { sentry: { enabled: true, dsn: 'x' } }, 'PATCH')).sentry.dsn).toBe(dsn)
    expect((await t.api('/projects')).projects.find((each: any) => each.id === id).sentry.dsn).toBe(dsn)

    const other = await startApp({ store: t.store, settings: { publicUrl: 'https://example.com/watchpost' } })
    const moved = dsn.replace('http:', 'https:').replace('localhost:80', 'example.com/watchpost')
    expect((await other.api(`/projects/${id}`)).sentry.dsn).toBe(moved)
    await other.app.inject({ method: 'POST', url: `/watchpost${path}?sentry_key=${key}`, payload: envelope([event()]) })
    expect(await t.records(id)).toHaveLength(1)
    await other.stop()
  })

  test('is refused while off, with a wrong key, for no project and from another origin, and each is counted', async () => {
    const p = await sentryProject(t, { origins: ['https://shop.test'] })
    const body = envelope([event()])
    const statusOf = async (...given: [object?, string?]) => (await p.post(body, ...given)).statusCode
    expect(await statusOf({}, `${p.path}?sentry_key=${(await sentryProject(t)).key}`)).toBe(401)
    expect(await statusOf({}, p.path)).toBe(401)
    expect(await statusOf({}, `/api/1/envelope/?sentry_key=${p.key}`)).toBe(404)
    expect(await statusOf({ origin: 'https://other.test' })).toBe(403)
    await t.api(`/projects/${p.id}`, { sentry: { enabled: false } }, 'PATCH')
    expect((await p.post(body)).json()).toMatchObject({ code: 403, msg: expect.stringContaining("Sentry's SDKs") })
    expect(await t.records(p.id)).toEqual([])
    expect(await p.counts('refused')).toEqual([
      ['origin', 1],
      ['sentry-key', 2],
      ['sentry-off', 1],
    ])
  })

  test('may come in a header or a tunnelled envelope, with any content type, plain or gzipped', async () => {
    const p = await sentryProject(t, { origins: ['https://shop.test'] })
    const replies = await Promise.all([
      p.post(envelope([event()]), { 'x-sentry-auth': `Sentry sentry_version=7, sentry_key=${p.key}` }, p.path),
      p.post(envelope([event()], { dsn: p.dsn }), {}, p.path.slice(0, -1)),
      p.post(envelope([event()]), { 'content-type': 'application/json', origin: 'https://shop.test' }),
      p.post(envelope([event()]), { 'content-type': 'application/x-sentry-envelope' }),
      p.post(gzipSync(envelope([event()])), { 'content-encoding': 'gzip' }),
    ])
    const stored = (await t.records(p.id)).map(({ id }) => id)
    expect(stored.sort()).toEqual(replies.map((reply) => reply.json().id).sort())
  })
})

describe('an event', () => {
  test('is stored once, also when the clock is wrong', async () => {
    const p = await sentryProject(t)
    const [once, late] = [event(), event({ timestamp: t.clock.now() / 1000 - 3600 })]
    for (const delay of [0, 700]) {
      await p.send([once])
      await p.send([late], {}, { sent_at: new Date(t.clock.now() - 3_600_000 - delay) })
    }
    expect((await t.records(p.id)).map(({ happenTime }) => happenTime)).toEqual([t.clock.now(), t.clock.now()])
    expect(await issuesOf(p.id)).toMatchObject([{ count: 2 }])
  })

  test('keeps no secret, header, cookie or address', async () => {
    const p = await sentryProject(t)
    await p.send([
      serverEvent({
        ...thrown('Error', 'Refused password=hunter2'),
        request: {
          url: 'https://api.test/?token=hunter2',
          cookies: { a: 'hunter2' },
          headers: { x: 'hunter2' },
          data: 'hunter2',
        },
        user: { id: 7, email: 'ann@example.com', ip_address: '203.0.113.9' },
        tags: { plan: 'pro', apiKey: 'hunter2' },
        extra: { cart: { size: 2, secret: 'hunter2' } },
        fingerprint: ['{{ default }}', 'cart'],
        breadcrumbs: [
          { category: 'console', message: 'Bearer hunter2hunter2', data: { arguments: ['hunter2'] } },
          { category: 'fetch', data: { method: 'GET', url: '/pay?token=hunter2', status_code: 500 } },
          { category: 'auth', message: 'Signed in', data: { password: 'hunter2' } },
        ],
      }),
    ])
    const [record] = await t.records(p.id)
    expect(JSON.stringify(record)).not.toMatch(/hunter2|203\.0/)
    expect(record).toMatchObject({
      userId: '7',
      tags: { plan: 'pro' },
      context: { cart: { size: 2 }, user: { email: 'ann@example.com' } },
      breadcrumbs: [{}, { message: 'fetch · 500 GET /pay?token=***' }, { message: 'auth · Signed in' }],
    })
  })

  test("has a call's query redacted, which the Node SDK gives apart", async () => {
    const p = await sentryProject(t, { settings: { privateRoutes: ['/clinic'] } })
    const call = (parts: object) => ({ category: 'http', data: { url: 'https://id.test/in', ...parts } })
    const breadcrumbs = [
      call({ 'url.query': 'code=hunter2&state=1', 'url.fragment': 'key=hunter2' }),
      call({ 'http.query': '?code=hunter2' }),
      call({ 'url.query': 'next=/clinic' }),
    ]
    await p.send([serverEvent({ breadcrumbs })])
    expect((await t.records(p.id))[0].breadcrumbs).toEqual([
      { before: 0, message: 'http · https://id.test/in?code=***&state=1#key=***' },
      { before: 0, message: 'http · https://id.test/in?code=***' },
    ])
  })

  test("is masked like the agent's if it is a console line, also where a later one repeats it", async () => {
    const p = await sentryProject(t)
    const message = 'Declined 4242424242424242'
    const breadcrumbs = [{ category: 'sentry.event', message }]
    await p.send([event({ exception: undefined, logger: 'console', message, breadcrumbs })])
    expect(await t.records(p.id)).toMatchObject([
      { errorMessage: 'Declined ***', breadcrumbs: [{ message: 'sentry.event · Declined ***' }] },
    ])
  })

  test('is copied as Markdown without its user, and without a claim of too few sessions', async () => {
    const p = await sentryProject(t)
    await p.send([event({ user: { id: 7, email: 'ann@example.com' }, extra: { cart: 2 } })])
    const [{ id }] = await issuesOf(p.id)
    const { body } = await t.request('GET', `/projects/${p.id}/issues/${id}/markdown`)
    expect(body).toContain('{"cart":2}')
    expect(body).not.toMatch(/ann@|Too few/)
  })

  test('of a page names its site in Setup, and that of a server does not', async () => {
    const p = await sentryProject(t)
    await p.send([event(), event({ request: {} }), serverEvent({ request: { url: 'https://api.test/pay' } })])
    expect(await t.report(p.id, 'uploadSources')).toMatchObject([{ origin: 'https://shop.test' }])
  })

  test('leaves no trace of a private route', async () => {
    const p = await sentryProject(t, { settings: { privateRoutes: ['/clinic'] } })
    const go = (from: string, to: string) => ({ category: 'navigation', data: { from, to } })
    const breadcrumbs = [
      { message: 'first hidden' },
      go('/clinic', '/'),
      { message: 'shown' },
      { category: 'fetch', data: { url: '/clinic/slots' } },
      go('/', '/clinic/book'),
      { message: 'hidden' },
      go('/clinic/book', '/'),
      go('/', '/cart'),
    ]
    await p.send([event({ breadcrumbs }), event({ request: { url: 'https://shop.test/clinic' } })])
    expect((await t.records(p.id)).map((record) => record.breadcrumbs)).toMatchObject([
      [{ message: 'shown' }, { message: 'navigation · / → /cart' }],
    ])
  })

  test('obeys a pause, a quota and an erasure', async () => {
    const paused = await sentryProject(t, { settings: { enabled: false } })
    await paused.send([event()])
    expect(await paused.counts('refused')).toEqual([['paused', 1]])

    const limited = await sentryProject(t, { quota: { recordsPerDay: 1000 } })
    await limited.send(Array.from({ length: 300 }, () => event()))
    expect((await limited.counts('refused')).map(([reason]) => reason)).toContain('spike-repeats')

    const p = await sentryProject(t)
    const items = [
      event({ user: { id: 'ann' } }),
      serverEvent({ user: { id: 'ann' } }),
      session('s', '1', { did: 'ann' }),
    ]
    await p.send([...items, serverEvent()])
    await t.api(`/projects/${p.id}/erasures`, { user: 'ann' })
    await p.send(items)
    expect(await t.records(p.id)).toMatchObject([{ userId: '', runtime: 'server' }])
  })

  test("joins the agent's issue for the same fault, in Chrome and Firefox, and by fingerprint", async () => {
    const p = await sentryProject(t)
    const ours = { type: 'JS_ERROR', errorName: 'TypeError', completeUrl: 'https://shop.test/cart' }
    const inChrome = "Cannot read properties of null (reading 'total')"
    const inFirefox = `can't access property "total", cart is null`
    await t.upload(p.id, [
      { ...ours, errorMessage: inChrome, errorStack: `TypeError: ${inChrome}\n    at pay (${frame.filename}:3:9)` },
      { ...ours, errorMessage: 'Declined', fingerprint: 'payments' },
    ])
    await p.send([
      event(thrown('TypeError', inChrome)),
      event({ ...thrown('TypeError', inFirefox), request: { headers: { 'User-Agent': FIREFOX } } }),
      event({ fingerprint: ['payments'] }),
    ])
    expect((await issuesOf(p.id)).map(({ count }: any) => count).sort()).toEqual([2, 3])
  })

  test('is split further by a fingerprint that extends the default', async () => {
    const p = await sentryProject(t)
    const extended = (part: string, value: string) =>
      event({ ...thrown('Error', value), fingerprint: ['{{ default }}', part] })
    await p.send([extended('a', 'Order 1'), extended('a', 'Order 2'), extended('b', 'Order 3'), extended('a', 'Else')])
    await p.send([event(), event({ fingerprint: ['{{default}}'] })])
    expect((await issuesOf(p.id)).map(({ count }: any) => count).sort()).toEqual([1, 1, 2, 2])
  })

  test('has a place only when a browser sent it itself, and a server is no bot and no visitor', async () => {
    const p = await sentryProject(t)
    const from = (item: Item, headers = {}) => p.post(envelope([item]), headers, undefined, '114.114.114.114')
    const inNode = [
      { filename: '/srv/app.js', lineno: 8, colno: 1 },
      { filename: 'node:fs', lineno: 5, colno: 1 },
    ]
    await from(event({ release: 'direct' }))
    await from(event({ release: 'tunnel' }), { 'user-agent': 'node' })
    await from(serverEvent({ release: 'server', ...thrown('Error', 'ENOENT', inNode) }), NODE_SDK)
    const records = (await t.records(p.id)).map((each) => [
      each.projectVersion,
      each.country,
      each.browserName,
      each.isBot,
    ])
    expect(records.sort()).toEqual([
      ['direct', 'CN', 'Chrome', false],
      ['server', undefined, 'Node.js', false],
      ['tunnel', undefined, 'Chrome', false],
    ])
    expect(await issuesOf(p.id)).toContainEqual(expect.objectContaining({ culprit: 'app.js:8:1', people: 0 }))
    expect((await t.report(p.id, 'overviewTotals')).current).toMatchObject({ visitors: 0, sessions: 0, jsErrors: 3 })
  })
})

describe('sessions', () => {
  test('count once however often they are updated, and errors add none', async () => {
    const p = await sentryProject(t)
    await p.send(['a', 'b', 'c', 'd'].map((sid) => session(sid, '1.0.0', { init: true })))
    await p.send([session('a', '1.0.0', { did: 'ann' }), session('b', '1.0.0', { status: 'exited' })])
    await p.send([session('a', '1.0.0', { did: 'ann', errors: 1 }), event({ release: '1.0.0' })])
    await p.send([session('a', '1.0.0', { did: 'ann', errors: 1, status: 'unhandled' }), event({ release: '1.0.0' })])
    expect((await t.report(p.id, 'releaseComparison')).current).toMatchObject({
      sessions: 4,
      failed: { any: 1, js: 1 },
    })
    const totals = { sessions: 4, failedSessions: 1, jsErrors: 2, views: 0, visitors: 0, failedVisitors: 0 }
    expect((await t.report(p.id, 'overviewTotals')).current).toMatchObject(totals)
    expect(await t.report(p.id, 'overviewPages')).toEqual([])
    const [{ id }] = await issuesOf(p.id)
    expect(await t.api(`/projects/${p.id}/issues/${id}`)).toMatchObject({ count: 2, standsOut: [] })
  })

  test('and errors set off alerts', async () => {
    const p = await sentryProject(t)
    const receiver = await startReceiver()
    onTestFinished(() => void receiver.stop())
    const alerts = `/projects/${p.id}/alerts`
    const target = await t.api(`${alerts}/targets`, { kind: 'webhook', name: 'Hook', url: receiver.origin })
    for (const kind of ['newIssue', 'failureRate']) await t.api(`${alerts}/rules`, { kind, targetIds: [target.id] })
    await p.send([event(), ...Array.from({ length: 20 }, (_, i) => session(`s${i}`, '1.0.0', { errors: +(i < 5) }))])
    for (const ms of [15_000, 5000, 5000]) await t.clock.jump(ms)
    expect(receiver.received.map(({ body }) => body.text).sort()).toEqual([
      '[Watchpost Alert] Test: 1 new issue\n• Error: No stock',
      '[Watchpost Alert] Test: 25% of 20 sessions met a failure in the last 15 min (alert at 10%)\nRelease 1.0.0',
    ])
  })

  test("of a server are its requests, by which a release is judged, and two processes' equal counts both count", async () => {
    const p = await sentryProject(t)
    const report = (release: string, counts: object, sentAgo: number) => {
      const aggregates = [{ started: new Date(t.clock.now() - 60_000), ...counts }]
      return p.send([['sessions', { aggregates, attrs: { release } }]], NODE_SDK, {
        sent_at: new Date(t.clock.now() - sentAgo),
      })
    }
    await report('1.0.0', { exited: 1000, errored: 0, crashed: 0 }, 0)
    for (const sentAgo of [1, 2, 2]) await report('1.1.0', { exited: 450, errored: 30, crashed: 20 }, sentAgo)
    expect(await t.report(p.id, 'releaseComparison')).toMatchObject({
      current: { version: '1.1.0', sessions: 1000, failed: { any: 100 } },
      previous: { version: '1.0.0', sessions: 1000, failed: { any: 0 } },
      verdicts: { any: 'worse' },
    })
  })
})

describe('an envelope', () => {
  test('has its other items counted as unsupported, and not as refused', async () => {
    const p = await sentryProject(t)
    const binary = Buffer.from('\n{"type":"attachment","length":3}\n\n\xff\n\n', 'latin1')
    const rest = envelope([['span', { items: [] }], ['hologram', 1], event()]).slice(3)
    expect((await p.post(Buffer.concat([Buffer.from('{}'), binary, Buffer.from(rest)]))).statusCode).toBe(200)
    expect(await p.counts('unsupported')).toEqual([
      ['attachment', 1],
      ['other', 1],
      ['span', 1],
    ])
    expect(await p.counts('refused')).toEqual([])
    expect(await t.records(p.id)).toHaveLength(1)
  })

  test('with a bad item is told which, and keeps the others', async () => {
    const p = await sentryProject(t)
    const reply = await p.post(envelope([event(), ['event', 'text']]))
    expect(reply.json()).toMatchObject({ code: 400, msg: 'Item 2 (event) is not a JSON object.' })
    expect(await t.records(p.id)).toHaveLength(1)
    expect(await p.counts('refused')).toEqual([['malformed', 1]])
  })

  test('is refused past the limits of items, depth and size', async () => {
    const p = await sentryProject(t)
    const statusOf = async (body: string | Buffer) => (await p.post(body)).statusCode
    const spans = (count: number) => envelope(Array.from({ length: count }, () => ['span', {}]))
    const nested = (depth: number) =>
      envelope([event({ extra: JSON.parse('{"a":'.repeat(depth - 1) + 1 + '}'.repeat(depth - 1)) })])
    expect([await statusOf(spans(1000)), await statusOf(spans(1001))]).toEqual([200, 413])
    expect([await statusOf(nested(64)), await statusOf(nested(65))]).toEqual([200, 400])
    expect(await statusOf(Buffer.alloc(4_194_305, ' '))).toBe(413)
    expect(await statusOf(gzipSync(Buffer.alloc(8_388_609, ' ')))).toBe(413)
    expect(await statusOf('')).toBe(400)
    expect(await t.records(p.id)).toHaveLength(1)
  })

  test('is told to wait by the rate limit of its own project, and never by a store that is down', async () => {
    const limited = await startApp({ store: t.store, settings: { rateLimit: 2 } })
    const [p, other] = [await sentryProject(limited), await sentryProject(limited)]
    const post = (to = p) => to.post(envelope([event()]), { origin: 'https://shop.test' })
    const replies = [await post(), await post(), await post(), await post(other)]
    expect(replies.map(({ statusCode }) => statusCode)).toEqual([200, 200, 429, 200])
    expect(replies[2]!.headers).toMatchObject({
      'x-sentry-rate-limits': expect.stringMatching(/^\d+::key$/),
      'access-control-expose-headers': 'retry-after, x-sentry-rate-limits',
    })

    const down = vi.spyOn(t.store, 'insertLines').mockRejectedValue(new Error('down'))
    const { statusCode, headers } = await post(other)
    down.mockRestore()
    expect([statusCode, headers['retry-after'], headers['x-sentry-rate-limits']]).toEqual([503, undefined, undefined])
    await limited.stop()
  })
})

test("a failed call shows its trace's backend errors, within 15 minutes and the caller's projects", async () => {
  const [page, backend] = [await t.newProject(), await sentryProject(t, { name: 'Orders' })]
  const served = (trace: string, minutesAgo = 0) =>
    serverEvent({
      timestamp: t.clock.now() / 1000 - minutesAgo * 60,
      request: { headers: { traceparent: `00-${trace}-b7ad6b7169203331-01` } },
    })
  const continued = serverEvent({ contexts: { trace: { trace_id: TRACE } } })
  const inPage = event({ contexts: { trace: { trace_id: TRACE } } })
  const [wanted, ...others] = [served(TRACE, 15), served(TRACE, 15.1), served('1'.repeat(32)), inPage]
  await backend.send([wanted!, continued, ...others])
  const call = { type: 'HTTP_LOG', httpUrl: 'https://shop.test/pay', status: 500, traceId: TRACE }
  await t.upload(page, [{ ...call, happenTime: t.clock.now() }])

  const [issue] = await issuesOf(page)
  const { backendErrors } = await t.api(`/projects/${page}/issues/${issue.id}/events/latest`)
  const [{ id: issueId }] = await issuesOf(backend.id)
  expect(backendErrors).toMatchObject(
    [wanted!, continued].map(([, sent]: any) => ({
      project: { name: 'Orders' },
      issueId,
      record: { id: sent.event_id },
    })),
  )
  expect((await t.request('GET', `/projects/${page}/issues/${issue.id}/markdown`)).body).toContain(
    `(project \`${backend.id}\`, issue \`${issueId}\`)`,
  )

  async function seenBy(projects: string[]) {
    const { token } = await t.api('/tokens', { name: projects.join(), role: 'viewer', projects })
    const get = (path: string) =>
      t.app.inject({ url: `/api/v1/projects/${page}/${path}`, headers: { authorization: `Bearer ${token}` } })
    const paths = [
      `backend-errors?traceId=${TRACE.toUpperCase()}&time=${t.clock.now()}`,
      `issues/${issue.id}/events/latest`,
    ]
    return Promise.all(paths.map(async (path) => (await get(path)).json().backendErrors.length))
  }
  expect(await seenBy([page, backend.id])).toEqual([2, 2])
  expect(await seenBy([page])).toEqual([0, 0])
})
