import { CLICK_HOLD_MS } from '../../protocol/clients.js'
import type { AgentHost } from '../host.js'
import { nameElement } from './causes.js'
import { wentPrivate } from './spans.js'

/** More than anyone makes while one slow interaction lasts. */
const PRESSES_KEPT = 50

type Hold = (entry: PerformanceEventTiming, work: (target?: string) => void) => void

/** Like a click's record, an interaction waits, and is dropped if it was the way to a private route. */
export function holdInteractions(host: AgentHost): Hold {
  const presses: { at: number; node: Node; mayBeTold(): boolean }[] = []
  const held = new Set<() => void>()

  host.listen<UIEvent>('pointerdown keydown click', (event) => {
    // A click with a count has had its `pointerdown`.
    if (event.type === 'click' && event.detail) return
    const press = { at: event.timeStamp, node: event.composedPath()[0] as Node, mayBeTold: host.notePointer() }
    if (presses.unshift(press) > PRESSES_KEPT) presses.pop()
  })

  host.onExit(() => held.forEach((release) => release()))

  return (entry, work) => {
    const { startTime, duration } = entry
    const press = presses.find(({ at }) => at <= startTime + 1)
    const mayBeTold = press?.mayBeTold || host.notePointer()
    const node = press?.node || entry.target
    // By the time that the browser has timed a click, a router has often removed its element.
    const target = host.clickPaths.get(node!) ?? nameElement(host, node, true)
    const release = host.defer(CLICK_HOLD_MS, () => {
      held.delete(release)
      if (mayBeTold() && !wentPrivate(host, startTime, startTime + duration + CLICK_HOLD_MS)) work(target)
    })
    held.add(release)
  }
}
