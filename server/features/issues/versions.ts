import type { Release } from '../../../protocol/reports/releases.js'

/** Like `2.4.1`, `v2`, `shop@2.4.1-rc.1`, `build-318` or `r57`. */
const NUMBERED = /^(?:[\w/-]*@|[a-z]+[_ /-])?[vr]?(\d+(?:\.\d+)*)(?:-([\w.-]+))?(?:\+.*)?$/i

const natural = new Intl.Collator('en', { numeric: true }).compare

export type Dated = Pick<Release, 'version' | 'firstSeenAt'>

/** Negative when `a` is the older. Numbered versions go by number, and others, like commit ids, by first sight. */
export function compareReleases(a: Dated, b: Dated): number {
  if (a.version === b.version) return 0
  const [x, y] = [NUMBERED.exec(a.version), NUMBERED.exec(b.version)]
  if (!x || !y) return a.firstSeenAt - b.firstSeenAt
  // A pre-release comes before its release. What follows a whole number is as likely a commit id.
  const bySuffix = x[1]!.includes('.') ? Number(!x[2]) - Number(!y[2]) || natural(x[2] ?? '', y[2] ?? '') : 0
  return natural(x[1]!, y[1]!) || bySuffix || a.firstSeenAt - b.firstSeenAt
}
