import { cleanup, render } from '@testing-library/react'
import { expect, test, vi } from 'vitest'
import { $, clock, fire, startMonitor, stored, transport } from '../tests/clients/dom.js'
import * as monitor from './entries/index.js'
import { ErrorBoundary } from './entries/react.js'

const errors = () => stored('JS_ERROR')
const quietConsole = () => vi.spyOn(console, 'error').mockImplementation(() => {})
const letters = (n: number) => n.toString(26).replace(/\d/g, (digit) => 'qrstuvwxyz'[+digit])

function eventOn(html: string) {
  document.body.innerHTML = html
  const event = new Event('abort')
  document.body.firstChild!.dispatchEvent(event)
  return event
}

test.each([
  [() => new TypeError('bad'), 'bad'],
  [() => new RangeError(), 'RangeError'],
  [() => ({ code: 4001, msg: 'denied' }), '{"code":4001,"msg":"denied"}'],
  [() => eventOn('<img src="https://a.test/x.png">'), 'Event "abort" on <img> https://a.test/x.png'],
  [() => '', '(empty string)'],
  [() => undefined, 'undefined'],
  [() => new Proxy({}, { get: () => JSON.parse('!') }), '[unparseable error]'],
])('rejection %# is titled usefully', async (reason, errorMessage) => {
  startMonitor()
  fire('unhandledrejection', { reason: reason() })
  expect(await errors()).toMatchObject([{ infoType: 'unhandled_rejection', errorMessage }])
})

test('a thrown string gets its place from the event, and a bare "Script error." stays bare', async () => {
  startMonitor()
  fire('error', { error: 'oops', message: 'Uncaught oops', filename: 'https://a.test/a.js', lineno: 3, colno: 9 })
  fire('error', { error: null, message: 'Script error.', filename: '' })
  const [thrown, bare] = await errors()
  expect(thrown).toMatchObject({
    infoType: 'on_error',
    errorMessage: 'oops',
    errorStack: 'oops\n    at https://a.test/a.js:3:9',
  })
  expect([bare.errorMessage, bare.errorStack]).toEqual(['Script error.', undefined])
})

test('a harmless notice is not recorded, however the page passes it on', async () => {
  quietConsole()
  startMonitor()
  const message = 'ResizeObserver loop completed with undelivered notifications.'
  fire('error', { error: null, message, filename: 'https://a.test/', lineno: 0, colno: 0 })
  console.error(message)
  monitor.captureError(new Error(message))
  fire('error', { error: new ReferenceError('ResizeObserver is not defined'), message: 'Uncaught' })
  expect(await errors()).toMatchObject([{ errorMessage: 'ResizeObserver is not defined' }])
})

test('caps are 80, 999 and 2999, cut between characters, and leave room for frames', async () => {
  startMonitor()
  const long = new Error(`${'a'.repeat(79)}😀${'b'.repeat(917)}😀${'c'.repeat(5000)}`)
  monitor.captureError(long)
  monitor.captureError(Object.assign(new Error('x'.repeat(999)), { stack: 'f@a.js:1:1\n'.repeat(400) }))
  const [cut, exact] = await errors()
  expect([cut.simpleErrorMessage.length, cut.errorMessage.length]).toEqual([79, 998])
  expect(cut.errorStack).toContain('errors.test.tsx')
  expect([exact.simpleErrorMessage.length, exact.errorMessage.length, exact.errorStack.length]).toEqual([80, 999, 2999])
})

test('causes follow the stack, however long it is, and a loop of them ends', async () => {
  startMonitor()
  const root: any = new RangeError('root')
  const outer = Object.assign(new Error('outer', { cause: new AggregateError([root], 'all') }), {
    stack: 'x'.repeat(9000),
  })
  root.cause = outer
  monitor.captureError(outer)
  const [{ errorStack }] = await errors()
  expect(errorStack.match(/^Caused by: .*/gm)).toEqual([
    'Caused by: AggregateError: all',
    'Caused by: RangeError: root',
  ])
})

test('console.error always runs, and is recorded once, cycles and all', async () => {
  const real = quietConsole()
  startMonitor()
  const loop: any = { id: 1 }
  loop.self = loop
  const rethrown = new Error('twice')
  console.error('%s failed', 'cart', loop)
  console.error('while paying', new Error('logged'))
  console.error(rethrown)
  fire('error', { error: rethrown, message: 'twice' })
  expect(real).toHaveBeenCalledTimes(3)
  expect(await errors()).toMatchObject([
    { infoType: 'console_error', errorMessage: expect.stringContaining('cart failed {"id":1,"self":{') },
    { infoType: 'on_error', errorMessage: 'twice' },
    { infoType: 'console_error', errorMessage: 'logged' },
  ])
})

test('ignore lists come from the page and the project', async () => {
  transport.settings.ignoreErrors = ['ResizeObserver', '']
  startMonitor({ ignoreErrors: ['RangeError'], ignoreUrls: ['ads.test'] })
  for (const error of ['ResizeObserver loop', new RangeError('x'), 'kept']) monitor.captureError(error)
  document.body.innerHTML = '<img src="https://ads.test/a.png"><img src=""><script src="/app.js?token=1"></script>'
  for (const element of document.body.children) fire('error', {}, element)
  expect(await errors()).toMatchObject([{ errorMessage: 'kept' }])
  expect(await stored('RESOURCE_LOAD')).toMatchObject([
    { elementType: 'script', sourceUrl: `${location.origin}/app.js?token=***`, status: 0 },
  ])
})

test('repeats within 5 s become one record with their count', async () => {
  startMonitor()
  for (let i = 0; i < 1000; i++) monitor.captureError('storm')
  await clock.advance(4999)
  monitor.captureError('storm')
  await clock.advance(1)
  monitor.captureError('storm')
  expect((await errors()).map(({ count }) => count)).toEqual([undefined, 1000, undefined])
})

test.each([
  ['numbers', (i: number) => `row ${i}`, 102],
  ['words', (i: number) => `row ${letters(i)}`, 202],
])('a storm of errors that differ in %s is bounded, and loses no count', async (_, message, records) => {
  startMonitor()
  for (let i = 0; i < 1000; i++) monitor.captureError(message(i))
  const all = await errors()
  expect([all.length, all.reduce((sum, { count = 1 }) => sum + count, 0)]).toEqual([records, 1000])
})

test('an error carries its fingerprint, its context and the debug ids of the scripts in its stack', async () => {
  vi.stubGlobal('__watchpostDebugIds', {
    'Error\n    at https://a.test/a.js:1:20\n    at https://a.test/c.js:1:1': 'id-a',
    '@https://a.test/b.js?v=2:1:20\n': 'id-b',
    'Error\n    at https://a.test/c.js:1:20': 'id-c',
  })
  startMonitor()
  const stack = 'Error: x\n    at f (https://a.test/a.js:5:1)\n    at https://a.test/b.js?v=2:9:9'
  monitor.captureError(Object.assign(new Error('x'), { stack }), { fingerprint: 'pay', context: { step: 2 } })
  const [{ debugIds, fingerprint, context }] = await errors()
  expect({ debugIds, fingerprint, context }).toEqual({
    debugIds: { 'https://a.test/a.js': 'id-a', 'https://a.test/b.js?v=2': 'id-b' },
    fingerprint: 'pay',
    context: { step: 2 },
  })
})

test('the boundary shows its fallback, reports once with the component stack, and resets', async () => {
  quietConsole()
  startMonitor()
  const Cart = ({ broken }: { broken: boolean }) => (broken ? JSON.parse('!') : <i>cart</i>)
  const page = (path: string) => (
    <ErrorBoundary resetKey={path} fallback={<i>sorry</i>}>
      <Cart broken={path === '/a'} />
    </ErrorBoundary>
  )
  const { rerender } = render(page('/a'))
  expect($('i').textContent).toBe('sorry')
  expect(await errors()).toMatchObject([
    { infoType: 'react', context: { componentStack: expect.stringContaining('Cart') } },
  ])
  rerender(page('/b'))
  expect($('i').textContent).toBe('cart')
  cleanup()
})

test.each([10, 11])('of %i inner errors, 10 are kept and all are counted', async (count) => {
  startMonitor()
  const inner = Array.from({ length: count - 1 }, (_, index) => new RangeError(`Mirror ${index} token=abc`))
  monitor.captureError(new AggregateError(['a string', ...inner], 'All failed'))
  const [{ innerErrors, innerErrorCount }] = await stored('JS_ERROR')
  expect([innerErrors.length, innerErrorCount, innerErrors[0]]).toEqual([10, count, 'a string'])
  expect(innerErrors[9]).toMatch(/^RangeError: Mirror 8 token=\*\*\*\n\s+at /)
})

test('inner errors are found inside causes and each other, and a loop of them ends', async () => {
  startMonitor()
  const nested = new AggregateError([new Error('deep')], 'nested')
  const all = new AggregateError([nested], 'all')
  nested.errors.push(all)
  monitor.captureError(new Error('Checkout failed', { cause: all }))
  const [{ innerErrors }] = await stored('JS_ERROR')
  expect(innerErrors.map((stack: string) => stack.split('\n')[0])).toEqual([
    'AggregateError: nested',
    'Error: deep',
    'AggregateError: all',
  ])
})

test.each([
  ['Firefox/150.0', 1999, 0],
  ['Firefox/150.0', 2000, 2],
  ['Chrome/150.0', 0, 2],
])(
  'in %s, with the page left %i ms after a script and an import fail unanswered, %i are recorded',
  async (name, ms, count) => {
    vi.spyOn(navigator, 'userAgent', 'get').mockReturnValue(name)
    startMonitor()
    fire('error', {}, Object.assign(document.body.appendChild(document.createElement('script')), { src: '/chunk.js' }))
    fire('unhandledrejection', { reason: new TypeError('error loading dynamically imported module: /chunk.js') })
    await clock.advance(ms)
    fire('pagehide')
    expect([...(await stored('RESOURCE_LOAD')), ...(await stored('JS_ERROR'))]).toHaveLength(count)
  },
)
