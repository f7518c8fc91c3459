/**
 * Decides whose data goes when the store is over its size cap. Each project has three holdings: replays with screenshots
 * and console lines, files, and ordinary records. The largest are cut down to a common level, the oldest pieces first:
 *
 * 1. Replays and files above their level.
 * 2. More of those, from a project that sent more than its level today. That kind is then refused for a while.
 * 3. The other replays from before today, of a project with too many ordinary records.
 * 4. That project's days of ordinary records, but not today's. If that is not enough, its records are refused.
 *
 * Other projects give up at most `UNEARNED_CAP_SHARE` of the cap for one project's ordinary records of today, and as much
 * for what the cap never deletes. A project whose older days would not make room for today's keeps them and is refused.
 */
import { UNEARNED_CAP_SHARE, type CappedKind } from '../../../protocol/operations.js'

/** What a project has of one kind from a span of time. */
export interface Piece {
  from: number
  to: number
  bytes: number
  /** Of those, what has arrived today, whatever its own time. */
  newBytes: number
}

export interface Holding {
  project: string
  kind: CappedKind
  /** The oldest first. */
  pieces: Piece[]
}

export interface CapPlan {
  /** What to delete, the bulky kinds first. */
  cuts: Holding[]
  /** They have sent more than their share today, so that some of that had to go. */
  overflowing: Holding[]
  /** They stay over their share, and the store over its cap. */
  stuck: Holding[]
}

export interface CapState {
  holdings: Holding[]
  fixedBytes: number
  capBytes: number
  /** When the present UTC day began. */
  today: number
}

/** A little more is taken than has to be, so that the next upload does not start another deletion. */
const FILL = 0.95

/** When room is short, a project's bulky kinds may each hold a fifth of what its other records may. */
const SHARE: Record<CappedKind, number> = { replays: 0.2, files: 0.2, records: 1 }

export const bytesOf = (pieces: Piece[]): number => pieces.reduce((sum, { bytes }) => sum + bytes, 0)

/** The largest share for records at which all fits. Whoever holds less keeps it, and leaves the rest to the others. */
function fairLevel(holders: { bytes: number; share: number }[], target: number): number {
  let room = target
  let shares = holders.reduce((sum, { share }) => sum + share, 0)
  for (const { bytes, share } of holders.toSorted((a, b) => a.bytes / a.share - b.bytes / b.share)) {
    if (bytes / share > room / shares) return room / shares
    room -= bytes
    shares -= share
  }
  return Infinity
}

function oldestUpTo(pieces: Piece[], wanted: number): Piece[] {
  let before = 0
  return pieces.filter(({ bytes }) => (before += bytes) - bytes < wanted)
}

/** When one large day makes all the room that is wanted, the small days before it can stay. */
function withoutNeedless(pieces: Piece[], wanted: number): Piece[] {
  let spare = bytesOf(pieces) - wanted
  const isNeeded = ({ bytes }: Piece): boolean => {
    if (bytes > spare) return true
    spare -= bytes
    return false
  }
  return pieces.toReversed().filter(isNeeded).reverse()
}

interface Entry {
  holding: Holding
  share: number
  left: Piece[]
  taken: Piece[]
  /** The part of today's ordinary records for which no other project gives up anything. */
  surge: number
}

function entryOf(holding: Holding, { today, capBytes }: CapState): Entry {
  const { kind, pieces } = holding
  const todays = kind === 'records' ? bytesOf(pieces.filter(({ to }) => to > today)) : 0
  const surge = Math.max(0, todays - capBytes * UNEARNED_CAP_SHARE)
  return { holding, share: SHARE[kind], left: pieces, taken: [], surge }
}

/** With `isBold`, bulky kinds make room for anything, even with today's. That is only right if the store then fits. */
function plan(state: CapState, isBold: boolean): CapPlan & { fits: boolean } {
  const { fixedBytes, capBytes, today } = state
  const target = capBytes * FILL
  const all = state.holdings
    .map((holding) => entryOf(holding, state))
    .sort((a, b) => b.surge - a.surge || bytesOf(b.left) - bytesOf(a.left))
  const fixedSurge = Math.max(0, fixedBytes - capBytes * UNEARNED_CAP_SHARE)
  function levelOf(withSurges: boolean): number {
    const holders = all.map(({ left, share, surge }) => ({ share, bytes: bytesOf(left) - (withSurges ? 0 : surge) }))
    return fairLevel([...holders, { share: SHARE.records, bytes: fixedBytes - fixedSurge }], target)
  }
  const levels = { records: levelOf(false), bulky: levelOf(isBold) }
  const isBulky = ({ holding }: Entry): boolean => holding.kind !== 'records'
  const limitOf = (entry: Entry): number =>
    Math.min(levels[isBulky(entry) ? 'bulky' : 'records'] * entry.share, bytesOf(entry.holding.pieces) - entry.surge)
  const excessOf = (entry: Entry): number => bytesOf(entry.left) - limitOf(entry)
  const isOld = ({ to }: Piece): boolean => to <= today
  const takeable = (entry: Entry): Piece[] => (isBold && isBulky(entry) ? entry.left : entry.left.filter(isOld))

  let used = all.reduce((sum, { left }) => sum + bytesOf(left), fixedBytes)
  /** What its holder could not give up. Nobody else pays for it, so the store stays over by this much. */
  let unpaid = fixedSurge
  const needed = (): number => used - unpaid - target
  function take(entry: Entry, pieces: Piece[]): number {
    const going = new Set(pieces)
    entry.left = entry.left.filter((piece) => !going.has(piece))
    entry.taken = entry.taken.concat(pieces)
    used -= bytesOf(pieces)
    return bytesOf(pieces)
  }

  function takeHistory(entry: Entry, wanted: number): number {
    const replays = all.find(({ holding }) => holding.project === entry.holding.project && holding.kind === 'replays')
    const oldReplays = replays?.left.filter(isOld) ?? []
    const wouldHelp = bytesOf([...oldReplays, ...takeable(entry)]) >= Math.min(wanted, used - unpaid - capBytes)
    if (!wouldHelp) return 0
    const rest = wanted - (replays ? take(replays, oldestUpTo(oldReplays, wanted)) : 0)
    return wanted - rest + take(entry, withoutNeedless(oldestUpTo(takeable(entry), rest), rest))
  }

  function cutDown(entry: Entry): void {
    const wanted = Math.min(excessOf(entry), needed())
    if (wanted <= 0) return
    const taken = isBulky(entry) ? take(entry, oldestUpTo(takeable(entry), wanted)) : takeHistory(entry, wanted)
    unpaid += Math.max(0, wanted - taken)
  }

  const bulky = all.filter(isBulky)
  const floods = bulky.filter(
    (entry) => entry.left.reduce((sum, { newBytes }) => sum + newBytes, 0) > levels.bulky * entry.share,
  )
  bulky.forEach(cutDown)
  // A flood keeps nothing at the cost of anyone's history.
  const surges = all.reduce((sum, { surge }) => sum + surge, 0)
  for (const entry of floods) take(entry, oldestUpTo(takeable(entry), needed() - surges))
  all.filter((entry) => !isBulky(entry)).forEach(cutDown)

  const fits = used <= capBytes
  return {
    fits,
    cuts: [...bulky, ...all.filter((entry) => !isBulky(entry))].flatMap(({ holding, taken }) =>
      taken.length ? { ...holding, pieces: taken } : [],
    ),
    overflowing: floods.flatMap(({ holding, taken }) => (taken.some(({ newBytes }) => newBytes) ? holding : [])),
    stuck: fits ? [] : all.flatMap((entry) => (excessOf(entry) > 0 ? entry.holding : [])),
  }
}

export function planCap(state: CapState): CapPlan {
  const bold = plan(state, true)
  return bold.fits ? bold : plan(state, false)
}
