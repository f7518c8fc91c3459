import { setImmediate as letOthersRun } from 'node:timers/promises'
import { append } from '../../platform/lists.js'
import { byFirstSeen, type Variant } from './catalog.js'
import { digest } from '../../records/fingerprint.js'
import { CERTAIN, DIFFERENT, UNKNOWN, likeness } from './likeness.js'
import type { Signature } from './signature.js'

/** These bound the comparisons for each variant, so that the cost is linear. The latest are the ones kept. */
const KEPT = { ofIssue: 50, withKey: 2000 }
const BETWEEN_PAUSES = 100

/** Two errors can be alike only if they share one of these. */
function keysOf({ message, fault, native }: Signature): string[] {
  return [fault ?? message, ...(native ? [native] : [])]
}

/**
 * Gives each of `arriving` its issue: that of the most alike variant, unless the issue also holds one that is
 * surely another bug. One that is being placed again, and is like no other, keeps its issue if that is free.
 */
export async function place(arriving: Variant[], settled: Variant[]): Promise<Variant[]> {
  const byKey = new Map<string, Set<Variant>>()
  const byIssue = new Map<string, Variant[]>()
  function settle(variant: Variant): Variant {
    append(byIssue, variant.issue, variant)
    const own = byIssue.get(variant.issue)!
    const dropped = own.length > KEPT.ofIssue ? own.shift() : undefined
    if (dropped?.signature) for (const key of keysOf(dropped.signature)) byKey.get(key)!.delete(dropped)
    for (const key of variant.signature ? keysOf(variant.signature) : []) {
      const sharing = byKey.get(key) ?? new Set()
      byKey.set(key, sharing.add(variant))
      if (sharing.size > KEPT.withKey) sharing.delete(sharing.values().next().value!)
    }
    return variant
  }

  function bestIssue(signature: Signature, current: string): string | undefined {
    const score = (other: Variant): number => (other.signature ? likeness(signature, other.signature) : DIFFERENT)
    const alike = keysOf(signature)
      .flatMap((key) => [...(byKey.get(key) ?? [])])
      .map((other) => ({ issue: other.issue, score: score(other) }))
      .filter((candidate) => candidate.score > UNKNOWN)
      .sort((a, b) => b.score - a.score || Number(b.issue === current) - Number(a.issue === current))
    if (alike[0] && alike[0].score >= CERTAIN) return alike[0].issue
    const issues = [...new Set(alike.map(({ issue }) => issue))]
    return issues.find((issue) => byIssue.get(issue)!.every((other) => score(other) !== DIFFERENT))
  }

  function freeIssue({ issue, fingerprint }: Variant): string {
    let id = issue
    while (byIssue.has(id) || (id !== issue && touched.has(id))) id = digest(id, fingerprint)
    return id
  }

  // An issue that a map has touched is gathered afresh, so that its id stays with its oldest variant.
  const touched = new Set(arriving.map(({ issue }) => issue))
  const moving = new Map(arriving.map((variant) => [variant.fingerprint, variant]))
  for (const variant of settled.toSorted(byFirstSeen)) {
    if (!touched.has(variant.issue)) settle(variant)
    else if (!moving.has(variant.fingerprint)) moving.set(variant.fingerprint, variant)
  }
  const placed: Variant[] = []
  for (const variant of [...moving.values()].sort(byFirstSeen)) {
    const { signature, issue } = variant
    placed.push(settle(signature ? { ...variant, issue: bestIssue(signature, issue) ?? freeIssue(variant) } : variant))
    if (placed.length % BETWEEN_PAUSES === 0) await letOthersRun()
  }
  return placed
}
