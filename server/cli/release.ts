import { Command, InvalidArgumentError } from 'commander'
import { ISSUE_WORDS } from '../../protocol/issueText.js'
import { oneLine } from '../../protocol/markdown.js'
import { cleanProjectId } from '../../protocol/projectId.js'
import { valueText } from '../../protocol/questionText.js'
import { RANGE_PRESETS } from '../../protocol/ranges.js'
import type { VitalName } from '../../protocol/records.js'
import { RELEASE_SESSIONS_MIN } from '../../protocol/releaseOutcome.js'
import { releaseHeadline, RELEASE_WORDS } from '../../protocol/releaseText.js'
import { VITAL_NAMES } from '../../protocol/reports/monitoring.js'
import {
  FAILURE_KINDS,
  type ReleaseComparison,
  type ReleaseHealth,
  type ReleaseOutcome,
} from '../../protocol/reports/releases.js'
import { systemClock } from '../platform/clock.js'
import { dashboardLink } from '../platform/http/links.js'
import { tidy } from '../platform/http/typed.js'
import { readView, viewParams } from '../query/view.js'
import { checkDataExists, withServer, withServerOptions, type ServerOptions } from './connect.js'
import { flag, httpUrl, wholeNumber } from './options.js'
import { readServerNote } from './serverNote.js'

/** 1 is left for a check that could not be made, since that is what bad usage, a crash and npx itself exit with. */
const [PASSED, WORSE, TOO_FEW] = [0, 2, 3]

const EXIT_CODES: Record<ReleaseOutcome['verdict'], number> = {
  better: PASSED,
  unclear: PASSED,
  worse: WORSE,
  mixed: WORSE,
  tooFew: TOO_FEW,
  idle: TOO_FEW,
  alone: TOO_FEW,
  unknown: TOO_FEW,
}

const EXIT_HELP = `
Exit codes:
  ${PASSED}  not worse
  1  the check could not be made
  ${WORSE}  worse, in failures or in a Web Vital
  ${TOO_FEW}  too few sessions, an unknown version, or none to compare with`

interface CheckOptions extends ServerOptions {
  project: string
  against?: string
  filter?: object[]
  minSessions?: number
  publicUrl?: string
}

function versionName(typed: string): string {
  // An unset variable in a script would otherwise check whichever version is the newest.
  if (!typed.trim()) throw new InvalidArgumentError('Name a version.')
  return typed.trim()
}

function addFilter(typed: string, earlier: object[] = []): object[] {
  const [, by, not, value] = /^(.+?)([!！]?)[=＝](.*)$/s.exec(typed) ?? []
  if (!by) throw new InvalidArgumentError('Give a filter like env=production or browser!=Safari.')
  return [...earlier, { by, op: not ? 'isNot' : 'is', value }]
}

function figuresOf(comparison: ReleaseComparison, isJudged: boolean): string[] {
  const { current, previous, verdicts, vitalVerdicts } = comparison
  const releases = [current, previous].filter((release) => release !== null)
  const line = (label: string, figure: (release: ReleaseHealth) => string, verdict?: string): string =>
    `${label}: ${releases.map(figure).join(' against ')}${isJudged && verdict && verdict !== 'unclear' ? `, ${verdict}` : ''}`
  if (!current) return []
  const failures = FAILURE_KINDS.filter((kind) => kind === 'any' || releases.some(({ failed }) => failed[kind])).map(
    (kind) =>
      line(
        kind === 'any' ? RELEASE_WORDS.en.anyFailure : ISSUE_WORDS.en.kinds[kind],
        ({ failed, sessions }) =>
          `${valueText('failureRate', sessions ? failed[kind] / sessions : null, 'en')} (${failed[kind]} of ${sessions} sessions)`,
        verdicts?.[kind],
      ),
  )
  const vitals = VITAL_NAMES.filter((name) => releases.some((release) => release.vitals[name])).map((name) =>
    line(
      `${name} at p75`,
      ({ vitals: { [name]: own } }) =>
        `${valueText(`${name}.p75`, own?.p75 ?? null, 'en')} (${own?.samples ?? 0} measured)`,
      vitalVerdicts[name],
    ),
  )
  return [...failures, ...vitals]
}

/** A few very slow page views are enough for the screen to mark a Web Vital, but should not turn a rollout back. */
function restsOnFewViews({ current, previous, outcome }: ReleaseComparison): boolean {
  const isThin = (name: VitalName): boolean =>
    [current, previous].some((each) => (each?.vitals[name]?.samples ?? 0) < RELEASE_SESSIONS_MIN)
  const thin: string[] = VITAL_NAMES.filter(isThin)
  return outcome.verdict === 'mixed' && outcome.worse.every((name) => thin.includes(name))
}

async function check(release: string, options: CheckOptions): Promise<void> {
  const { project, against, minSessions = 0 } = options
  if (against && tidy(against) === tidy(release)) throw new Error('--against must name another version.')
  checkDataExists(options)
  const view = readView(project, { ...options, filters: options.filter }, systemClock.now())
  const query = { ...viewParams(view), release, ...(against && { against }) }
  const comparison = await withServer(options, async ({ call, origin }) => {
    const path = `/projects/${encodeURIComponent(project)}/reports/releaseComparison`
    const reply = await call('GET', `${path}?${new URLSearchParams(query).toString()}`)
    const body = (await reply.json().catch(() => undefined)) as ReleaseComparison | undefined
    if (!body?.outcome) throw new Error(`${origin} gave no verdict. Is it Watchpost, and as new as this command?`)
    return body
  })

  const { current, previous, outcome } = comparison
  const isEarly = current && previous && Math.min(current.sessions, previous.sessions) < minSessions
  const isThin = restsOnFewViews(comparison)
  const headline = isEarly
    ? RELEASE_WORDS.en.tooFew(current.version, previous.version, minSessions)
    : releaseHeadline(comparison, query, 'en') + (isThin ? `, but on under ${RELEASE_SESSIONS_MIN} page views` : '')
  const address = options.publicUrl ?? options.url ?? readServerNote(options.data)?.origin ?? ''
  // Anyone can send a version's name, and a CI log obeys some lines.
  console.log(`Release check: ${oneLine(headline)}.`)
  if (options.filter) console.log('  Only what passes --filter is counted, and its values must match in case.')
  for (const line of figuresOf(comparison, !isEarly)) console.log(`  ${line}`)
  console.log(dashboardLink(address, 'releases', query))
  process.exitCode = isEarly || isThin ? TOO_FEW : EXIT_CODES[outcome.verdict]
}

export function releaseCommand(): Command {
  const command = new Command('release').description('judge releases')
  withServerOptions(command.command('check'))
    .description('compare a version with the one before it, as the Releases screen does')
    .argument('<version>', 'the version that the agent reports', versionName)
    .addOption(flag('--project <id>', 'the project').argParser(cleanProjectId).makeOptionMandatory())
    .option('--against <version>', 'compare with this version instead', versionName)
    .option('--range <name>', `${RANGE_PRESETS.join(', ')} (default: 24h)`)
    .option('--from <time>', 'instead of a range, like 2026-03-01T14:00 or epoch milliseconds')
    .option('--to <time>', 'likewise (default: now)')
    .option('--tz <zone>', 'for days and times, like Asia/Shanghai (default: UTC)')
    .option('--filter <name=value>', 'like env=production or browser!=Safari; may be repeated', addFilter)
    .option('--bots', 'count bots too')
    .option('--min-sessions <number>', 'give no verdict until each version has this many', wholeNumber(1e9))
    .addOption(flag('--public-url <url>', 'the address for the link, if people use another').argParser(httpUrl))
    .addHelpText('after', EXIT_HELP)
    .action(check)
  return command
}
