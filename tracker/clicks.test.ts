import { expect, test, vi } from 'vitest'
import { $, clock, eventsOf, fire, go, platform, startTracker, transport } from '../tests/clients/dom.js'
import { isOnPage, startPoints } from './points.js'

const fieldsOf = async (pointId: string) => (await eventsOf(pointId)).map(({ fields }) => fields)

function start(html = '<button id="buy"><b>Buy</b></button><div id="other"></div>') {
  document.body.innerHTML = html
  vi.spyOn(Element.prototype, 'getBoundingClientRect').mockReturnValue(new DOMRect(100, 50, 200, 40))
  platform.bundles.points = startPoints
  startTracker()
}

async function clickAfter(gaps: number[], selector = '#buy') {
  for (const gap of gaps) await clock.advance(gap).then(() => $(selector).click())
}

test('a click names its control and the place inside it', async () => {
  start()
  fire('click', { clientX: 150, clientY: 80 }, $('b'))
  $('#other').click()
  expect(await fieldsOf('$click')).toEqual([
    { xPath: '//button[@id="buy"]', x: 0.25, y: 0.75, width: innerWidth, text: 'Buy' },
    { xPath: '//div[@id="other"]', x: 0.5, y: 0.5, width: innerWidth, text: '' },
  ])
})

test.each([
  [[0, 499], 1, 0],
  [[0, 500], 2, 0],
  [[0, 100, 100, 100], 1, 1],
  [[0, 499, 499], 2, 1],
  [[0, 499, 500], 2, 0],
])('clicks after %j ms are %i clicks and %i rage clicks', async (gaps, clicks, rages) => {
  start()
  await clickAfter(gaps)
  expect([(await eventsOf('$click')).length, (await eventsOf('$rageClick')).length]).toEqual([clicks, rages])
})

test.each([
  ['nothing happens', 0, () => {}, 1],
  ['the page changes in time', 999, () => $('#other').append('x'), 0],
  ['the page changes too late', 1000, () => $('#other').append('x'), 1],
  ['the route changes', 10, () => go('/next'), 0],
  ['the page scrolls', 10, () => fire('scroll'), 0],
])('when %s after a click on a button', async (_, wait, react, dead) => {
  start()
  $('#buy').click()
  await clock.advance(wait)
  react()
  await clock.advance(1000)
  expect(await eventsOf('$deadClick')).toHaveLength(dead)
})

test.each([
  ['mouse', 150, []],
  ['mouse', 151, [151]],
  ['mouse', 2000, [2000]],
  ['mouse', 2001, [2000]],
  ['touch', 500, []],
])('a %s that rests for %i ms gives stays of %j', async (pointerType, rest, stays) => {
  start()
  fire('pointermove', { pointerType, clientX: 300, clientY: 50 }, $('b'))
  await clock.advance(rest)
  fire('pointermove', { pointerType }, $('#other'))
  expect(await fieldsOf('$mouseStay')).toMatchObject(stays.map((stayTime) => ({ stayTime, text: 'Buy', x: 1, y: 0 })))
})

test('scroll depth is measured 200 ms after a scroll, and only grows', async () => {
  start()
  const page = { scrollTop: 0, clientHeight: 500, scrollHeight: 2000 }
  Object.assign(document, { scrollingElement: page })
  await clock.advance(3000)
  expect(await fieldsOf('$scroll')).toEqual([{ depth: 25, width: innerWidth }])
  for (const [scrollTop, stay] of [
    [1500, 199],
    [0, 1],
    [1000, 200],
    [0, 200],
  ]) {
    page.scrollTop = scrollTop
    fire('scroll')
    await clock.advance(stay)
  }
  expect((await fieldsOf('$scroll')).map(({ depth }) => depth)).toEqual([25, 75])
})

test('an element with data-wp-click fires its point, with no extra download', async () => {
  start(`<div data-wp-click="buy" data-wp-fields='{"price":9}'><button id="buy">Buy</button></div>`)
  await clickAfter([2000])
  expect([await fieldsOf('buy'), platform.loaded]).toEqual([[{ price: 9 }], []])
})

test('exposure fires once in each view, and picked points fire on their own page', async () => {
  const observed = new Set<Element>()
  let show = () => {}
  vi.stubGlobal(
    'IntersectionObserver',
    class {
      constructor(callback: (entries: object[]) => void) {
        show = () => callback([...observed].map((target) => ({ target, isIntersecting: true })))
      }
      observe = (element: Element) => observed.add(element)
      disconnect = () => observed.clear()
    },
  )
  transport.tracker.marquee = [
    { pointId: 'picked', eventType: 'click', xPath: '//div[@id="card"]', path: '/tea/:id' },
    { pointId: 'seen', eventType: 'exposure', xPath: '//button[@id="buy"]' },
    { pointId: 'broken', eventType: 'click', xPath: '//[' },
  ]
  start('<div id="card" data-wp-exposure="banner"><button id="buy">Buy</button></div>')
  await clock.advance(999)
  expect(platform.loaded).toEqual([])
  for (const next of ['/tea/12', '/coffee']) {
    await clickAfter([1000])
    show()
    show()
    go(next)
  }
  expect([(await eventsOf('banner')).length, (await eventsOf('seen')).length]).toEqual([2, 2])
  expect(await eventsOf('picked')).toMatchObject([
    { completeUrl: `${location.origin}/tea/12`, fields: { xPath: '//button[@id="buy"]' } },
  ])
})

test.each([
  ['/en/#/news/12', '/en/#/news/:id', true],
  ['/#!/news', '/#/news', true],
  [encodeURI('/新闻'), '/新闻', true],
  ['/docs/a/b', '/docs/*', true],
  ['/#/news', '/', false],
  ['/aXb', '/a.b', false],
  ['/news/12/edit', '/news/:id', false],
])('route %s is on page %s: %s', (route, page, isOn) => {
  expect(isOnPage(route, page)).toBe(isOn)
})

test('a click on a button whose text toggles names its other state', async () => {
  start('<div id="card"><button>Follow</button><button>Share</button></div>')
  const button = $('button')
  button.onclick = () => (button.textContent = button.textContent === 'Follow' ? 'Following' : 'Follow')
  await clickAfter([0, 3000], 'button')
  await clickAfter([3000], 'button + button')
  const [on, off, share] = await fieldsOf('$click')
  expect([on.becomes, off.becomes, share.becomes]).toEqual([off.xPath, on.xPath, undefined])
  expect(on.xPath).not.toBe(off.xPath)
})
