/** Changes to what people have decided. Each gives the documents to save. */
import { ISSUE_HISTORY_MAX, type HistoryEntry, type IssueChange } from '../../../protocol/issues.js'
import { UNTOUCHED, type Catalog, type Triage, type Variant } from './catalog.js'

type Entries = [issue: string, triage: Triage][]
export type Author = Pick<HistoryEntry, 'time' | 'actor'>

export function triageOf(catalog: Pick<Catalog, 'triage'>, issue: string): Triage {
  return catalog.triage.get(issue) ?? UNTOUCHED
}

export function withHistory(triage: Triage, ...entries: HistoryEntry[]): Triage {
  const history = [...triage.history, ...entries].sort((a, b) => a.time - b.time)
  // Notes are the last to make room.
  while (history.length > ISSUE_HISTORY_MAX) {
    history.splice(
      Math.max(
        0,
        history.slice(0, -1).findIndex(({ action }) => action !== 'note'),
      ),
      1,
    )
  }
  return { ...triage, history }
}

export function applyChange(current: Triage, change: IssueChange, author: Author): Triage {
  const { status, assignee, note } = change
  let next = current
  if (status) {
    const inNextRelease = (status === 'resolved' && change.inNextRelease) || undefined
    next = { ...next, status, inNextRelease, changedAt: author.time, regressedAt: undefined }
    next = withHistory(next, { ...author, action: inNextRelease ? 'resolvedInNextRelease' : status })
  }
  if (assignee !== undefined && assignee !== (current.assignee ?? '')) {
    next = withHistory({ ...next, assignee: assignee || undefined }, { ...author, action: 'assigned', text: assignee })
  }
  return note ? withHistory(next, { ...author, action: 'note', text: note }) : next
}

/** The target keeps its status. The others keep theirs out of sight, for when they are taken out again. */
export function merge(catalog: Catalog, target: string, others: string[], author: Author): Entries {
  const entries = others.map((text): HistoryEntry => ({ ...author, action: 'merged', text }))
  return [
    [target, withHistory({ ...triageOf(catalog, target), mergedInto: undefined }, ...entries)],
    ...others.map((id): Entries[number] => [id, { ...triageOf(catalog, id), mergedInto: target, mergedByHand: true }]),
  ]
}

export function mergedByHand(catalog: Catalog, target: string): string[] {
  return [...catalog.triage]
    .filter(([id, triage]) => triage.mergedByHand && id !== target && catalog.resolve(id) === target)
    .map(([id]) => id)
}

export function unmerge(catalog: Catalog, target: string, author: Author): Entries {
  const others = mergedByHand(catalog, target)
  const entries = others.map((text): HistoryEntry => ({ ...author, action: 'unmerged', text }))
  return [
    [target, withHistory(triageOf(catalog, target), ...entries)],
    ...others.map((id): Entries[number] => [
      id,
      { ...triageOf(catalog, id), mergedInto: undefined, mergedByHand: undefined },
    ]),
  ]
}

/** Of two issues that prove to be one, the later decision stands. */
function combine(kept: Triage, absorbed: Triage): Triage {
  const { status, changedAt, inNextRelease, regressedAt } = absorbed.changedAt > kept.changedAt ? absorbed : kept
  const assignee = kept.assignee ?? absorbed.assignee
  return withHistory({ ...kept, status, changedAt, inNextRelease, regressedAt, assignee }, ...absorbed.history)
}

/**
 * Keeps ids and decisions when a source map moves variants. An issue that is split off starts with the triage of
 * the one it left. Of two issues that become one, the older keeps its id, and the other's id leads to it.
 */
export function carryTriage(catalog: Catalog, placed: Variant[]): Entries {
  const moves = placed.flatMap(({ fingerprint, issue: to }) => {
    const from = catalog.variants.get(fingerprint)?.issue
    return from && from !== to ? { from, to } : []
  })
  if (!moves.length) return []
  const after = new Map([...catalog.variants, ...placed.map((variant) => [variant.fingerprint, variant] as const)])
  const remaining = new Set([...after.values()].map(({ issue }) => issue))
  const before = catalog.issues()
  const changed = new Map<string, Triage>()
  const read = (id: string): Triage => changed.get(id) ?? triageOf(catalog, id)
  const follow = (id: string): string => {
    const next = changed.get(catalog.resolve(id))?.mergedInto
    return next ? follow(next) : catalog.resolve(id)
  }
  const ageOf = (id: string): number => before.get(id)?.[0]?.firstSeenAt ?? Infinity

  for (const move of moves) {
    const [from, to] = [follow(move.from), follow(move.to)]
    if (from === to) continue
    if (!before.has(to)) {
      if (!changed.has(to) && catalog.triage.has(from)) changed.set(to, { ...read(from), mergedInto: undefined })
    } else if (!remaining.has(move.from)) {
      remaining.add(move.from)
      const [kept, absorbed] = ageOf(from) < ageOf(to) ? [from, to] : [to, from]
      changed.set(kept, combine(read(kept), read(absorbed)))
      changed.set(absorbed, { ...UNTOUCHED, mergedInto: kept })
    }
  }
  return [...changed]
}
