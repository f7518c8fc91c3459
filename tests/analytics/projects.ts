/** Small projects with a few written-out visits, on one server for the whole test file. */
import { afterAll, beforeAll, expect } from 'vitest'
import { createUpkeep, summaryProgress } from '../../server/query/summaries/upkeep.js'
import { startApp, type TestApp } from '../support/app.js'
import { fakeClock } from '../support/clock.js'
import { HOUR, MINUTE, NOW } from './world.js'

export const SHOP = 'https://shop.example.com'

let count = 0

/** Each comes a moment after the one that was made before it. */
export const view = (who: string, address: string, rest = {}) => ({
  type: 'CUSTOMER_PV',
  pageKey: `p${count++}`,
  completeUrl: SHOP + address,
  customerKey: who,
  sessionId: `s-${who}`,
  happenTime: NOW - HOUR + count,
  ...rest,
})

/** A tracker's event in the same view. */
export const during = (of: ReturnType<typeof view>, pointId: string, fields = {}, rest = {}) => ({
  ...of,
  type: 'EVENT',
  pointId,
  fields,
  ...rest,
})

export const pages = (...values: string[]) => values.map((value) => ({ kind: 'page', value }))

export const column = (rows: any[], key: string, figure: string) =>
  Object.fromEntries(rows.map((row) => [row[key], row[figure]]))

export function useProjects() {
  let server: TestApp
  beforeAll(async () => {
    server = await startApp({ clock: fakeClock(NOW) })
  })
  afterAll(() => server.stop())
  let builds = 0

  return async (records: object[], settings = {}) => {
    const id = await server.newProject(settings)
    if (records.length) await server.upload(id, records)
    const report = (name: string, params = {}) => server.report(id, name, params)
    return {
      id,
      server,
      report,
      upload: (more: object[], head = {}) => server.upload(id, more, head),
      records: (params = {}) => server.records(id, params),
      change: (change: object) => server.api(`/projects/${id}`, change, 'PATCH'),
      /** The visitors at each step. */
      async funnel(steps: object[]): Promise<number[]> {
        const results = await report('funnel', { steps: JSON.stringify(steps), windowMs: HOUR })
        return results.map(({ visitors }: any) => visitors)
      },
      /** Builds the summaries, at a time when any earlier build is due. */
      async summarize() {
        // A cluster keeps no summaries.
        if (server.store.cluster) return
        await createUpkeep(server.store, fakeClock(NOW + ++builds * 10 * MINUTE)).run()
        expect(await summaryProgress(server.store)).toEqual({ days: 1, done: 1 })
      },
    }
  }
}
