/** Whether two releases differ by more than chance would explain. */
import type { VitalName } from '../../../protocol/records.js'
import { VITAL_LIMITS, VITAL_NAMES } from '../../../protocol/reports/monitoring.js'
import {
  FAILURE_KINDS,
  type FailureKind,
  type ReleaseComparison,
  type ReleaseHealth,
  type Verdict,
} from '../../../protocol/reports/releases.js'
import { errorOfGap, type Share } from '../../query/chance.js'

/** In standard errors. Chance gives a gap this wide about one time in twenty. */
const FAILURE_Z = 1.96
/** One time in a hundred, since any of five vitals can fail a release. */
const VITAL_Z = 2.58
/** The least share by which a vital's p75 must move. */
const NOTICEABLE_CHANGE = 0.1

function verdictOf(now: Share, before: Share, clearZ: number): Verdict {
  const z = (now[0] / now[1] - before[0] / before[1]) / errorOfGap(now, before)
  return z > clearZ ? 'worse' : z < -clearZ ? 'better' : 'unclear'
}

export function failureVerdicts(current: ReleaseHealth, previous: ReleaseHealth): Record<FailureKind, Verdict> {
  const judge = (kind: FailureKind): Verdict =>
    verdictOf([current.failed[kind], current.sessions], [previous.failed[kind], previous.sessions], FAILURE_Z)
  return Object.fromEntries(FAILURE_KINDS.map((kind) => [kind, judge(kind)])) as Record<FailureKind, Verdict>
}

export interface MeasuredRelease extends Pick<ReleaseHealth, 'sessions' | 'vitals'> {
  viewsAbove(name: VitalName, value: number): Promise<number>
}

/** The views of one session have the same device and network, so together they are only one piece of evidence. */
async function shareAbove(release: MeasuredRelease, name: VitalName, value: number): Promise<Share> {
  const { samples } = release.vitals[name]!
  const evidence = Math.min(samples, release.sessions)
  return [((await release.viewsAbove(name, value)) / samples) * evidence, evidence]
}

/** Compares the shares of views above the midpoint of the two p75s, which assumes nothing of how the values spread. */
async function vitalVerdict(name: VitalName, current: MeasuredRelease, previous: MeasuredRelease): Promise<Verdict> {
  const [now, before] = [current.vitals[name]!.p75, previous.vitals[name]!.p75]
  // Near nought, even a large share is nothing that a visitor would notice.
  if (Math.abs(now - before) < NOTICEABLE_CHANGE * Math.max(before, VITAL_LIMITS[name].good / 5)) return 'unclear'
  const midpoint = (now + before) / 2
  const shares = await Promise.all([shareAbove(current, name, midpoint), shareAbove(previous, name, midpoint)])
  return verdictOf(...shares, VITAL_Z)
}

export async function vitalVerdicts(
  current: MeasuredRelease,
  previous: MeasuredRelease,
): Promise<ReleaseComparison['vitalVerdicts']> {
  const inBoth = VITAL_NAMES.filter((name) => current.vitals[name] && previous.vitals[name])
  return Object.fromEntries(
    await Promise.all(inBoth.map(async (name) => [name, await vitalVerdict(name, current, previous)] as const)),
  )
}
