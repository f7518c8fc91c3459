import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest'
import { $, clock, fire, go, platform, setHidden, startMonitor, stored, transport } from '../../tests/clients/dom.js'
import * as monitor from '../entries/index.js'

const ORIGIN = location.origin
const SCRIPT = 'https://cdn.test/app.js'
const TYPES = 'paint largest-contentful-paint layout-shift event first-input long-animation-frame resource'.split(' ')

/** The browser's performance timeline: it keeps entries, and gives them to observers that come later. */
let entries: any[]
let observers: Set<FakeObserver>
let navigation: any

class FakeObserver {
  static supportedEntryTypes = TYPES
  types: string[] = []
  ready: any[] = []
  constructor(private callback: (list: object) => void) {}
  observe({ type }: { type: string }) {
    observers.add(this)
    this.types.push(type)
    this.ready.push(...entries.filter(({ entryType }) => entryType === type))
    queueMicrotask(() => this.deliver())
  }
  deliver() {
    const taken = this.takeRecords()
    if (taken.length) this.callback({ getEntries: () => taken })
  }
  takeRecords = () => this.ready.splice(0)
  disconnect = () => observers.delete(this)
}

function record(entryType: string, ...given: object[]) {
  const added = given.map((entry) => ({ entryType, startTime: clock.elapsed(), duration: 0, ...entry }))
  entries.push(...added)
  for (const observer of observers) if (observer.types.includes(entryType)) observer.ready.push(...added)
}

async function deliver(entryType: string, ...given: object[]) {
  record(entryType, ...given)
  for (const observer of observers) observer.deliver()
  await clock.advance(0)
}

let stops: (() => void)[]
beforeEach(async () => {
  entries = []
  observers = new Set()
  class Navigation {}
  const times = { startTime: 0, fetchStart: 10, domainLookupStart: 12, connectStart: 20, connectEnd: 50 }
  navigation = Object.assign(new Navigation(), { name: `${ORIGIN}/`, type: 'navigate', responseStart: 110, ...times })
  vi.stubGlobal('PerformanceNavigationTiming', Navigation)
  vi.stubGlobal('PerformanceObserver', FakeObserver)
  vi.stubGlobal('setTimeout', (work: () => void) => clock.after(0, work))
  vi.stubGlobal('requestAnimationFrame', (work: () => void) => clock.after(16, work))
  vi.spyOn(performance, 'now').mockImplementation(() => clock.elapsed())
  vi.spyOn(performance, 'getEntriesByType').mockImplementation((type) =>
    type === 'navigation' ? [navigation] : entries.filter(({ entryType }) => entryType === type),
  )
  vi.spyOn(document, 'visibilityState', 'get').mockImplementation(() => (document.hidden ? 'hidden' : 'visible'))
  vi.spyOn(Event.prototype, 'timeStamp', 'get').mockImplementation(function (this: any) {
    return (this.at ??= clock.elapsed())
  })
  // The library keeps its state and its listeners for the life of a document.
  stops = []
  const listen = window.addEventListener.bind(window)
  vi.stubGlobal('addEventListener', (type: string, listener: any, options: any) => {
    listen(type, listener, options)
    stops.push(() => window.removeEventListener(type, listener, options))
  })
  vi.resetModules()
  platform.bundles.vitals = (await import('./start.js')).default
  document.body.innerHTML += `<img id="hero"><p id="note">Sale</p><button id="buy"><b>Buy</b></button>
    <button id="sort">Sort</button><div data-wp-block><img id="face"></div><a href="/secret"><img id="door"></a>
    <div data-wp-mask id="account"><button>Ann Lee</button></div>`
  await clock.advance(200)
})

afterEach(() => stops.forEach((stop) => stop()))

async function start(options: object = {}) {
  startMonitor({ privateRoutes: ['/secret'], ...options })
  await clock.advance(0)
}

const firstPaint = (startTime = 180) => deliver('paint', { name: 'first-contentful-paint', startTime })
const largestPaint = (selector: string, url = '', more = {}) =>
  deliver('largest-contentful-paint', { element: $(selector), url, ...more })
const shift = (value: number, more = {}) => deliver('layout-shift', { value, sources: [{ node: $('#note') }], ...more })

let interactionId = 0
/** A click whose handler starts after 4 ms, does `work`, and ends 12 ms before the next paint. */
async function click(selector: string, duration: number, work = () => {}) {
  await clock.advance(10)
  const element = $(selector)
  const startTime = clock.elapsed()
  fire('pointerdown', {}, element)
  fire('click', { detail: 1 }, element)
  await clock.advance(4)
  work()
  await clock.advance(duration - 4)
  const source = { sourceURL: `${SCRIPT}?token=abc`, sourceFunctionName: 'sort', sourceCharPosition: 70 }
  const scripts = [
    { startTime: startTime - 900, duration: 902, sourceURL: 'https://cdn.test/earlier.js' },
    { startTime: startTime + 4, duration: duration - 16, ...source },
  ]
  const shared = { interactionId: ++interactionId, startTime, duration, target: element.isConnected ? element : null }
  await deliver(
    'event',
    { ...shared, name: 'pointerdown', processingStart: startTime + 4, processingEnd: startTime + 4 },
    { ...shared, name: 'click', processingStart: startTime + 4, processingEnd: startTime + duration - 12 },
  )
  await deliver('long-animation-frame', { scripts })
}

const all = async (name: string) => (await stored('WEB_VITAL')).filter((vital) => vital.name === name)
/** Each view's last word on a vital. */
const latest = async (name: string) => [...new Map((await all(name)).map((vital) => [vital.pageKey, vital])).values()]
const byPath = async (name: string) =>
  (await latest(name)).map(({ completeUrl, value }) => `${new URL(completeUrl).pathname} ${value}`)

describe('the load', () => {
  test('LCP names its element and file, and its phases add up', async () => {
    await start()
    await clock.advance(3200)
    const url = 'https://cdn.test/hero.png?token=abc'
    await deliver('resource', { name: url, startTime: 150, requestStart: 160, responseEnd: 3360 })
    await largestPaint('#hero', url)
    await clock.advance(500)
    const [{ value, attribution }] = await all('LCP')
    expect([value, attribution]).toEqual([
      3400,
      {
        target: '//img[@id="hero"]',
        resource: expect.stringMatching(/^https:\/\/cdn\.test\/hero\.png\?token=(?!abc)/),
        timeToFirstByte: 110,
        resourceLoadDelay: 50,
        resourceLoadDuration: 3200,
        elementRenderDelay: 40,
        age: 500,
      },
    ])
  })

  test('a change is queued after 5 s, and an unchanged vital is not sent again', async () => {
    transport.settings.flushTicks = 1
    await start()
    await firstPaint()
    await clock.advance(5199)
    expect(transport.records('WEB_VITAL')).toEqual([])
    await clock.advance(1)
    expect(transport.records('WEB_VITAL')).toHaveLength(3)
    await largestPaint('#hero')
    setHidden(true)
    setHidden(false)
    const sent = new Map((await stored('WEB_VITAL')).map(({ id, name, value }) => [id, `${name} ${value}`]))
    expect([...sent.values()].sort()).toEqual(['CLS 0', 'FCP 180', 'LCP 5400', 'TTFB 110'])
  })

  test('a first visit of two seconds reports by beacon, though the page has not finished loading', async () => {
    vi.spyOn(document, 'readyState', 'get').mockReturnValue('interactive')
    await start()
    await firstPaint()
    await largestPaint('#note')
    await click('#buy', 304)
    await clock.advance(1400)
    record('layout-shift', { value: 0.2, sources: [] })
    fire('pagehide')
    const sent = transport.records('WEB_VITAL').map(({ name, value }: any) => `${name} ${value}`)
    expect(sent.sort()).toEqual(['CLS 0.2', 'FCP 180', 'INP 304', 'LCP 200', 'TTFB 110'])
  })

  test('a prerendered page counts from its activation', async () => {
    navigation.activationStart = 9000
    await clock.advance(8900)
    await start()
    await firstPaint(9050)
    await largestPaint('#hero')
    expect([await byPath('FCP'), await byPath('LCP'), await byPath('TTFB')]).toEqual([['/ 50'], ['/ 100'], ['/ 0']])
  })

  test('a tab opened in the background reports no paints, and a CLS only once it is seen', async () => {
    setHidden(true)
    await start()
    expect(await byPath('CLS')).toEqual([])
    setHidden(false)
    await firstPaint()
    await largestPaint('#hero')
    expect([await byPath('FCP'), await byPath('LCP'), await byPath('CLS')]).toEqual([[], [], ['/ 0']])
  })

  test('a page restored from the back/forward cache starts afresh, and leaves the first view as it was', async () => {
    await start()
    await firstPaint()
    await largestPaint('#hero')
    await shift(0.3)
    await click('#buy', 704)
    fire('pagehide')
    await clock.advance(60_000)
    fire('pageshow', { persisted: true })
    await clock.advance(100)
    await click('#buy', 48)
    expect(await Promise.all(['TTFB', 'LCP', 'CLS', 'INP'].map(byPath))).toEqual([
      ['/ 110'],
      ['/ 200', '/ 32'],
      ['/ 0.3', '/ 0'],
      ['/ 704', '/ 48'],
    ])
  })
})

describe('routes', () => {
  test.each([
    [704, 304],
    [304, 704],
  ])('clicks of %i and %i ms on two routes each stay on their own', async (first, second) => {
    await start()
    await click('#buy b', first)
    go('/next')
    await click('#sort', second)
    expect(await byPath('INP')).toEqual([`/ ${first}`, `/next ${second}`])
    expect((await latest('INP')).map(({ attribution }) => attribution)).toMatchObject([
      { target: '//button[@id="buy"]', inputDelay: 4, processingDuration: first - 16, presentationDelay: 12 },
      { target: '//button[@id="sort"]', processingDuration: second - 16, scriptFunction: 'sort', scriptPosition: 70 },
    ])
    expect((await latest('INP'))[1].attribution.script).toMatch(/app\.js\?token=(?!abc)/)
  })

  test.each([
    [0.4, 0.1],
    [0.1, 0.4],
  ])('shifts of %f and %f on two routes each stay on their own, and a steady route has 0', async (first, second) => {
    await start()
    await shift(first)
    await clock.advance(100)
    go('/next')
    await shift(second, { sources: [{ node: null }, { node: $('#sort').firstChild }] })
    await clock.advance(100)
    go('/steady')
    expect(await byPath('CLS')).toEqual([`/ ${first}`, `/next ${second}`, '/steady 0'])
    const targets = (await latest('CLS')).map(({ attribution }) => attribution?.target)
    expect(targets).toEqual(['//p[@id="note"]', '//button[@id="sort"]', undefined])
  })

  test('a click that leaves its route belongs to it, and names an element that is gone', async () => {
    await start()
    await click('#buy', 400, () => {
      go('/next')
      $('#buy').remove()
    })
    expect(await all('INP')).toMatchObject([
      { completeUrl: `${ORIGIN}/`, attribution: { target: '//button[@id="buy"]' } },
    ])
  })

  test('a key that is let go on the next route counts once, where it was pressed', async () => {
    await start()
    await clock.advance(10)
    go('/next')
    const key = { interactionId: 9000, processingStart: 205, processingEnd: 600 }
    await deliver('event', { ...key, startTime: 205, duration: 400 }, { ...key, startTime: 280, duration: 328 })
    expect(await byPath('INP')).toEqual(['/ 400'])
  })

  test('what happens before the bundle arrives is still sorted by route', async () => {
    const { load } = platform
    let arrive!: () => void
    platform.load = (url) => new Promise<void>((resolve) => (arrive = resolve)).then(() => load(url))
    await start()
    await click('#buy', 304)
    go('/next')
    await click('#sort', 704)
    arrive()
    await clock.advance(0)
    expect((await byPath('INP')).sort()).toEqual(['/ 304', '/next 704'])
  })

  test.each([
    ['/', ['/ 304']],
    ['/next', []],
  ])('an agent that starts late, on %s, counts an earlier click only if it was there', async (path, expected) => {
    await click('#buy', 304)
    go(path)
    await start()
    expect(await byPath('INP')).toEqual(expected)
  })

  test.each([
    [[0, 999], 2],
    [[0, 1000], 1],
    [[0, 900, 1800, 2700, 3600, 4500, 4999], 7],
    [[0, 900, 1800, 2700, 3600, 4500, 5000], 6],
  ])('shifts at %j make a worst burst of %i', async (times, worst) => {
    await start()
    for (const time of times) await shift(1, { startTime: 200 + time })
    await shift(9, { startTime: 5201, hadRecentInput: true })
    expect(await byPath('CLS')).toEqual([`/ ${worst}`])
  })

  test.each([
    [49, 904],
    [50, 504],
  ])('of %i interactions on a view the INP is %i, whatever other views had', async (count, inp) => {
    await start()
    for (let i = 0; i < 30; i++) await click('#buy', 24)
    go('/next')
    for (const duration of [904, 504, ...Array(count - 2).fill(24)]) await click('#buy', duration)
    expect(await byPath('INP')).toEqual(['/ 24', `/next ${inp}`])
  })
})

describe('privacy', () => {
  test('nothing from a private route is counted, and the next route is measured again', async () => {
    await start()
    await largestPaint('#note')
    await clock.advance(100)
    go('/secret')
    await largestPaint('#hero')
    await shift(0.5)
    await click('#buy', 800)
    go('/open')
    await click('#sort', 48)
    expect(await Promise.all(['LCP', 'CLS', 'INP'].map(byPath))).toEqual([['/ 200'], ['/ 0', '/open 0'], ['/open 48']])
  })

  test('a document that loaded on a private route has no load vitals', async () => {
    navigation.name = `${ORIGIN}/secret`
    go('/secret')
    await start()
    await firstPaint()
    expect(platform.loaded).toEqual([])
    await clock.advance(100)
    go('/open')
    await clock.advance(0)
    expect(await stored('WEB_VITAL')).toMatchObject([{ name: 'CLS', value: 0, completeUrl: `${ORIGIN}/open` }])
  })

  test.each([
    [1999, '/ 48'],
    [2001, '/ 704'],
  ])('a slow click %i ms before a private route leaves the INP of %s', async (wait, expected) => {
    await start()
    await click('#sort', 48)
    await clock.advance(3000)
    await click('#buy', 704)
    await clock.advance(wait)
    go('/secret')
    expect(await byPath('INP')).toEqual([expected])
  })

  test('the click that leads to a sealed route is left out, and the one before it is not', async () => {
    await start({ sealedRoutes: ['/sealed'] })
    await click('#sort', 48)
    await click('#buy', 704)
    go('/sealed')
    expect(transport.records('WEB_VITAL').filter(({ name }: any) => name === 'INP')).toMatchObject([{ value: 48 }])
  })

  test.each(['#face', '#door'])('%s gives its figures, but no element, file or script', async (selector) => {
    await start()
    await largestPaint(selector, 'https://cdn.test/ann.png')
    await shift(0.2, { sources: [{ node: $(selector) }] })
    await click(selector, 304)
    expect(await Promise.all(['LCP', 'CLS', 'INP'].map(byPath))).toEqual([['/ 200'], ['/ 0.2'], ['/ 304']])
    expect(JSON.stringify(await stored('WEB_VITAL'))).not.toMatch(/target|cdn\.test|script/)
  })

  test('masked text stays out of an element’s name', async () => {
    await start()
    await click('#account button', 304)
    expect((await all('INP'))[0].attribution.target).toBe('//div[@id="account"]/button[1]')
  })

  test.each([
    'data:image/png;base64,AAAA',
    'blob:https://a.test/1',
    `${ORIGIN}/secret/a.png`,
    'https://ads.test/a.png',
  ])('the file %s is not named', async (url) => {
    await start({ ignoreUrls: ['ads.test'] })
    await largestPaint('#hero', url)
    const [{ attribution }] = await all('LCP')
    expect([attribution.target, attribution.resource]).toEqual(['//img[@id="hero"]', undefined])
  })

  test('a visitor who is sampled out loads nothing', async () => {
    await start({ sampleRate: 0 })
    expect([platform.loaded, await stored('WEB_VITAL')]).toEqual([[], []])
  })

  test('nothing is loaded before consent, and nothing is sent once it is withdrawn', async () => {
    await start({ waitForConsent: true })
    await firstPaint()
    expect(platform.loaded).toEqual([])
    monitor.setConsent(true)
    await clock.advance(0)
    expect(await byPath('FCP')).toEqual(['/ 180'])
    await click('#buy', 304)
    monitor.setConsent(false)
    await largestPaint('#hero')
    await clock.advance(60_000)
    expect([await all('INP'), await all('LCP')]).toEqual([[], []])
  })

  test('stop sends what was measured and leaves no timer, and a new start counts nothing twice', async () => {
    await start()
    await firstPaint()
    await click('#buy', 304)
    monitor.stop()
    await largestPaint('#hero')
    await click('#buy', 904)
    expect(clock.pendingTimers()).toBe(0)
    await start()
    await click('#sort', 48)
    expect(await Promise.all(['FCP', 'LCP', 'INP'].map(byPath))).toEqual([['/ 180'], [], ['/ 304', '/ 48']])
  })
})
