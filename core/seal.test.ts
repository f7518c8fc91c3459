import { expect, test } from 'vitest'
import * as monitor from '../sdk/entries/index.js'
import {
  $,
  MINUTE,
  clock,
  eventsOf,
  fire,
  go,
  pastStartUp,
  platform,
  startMonitor,
  startTracker,
  stored,
  transport,
} from '../tests/clients/dom.js'
import * as tracker from '../tracker/entries/index.js'

function start(options: object = { sealedRoutes: ['/honest'] }) {
  startMonitor(options)
  startTracker(options)
}

function reload(address: string) {
  monitor.stop()
  tracker.stop()
  history.replaceState(null, '', address)
  start()
}

/** Uses the page in every way that would otherwise be reported. */
async function carryOn() {
  monitor.setUser({ userId: 'later' })
  monitor.captureError(new Error('later'))
  tracker.track('later')
  $('p').click()
  fire('pagehide')
  await clock.advance(30 * MINUTE)
  await stored()
}

test('a tab that enters a sealed route sends and saves nothing more, wherever it goes', async () => {
  start()
  await pastStartUp()
  go('/honest/report')
  await clock.advance(0)
  const [sent, saved] = [transport.requests.length, new Map(platform.stored)]
  for (const move of [() => go('/news'), () => reload('/news'), () => reload('/honest'), () => go('/')]) {
    move()
    await carryOn()
  }
  expect(transport.requests).toHaveLength(sent)
  expect(platform.stored).toEqual(saved)
  expect(JSON.stringify([transport.requests, [...platform.stored], [...platform.storedInTab]])).not.toContain('honest')
})

test('a tab that opens on a sealed route never speaks, and another tab reports as usual', async () => {
  history.replaceState(null, '', '/#/honest/report')
  start()
  go('/news')
  await carryOn()
  expect([transport.requests, platform.stored.size]).toEqual([[], 0])
  platform.storedInTab.clear()
  reload('/news')
  await clock.advance(3000)
  expect(await stored('CUSTOMER_PV')).toMatchObject([{ loadType: 'load' }])
})

test('the click that leads in is withheld, and the one before it is sent as a closing tab would', async () => {
  document.body.innerHTML = '<button id="menu">Menu</button><button id="in">Report</button>'
  start()
  await pastStartUp()
  $('#menu').click()
  await clock.advance(100)
  $('#in').click()
  go('/honest')
  expect((await eventsOf('$click')).map(({ fields }) => fields.text)).toEqual(['Menu'])
  expect((await stored('ELE_BEHAVIOR')).map(({ innerText }) => innerText)).toEqual(['Menu'])
})

test('a route that only one client seals is sealed for both', async () => {
  startMonitor()
  startTracker({ sealedRoutes: ['/honest'] })
  await pastStartUp()
  go('/honest')
  go('/news')
  await carryOn()
  expect(await stored('JS_ERROR')).toEqual([])
})

test('after an ordinary private route, reporting goes on', async () => {
  start({ privateRoutes: ['/honest'] })
  await pastStartUp()
  go('/honest')
  await clock.advance(3000)
  go('/news')
  await clock.advance(3000)
  expect(await stored('CUSTOMER_PV')).toMatchObject([{ loadType: 'route', referrer: '' }])
})
