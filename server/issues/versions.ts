import type { Release } from '../../protocol/reports/releases.js'

const NUMBERED = /^(?:[\w-]+@)?v?(\d+(?:\.\d+)+)(?:-([\w.-]+))?(?:\+.*)?$/i

const natural = new Intl.Collator('en', { numeric: true }).compare

type Dated = Pick<Release, 'version' | 'firstSeenAt'>

/** Negative when `a` is the older. Numbered versions go by number, and others, like commit ids, by first sight. */
export function compareReleases(a: Dated, b: Dated): number {
  if (a.version === b.version) return 0
  const [x, y] = [NUMBERED.exec(a.version), NUMBERED.exec(b.version)]
  // A pre-release comes before its release.
  const byNumber = x && y && (natural(x[1]!, y[1]!) || Number(!x[2]) - Number(!y[2]) || natural(x[2] ?? '', y[2] ?? ''))
  return byNumber || a.firstSeenAt - b.firstSeenAt
}
