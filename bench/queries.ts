// Every screen over a month of 2 and of 20 million records, at rest and during ingest.
// Usage: npm run bench -- queries [--millions 2,20] [--data FOLDER]. A named folder is kept, to be used again.
import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { parseArgs } from 'node:util'
import { DAY_MS } from '../protocol/limits.js'
import { serve, type Served } from '../tests/support/serve.js'
import { MB, describeMachine, median, withPeakMemory } from './measure.js'
import { PROJECT, fillMonth } from './month.js'
import { compareWithRawScan } from './rawScan.js'
import { screensOf } from './screens.js'
import { sampleBatches, sendAll, signatureOf, toRequests } from './uploads.js'

const RUNS = 3
/** Over a hundred times the average rate of a month of 20 million. */
const INGEST = { recordsPerSecond: 1000, maxSeconds: 180 }

const { values: options } = parseArgs({
  options: { millions: { type: 'string', default: '2,20' }, data: { type: 'string' } },
})

async function timeScreens(server: Served, range: () => string): Promise<Record<string, number>> {
  const medians: Record<string, number> = {}
  for (const [screen, paths] of Object.entries(await screensOf(server, range()))) {
    const times = []
    for (let run = 0; run < RUNS; run++) {
      const query = range()
      const began = performance.now()
      await Promise.all(
        paths.map((path) => server.api(`/projects/${PROJECT}/${path}${path.includes('?') ? '&' : '?'}${query}`)),
      )
      times.push(performance.now() - began)
    }
    medians[screen] = Math.round(median(times))
  }
  return medians
}

async function duringIngest<Result>(server: Served, work: () => Promise<Result>): Promise<Result> {
  const batches = sampleBatches(INGEST.recordsPerSecond * INGEST.maxSeconds)
  const perSecond = Math.ceil(batches.length / INGEST.maxSeconds)
  const signature = await signatureOf(server.origin, PROJECT)
  let done = false
  async function feed(): Promise<void> {
    while (!done && batches.length) {
      const requests = toRequests(batches.splice(0, perSecond), PROJECT, signature)
      const [{ statuses }] = await Promise.all([sendAll(server.origin, requests, perSecond, 1000), sleep(1000)])
      if (statuses[200] !== requests.length) throw new Error(`Uploads were refused: ${JSON.stringify(statuses)}`)
    }
    if (!done) console.log('The uploads ran out before the last screens were timed.')
  }
  return (await Promise.all([work().finally(() => (done = true)), feed()]))[0]
}

const folder = options.data ?? mkdtempSync(join(tmpdir(), 'watchpost-bench-'))
try {
  console.log(`Queries on ${describeMachine()}`)
  for (const millions of options.millions.split(',').map(Number)) {
    const { to } = await fillMonth(folder, millions * 1e6)
    // No two runs ask for the same range, so that none is answered from the store's caches.
    let asked = 0
    const range = () => ({ from: to - 30 * DAY_MS + ++asked, to, tz: 'Asia/Shanghai', bots: false })
    const query = () => new URLSearchParams(range() as any).toString()

    const beside = await compareWithRawScan(folder, range)
    const server = await serve({ data: folder, args: ['--no-site'] })
    try {
      const { rows, bytes } = (await server.api('/status')).store.disk.tables.find(
        ({ name }: any) => name === 'records',
      )
      const [[resting, busy], peak] = await withPeakMemory(server.pid, async () => [
        await timeScreens(server, query),
        await duringIngest(server, () => timeScreens(server, query)),
      ])
      console.log(
        `\n${rows.toLocaleString('en')} records, ${Math.round(bytes / rows)} bytes each, peak ${Math.round(peak / MB)} MB`,
      )
      console.table(
        Object.fromEntries(
          Object.keys(resting!).map((name) => [name, { ms: resting![name], 'during ingest': busy![name] }]),
        ),
      )
      console.table(beside)
    } finally {
      await server.stop()
    }
  }
} finally {
  if (!options.data) rmSync(folder, { recursive: true, force: true })
}
