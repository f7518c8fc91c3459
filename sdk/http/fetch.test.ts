import { expect, test, vi } from 'vitest'
import { clock, fire, pastStartUp, startMonitor, stored, transport } from '../../tests/clients/dom.js'

const logs = () => stored('HTTP_LOG')

async function startWith(answer: (...args: any[]) => unknown, settings = {}) {
  const real = vi.fn(async (...args) => answer(...args))
  vi.stubGlobal('fetch', real)
  transport.settings = settings
  startMonitor()
  await pastStartUp()
  return real
}

/** Fetches and reads, as a page does, and lets our copy be read too. */
async function call(...args: Parameters<typeof fetch>) {
  const text = await (await fetch(...args)).text()
  await new Promise((done) => setTimeout(done))
  return text
}

test("the caller's own arguments and response pass through", async () => {
  const response = new Response('ok')
  const real = await startWith(async () => clock.advance(120).then(() => response))
  const init = { method: 'post', body: new FormData() }
  expect(await fetch('/upload', init)).toBe(response)
  expect(real.mock.calls[0][1]).toBe(init)
  const [log] = await logs()
  expect(log).toMatchObject({
    method: 'POST',
    httpUrl: `${location.origin}/upload`,
    status: 200,
    statusResult: 'ok',
    loadTime: 120,
  })
  expect([log.requestText, log.responseText]).toEqual([undefined, undefined])
})

test.each([
  ['', '[no content]'],
  ['x'.repeat(999), 'x'.repeat(999)],
  ['x'.repeat(1000), '[too long]'],
  ['{"password":"p"}', '{"password":"***"}'],
])('a failed call keeps its bodies, case %#', async (body, kept) => {
  await startWith(() => new Response(body, { status: 400 }))
  expect(await call('/api', { method: 'POST', body })).toBe(body)
  expect(await logs()).toMatchObject([{ status: 400, statusResult: 'error', requestText: kept, responseText: kept }])
})

test.each([
  ['none', 500, undefined],
  ['failed', 399, undefined],
  ['all', 200, 'body'],
])('with bodies set to %s, a %i keeps %s', async (httpBodies, status, kept) => {
  await startWith(() => new Response('body', { status }), { httpBodies })
  await call('/api')
  expect((await logs()).map(({ responseText }) => responseText)).toEqual([kept])
})

test.each(['text/event-stream', 'text/plain'])(
  'an endless %s is handed over at once and can be closed',
  async (type) => {
    const cancel = vi.fn()
    const body = new ReadableStream({ start: (stream) => stream.enqueue(new Uint8Array([65])), cancel })
    await startWith(() => new Response(body, { headers: { 'content-type': type } }), { httpBodies: 'all' })
    const closing = (await fetch('/feed')).body!.cancel()
    await clock.advance(1000)
    await closing
    expect(cancel).toHaveBeenCalled()
    expect(await logs()).toMatchObject([{ status: 200 }])
  },
)

test('cancelled, timed out and network failures are told apart, and rethrown as they came', async () => {
  await startWith((_, { error }) => Promise.reject(error))
  const failures = [
    { error: new DOMException('', 'AbortError') },
    { error: 'own reason', signal: AbortSignal.abort('own reason') },
    { error: new DOMException('', 'TimeoutError'), signal: AbortSignal.abort() },
    { error: new TypeError('Failed to fetch') },
  ]
  for (const init of failures) await expect(fetch('/api', init as never)).rejects.toBe(init.error)
  fire('pagehide')
  await fetch('/api', failures[3] as never).catch(() => {})
  expect((await logs()).map(({ statusResult }) => statusResult).sort()).toEqual([
    'cancelled',
    'cancelled',
    'cancelled',
    'network',
    'timeout',
  ])
})

test('traceparent goes to the own origin and listed origins only, and never over the page’s own', async () => {
  const real = await startWith(() => new Response(), { trace: true, traceOrigins: ['https://api.test'] })
  const own = `00-${'a'.repeat(32)}-${'b'.repeat(16)}-01`
  await fetch('/own', { headers: { 'x-app': '1' } })
  await fetch('https://api.test/listed')
  await fetch('https://partner.test/other')
  await fetch('/traced', { headers: { traceparent: own } })
  const headers = real.mock.calls.map(([, init]) => new Headers(init?.headers))
  const added = expect.stringMatching(/^00-[\da-f]{32}-[\da-f]{16}-01$/)
  expect(headers.map((each) => each.get('traceparent'))).toEqual([added, added, null, own])
  expect(headers[0].get('x-app')).toBe('1')
  expect((await logs()).map(({ traceId }) => traceId)).toEqual(
    headers.map((each) => each.get('traceparent')?.slice(3, 35)),
  )
})

test('our own uploads and ignored addresses are not logged', async () => {
  await startWith(() => new Response(), { ignoreUrls: ['/poll'] })
  for (const url of ['https://collector.test/wfEvent/upEvents', '/poll?n=1', 'https://collector.test/api'])
    await fetch(url)
  expect((await logs()).map(({ httpUrl }) => httpUrl)).toEqual(['https://collector.test/api'])
})

test('with paths to trace, other requests get no header', async () => {
  const real = await startWith(() => new Response(), { trace: true, tracePaths: ['/api/'] })
  for (const url of ['/api/order', '/download/api/report', '/apiary']) await fetch(url)
  expect(real.mock.calls.map(([, init]) => new Headers(init?.headers).has('traceparent'))).toEqual([true, false, false])
})

test('a call that leaving breaks off is cancelled, and its error is not recorded', async () => {
  const breakOff: (() => void)[] = []
  await startWith(() => new Promise((_, reject) => breakOff.push(() => reject(new TypeError('NetworkError')))))
  const leaveUncaught = (reason: unknown) => fire('unhandledrejection', { reason })
  const pending = fetch('/before').catch(leaveUncaught)
  fire('beforeunload')
  breakOff[0]()
  await pending
  expect(await stored('JS_ERROR')).toEqual([])

  // The visitor stayed after all.
  const later = fetch('/after').catch(leaveUncaught)
  breakOff[1]()
  await later
  expect((await logs()).map(({ statusResult }) => statusResult)).toEqual(['cancelled', 'network'])
  expect(await stored('JS_ERROR')).toHaveLength(1)
})
