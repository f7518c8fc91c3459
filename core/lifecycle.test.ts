import { afterEach, describe, expect, test, vi } from 'vitest'
import * as monitor from '../sdk/entries/index.js'
import { clock, fire, platform, startMonitor, startTracker, stored, transport } from '../tests/clients/dom.js'
import * as tracker from '../tracker/entries/index.js'

const kinds = async () => (await stored()).map(({ type, pointId }) => `${pointId ?? type}`).sort()

describe('a prerendered page', () => {
  const setPrerendering = (prerendering: boolean) => Object.assign(document, { prerendering })
  afterEach(() => void setPrerendering(false))

  async function prerender() {
    setPrerendering(true)
    startMonitor()
    startTracker()
    tracker.track('drawn')
    fire('error', { message: 'early', error: new Error('early') })
    await clock.advance(60_000)
  }

  function activate() {
    setPrerendering(false)
    fire('prerenderingchange', {}, document)
  }

  test('stores and sends nothing while nobody has opened it', async () => {
    await prerender()
    fire('pagehide')
    expect([await stored(), transport.requests, platform.stored.size]).toEqual([[], [], 0])
  })

  test('is one view from when it is opened, with what happened before', async () => {
    await prerender()
    const openedAt = clock.now()
    activate()
    expect(await kinds()).toEqual(['271', 'CUSTOMER_PV', 'JS_ERROR', 'drawn'])
    expect(await stored('CUSTOMER_PV')).toMatchObject([{ happenTime: openedAt }])
  })

  test('stays silent if consent was withdrawn meanwhile', async () => {
    await prerender()
    monitor.setConsent(false)
    tracker.setConsent(false)
    activate()
    expect(await kinds()).toEqual([])
  })
})

test('a hidden frame reports its errors, and is a view only within 1 s of being shown', async () => {
  vi.stubGlobal('window', new Proxy(window, { get: (real, name) => (name === 'top' ? {} : Reflect.get(real, name)) }))
  vi.stubGlobal('innerWidth', 0)
  startMonitor()
  startTracker()
  monitor.captureError('in the frame')
  await clock.advance(10_000)
  vi.stubGlobal('innerWidth', 300)
  await clock.advance(999)
  expect(await kinds()).toEqual(['JS_ERROR'])
  await clock.advance(1)
  expect(await kinds()).toEqual(['271', 'CUSTOMER_PV', 'JS_ERROR'])
})

test.each([true, false])(
  'with `debug` %s, that says whether faults reach the console, and never the page',
  async (debug) => {
    const warn = vi.spyOn(console, 'warn').mockImplementation(() => {})
    const fault = new Error('in the hook')
    transport.fail(403)
    startMonitor({
      debug,
      beforeSend() {
        throw fault
      },
    })
    monitor.captureError('x')
    await clock.advance(1000)
    const told = warn.mock.calls.map((words) => words.join(' '))
    const wanted = [`Watchpost: ${fault}`, 'Watchpost: https://collector.test answered 403']
    expect(told).toEqual(debug ? expect.arrayContaining(wanted) : [])
  },
)
