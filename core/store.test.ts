import { expect, test, vi } from 'vitest'
import * as monitor from '../sdk/entries/index.js'
import { MINUTE, clock, platform, startMonitor, stored } from '../tests/clients/dom.js'

const SHARED = { cookieDomain: 'shop.test' }

/** Visits one page, and gives its view. Each subdomain has storage of its own. */
async function visit(options: object, { isOtherSubdomain = false } = {}) {
  if (isOtherSubdomain) [platform.stored, platform.storedInTab].forEach((values) => values.clear())
  startMonitor(options)
  const view = (await stored('CUSTOMER_PV')).at(-1)
  monitor.stop()
  return view
}

test('without `cookieDomain`, no cookie is set and another subdomain has another visitor', async () => {
  const first = await visit({})
  expect(platform.storedInCookies.size).toBe(0)
  expect((await visit({}, { isOtherSubdomain: true })).customerKey).not.toBe(first.customerKey)
})

test.each([
  [20 * MINUTE - 1, true],
  [20 * MINUTE, false],
])(
  'with it, %i ms later on another subdomain, visitor and user are the same, and the session: %s',
  async (ms, isSame) => {
    const { customerKey, sessionId } = await visit({ ...SHARED, user: { userId: 'ann' } })
    await clock.advance(ms)
    const next = await visit(SHARED, { isOtherSubdomain: true })
    expect(next).toMatchObject({ customerKey, userId: 'ann', newStatus: isSame ? 'new' : 'returning' })
    expect(next.sessionId === sessionId).toBe(isSame)
  },
)

test('a visitor from before the option was set keeps their key', async () => {
  const { customerKey } = await visit({})
  await visit(SHARED)
  expect(await visit(SHARED, { isOtherSubdomain: true })).toMatchObject({ customerKey })
})

test('where the browser refuses the cookie, local storage is used, and `debug` says so', async () => {
  platform.cookies = () => ({ getItem: () => '', setItem() {}, removeItem() {} })
  const warn = vi.spyOn(console, 'warn').mockImplementation(() => {})
  const { customerKey } = await visit({ ...SHARED, debug: true })
  expect(await visit(SHARED)).toMatchObject({ customerKey })
  expect(warn).toHaveBeenCalledWith('Watchpost:', 'The browser refused a cookie for shop.test.')
})

test('no cookie is set before consent, and withdrawing it deletes them', async () => {
  startMonitor({ ...SHARED, waitForConsent: true, user: { userId: 'ann' } })
  expect(platform.storedInCookies.size).toBe(0)
  monitor.setConsent(true)
  expect([...platform.storedInCookies.keys()].map((key) => key.split(':')[2]).sort()).toEqual([
    'session',
    'user',
    'viewed',
    'visitor',
  ])
  monitor.setConsent(false)
  expect(platform.storedInCookies.size).toBe(0)
})
