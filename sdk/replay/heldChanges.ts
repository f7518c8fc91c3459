import { record } from '@rrweb/record'
import { createHeldStateReader, type Additions, type HeldStateReader } from '../../core/heldState.js'
import type { Lifetime } from '../../core/lifetime.js'
import type { Root } from '../../core/lostStyles.js'
import type { Clock, Stop } from '../../core/platform.js'
import { unshadowed } from '../../core/unshadowed.js'
import {
  FULL_SNAPSHOT,
  HELD_STATE_DELAY_MS,
  HELD_STATE_PERIOD_MS,
  HELD_STATE_TIME_SHARE,
  INCREMENTAL,
  type ReplayEvent,
} from '../../protocol/replay.js'
import { MUTATION, attributeChanges, nodeOf, type EventData } from './maskEvent.js'

/** rrweb's source for the sheets that a document or shadow root has adopted. */
const ADOPTED_SHEETS = 15

interface Adoption {
  id: number
  styleIds: number[]
  /** The sheets that have not been sent before. */
  styles?: { styleId: number; rules: { rule: string }[] }[]
}

/** Follows, from one snapshot on, the state that rrweb does not see. */
interface HeldChanges {
  /** Mends an event's styles in place. */
  mend(event: ReplayEvent<EventData>): void
  /** What has changed since the last call. */
  take(): EventData[]
}

const NOTHING: Additions = { attributes: {}, style: {} }

/** The entries that differ. `undo` gives the value that takes away one that has gone. */
function difference<Undone>(
  before: Record<string, string>,
  now: Record<string, string>,
  undo: (name: string) => Undone,
) {
  const changes: Record<string, string | Undone> = {}
  for (const name in { ...before, ...now }) if (now[name] !== before[name]) changes[name] = now[name] ?? undo(name)
  return changes
}

function watchHeldState(): HeldChanges {
  const reader = createHeldStateReader(nodeOf)
  const sheets = new Map<number, ReturnType<HeldStateReader['sheet']>[]>()
  const adopted = new WeakMap<Root, number>()
  let sent = new Map<Element, Additions>()

  /** The player may or may not keep what was added to an element that it builds or styles anew. */
  const doubt = (id: number) => {
    const additions = sent.get(nodeOf(id) as Element)
    if (!additions) return
    for (const values of [additions.attributes, additions.style]) for (const name in values) values[name] = '?'
  }

  const mendAdoption = ({ id, styleIds, styles = [] }: Adoption) => {
    for (const { styleId, rules } of styles) {
      const mended = rules.map(({ rule }) => reader.sheet(rule))
      rules.forEach((each, index) => (each.rule = mended[index]!.css))
      sheets.set(styleId, mended)
    }
    const owner = nodeOf(id)
    if (!owner) return
    const root = unshadowed(owner as Element).shadowRoot ?? (owner as Document)
    adopted.set(root, styleIds.length)
    for (const styleId of styleIds) sheets.get(styleId)?.forEach((rule) => rule.useIn(root))
  }

  /** rrweb hears of a new list of sheets, but not of a `push` on the old one. */
  const retellAdoptions = () => {
    for (const root of reader.roots()) {
      const list = unshadowed(root).adoptedStyleSheets
      if (list && list.length !== (adopted.get(root) ?? 0)) root.adoptedStyleSheets = [...list]
    }
  }

  return {
    mend({ type, data }) {
      if (type === FULL_SNAPSHOT) reader.tree(data.node!)
      if (type !== INCREMENTAL) return
      if (data.source === ADOPTED_SHEETS) mendAdoption(data as Adoption)
      if (data.source !== MUTATION) return
      for (const { node } of data.adds!) {
        reader.tree(node)
        doubt(node.id)
      }
      for (const { id, attributes } of data.attributes!) {
        reader.attributes(id, attributes)
        if ('style' in attributes || 'media' in attributes) doubt(id)
      }
    },
    take() {
      retellAdoptions()
      const before = sent
      sent = reader.read()
      const changes: EventData['attributes'] = []
      for (const element of new Set([...before.keys(), ...sent.keys()])) {
        const id = record.mirror.getId(element)
        if (!record.mirror.has(id)) {
          sent.delete(element)
          continue
        }
        const [was, is] = [before.get(element) ?? NOTHING, sent.get(element) ?? NOTHING]
        const { style: inline } = unshadowed(element as HTMLElement)
        const style = difference(was.style, is.style, (name) => inline.getPropertyValue(name) || false)
        const attributes: object = difference(was.attributes, is.attributes, (name) =>
          unshadowed(element).getAttribute(name),
        )
        if (Object.keys(style).length) Object.assign(attributes, { style })
        if (Object.keys(attributes).length) changes.push({ id, attributes })
      }
      return attributeChanges(changes)
    },
  }
}

/** Gives a function that must see each of rrweb's events before it is written. `emit` is handed each search to run. */
export function startHeldChanges(
  lifetime: Lifetime,
  clock: Clock,
  emit: (find: () => EventData[]) => void,
): (event: ReplayEvent<EventData>) => void {
  let held: HeldChanges | undefined
  let cancel: Stop | undefined
  let dueAt = Infinity
  let restsUntil = 0

  const readIn = (ms: number) => {
    const at = Math.max(clock.elapsed() + ms, restsUntil)
    if (at >= dueAt) return
    dueAt = at
    cancel?.()
    cancel = lifetime.after(at - clock.elapsed(), read)
  }

  const read = () => {
    const from = clock.elapsed()
    try {
      emit(held!.take)
    } finally {
      restsUntil = from + (clock.elapsed() - from) / HELD_STATE_TIME_SHARE
      dueAt = Infinity
      readIn(HELD_STATE_PERIOD_MS)
    }
  }

  lifetime.listen('toggle fullscreenchange', () => held && readIn(HELD_STATE_DELAY_MS))
  return (event) => {
    const isSnapshot = event.type === FULL_SNAPSHOT
    if (isSnapshot) {
      held = watchHeldState()
      restsUntil = 0
    }
    if (!held) return
    held.mend(event)
    readIn(isSnapshot ? 0 : HELD_STATE_DELAY_MS)
  }
}
