import { expect, test, vi } from 'vitest'
import { launch } from '../core/lifecycle.js'
import { TRACKER_FIRST_VIEW_MS } from '../protocol/tracker.js'
import { $, clock, eventsOf, go, platform, transport } from '../tests/clients/dom.js'
import { startPointer } from './pointer.js'
import { startTracker } from './tracker.js'

/** Starts the tracker as a tag does, on a page that shows a quarter of itself. The test settles the bundle's fetch. */
function startWithoutPointer() {
  vi.spyOn(document.documentElement, 'clientHeight', 'get').mockReturnValue(500)
  vi.spyOn(document.documentElement, 'scrollHeight', 'get').mockReturnValue(2000)
  const bundle = { arrive() {}, fail() {} }
  platform.load = () =>
    new Promise((done, fail) => Object.assign(bundle, { arrive: () => done({ default: startPointer }), fail }))
  launch(
    { name: 'tracker', platform: () => platform, linked: {}, start: startTracker },
    { project: 'monitor7', privateRoutes: ['/secret'] },
  )
  return bundle
}

test('a flush sends what it has, and then waits for the clicks that were made before the bundle came', async () => {
  const bundle = startWithoutPointer()
  $('p').click()
  const flushed = eventsOf('$click')
  await clock.advance(100)
  expect(transport.records('EVENT')).toMatchObject([{ fields: { page_code: '/' } }])
  bundle.arrive()
  expect(await flushed).toMatchObject([{ fields: { text: 'Tea' } }])
})

test('a flush ends when the bundle cannot be fetched', async () => {
  const bundle = startWithoutPointer()
  $('p').click()
  const flushed = eventsOf('$click')
  await clock.advance(100)
  bundle.fail()
  expect(await flushed).toEqual([])
})

test('a view that was reported before the bundle came still gets its depth', async () => {
  const bundle = startWithoutPointer()
  await clock.advance(TRACKER_FIRST_VIEW_MS)
  bundle.arrive()
  expect(await eventsOf('$scroll')).toMatchObject([{ fields: { depth: 25 } }])
})

test.each(['/other', '/secret'])('that view is not measured once the visitor has gone on to %s', async (path) => {
  const bundle = startWithoutPointer()
  await clock.advance(TRACKER_FIRST_VIEW_MS)
  go(path)
  const measure = vi.spyOn(document, 'elementFromPoint')
  bundle.arrive()
  await clock.advance(0)
  expect(measure).not.toHaveBeenCalled()
})
