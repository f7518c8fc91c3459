/**
 * What an issue cost. For each session that met it, the page view in which it first did is compared with like views of
 * sessions that had not met it by then. `impact.ts` counts those. Views are alike when they:
 * - are of the same page, and are likewise the session's first view, its first of that page, or a later one;
 * - are on the same kind of device, system and browser or, if those are too few, on the same kind of device;
 * - got as far within the page, as `outlines.ts` judges it;
 * - both stayed blank or both did not, unless the issue itself comes with blank pages.
 *
 * The loss is the number of hit sessions that would have converted at the others' rate, less the number that did. Its
 * value is the loss times the others' mean value of a conversion. The interval is a normal approximation.
 * An error that only keen visitors can meet looks helpful, unless a click, an event or a call marks that step.
 * tests/explore/simulations.test.ts checks how often the interval holds a planted loss.
 */
import type { IssueImpact } from '../../../protocol/issues.js'

/** With fewer of these there is no estimate. */
export const HIT_SESSIONS_MIN = 20
const OTHERS_CONVERTED_MIN = 5
const MATCHED_SHARE_MIN = 0.5

/** The other views of a group must be this many, and this share of its hit ones, to be compared with. */
const LIKE_VIEWS_MIN = 5
const LIKE_SHARE_MIN = 0.1

/** For an interval of 95%. */
const Z = 1.96

export interface Tally {
  views: number
  /** Those whose sessions converted, and what they were worth. */
  converted: number
  worth: number
}

/** Views that got as far as each other, on one kind of device. */
export interface LikeViews {
  /** The same for those that differ only in their system and browser. */
  kin: string
  hit: Tally
  others: Tally
}

export const NO_VIEWS: Tally = { views: 0, converted: 0, worth: 0 }

export function added(a: Tally, b: Tally, times = 1): Tally {
  return {
    views: a.views + times * b.views,
    converted: a.converted + times * b.converted,
    worth: a.worth + times * b.worth,
  }
}

type Pair = Pick<LikeViews, 'hit' | 'others'>

const isEnough = ({ hit, others }: Pair): boolean =>
  others.views >= Math.max(LIKE_VIEWS_MIN, LIKE_SHARE_MIN * hit.views)

/** An issue may strike nearly everyone with some browser. Those are compared with the other browsers of their kin. */
function matched(groups: LikeViews[]): Pair[] {
  const kins = new Map<string, Pair>()
  for (const group of groups) {
    const { hit, others } = kins.get(group.kin) ?? { hit: NO_VIEWS, others: NO_VIEWS }
    kins.set(group.kin, { hit: isEnough(group) ? hit : added(hit, group.hit), others: added(others, group.others) })
  }
  return [...groups, ...kins.values()].filter((pair) => pair.hit.views && isEnough(pair))
}

/** Never zero, which a few views that all fared alike would otherwise claim. */
function varianceOf({ views, converted }: Tally): number {
  const rate = (converted + 0.5) / (views + 1)
  return rate * (1 - rate)
}

/** `sessions` is how many met the issue in all. Null with too little data. */
export function lossOf(groups: LikeViews[], sessions: number, hasWorth: boolean): IssueImpact | null {
  const pairs = matched(groups)
  const sum = (of: (pair: Pair) => number): number => pairs.reduce((total, pair) => total + of(pair), 0)
  const hit = pairs.reduce((total, pair) => added(total, pair.hit), NO_VIEWS)
  const kinsUsed = new Set(groups.filter((group) => group.hit.views && !isEnough(group)).map(({ kin }) => kin))
  const others = groups
    .filter((group) => group.hit.views || kinsUsed.has(group.kin))
    .reduce((total, group) => added(total, group.others), NO_VIEWS)
  if (hit.views < Math.max(HIT_SESSIONS_MIN, MATCHED_SHARE_MIN * sessions)) return null
  if (others.converted < OTHERS_CONVERTED_MIN) return null

  const expected = sum((pair) => (pair.hit.views * pair.others.converted) / pair.others.views)
  // Luck among the hit sessions, taken at the rate of theirs or of the others, whichever leaves more room, and among the others.
  const variance =
    Math.max(
      hit.views * varianceOf(hit),
      sum((pair) => pair.hit.views * varianceOf(pair.others)),
    ) + sum((pair) => (pair.hit.views ** 2 * varianceOf(pair.others)) / pair.others.views)
  const lost = expected - hit.converted
  const margin = Z * Math.sqrt(variance)
  const estimate = {
    lost,
    low: Math.max(lost - margin, -hit.converted),
    high: Math.min(lost + margin, hit.views - hit.converted),
  }
  const each = expected ? sum((pair) => (pair.hit.views * pair.others.worth) / pair.others.views) / expected : 0
  return {
    ...estimate,
    value: hasWorth ? { lost: lost * each, low: estimate.low * each, high: estimate.high * each } : undefined,
    hit: { sessions: hit.views, converted: hit.converted },
    others: { views: others.views, rate: expected / hit.views },
    unmatched: Math.max(0, sessions - hit.views),
  }
}
