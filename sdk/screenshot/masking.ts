import { BLOCK_SELECTOR, MASK_SELECTOR, isTextMasked, isValueMasked } from '../../core/mask.js'
import { SCREENSHOT_FRAME_CLASS } from '../../protocol/replay.js'

const FRAME = `iframe:not(.${SCREENSHOT_FRAME_CLASS}),frame,object,embed`
const CANDIDATE = `${MASK_SELECTOR},${BLOCK_SELECTOR},input,${FRAME}`
const NO_TEXT_INPUT = /^(submit|button|reset|checkbox|radio|image)$/

function isSecret(element: Element): boolean {
  if (element.matches(FRAME)) return true
  const isField = element.localName === 'input' && !NO_TEXT_INPUT.test((element as HTMLInputElement).type)
  return isField ? isValueMasked(element) : isTextMasked(element)
}

/** The elements that a picture must not show, in shadow roots too. A frame's markers cannot be relied on. */
function secretsIn(root: ParentNode): HTMLElement[] {
  return [...root.querySelectorAll<HTMLElement>('*')].flatMap((element) => [
    ...(element.matches(CANDIDATE) && isSecret(element) ? [element] : []),
    ...(element.shadowRoot ? secretsIn(element.shadowRoot) : []),
  ])
}

/** Where the live page shows something masked. html2canvas's copy loses some of the marks that tell. */
export function maskedBoxes(): DOMRect[] {
  return secretsIn(document).flatMap((element) => {
    if (!element.offsetWidth && element.parentNode === document.documentElement) return []
    // Content may overflow its element's box.
    const content = document.createRange()
    content.selectNodeContents(element)
    return [...element.getClientRects(), content.getBoundingClientRect()]
  })
}

/** Hides the same in the copy, whose layout may differ a little from the page's. */
export function hideSecrets(copy: Document): void {
  for (const element of secretsIn(copy)) element.style?.setProperty('opacity', '0', 'important')
}
