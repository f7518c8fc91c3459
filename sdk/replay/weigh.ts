import { attempt } from '../../core/guard.js'
import { BLOCK_SELECTOR } from '../../core/mask.js'
import type { Stop } from '../../core/platform.js'
import { unshadowed } from '../../core/unshadowed.js'
import { CHANGE_MAX_ELEMENTS, PAGE_MAX_ELEMENTS } from '../../protocol/replay.js'

const count = (root: ParentNode, selector: string) => unshadowed(root).querySelectorAll(selector).length

function weightOf(node: Node): number {
  const element = unshadowed(node as Element)
  return element.firstElementChild && !element.matches(BLOCK_SELECTOR) ? 1 + count(element, '*') : 1
}

/** Judges a batch of changes natively, before rrweb spends script on each node. Blocked parts cost nothing. */
function isTooMuch(changes: MutationRecord[]): boolean {
  let weight = 0
  return changes.some(({ type, target, addedNodes, removedNodes }) => {
    const changed = type === 'characterData' ? target.parentElement : (target as Element)
    if (unshadowed(changed)?.closest?.(BLOCK_SELECTOR)) return false
    if (type !== 'childList') weight++
    else for (const nodes of [addedNodes, removedNodes]) nodes.forEach((node) => (weight += weightOf(node)))
    return weight > CHANGE_MAX_ELEMENTS
  })
}

/** Tells of each batch of changes to the page, until stopped. */
export function weighChanges(onBatch: (isTooMuch: boolean) => void): Stop {
  const observer = new MutationObserver((changes) => attempt(() => onBatch(isTooMuch(changes))))
  observer.observe(document, { subtree: true, childList: true, attributes: true, characterData: true })
  return () => observer.disconnect()
}

export function isPageTooLarge(): boolean {
  const all = count(document, '*')
  return all > PAGE_MAX_ELEMENTS && all - count(document, `${BLOCK_SELECTOR} *`) > PAGE_MAX_ELEMENTS
}
