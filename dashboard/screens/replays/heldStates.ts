import type { playerConfig } from '@rrweb/replay'
import { HELD_ATTRIBUTE, type HeldState } from '../../../protocol/replay.js'

type Plugin = NonNullable<playerConfig['plugins']>[number]

interface Changes {
  attributes?: { id: number; attributes: Record<string, unknown> }[]
}

/** Full screen cannot be entered without a gesture, so it is imitated. */
export const HELD_STATE_RULES = [
  `[${HELD_ATTRIBUTE}=fullscreen] { position: fixed !important; inset: 0 !important; z-index: 2147483647 !important;
    box-sizing: border-box !important; width: 100% !important; height: 100% !important; margin: 0 !important;
    max-width: none !important; max-height: none !important; transform: none !important }`,
]

function showPopover(element: HTMLElement): void {
  // The recording says when it closes. An automatic one would also close others.
  element.popover = 'manual'
  // Its button is what it is placed against, unless its styles name an anchor.
  const root = element.getRootNode() as ParentNode
  const source = root.querySelector<HTMLElement>(`[popovertarget="${CSS.escape(element.id)}"]`) ?? undefined
  element.showPopover({ source })
}

function apply(element: HTMLElement): void {
  const state = element.getAttribute(HELD_ATTRIBUTE) as HeldState | null
  if (element.localName === 'input') (element as HTMLInputElement).indeterminate = state === 'mixed'
  if (state === 'popover') showPopover(element)
  else if (element.matches(':popover-open')) element.hidePopover()
  if (state === 'front') {
    const dialog = element as HTMLDialogElement
    dialog.close()
    dialog.showModal()
  }
}

/** rrweb only takes the attribute away, which leaves a modal dialog in the top layer and the rest of the page inert. */
function finishClosing(dialog: HTMLDialogElement): void {
  if (!dialog.matches('dialog:modal')) return
  dialog.open = true
  dialog.close()
}

/** Puts elements into the states that the recorder has noted on them. */
export const heldStates: Plugin = {
  handler({ data }, _isSync, { replayer }) {
    const { attributes = [] } = data as Changes
    for (const change of attributes) {
      try {
        const element = replayer.getMirror().getNode(change.id)
        if (change.attributes.open === null) finishClosing(element as HTMLDialogElement)
        if (HELD_ATTRIBUTE in change.attributes) apply(element as HTMLElement)
      } catch {
        // The element has gone, or the viewer's browser has no popovers.
      }
    }
  },
}

/** A dialog or popover that opens in the recorded page takes the keyboard, which is given back to the controls. */
export function keepFocus(): Plugin {
  let focused = document.activeElement as HTMLElement | null
  return {
    handler(_event, _isSync, { replayer: { iframe } }) {
      if (document.activeElement !== iframe) return void (focused = document.activeElement as HTMLElement | null)
      iframe.blur()
      focused?.focus({ preventScroll: true })
    },
  }
}
