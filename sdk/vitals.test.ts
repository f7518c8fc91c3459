import { expect, test, vi } from 'vitest'
import { clock, fire, go, setHidden, startMonitor, stored, transport } from '../tests/clients/dom.js'
import { timingFields } from './loadTiming.js'
import { interactionMeter, shiftMeter } from './vitals.js'

const NAVIGATION = {
  name: 'https://a.test/',
  type: 'reload',
  fetchStart: 10,
  domainLookupStart: 12,
  domainLookupEnd: 20,
  connectStart: 20,
  secureConnectionStart: 30,
  connectEnd: 50,
  requestStart: 51,
  responseStart: 110,
  responseEnd: 130,
  domInteractive: 300,
  domContentLoadedEventEnd: 310,
  loadEventStart: 510,
}

/** Starts the agent in a browser with performance entries, and gives a function that delivers one. */
function start(navigation: object = NAVIGATION) {
  const observers = new Map<string, (list: object) => void>()
  vi.spyOn(performance, 'getEntriesByType').mockImplementation((type) =>
    type === 'navigation' ? [navigation as never] : [],
  )
  vi.stubGlobal(
    'PerformanceObserver',
    class {
      static supportedEntryTypes = ['paint', 'largest-contentful-paint', 'layout-shift', 'event']
      constructor(private callback: (list: object) => void) {}
      observe = ({ type }: { type: string }) => observers.set(type, this.callback)
      takeRecords = () => []
      disconnect() {}
    },
  )
  startMonitor({ privateRoutes: ['/secret'] })
  return (type: string, entry: object) => observers.get(type)!({ getEntries: () => [entry] })
}

const vitals = async () => (await stored('WEB_VITAL')).map(({ name, value }) => `${name} ${value}`)

test('load timing has every phase', async () => {
  start()
  expect(await stored('PAGE_LOAD')).toMatchObject([
    {
      firstByte: 100,
      domReady: 300,
      pageCompleteLoaded: 500,
      dns: 8,
      tcp: 30,
      ssl: 20,
      response: 59,
      conTrans: 20,
      domAnalysis: 170,
      resourceLoaded: 200,
    },
  ])
  expect(await stored('CUSTOMER_PV')).toMatchObject([{ loadType: 'reload' }])
})

test.each([0, -5, 10])('a first byte at %i is left out', (responseStart) => {
  const fields = timingFields({ ...NAVIGATION, responseStart } as never)
  expect([fields.firstByte, fields.response, fields.domReady]).toEqual([undefined, undefined, 300])
})

test('a tab opened in the background reports no paints or load timing', async () => {
  setHidden(true)
  const deliver = start({ ...NAVIGATION, responseStart: 0 })
  setHidden(false)
  deliver('paint', { name: 'first-contentful-paint', startTime: 7_200_000 })
  deliver('largest-contentful-paint', { startTime: 7_200_000 })
  expect([await vitals(), await stored('PAGE_LOAD')]).toEqual([[], []])
})

test('vitals are queued after 5 s, and later only when they change, under the view that loaded', async () => {
  transport.settings.flushTicks = 1
  const deliver = start()
  deliver('paint', { name: 'first-contentful-paint', startTime: 400.4 })
  deliver('largest-contentful-paint', { startTime: 900 })
  await clock.advance(5199)
  expect(transport.records('WEB_VITAL')).toEqual([])
  await clock.advance(1)
  expect(transport.records('WEB_VITAL')).toHaveLength(4)
  go('/next')
  deliver('event', { interactionId: 1, duration: 240 })
  expect(await vitals()).toEqual(['TTFB 110', 'FCP 400', 'CLS 0', 'LCP 900', 'INP 240'])
  expect(new Set((await stored('WEB_VITAL')).map(({ completeUrl }) => completeUrl))).toEqual(
    new Set([`${location.origin}/`]),
  )
})

test('nothing from a private route gets into a vital, and a restored page starts afresh', async () => {
  const deliver = start()
  go('/secret')
  deliver('event', { interactionId: 1, duration: 800 })
  go('/open')
  expect(await vitals()).toEqual(['TTFB 110'])
  fire('pageshow', { persisted: true })
  deliver('event', { interactionId: 2, duration: 48 })
  expect(await vitals()).toEqual(['TTFB 110', 'CLS 0', 'INP 48'])
})

test.each([
  [[0, 999], 2],
  [[0, 1000], 1],
  [[0, 900, 1800, 2700, 3600, 4500, 4999], 7],
  [[0, 900, 1800, 2700, 3600, 4500, 5000], 6],
])('shifts at %j make a worst burst of %i', (times, worst) => {
  const meter = shiftMeter()
  const scores = times.map((startTime) => meter({ startTime, value: 1 } as never))
  expect([scores.at(-1), meter({ startTime: 5001, value: 9, hadRecentInput: true } as never)]).toEqual([worst, worst])
})

test.each([
  [49, 900],
  [50, 500],
])('of %i interactions, the INP is %i', (interactions, inp) => {
  const meter = interactionMeter()
  const events = [
    [1, 100],
    [1, 900],
    [2, 500],
    [3, 64],
  ]
  expect(
    events.map(([interactionId, duration]) => meter({ interactionId, duration } as never, interactions)).at(-1),
  ).toBe(inp)
})
