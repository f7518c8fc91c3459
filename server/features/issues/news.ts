import type { IssueKind } from '../../../protocol/issues.js'
import { allTime } from '../../query/range.js'
import type { Issues } from './issues.js'
import { summarise } from './figures.js'
import { triageOf } from './triage.js'

export interface IssueNews {
  /** The same on every collector and every call, for one appearance or one return. */
  key: string
  change: 'new' | 'regressed'
  id: string
  title: string
  culprit: string
  kind: IssueKind
  /** The version that it appeared or returned in. May be empty. */
  version: string
  /** When its first record from a person reached a collector. */
  firstSeenAt: number
  regressedAt?: number
}

/**
 * Brings a project's issues up to date, and gives the open ones that appeared or returned at `since` or later,
 * without noise. A record is stored a moment after it arrives, so let calls overlap and drop repeats by `key`.
 */
export async function issueNews(issues: Issues, project: string, since: number): Promise<IssueNews[]> {
  const space = await issues.current(project)
  const found = new Map<string, Omit<IssueNews, 'title' | 'culprit' | 'kind'>>()
  for (const [id, variants] of space.catalog.issues()) {
    const { status, regressedAt, changedAt, history } = triageOf(space.catalog, id)
    const firstSeenAt = variants.reduce((first, { arrivedAt = Infinity }) => Math.min(first, arrivedAt), Infinity)
    if (status !== 'open' || variants[0]!.noise || firstSeenAt === Infinity) continue
    if (regressedAt !== undefined && regressedAt >= since) {
      const version = history.findLast(({ action }) => action === 'regressed')?.text ?? ''
      found.set(id, { key: `regressed:${id}:${changedAt}`, change: 'regressed', id, version, firstSeenAt, regressedAt })
    } else if (firstSeenAt >= since) {
      found.set(id, { key: `new:${id}`, change: 'new', id, version: variants[0]!.firstVersion, firstSeenAt })
    }
  }
  const summaries = found.size ? await summarise(space, allTime(project, space.now), [...found.keys()]) : []
  return summaries
    .map(({ id, title, culprit, kind }) => ({ ...found.get(id)!, title, culprit, kind }))
    .sort((a, b) => a.firstSeenAt - b.firstSeenAt || a.id.localeCompare(b.id))
}
