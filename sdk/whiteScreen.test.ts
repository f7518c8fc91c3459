import { expect, test, vi } from 'vitest'
import { MINUTE, clock, go, platform, setHidden, startMonitor, stored, transport } from '../tests/clients/dom.js'
import * as monitor from './entries/index.js'

const alarms = () => stored('WHITE_SCREEN')

function showEmpty(elements: number) {
  vi.spyOn(Element.prototype, 'getBoundingClientRect').mockReturnValue(new DOMRect(0, 0, 100, 20))
  document.body.innerHTML = '<div></div>'.repeat(elements) + '<script></script>'
}

test('two blank checks, 3 s apart, raise one alarm at once, with a picture', async () => {
  const take = vi.fn()
  platform.bundles.screenshot = () => take
  showEmpty(1)
  startMonitor()
  await clock.advance(5999)
  expect(await alarms()).toEqual([])
  await clock.advance(1)
  expect(transport.records('WHITE_SCREEN')).toMatchObject([{ level: 'likely', elementCount: 1, blankTime: 6000 }])
  await clock.advance(MINUTE)
  expect([(await alarms()).length, take.mock.calls.map(([description]) => description)]).toEqual([
    1,
    ['White screen: likely'],
  ])
})

test.each([
  [20, ['likely']],
  [21, ['suspected']],
  [50, ['suspected']],
  [51, []],
])('%i empty elements give %j', async (elements, levels) => {
  showEmpty(elements)
  startMonitor()
  await clock.advance(MINUTE)
  expect((await alarms()).map(({ level }) => level)).toEqual(levels)
})

test.each([
  [100, 1],
  [101, 0],
])('a lasting cover on a page of %i elements raises %i alarms', async (elements, count) => {
  showEmpty(elements - 1)
  document.body.insertAdjacentHTML(
    'beforeend',
    '<div id="cover" style="position: fixed; background-color: white">Loading</div>',
  )
  const cover = document.getElementById('cover')!
  cover.getBoundingClientRect = () => new DOMRect(0, 0, innerWidth, innerHeight)
  document.elementFromPoint = () => cover
  startMonitor()
  await clock.advance(6000)
  expect(await alarms()).toMatchObject(Array(count).fill({ level: 'suspected', covered: true }))
})

test('a page that draws before the second check is fine, and one that draws later is marked as recovered', async () => {
  showEmpty(1)
  startMonitor()
  await clock.advance(5999)
  document.body.innerHTML = '<p>Tea</p>'
  await clock.advance(MINUTE)
  expect(await alarms()).toEqual([])

  showEmpty(1)
  go('/slow')
  await clock.advance(7000)
  document.body.innerHTML = '<p>Tea</p>'
  await clock.advance(MINUTE)
  const [alarm, recovery, ...more] = await alarms()
  expect([recovery, more]).toMatchObject([{ pageKey: alarm.pageKey, recovered: true, blankTime: 9000 }, []])
})

test('hidden time and sleep do not count', async () => {
  showEmpty(1)
  startMonitor()
  await clock.advance(5000)
  setHidden(true)
  await clock.advance(MINUTE)
  setHidden(false)
  await clock.advance(5000)
  clock.jump(60 * MINUTE)
  await clock.advance(6999)
  expect(await alarms()).toEqual([])
  await clock.advance(1)
  expect(await alarms()).toHaveLength(1)
})

test('a page that an error empties is checked again', async () => {
  startMonitor()
  await clock.advance(MINUTE)
  showEmpty(1)
  monitor.captureError('crash')
  await clock.advance(6000)
  expect(await alarms()).toHaveLength(1)
})

test.each([
  ['<div id="root">Loading…</div>', '/main.js', 1],
  ['<div id="root">请稍候</div>', 'https://cdn.test/main.js', 1],
  ['<header><a href="/">Shop</a></header><div id="root"></div>', '/main.js', 1],
  ['<h1>Shop</h1><div id="app"></div>', '/main.js', 1],
  ['<div id="root">Loading…</div>', undefined, 0],
  ['<header>Shop</header><main><p>Green tea, 68 yuan</p></main>', '/main.js', 0],
  ['<div id="root"><p>Your cart is empty</p></div>', 'https://chat.test/widget.js', 0],
])('%s with the failed script %s raises %i alarms', async (html, src, count) => {
  showEmpty(0)
  document.body.innerHTML = html
  startMonitor()
  if (src)
    document.head
      .appendChild(Object.assign(document.createElement('script'), { src }))
      .dispatchEvent(new Event('error'))
  await clock.advance(MINUTE)
  expect(await alarms()).toHaveLength(count)
})

test('the check can be switched off', async () => {
  showEmpty(1)
  startMonitor({ whiteScreen: false })
  await clock.advance(MINUTE)
  expect(await alarms()).toEqual([])
})
