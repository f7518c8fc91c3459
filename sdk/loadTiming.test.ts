import { expect, test, vi } from 'vitest'
import { setHidden, startMonitor, stored } from '../tests/clients/dom.js'
import { timingFields } from './loadTiming.js'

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

function start(navigation: object = NAVIGATION) {
  vi.spyOn(performance, 'getEntriesByType').mockImplementation((type) =>
    type === 'navigation' ? [navigation as never] : [],
  )
  startMonitor()
}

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

test('a tab opened in the background reports no load timing', async () => {
  setHidden(true)
  start({ ...NAVIGATION, responseStart: 0 })
  setHidden(false)
  expect(await stored('PAGE_LOAD')).toEqual([])
})
