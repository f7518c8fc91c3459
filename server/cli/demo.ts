import { randomUUID } from 'node:crypto'
import { Command, Option } from 'commander'
import { DAY_MS, RECORD_MAX_AGE_MS } from '../../protocol/limits.js'
import { cleanProjectId } from '../../protocol/projectId.js'
import { createApp } from '../app.js'
import { systemClock } from '../clock.js'
import { collectorAt, inProcess, overHttp, type Collector } from '../demo/collector.js'
import { fillSample, SAMPLE_DEFAULTS } from '../demo/fill.js'
import { flag, httpUrl, openChosenStore, secretVariable, wholeNumber, withStoreOptions } from './options.js'
import type { StoreOptions } from './options.js'

interface DemoOptions extends StoreOptions {
  url?: string
  project: string
  days: number
  visitors: number
}

const BAR_WIDTH = 30
const VISITORS_MAX = 20_000
const DAYS_MAX = RECORD_MAX_AGE_MS / DAY_MS - 1
const TOKEN_HELP = "an admin's API token, made under Accounts in the dashboard"

/** A terminal gets one line, redrawn. A log gets a line for each fifth. */
function progressBar(): (share: number) => void {
  let shownFifths = -1
  return (share) => {
    const bar = '#'.repeat(Math.floor(share * BAR_WIDTH)).padEnd(BAR_WIDTH, '.')
    const line = `[${bar}] ${Math.floor(share * 100)}%`
    const fifths = Math.floor(share * 5)
    if (process.stdout.isTTY) process.stdout.write(`\r${line}${share === 1 ? '\n' : ''}`)
    else if (fifths > shownFifths) console.log(line)
    shownFifths = fifths
  }
}

async function fill(collector: Collector, { project, days, visitors, url }: DemoOptions): Promise<void> {
  const { visits, records, refused, toppedUp } = await fillSample(collector, {
    projectId: project,
    days,
    visitorsPerDay: visitors,
    now: systemClock.now(),
    onProgress: progressBar(),
  })
  const count = (value: number): string => value.toLocaleString('en')
  console.log(`Sent ${count(records)} sample records of ${count(visits)} visits to the project ${project}.`)
  if (toppedUp) console.log('Those that it already held were not stored again.')
  if (refused) console.log(`${count(refused)} more were refused. The project's set-up page says why.`)
  const path = `/admin/?project=${project}&range=30d`
  console.log(url ? `Open ${url}${path}` : `Start the server (npm start, or watchpost serve) and open ${path}`)
}

async function fillFolder(options: DemoOptions): Promise<void> {
  const store = await openChosenStore(options).catch((cause: Error) => {
    const command = 'WATCHPOST_API_TOKEN=TOKEN watchpost demo --url http://127.0.0.1:8710'
    const advice = `To fill a running server, give its address and ${TOKEN_HELP}:\n  ${command}`
    throw new Error(`${cause.message}\n${advice}`, { cause })
  })
  try {
    const apiToken = randomUUID()
    const app = await createApp({ store, settings: { apiToken, rateLimit: 0, site: false } })
    await fill(collectorAt(inProcess(app), apiToken), options).finally(() => app.close())
  } finally {
    await store.close()
  }
}

async function demo(options: DemoOptions): Promise<void> {
  if (!options.url) return fillFolder(options)
  const token = secretVariable('WATCHPOST_API_TOKEN')
  if (!token) throw new Error(`With --url, set WATCHPOST_API_TOKEN to ${TOKEN_HELP}.`)
  return fill(collectorAt(overHttp(options.url), token), options)
}

export function demoCommand(): Command {
  const { projectId, days, visitorsPerDay } = SAMPLE_DEFAULTS
  return withStoreOptions(new Command('demo'))
    .description('fill a sample project with a month of generated traffic and faults')
    .addOption(flag('--url <url>', 'a running server to fill, with WATCHPOST_API_TOKEN').argParser(httpUrl))
    .addOption(new Option('--project <id>', 'the sample project').argParser(cleanProjectId).default(projectId))
    .addOption(new Option('--days <number>', 'days of traffic').argParser(wholeNumber(DAYS_MAX)).default(days))
    .addOption(
      new Option('--visitors <number>', 'new visitors a day')
        .argParser(wholeNumber(VISITORS_MAX))
        .default(visitorsPerDay),
    )
    .action(demo)
}
