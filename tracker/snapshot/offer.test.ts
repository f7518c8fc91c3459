import { expect, test, vi } from 'vitest'
import { clock, platform, startTracker, transport } from '../../tests/clients/dom.js'
import { startOffers } from './offer.js'

const uploads = () => transport.requests.filter(({ path }) => path.endsWith('/snapshot/upload'))

/** Runs until the first view has been offered, and answered so. */
async function offer(wanted: boolean) {
  const { post } = transport
  vi.spyOn(transport, 'post').mockImplementation(async (url, ...rest) => {
    const reply = await post(url, ...rest)
    return url.endsWith('/snapshot/offer') ? { ...reply, data: { wanted } } : reply
  })
  transport.tracker = { snapshots: 1 }
  Object.assign(platform.bundles, { snapshot: startOffers, capture: () => () => 'the page' })
  startTracker()
  await clock.advance(3000)
  expect(transport.requests.map(({ path }) => path)).toContain('/wfEvent/snapshot/offer')
}

test('rrweb is not fetched for a page that is not wanted', async () => {
  await offer(false)
  await clock.advance(10_000)
  expect([platform.loaded, uploads()]).toEqual([['snapshot'], []])
})

test('a wanted page is sent once it has been still for 500 ms', async () => {
  await offer(true)
  await clock.advance(499)
  expect(uploads()).toEqual([])
  await clock.advance(1)
  expect(JSON.parse(uploads()[0]!.body)).toMatchObject({ dom: 'the page', sessionId: expect.any(String) })
})

test('a page that keeps changing is sent after 3 s', async () => {
  await offer(true)
  for (const gap of [...Array(7).fill(400), 199]) {
    document.body.append('tick')
    await Promise.resolve()
    await clock.advance(gap)
  }
  expect(uploads()).toEqual([])
  await clock.advance(1)
  expect(uploads()).toHaveLength(1)
})
