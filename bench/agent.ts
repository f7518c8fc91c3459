// Usage: npm run bench -- agent [--rounds 5]. What the clients cost a page, beside Grafana Faro. docs/performance.md has the method.
import { readFileSync } from 'node:fs'
import { parseArgs } from 'node:util'
import { gzipSync } from 'node:zlib'
import { launchChromium } from '../tests/support/browser.js'
import { startFaro, startWatchpost } from './agent/contenders.js'
import { measureVisit, WORKLOAD } from './agent/visit.js'
import { describeMachine, median } from './measure.js'

const { values } = parseArgs({ options: { rounds: { type: 'string', default: '5' } } })
const rounds = Number(values.rounds)
if (!Number.isInteger(rounds) || rounds < 1)
  throw new Error(`--rounds takes a whole number from 1, not ${values.rounds}`)

const browser = await launchChromium()
console.log(`Chromium ${browser.version()}, ${describeMachine()}`)

const SCRIPTS = ['monitor.js', 'later.js', 'tracker.js', 'pointer.js', 'watchpost.js']
console.table(
  SCRIPTS.map((script) => ({
    script,
    'gzipped bytes': gzipSync(readFileSync(new URL(`../dist/sdk/${script}`, import.meta.url)), { level: 9 }).length,
  })),
)

const contenders = {
  Watchpost: await startWatchpost(),
  Faro: await startFaro({ gzip: false }),
  'Faro with gzip': await startFaro({ gzip: true }),
}
const alone = []
const visits = Object.fromEntries(Object.keys(contenders).map((name) => [name, []]))
for (let round = 0; round < rounds; round++) {
  alone.push(await measureVisit(browser))
  for (const [name, contender] of Object.entries(contenders)) visits[name].push(await measureVisit(browser, contender))
}
await browser.close()
for (const contender of Object.values(contenders)) await contender.stop()

const rows = Object.keys(alone[0]).map((figure) => {
  const of = (some) => median(some.map((visit) => visit[figure]))
  const added = Object.fromEntries(Object.entries(visits).map(([name, its]) => [name, Math.round(of(its) - of(alone))]))
  return [figure, { ...added, 'Watchpost / Faro': Number((added.Watchpost / added.Faro).toFixed(2)) }]
})
console.log(`The median of ${rounds} visits, less that of the page alone. The workload:`, WORKLOAD)
console.table(Object.fromEntries(rows))

// An agent that drops errors would look cheap.
if (Object.values(visits).some((its) => its.some((visit) => visit['Errors that arrived'] < WORKLOAD.errors))) {
  console.error('Some errors did not arrive, so the times are not those of the same work.')
  process.exitCode = 1
}
