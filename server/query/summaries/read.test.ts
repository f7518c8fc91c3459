import { expect, onTestFinished, test } from 'vitest'
import { DAY_MS } from '../../../protocol/limits.js'
import { startApp } from '../../../tests/support/app.js'
import { UNITS_MAX } from './exceptions.js'
import { createUpkeep } from './upkeep.js'

test('reports answer when as many sessions as can be listed have come since the build', async () => {
  const t = await startApp({ settings: { backgroundWork: false } })
  onTestFinished(() => t.stop())
  const project = await t.newProject()
  const time = t.clock.now() - DAY_MS / 2
  await t.upload(project, [{ type: 'CUSTOMER_PV', happenTime: time }])
  await createUpkeep(t.store, t.clock).run()
  await t.store.run(
    `INSERT INTO records (project, type, id, visitor, session, page_key, page, time)
     SELECT {project:String}, 'CUSTOMER_PV', toString(number) AS id, id, id, id, '/late', {time:Int64} FROM numbers(${UNITS_MAX})`,
    { project, time },
  )
  const report = (name: string) => t.api(`/projects/${project}/reports/${name}`)
  expect((await report('traffic?page=/late&breakdowns=entry')).totals.sessions).toBe(UNITS_MAX)
  expect((await report('trafficPages'))[0]).toMatchObject({ page: '/late', views: UNITS_MAX })
})
