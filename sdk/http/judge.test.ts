import axios from 'axios'
import fc from 'fast-check'
import { describe, expect, test, vi } from 'vitest'
import { clock, fire, go, pastStartUp, startMonitor, stored, transport } from '../../tests/clients/dom.js'
import * as monitor from '../entries/index.js'
import { readReply } from './readReply.js'

const RULE = { codeField: 'code', successValues: ['0', 'OK'], messageField: 'msg' }
const logs = () => stored('HTTP_LOG')
const settle = () => new Promise((done) => setTimeout(done))

let reply: () => Response

async function start(settings: object, options: object = {}) {
  vi.stubGlobal('fetch', async () => reply())
  transport.settings = settings
  startMonitor(options)
  await pastStartUp()
}

/** Makes a call that gets this reply, and gives what the page read. */
async function call(body: unknown, { status = 200, url = '/api/order', request = undefined as unknown } = {}) {
  reply = () => new Response(typeof body === 'string' ? body : JSON.stringify(body), { status })
  const text = await (await fetch(url, { method: 'POST', body: request ? JSON.stringify(request) : undefined })).text()
  await settle()
  return text
}

describe("the project's rule", () => {
  test('makes a 200 a failure, with its code and message and without its bodies', async () => {
    await start({ apiResult: RULE })
    const body = { code: 50012, msg: '库存不足', data: { buyer: 'Ann Lee' } }
    expect(JSON.parse(await call(body, { request: { sku: 'tea' } }))).toEqual(body)
    const [log] = await logs()
    expect(log).toMatchObject({ status: 200, statusResult: 'error', apiCode: '50012', apiMessage: '库存不足' })
    expect(JSON.stringify(log)).not.toMatch(/Ann Lee|sku/)
  })

  test.each([
    [{ code: 0 }, 'ok'],
    [{ code: '0' }, 'ok'],
    [{ code: ' ok ' }, 'ok'],
    ['\uFEFF {"code":1}', 'error'],
    [{ code: false }, 'error'],
    [{ code: null }, 'ok'],
    [{ code: { nested: 1 } }, 'ok'],
    [{ other: 1 }, 'ok'],
    [[{ code: 1 }], 'ok'],
    ['<html>{"code":1}', 'ok'],
    ['{"code":1', 'ok'],
  ])('judges %j as %s', async (body, statusResult) => {
    await start({ apiResult: RULE })
    await call(body)
    expect(await logs()).toMatchObject([{ statusResult }])
  })

  test('follows dotted paths, keeps to its addresses, and redacts the message', async () => {
    await start({
      apiResult: { codeField: 'head.ok', successValues: ['true'], messageField: 'head.why', urls: ['/api/'] },
    })
    const body = { head: { ok: false, why: 'bad token=abc123' } }
    await call(body)
    await call(body, { url: '/partner/order' })
    expect(await logs()).toMatchObject([
      { statusResult: 'error', apiCode: 'false', apiMessage: 'bad token=***' },
      { statusResult: 'ok' },
    ])
  })

  test.each([
    [65_536, 'error'],
    [65_537, 'ok'],
  ])('judges a reply of %i characters as %s', async (length, statusResult) => {
    await start({ apiResult: RULE })
    await call('{"code":1}'.padEnd(length))
    expect(await logs()).toMatchObject([{ statusResult }])
  })

  test('adds its code to a 500, and cannot make one a success', async () => {
    await start({ apiResult: RULE })
    await call({ code: 7 }, { status: 500 })
    await call({ code: 0 }, { status: 500 })
    expect((await logs()).map(({ statusResult, apiCode }) => [statusResult, apiCode])).toEqual([
      ['error', '7'],
      ['error', undefined],
    ])
  })

  test('sends no message from a page that forbids bodies', async () => {
    await start({ apiResult: RULE }, { httpBodies: 'none' })
    await call({ code: 1, msg: 'Ann Lee has no credit' })
    const [{ apiCode, apiMessage }] = await logs()
    expect([apiCode, apiMessage]).toEqual(['1', undefined])
  })

  test('reads nothing of a private address or on a private route', async () => {
    await start({ apiResult: RULE }, { privateRoutes: ['/secret'] })
    const clone = vi.spyOn(Response.prototype, 'clone')
    await call({ code: 1 }, { url: '/api/secret' })
    go('/secret')
    await call({ code: 1 })
    go('/')
    expect(await logs()).toEqual([])
    expect(clone).not.toHaveBeenCalled()
  })

  test.each([
    [4999, 'error'],
    [5000, 'ok'],
  ])('on a first visit, judges a reply that came %i ms before the settings as %s', async (ms, statusResult) => {
    const { post } = transport
    let answer = () => {}
    const isAnswered = new Promise<void>((done) => (answer = done))
    transport.post = (...args) => isAnswered.then(() => post(...args))
    transport.settings.apiResult = RULE
    vi.stubGlobal('fetch', async () => reply())
    startMonitor()
    await call({ code: 1 })
    await clock.advance(ms)
    answer()
    await settle()
    expect(await logs()).toMatchObject([{ statusResult }])
  })
})

describe('GraphQL', () => {
  test.each([
    [{ query: 'query Cart($id: ID) { cart }' }, '/api', 'Cart'],
    [{ query: 'fragment F on T { a }\nmutation Pay { pay }' }, '/api', 'Pay'],
    [{ operationName: 'Second', query: 'query First { a } query Second { b }' }, '/api', 'Second'],
    [[{ query: 'query A { a }' }, { query: 'query B { b }' }], '/graphql', 'A,B'],
    [undefined, '/api?operationName=Teas&extensions=%7B%22persistedQuery%22%3A1%7D', 'Teas'],
    [{ query: '{ teas }' }, '/api', undefined],
  ])('%j to %s is named %s, and its errors are counted', async (request, url, name) => {
    await start({})
    const errors = [{ message: 'Sold out', extensions: { code: 'STOCK' } }, { message: 'And more' }]
    await call({ data: null, errors }, { url, request })
    await call({ data: {}, errors: [] }, { url, request })
    const [failed, passed] = await logs()
    expect(failed).toMatchObject({ statusResult: 'error', graphqlErrors: 2, apiCode: 'STOCK', apiMessage: 'Sold out' })
    expect([failed.operation, passed.operation, passed.statusResult]).toEqual([name, name, 'ok'])
  })

  test('a search that has a `query` and a list of `errors` is none', async () => {
    await start({})
    await call({ errors: ['typo'] }, { url: '/search', request: { query: 'query about tea' } })
    const [{ statusResult, operation }] = await logs()
    expect([statusResult, operation]).toEqual(['ok', undefined])
  })
})

test('any request and reply can be read, and give only short texts', () => {
  const body = fc.oneof(
    fc.json(),
    fc.string(),
    fc.json().map((json) => `{"query":"{a}","errors":${json},"code":${json}}`),
  )
  const check = fc.property(body, body, fc.constantFrom('/graphql', '/a?query=%'), (request, text, href) => {
    for (const value of Object.values(readReply({ href, request, reply: text, rule: RULE }))) {
      expect(`${value}`.length).toBeLessThanOrEqual(200)
    }
  })
  fc.assert(check, { seed: 12, numRuns: 500 })
})

test('an expected status is no failure, whatever its body says', async () => {
  await start({ apiResult: RULE, expectedStatuses: [401] })
  await call({ code: 401 }, { status: 401 })
  await call('', { status: 403 })
  const [forbidden, expected] = await logs()
  expect([forbidden.statusResult, expected.statusResult]).toEqual(['error', 'ok'])
  expect([expected.status, expected.responseText, expected.apiCode]).toEqual([401, undefined, undefined])
})

test('a failed call keeps the redacted start of a body that is too long', async () => {
  await start({})
  await call('x'.repeat(999), { status: 500 })
  await call(`password=hunter2 ${'y'.repeat(5000)}`, { status: 500 })
  const [short, long] = await logs()
  expect(short.responseHead).toBeUndefined()
  expect(long).toMatchObject({ responseText: '[too long]', responseHead: `password=*** ${'y'.repeat(983)}` })
})

describe('an error names the call behind it', () => {
  const leaveUncaught = (reason: unknown) => fire('unhandledrejection', { reason })

  test('when axios throws it, also wrapped in an error of the app', async () => {
    await start({})
    reply = () => new Response('', { status: 500 })
    const shop = axios.create({
      adapter: 'fetch',
      baseURL: location.origin,
      env: { fetch: (...args) => fetch(...args) },
    })
    await shop.get('/api/a').catch(leaveUncaught)
    await shop.get('/api/b').catch((cause) => monitor.captureError(new Error('No order', { cause })))
    monitor.captureError(new Error('Unrelated'))
    await settle()
    const ids = (await logs()).map(({ id }) => id)
    expect(ids).toHaveLength(2)
    expect((await stored('JS_ERROR')).map(({ callId }) => callId)).toEqual([...ids, undefined])
  })

  test('when fetch itself rejects', async () => {
    await start({})
    reply = () => {
      throw new TypeError('Failed to fetch')
    }
    await fetch('/api').catch(leaveUncaught)
    const [log] = await logs()
    expect(await stored('JS_ERROR')).toMatchObject([{ callId: log.id }])
  })
})
