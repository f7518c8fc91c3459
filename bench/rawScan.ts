import { deepStrictEqual } from 'node:assert'
import { openEmbedded } from '../server/platform/storage/embedded.js'
import { openStore, type Store } from '../server/platform/storage/store.js'
import { startApp } from '../tests/support/app.js'
import { median } from './measure.js'
import { PROJECT } from './month.js'

const SCREENS = {
  overview: ['overviewTotals', 'overviewTrend', 'overviewPages'],
  traffic: ['traffic', 'trafficTrend', 'trafficPages'],
}

/** The same store, but each query scans the records as they came: no sort key, no index, and no computed column. */
async function scanning(store: Store): Promise<Store> {
  const computed = await store.rows<{ name: string; type: string; expression: string }>(
    `SELECT name, type, default_expression AS expression FROM system.columns
     WHERE database = currentDatabase() AND table = 'records' AND default_kind = 'MATERIALIZED'`,
  )
  await store.run('DROP TABLE IF EXISTS raw SYNC')
  await store.run('CREATE TABLE raw CLONE AS records')
  await store.run(
    `ALTER TABLE raw ${computed.map(({ name }) => `DROP COLUMN ${name}`).join(', ')} SETTINGS mutations_sync = 1`,
  )
  await store.run(
    `ALTER TABLE raw ${computed.map(({ name, type, expression }) => `ADD COLUMN ${name} ${type} ALIAS ${expression}`).join(', ')}`,
  )
  const settings = 'use_primary_key = 0, use_skip_indexes = 0, use_query_condition_cache = 0, max_execution_time = 0'
  return {
    ...store,
    rows: (sql, ...rest) => store.rows(`${sql.replaceAll('FROM records', 'FROM raw')}\nSETTINGS ${settings}`, ...rest),
  }
}

/** Times overview and traffic beside a raw scan, and checks that both give the same answer. */
export async function compareWithRawScan(folder: string, range: () => Record<string, unknown>) {
  const store = await openStore(await openEmbedded(folder))
  const apps = [await startApp({ store }), await startApp({ store: await scanning(store) })]
  const results: Record<string, object> = {}
  for (const [screen, reports] of Object.entries(SCREENS)) {
    const times: [number[], number[]] = [[], []]
    for (let run = 0; run < 3; run++) {
      const scope = range()
      const answers = []
      for (const [i, app] of apps.entries()) {
        const began = performance.now()
        answers.push(await Promise.all(reports.map((name) => app.report(PROJECT, name, scope))))
        times[i]!.push(performance.now() - began)
      }
      deepStrictEqual(answers[0], answers[1])
    }
    const [ours, raw] = times.map((each) => Math.round(median(each))) as [number, number]
    results[screen] = { ms: ours, 'raw scan ms': raw, 'times faster': Number((raw / ours).toFixed(1)) }
  }
  for (const app of apps) await app.stop()
  await store.run('DROP TABLE raw SYNC')
  await store.close()
  return results
}
