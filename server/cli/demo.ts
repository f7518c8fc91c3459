import { Command, Option } from 'commander'
import { DAY_MS, RECORD_MAX_AGE_MS } from '../../protocol/limits.js'
import { cleanProjectId } from '../../protocol/projectId.js'
import { systemClock } from '../platform/clock.js'
import { collectorOf } from './demo/collector.js'
import { fillSample, SAMPLE_DEFAULTS } from './demo/fill.js'
import { withServer, withServerOptions, type ServerOptions } from './connect.js'
import { wholeNumber } from './options.js'
import { progressBar } from './progress.js'
import { readServerNote } from './serverNote.js'

interface DemoOptions extends ServerOptions {
  project: string
  days: number
  visitors: number
}

const VISITORS_MAX = 20_000
const DAYS_MAX = RECORD_MAX_AGE_MS / DAY_MS - 1

async function demo(options: DemoOptions): Promise<void> {
  const { project, days, visitors: visitorsPerDay } = options
  const { visits, records, refused, toppedUp } = await withServer(options, (server) =>
    fillSample(collectorOf(server, project), {
      projectId: project,
      days,
      visitorsPerDay,
      now: systemClock.now(),
      onProgress: progressBar('Sample traffic', 1),
    }),
  )
  const count = (value: number): string => value.toLocaleString('en')
  console.log(`Sent ${count(records)} sample records of ${count(visits)} visits to the project ${project}.`)
  if (toppedUp) console.log('Those that it already held were not stored again.')
  if (refused) console.log(`${count(refused)} more were refused. The project's set-up page says why.`)

  const origin = options.url ?? readServerNote(options.data)?.origin
  const path = `/admin/?project=${project}&range=7d`
  console.log(
    origin ? `Open ${origin}${path}` : `Start the server (npm start, or npx watchpost serve) and open ${path}`,
  )
}

export function demoCommand(): Command {
  const { projectId, days, visitorsPerDay } = SAMPLE_DEFAULTS
  return withServerOptions(new Command('demo'))
    .description('fill a sample project with a month of generated traffic and faults')
    .addOption(new Option('--project <id>', 'the sample project').argParser(cleanProjectId).default(projectId))
    .addOption(new Option('--days <number>', 'days of traffic').argParser(wholeNumber(DAYS_MAX)).default(days))
    .addOption(
      new Option('--visitors <number>', 'new visitors a day')
        .argParser(wholeNumber(VISITORS_MAX))
        .default(visitorsPerDay),
    )
    .action(demo)
}
