import { expect, onTestFinished, test } from 'vitest'
import { DAY_MS, MINUTE_MS } from '../../../protocol/limits.js'
import { startApp } from '../../../tests/support/app.js'
import { readLedger } from './ledger.js'
import { people } from './people.js'
import { tableOf } from './tables.js'
import { createUpkeep, UPKEEP_MS } from './upkeep.js'

async function start(backgroundWork: boolean) {
  const t = await startApp({ settings: { backgroundWork } })
  onTestFinished(() => t.stop())
  const project = await t.newProject()
  const view = (daysAgo = 0) => ({ type: 'CUSTOMER_PV', happenTime: t.clock.now() - daysAgo * DAY_MS })
  const builds = async () => [...(await readLedger(t.store)).usable.values()].map(({ id }) => id)
  return { t, project, view, builds, upkeep: createUpkeep(t.store, t.clock) }
}

// A cluster keeps no summaries.
const onOneServer = test.skipIf(process.env.WATCHPOST_TEST_DRIVER === 'cluster')

onOneServer('the server builds the days that lack a summary by itself, and Status shows how far it is', async () => {
  const { t, project, view } = await start(true)
  await t.upload(project, [view(0), view(2), view(4)])
  const progress = async () => (await t.api('/status')).store.summaries
  await t.clock.advance(UPKEEP_MS - 1)
  expect(await progress()).toEqual({ days: 3, done: 0 })
  const metrics = await t.app.inject({ url: '/metrics', headers: await t.signIn('admin') })
  expect(metrics.body).toContain('\nwatchpost_summary_days_missing 3\n')
  await t.clock.advance(1)
  expect(await progress()).toEqual({ days: 3, done: 3 })
  expect(t.logged).toEqual([])
})

onOneServer('a day is built again when it has changed and its build is five minutes old', async () => {
  const { t, project, view, builds, upkeep } = await start(false)
  await t.upload(project, [view()])
  await upkeep.run()
  const first = await builds()
  await t.upload(project, [view()])
  await t.clock.jump(5 * MINUTE_MS - 1).then(upkeep.run)
  expect(await builds()).toEqual(first)
  await t.clock.jump(1).then(upkeep.run)
  const second = await builds()
  expect(second).not.toEqual(first)

  await t.clock.jump(60 * MINUTE_MS).then(upkeep.run)
  expect((await readLedger(t.store)).all.map(({ id }) => id)).toEqual(second)
})

onOneServer('a day is built again at once when it has grown by 20,000 records', async () => {
  const { t, project, view, builds, upkeep } = await start(false)
  await t.upload(project, [view()])
  await upkeep.run()
  const first = await builds()
  await t.store.run(
    `INSERT INTO records (project, type, id, time) SELECT {project:String}, 'CUS_LEAVE', toString(number), {now:Int64}
     FROM numbers(19999)`,
    { project, now: t.clock.now() },
  )
  await upkeep.run()
  expect(await builds()).toEqual(first)
  await t.upload(project, [view()])
  await upkeep.run()
  expect(await builds()).not.toEqual(first)
})

onOneServer('no summary holds a name once its erasure has answered', async () => {
  const { t, project, view, upkeep } = await start(false)
  await t.upload(project, [view(1)], { userId: 'ann', nickname: 'Ann Quokka', customerKey: 'hers' })
  await t.upload(project, [view(4)], { userId: 'bob', nickname: 'Bob Wombat', customerKey: 'his' })
  await upkeep.run()
  const names = async () =>
    (await t.store.rows<any>(`SELECT nickname FROM ${tableOf(people)}`)).map((row) => row.nickname)
  expect((await names()).sort()).toEqual(['Ann Quokka', 'Bob Wombat'])
  await t.api(`/projects/${project}/erasures`, { user: 'ann' })
  expect(await names()).toEqual(['Bob Wombat'])
})
