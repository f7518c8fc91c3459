import { gzipSync } from 'node:zlib'
import { afterAll, beforeAll, describe, expect, test } from 'vitest'
import { startApp, type TestApp } from '../../tests/support/app.js'
import { CHROME, encodeBatch } from '../../tests/support/wire.js'

const HOUR = 3_600_000
const DAY = 24 * HOUR
let t: TestApp
beforeAll(async () => void (t = await startApp()))
afterAll(() => t.stop())

const error = (errorMessage: string, more = {}) => ({ type: 'JS_ERROR', errorMessage, ...more })
const post = (url: string, payload: any, headers = {}) => t.app.inject({ method: 'POST', url, payload, headers })
const signatureOf = async (project: string, headers = {}) =>
  (await post('/wfMonitor/initCf', { wp: 1, webMonitorId: project }, headers)).json().data.signature
const counts = async (project: string, outcome: string) =>
  Object.fromEntries(
    (await t.api(`/projects/${project}/ingest`)).counts
      .filter((count: any) => count.outcome === outcome)
      .map(({ reason, detail, count }: any) => [`${reason} ${detail}`.trim(), count]),
  )

describe('records', () => {
  test('come back decoded, with common fields and the device', async () => {
    const project = await t.newProject()
    const head = { completeUrl: 'https://shop.example.com/en/?x=1#/item/42?tab=2', userId: '123', env: 'pro' }
    await t.upload(project, [error('支付失败 😀', { id: 'e1', errorStack: 'at pay (app.js:1:2)' })], head)
    expect(await t.records(project)).toEqual([
      expect.objectContaining({
        id: 'e1',
        type: 'JS_ERROR',
        errorMessage: '支付失败 😀',
        simpleErrorMessage: '支付失败 😀',
        errorStack: 'at pay (app.js:1:2)',
        browserInfo: CHROME,
        happenTime: t.clock.now(),
        webMonitorId: project,
        userId: '123',
        env: 'pro',
        simpleUrl: 'https://shop.example.com/en/#/item/42',
        pagePath: '/en/#/item/:id',
        browserName: 'Chrome',
        os: 'Windows 10',
        platform: 'desktop',
        isBot: false,
        count: 1,
      }),
    ])
  })

  test('take common fields from the nearest head alone', async () => {
    const project = await t.newProject()
    await t.upload(project, [error('a', { id: 'a' }), { wp: 1, customerKey: 'v2' }, error('b', { id: 'b' })], {
      userId: 'u',
    })
    const people = (await t.records(project)).map(({ id, customerKey, userId }) => [id, customerKey, userId])
    expect(people).toEqual([
      ['b', 'v2', ''],
      ['a', 'v1', 'u'],
    ])
  })

  test('keep the types of event fields', async () => {
    const project = await t.newProject()
    const fields = { n: 1.5, yes: true, none: null, text: '42', list: [1, 'a'], password: 'hunter2' }
    await t.upload(project, [{ type: 'EVENT', pointId: 271, fields }])
    const [event] = await t.records(project, { type: ' event ' })
    expect(event.pointId).toBe(271)
    expect(event.fields).toEqual({ ...fields, password: '***' })
  })

  test('are repaired or refused alone, and counted by reason', async () => {
    const project = await t.newProject()
    const longUrl = `https://shop.example.com/${'a-'.repeat(410)}`
    const reply = await t.upload(project, [
      error('nul\0here', { id: '1' }),
      error(`${'x'.repeat(998)}😀`, { id: '2' }),
      { type: 'HTTP_LOG', id: '3', httpUrl: longUrl, status: 70_000, loadTime: -3 },
      { type: 'EVENT', id: '4', pointId: 'p', fields: { half: '\ud83d' } },
      null,
      { type: 'NOPE' },
      { type: 'RESOURCE_LOAD' },
      error('ancient', { happenTime: t.clock.now() - 60 * DAY - 1 }),
    ])
    expect(reply).toMatchObject({ accepted: 4, refused: 4 })
    expect((await t.records(project)).reverse()).toMatchObject([
      { errorMessage: 'nulhere' },
      { errorMessage: 'x'.repeat(998) },
      { httpUrl: longUrl, status: 0, loadTime: 0, statusResult: 'network' },
      { fields: { half: '\ufffd' } },
    ])
    expect(await counts(project, 'refused')).toMatchObject({
      'not-a-record': 1,
      'unknown-type NOPE': 1,
      'missing-field RESOURCE_LOAD.sourceUrl': 1,
      'too-old': 1,
    })
    expect(await counts(project, 'repaired')).toEqual({ errorMessage: 2, status: 1, loadTime: 1, fields: 1 })
  })

  test('are redacted again in every address', async () => {
    const project = await t.newProject()
    const url = 'https://shop.example.com/?token=s3cr3t#/pay?access_token=s3cr3t'
    const records = [
      { type: 'CUSTOMER_PV', referrer: url },
      { type: 'HTTP_LOG', httpUrl: url, status: 500, requestText: '{"password":"s3cr3t"}' },
      { type: 'RESOURCE_LOAD', sourceUrl: url },
      { type: 'EVENT', pointId: 1, fields: { link: url } },
      error(`failed at ${url}`, { errorStack: `at ${url}` }),
    ]
    await t.upload(project, records, { completeUrl: url })
    const stored = await t.records(project)
    expect(stored.map(({ pagePath }) => pagePath)).toEqual(Array(5).fill('/#/pay'))
    expect(JSON.stringify(await t.store.rows('SELECT * FROM records'))).not.toContain('s3cr3t')
  })

  test('from a private route are not kept', async () => {
    const project = await t.newProject({ settings: { privateRoutes: ['/bills'] } })
    const bills = 'https://shop.example.com/#/bills'
    await t.upload(project, [
      error('hidden', { completeUrl: bills }),
      { type: 'HTTP_LOG', httpUrl: 'https://shop.example.com/bills/3', status: 200 },
      { type: 'CUSTOMER_PV', referrer: bills },
    ])
    expect(await t.records(project)).toMatchObject([{ type: 'CUSTOMER_PV', referrer: '' }])
  })

  test('page without gaps or repeats, and leave out replay chunks', async () => {
    const project = await t.newProject()
    const errors = Array.from({ length: 25 }, (_, i) => error(`e${i}`, { happenTime: t.clock.now() - (i % 3) }))
    await t.upload(project, [...errors, { type: 'VIDEOS_EVENT', videoId: 'v', logContent: 'W10=' }])
    const seen = []
    for (let cursor = ''; cursor !== null;) {
      const page = await t.api(`/projects/${project}/records?limit=5&cursor=${cursor}`)
      expect(page.records).toHaveLength(5)
      seen.push(...page.records.map((record: any) => record.errorMessage))
      cursor = page.nextCursor
    }
    expect(seen.sort()).toEqual(errors.map(({ errorMessage }) => errorMessage).sort())
    expect(await t.records(project, { q: ' Ｅ24" ' })).toMatchObject([{ errorMessage: 'e24' }])
  })

  test('give the choices for filters, without bots', async () => {
    const project = await t.newProject()
    await t.upload(project, [{ type: 'CUSTOMER_PV' }], { projectVersion: '1.2' })
    await t.upload(project, [{ type: 'CUSTOMER_PV' }], { projectVersion: '9', userAgent: 'Googlebot/2.1' })
    expect(await t.report(project, 'filterValues')).toMatchObject({ version: [{ value: '1.2', count: 1 }], env: [] })
    expect(await t.records(project, { version: '9' })).toMatchObject([{ isBot: true }])
  })
})

describe('counting once', () => {
  const total = async (project: string) =>
    (await t.store.rows<any>('SELECT count() AS n FROM records FINAL WHERE project = {project:String}', { project }))[0]
      .n

  test.each([0, 59_999, 60_001, -1999, -2001, 5 * HOUR, -400 * DAY])(
    'a clock %d ms behind, sent thrice',
    async (behind) => {
      const project = await t.newProject()
      const happened = t.clock.now()
      const record = error('once', { id: 'same', happenTime: happened - behind })
      for (const transit of [0, 700, 3]) {
        const sentAt = t.clock.now() - behind
        await t.clock.jump(transit)
        await t.upload(project, [record], { sentAt })
      }
      expect(await total(project)).toBe(1)
      const believed = behind <= 60_000 && behind >= -2000
      expect(await t.records(project)).toMatchObject([{ happenTime: believed ? happened - behind : happened }])
    },
  )

  test('a clock that is put right between attempts', async () => {
    const project = await t.newProject()
    const record = error('once', { id: 'same', happenTime: t.clock.now() - 3 * HOUR })
    await t.upload(project, [record], { sentAt: t.clock.now() - 3 * HOUR })
    await t.upload(project, [record], { resent: true })
    expect(await total(project)).toBe(1)
  })
})

describe('the gate', () => {
  const send = async (project: string, headers = {}, head = {}) =>
    post('/wfMonitor/upLogs', encodeBatch(project, [error('x')], t.clock.now(), head), headers)

  test('takes the signature from the header or a beacon, for two days, for its own project', async () => {
    const [project, other] = [await t.newProject(), await t.newProject()]
    const signature = await signatureOf(project)
    expect((await send(project)).statusCode).toBe(401)
    expect((await send(other, { 'wf-signature': signature })).statusCode).toBe(401)
    const beacon = JSON.stringify(encodeBatch(project, [error('x')], t.clock.now(), { signature }))
    expect((await post('/wfEvent/upEvents', beacon, { 'content-type': 'text/plain' })).statusCode).toBe(200)
    await t.clock.jump(2 * DAY)
    expect((await send(project, { 'wf-signature': signature })).statusCode).toBe(200)
    await t.clock.jump(1)
    expect((await send(project, { 'wf-signature': signature })).json()).toMatchObject({ code: 401 })
  })

  test('names a refused origin and an unknown id', async () => {
    const project = await t.newProject({ origins: [' Shop.Example.com/cart ', 'https://*.example.org'] })
    const greet = (origin: string, webMonitorId = project) =>
      post('/wfMonitor/initCf', { wp: 1, webMonitorId }, { origin })
    expect((await greet('https://shop.example.com', ` ${project.toUpperCase()} `)).statusCode).toBe(200)
    expect((await greet('https://a.b.example.org')).statusCode).toBe(200)
    const refused = await greet('https://notexample.org')
    expect(refused.statusCode).toBe(403)
    expect(refused.headers['access-control-allow-origin']).toBe('https://notexample.org')
    const signature = await signatureOf(project, { origin: 'https://shop.example.com' })
    expect((await send(project, { 'wf-signature': signature, origin: 'https://notexample.org' })).statusCode).toBe(403)
    expect((await send(project, { origin: 'null' }, { signature })).statusCode).toBe(200)
    expect((await greet('https://shop.example.com', 'monitor999')).statusCode).toBe(404)
    expect(await counts(project, 'refused')).toMatchObject({
      'origin https://notexample.org': 2,
      'unknown-project monitor999': 1,
    })
  })

  test('reads gzip and a BOM, with or without a content type', async () => {
    const project = await t.newProject()
    const signature = await signatureOf(project)
    const body = `\ufeff${JSON.stringify(encodeBatch(project, [error('zipped')], t.clock.now(), { signature }))}`
    expect((await post('/wfMonitor/upLogs', gzipSync(body))).json()).toMatchObject({ code: 200, data: { accepted: 1 } })
  })

  test.each([
    ['oversized', Buffer.alloc(4 * 2 ** 20 + 1, ' '), 413],
    ['oversized once unzipped', gzipSync(Buffer.alloc(8 * 2 ** 20 + 1, ' ')), 413],
    ['of too many entries', JSON.stringify(Array(5001).fill(0)), 413],
    ['too deep', '['.repeat(1_000_000), 400],
    ['damaged', gzipSync('[]').subarray(0, 12), 400],
    ['not JSON', '[{', 400],
    ['not an array', '{}', 400],
    ['empty', '', 400],
  ])('refuses a body that is %s', async (_name, body, status) => {
    const reply = await post('/wfMonitor/upLogs', body, { 'content-type': 'application/json' })
    expect([reply.statusCode, reply.json().code]).toEqual([status, status])
  })

  test('limits each address, believing only trusted proxies', async () => {
    const limited = await startApp({ store: t.store, settings: { rateLimit: 2, trustProxy: ['127.0.0.1'] } })
    const from = (visitor: string, remoteAddress = '127.0.0.1') =>
      limited.app.inject({
        method: 'POST',
        url: '/wfMonitor/initCf',
        payload: { wp: 1, webMonitorId: 'monitor0' },
        headers: { 'x-forwarded-for': visitor },
        remoteAddress,
      })
    const statuses = async (...replies: ReturnType<typeof from>[]) =>
      (await Promise.all(replies)).map((r) => r.statusCode)
    expect(await statuses(from('192.0.2.1'), from('192.0.2.1'), from('192.0.2.2'))).toEqual([200, 200, 200])
    const refused = await from('192.0.2.1')
    expect([refused.statusCode, refused.headers['retry-after']]).toEqual([429, expect.stringMatching(/^\d+$/)])
    const untrusted = ['192.0.2.3', '192.0.2.4', '192.0.2.5'].map((visitor) => from(visitor, '127.0.0.2'))
    expect((await statuses(...untrusted)).sort()).toEqual([200, 200, 429])
    await limited.stop()
  })
})

test('with collection off nothing is stored, though a page’s signature is still good, and nor is it later', async () => {
  const project = await t.newProject()
  const headers = { 'wf-signature': await signatureOf(project), 'user-agent': CHROME }
  const send = async (route: string, ...records: object[]) =>
    (await post(route, encodeBatch(project, records, t.clock.now(), { resent: true }), headers)).json().data
  const setEnabled = (enabled: boolean) => t.api(`/projects/${project}`, { settings: { enabled } }, 'PATCH')
  const before = t.clock.now()
  await t.clock.jump(1)
  await setEnabled(false)
  const paused = { accepted: 0, refused: 1, paused: true }
  expect(await send('/wfMonitor/upLogs', { type: 'CUSTOMER_PV' })).toMatchObject(paused)
  expect(await send('/wfEvent/upEvents', { type: 'EVENT', pointId: 1 })).toMatchObject(paused)

  await t.clock.jump(HOUR)
  await setEnabled(true)
  const kept = [error('before', { happenTime: before }), error('meanwhile', { happenTime: before + 1 }), error('after')]
  await send('/wfMonitor/upLogs', ...kept)
  expect((await t.records(project)).map(({ errorMessage }) => errorMessage)).toEqual(['after', 'before'])
  expect(await counts(project, 'refused')).toMatchObject({ paused: 3 })
})

test.each(['/产品', '春季促销', '%E4%BA%A7%E5%93%81', 'ＴＥＡ'])(
  'a search for %s finds an encoded address',
  async (q) => {
    const project = await t.newProject()
    const completeUrl = new URL('https://shop.example.com/产品/tea?utm_campaign=春季促销').href
    await t.upload(project, [{ type: 'CUSTOMER_PV', completeUrl }, { type: 'CUSTOMER_PV' }])
    expect(await t.records(project, { q })).toMatchObject([{ completeUrl }])
  },
)
