import { append } from '../../platform/lists.js'
import { byFirstSeen, type Variant } from './catalog.js'
import { digest } from '../../records/fingerprint.js'
import { CERTAIN, DIFFERENT, UNKNOWN, likeness } from './likeness.js'
import type { Signature } from './signature.js'

/** Two errors can be alike only if they share one of these. */
function keysOf({ message, fault, native }: Signature): string[] {
  return [fault ?? message, ...(native ? [native] : [])]
}

/**
 * Gives each of `arriving` its issue: that of the most alike variant, unless the issue also holds one that is
 * surely another bug. One that is being placed again, and is like no other, keeps its issue if that is free.
 */
export function place(arriving: Variant[], settled: Iterable<Variant>): Variant[] {
  const byKey = new Map<string, Variant[]>()
  const byIssue = new Map<string, Variant[]>()
  function settle(variant: Variant): Variant {
    append(byIssue, variant.issue, variant)
    if (variant.signature) for (const key of keysOf(variant.signature)) append(byKey, key, variant)
    return variant
  }

  function bestIssue(signature: Signature, current: string): string | undefined {
    const score = (other: Variant): number => (other.signature ? likeness(signature, other.signature) : DIFFERENT)
    const alike = keysOf(signature)
      .flatMap((key) => byKey.get(key) ?? [])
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
  for (const variant of settled) {
    if (!touched.has(variant.issue)) settle(variant)
    else if (!moving.has(variant.fingerprint)) moving.set(variant.fingerprint, variant)
  }
  return [...moving.values()].sort(byFirstSeen).map((variant) => {
    if (!variant.signature) return settle(variant)
    return settle({ ...variant, issue: bestIssue(variant.signature, variant.issue) ?? freeIssue(variant) })
  })
}
