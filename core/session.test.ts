import { expect, test } from 'vitest'
import { PAUSE_MS, VIEW_MERGE_MS } from '../protocol/clients.js'
import * as monitor from '../sdk/entries/index.js'
import { clock, pastStartUp, platform, startMonitor, startTracker, stored, transport } from '../tests/clients/dom.js'
import * as tracker from '../tracker/entries/index.js'

/** The users that each session's records name. */
async function usersBySession() {
  const sessions = new Map<string, Set<string>>()
  for (const { sessionId, userId } of await stored())
    sessions.set(sessionId, (sessions.get(sessionId) ?? new Set()).add(userId))
  return [...sessions.values()].map((users) => [...users].filter(Boolean))
}

async function actAs(userId: string | null) {
  monitor.setUser(userId === null ? null : { userId })
  monitor.captureError(new Error(`by ${userId}`))
  tracker.track('act')
  await clock.advance(3000)
}

test.each([
  [
    ['u1', 'u2'],
    [['u1'], ['u2']],
  ],
  [
    ['u1', null, 'u2'],
    [['u1'], ['u2']],
  ],
  [
    ['u1', 'u2', 'u1'],
    [['u1'], ['u2'], ['u1']],
  ],
  [[null, 'u1'], [['u1']]],
  [['u1', null, 'u1'], [['u1']]],
  [['u1', 'u1'], [['u1']]],
])('users %j in one tab make the sessions %j', async (users, sessions) => {
  startMonitor()
  startTracker()
  await clock.advance(3000)
  for (const user of users) await actAs(user)
  expect(await usersBySession()).toEqual(sessions)
  expect(await stored('CUSTOMER_PV')).toHaveLength(sessions.length)
})

test.each([
  [VIEW_MERGE_MS - 1, ['u1', 'u2']],
  [VIEW_MERGE_MS, ['u1', 'u1', 'u2']],
])('when the next page names another user after %i ms, the views are those of %j', async (ms, users) => {
  startMonitor({ user: { userId: 'u1' } })
  await clock.advance(3000)
  monitor.stop()
  startMonitor()
  await clock.advance(ms)
  monitor.setUser({ userId: 'u2' })
  await clock.advance(3000)
  expect((await stored('CUSTOMER_PV')).map(({ userId }) => userId)).toEqual(users)
  expect(await usersBySession()).toEqual([['u1'], ['u2']])
})

test('consent that is refused on a later page deletes what an earlier page stored', async () => {
  const open = () => [startMonitor, startTracker].forEach((start) => start({ waitForConsent: true }))
  open()
  for (const client of [monitor, tracker]) client.setConsent(true)
  await pastStartUp()
  transport.fail(503)
  transport.beaconLimit = 0
  await actAs('u1')
  for (const client of [monitor, tracker]) client.stop()
  expect(platform.stored.size).toBeGreaterThan(4)
  platform.stored.set('watchpost:monitor8:visitor', 'another project’s')

  transport.requests.length = 0
  open()
  for (const client of [monitor, tracker]) client.setConsent(false)
  await clock.advance(60_000)
  expect([[...platform.stored.keys()], transport.requests]).toEqual([['watchpost:monitor8:visitor'], []])
})

test('a page that hears that collection is off stops, until it asks again ten minutes later', async () => {
  startTracker()
  await pastStartUp()
  transport.settings.enabled = false
  transport.switches = { paused: true } as any
  tracker.track('first')
  await stored()
  transport.settings.enabled = true
  transport.switches = {}
  transport.requests.length = 0
  await clock.advance(PAUSE_MS - 1)
  tracker.track('paused')
  expect(await stored()).toEqual([])
  await clock.advance(1)
  tracker.track('again')
  expect((await stored()).map(({ pointId }) => pointId)).toContain('again')
})
