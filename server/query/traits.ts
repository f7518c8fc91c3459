/**
 * Which of their traits set the hit sessions apart from the others. A trait is named when its gap is large and a G-test
 * finds it beyond chance, after a Bonferroni correction for the number of values that were tried. It must also pass
 * that test among sessions that are alike in the traits named before it, so Shenzhen is left out when it only repeats
 * Guangdong. A second trait is joined to the first, as in "WeChat and iOS", when nearly all of the hit sessions have
 * both and the pair tells them apart better.
 * tests/explore/simulations.test.ts checks how often a planted cause is found, and how often chance is named.
 */
import { DIMENSION_NAMES, isTag, RECORD_DIMENSIONS } from '../../protocol/reports/dimensions.js'
import type { AnyDimension, Dimension } from '../../protocol/reports/dimensions.js'
import { SESSIONS_TO_TELL, type Trait, type TraitShares } from '../../protocol/reports/explore.js'
import { append } from '../platform/lists.js'

/** A trait is named only if its share is this much above the others' and its odds are this many times theirs. */
const GAP_MIN = 0.1
const ODDS_MIN = 2
const TRAITS_MAX = 4
/** The chance, at most, of naming anything when nothing differs. The bound that is used makes it several times less. */
const FALSE_ALARMS = 0.05
/** A second trait narrows the first if this share of the hit sessions with the first have it too. */
const NARROWS_FROM = 0.85

export interface Candidate {
  by: AnyDimension
  value: string
}

/** Sessions that are alike. Only those of one stratum are compared. */
export interface Alike {
  stratum: number
  isHit: number
  /** Only for those that are hit. */
  visitor: string
  sessions: number
  traits: Candidate[]
}

/** For each group of alike sessions, 1 if it has a trait. */
type Flags = Uint8Array

interface Finding {
  share: number
  baseline: number
  /** The log of how much likelier the counts are if the trait matters than if it does not. */
  evidence: number
}

interface Table {
  hit: number
  others: number
  hitWith: number
  othersWith: number
}

function tablesOf(groups: Alike[], strata: number[], flags: Flags): Table[] {
  const tables: Table[] = []
  groups.forEach(({ isHit, sessions }, i) => {
    const table = (tables[strata[i]!] ??= { hit: 0, others: 0, hitWith: 0, othersWith: 0 })
    if (isHit) {
      table.hit += sessions
      table.hitWith += sessions * flags[i]!
    } else {
      table.others += sessions
      table.othersWith += sessions * flags[i]!
    }
  })
  return tables.filter(({ hit, others }) => hit && others)
}

const sum = <Item>(items: Item[], of: (item: Item) => number): number => items.reduce((all, item) => all + of(item), 0)

/** A G-test with a correction for continuity, on the counts that each stratum leads one to expect. */
function evidenceIn(all: Table[]): number {
  const shareIn = (table: Table): number => (table.hitWith + table.othersWith) / (table.hit + table.others)
  const tables = all.filter((table) => shareIn(table) > 0 && shareIn(table) < 1)
  const [hitWith, othersWith] = [
    sum(tables, (table) => table.hit * shareIn(table)),
    sum(tables, (table) => table.others * shareIn(table)),
  ]
  const excess = sum(tables, (table) => table.hitWith) - hitWith - 0.5
  if (excess <= 0) return 0
  const term = (expected: number, more: number): number => (expected + more) * Math.log(1 + more / expected)
  return (
    term(hitWith, excess) +
    term(sum(tables, (table) => table.hit) - hitWith, -excess) +
    term(othersWith, -excess) +
    term(sum(tables, (table) => table.others) - othersWith, excess)
  )
}

/** The baseline weighs each stratum as the hit sessions do. */
function findingIn(tables: Table[]): Finding {
  const hit = sum(tables, (table) => table.hit) || 1
  return {
    share: sum(tables, (table) => table.hitWith) / hit,
    baseline: sum(tables, (table) => (table.hit * table.othersWith) / table.others) / hit,
    evidence: evidenceIn(tables),
  }
}

const isLarge = ({ share, baseline }: Finding): boolean =>
  share - baseline >= GAP_MIN && share * (1 - baseline) >= ODDS_MIN * baseline * (1 - share)

/** Of two that say exactly the same, the earlier is named. A browser says more than the referrer that follows from it. */
const placeOf = ({ by }: Candidate): number =>
  isTag(by) ? RECORD_DIMENSIONS.length - 0.5 : DIMENSION_NAMES.indexOf(by as Dimension)

interface Tried {
  candidate: Candidate
  flags: Flags
}

/** The traits that enough of the hit sessions have for them to stand out, and how many those were picked from. */
function candidatesIn(groups: Alike[], hit: number): { tried: Tried[]; comparisons: number } {
  const seen = new Map<AnyDimension, Map<string, number[]>>()
  groups.forEach(({ traits }, place) => {
    for (const { by, value } of traits) {
      if (!seen.has(by)) seen.set(by, new Map())
      const places = seen.get(by)!.get(value)
      if (places?.at(-1) !== place) append(seen.get(by)!, value, place)
    }
  })
  const all = [...seen]
    .flatMap(([by, values]) => [...values].map(([value, places]) => ({ candidate: { by, value }, places })))
    .map((own) => ({ ...own, hit: sum(own.places, (place) => groups[place]!.isHit * groups[place]!.sessions) }))
    .filter((own) => own.hit > 0)
  const tried = all
    .filter((own) => own.hit >= GAP_MIN * hit)
    .map(({ candidate, places }) => {
      const flags = new Uint8Array(groups.length)
      for (const place of places) flags[place] = 1
      return { candidate, flags }
    })
  const nameOf = ({ candidate }: Tried): string => `${candidate.by} ${candidate.value}`
  tried.sort((a, b) => placeOf(a.candidate) - placeOf(b.candidate) || (nameOf(a) < nameOf(b) ? -1 : 1))
  return { tried, comparisons: all.length }
}

/** How many of the hit sessions the visitor of each has, on average. One person's are no independent evidence. */
function sessionsPerVisitor(hit: Alike[]): number {
  const counts = new Map<string, number>()
  for (const { visitor, sessions } of hit) counts.set(visitor, (counts.get(visitor) ?? 0) + sessions)
  return sum([...counts.values()], (count) => count ** 2) / sum(hit, ({ sessions }) => sessions)
}

export function standingOut(groups: Alike[]): Trait[] {
  const hit = groups.filter(({ isHit }) => isHit)
  const hitSessions = sum(hit, ({ sessions }) => sessions)
  const standsOut: Trait[] = []
  if (hitSessions < SESSIONS_TO_TELL) return standsOut

  const plain = groups.map(({ stratum }) => stratum)
  const find = (flags: Flags, strata = plain): Finding => findingIn(tablesOf(groups, strata, flags))
  const { tried, comparisons } = candidatesIn(groups, hitSessions)
  const needed = Math.log(comparisons / FALSE_ALARMS) * sessionsPerVisitor(hit)
  const isSure = (finding: Finding): boolean => finding.evidence >= needed
  let left = tried
    .map((own) => ({ ...own, finding: find(own.flags) }))
    .sort((a, b) => b.finding.evidence - a.finding.evidence)
  const shares = (candidate: Candidate, { share, baseline }: Finding): TraitShares => ({
    ...candidate,
    share,
    baseline,
  })

  // Each trait that is named splits the strata, so that one which only repeats it has no evidence left.
  let strata = plain
  const splitBy = (flags: Flags): void => void (strata = strata.map((stratum, i) => 2 * stratum + flags[i]!))
  while (standsOut.length < TRAITS_MAX) {
    const best = left.find(({ finding, flags }) => isLarge(finding) && isSure(finding) && isSure(find(flags, strata)))
    if (!best) break
    splitBy(best.flags)
    left = left.filter((other) => other !== best)
    const [narrowing] = left
      .filter(({ finding }) => finding.share >= NARROWS_FROM * best.finding.share)
      .map((other) => ({ other, both: find(other.flags.map((flag, i) => flag & best.flags[i]!)) }))
      .filter(
        ({ both }) =>
          both.share >= NARROWS_FROM * best.finding.share && both.evidence >= best.finding.evidence + needed,
      )
      .sort((a, b) => b.both.evidence - a.both.evidence)
    standsOut.push({
      ...shares(best.candidate, best.finding),
      ...(narrowing && { and: shares(narrowing.other.candidate, narrowing.both) }),
    })
    if (narrowing) splitBy(narrowing.other.flags)
  }
  return standsOut
}
