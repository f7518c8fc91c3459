/**
 * html2canvas paints from a copy of the page in a frame. These are the parts of that copying which the build hands
 * over to us, so that it needs nothing that a content security policy can refuse.
 */
import { createStyleMender, matching, measureLost, textOfRules, type LostRule } from '../../core/lostStyles.js'
import { hostOf } from '../../core/mask.js'
import { unshadowed } from '../../core/unshadowed.js'

/** html2canvas puts an element in the place of each pseudo-element, and marks the owner with these classes. */
const NO_PSEUDO_ELEMENTS = `.___html2canvas___pseudoelement_before::before, .___html2canvas___pseudoelement_after::after {
  display: none !important }`
/** What a dialog or popover owes to being in the top layer, which its copy is not. */
const PLACEMENT = [
  'display',
  'position',
  'top',
  'left',
  'right',
  'bottom',
  'width',
  'height',
  'margin',
  'opacity',
  'transform',
]
const TOP = '2147483647'

export interface Copying {
  /** Whether an element is left out. */
  ignoreElements(element: Element): boolean
  onCopy(original: Element, copy: HTMLElement): void
  /** Resolves once the sheets and pictures of the copy have loaded. */
  fillFrame(frame: Window, root: HTMLElement): Promise<unknown>
}

function isLeftOut(element: Element): boolean {
  const { localName } = unshadowed(element)
  // The copy would draw the text of one, and follow a `refresh` of the other.
  if (localName === 'noscript' || localName === 'meta') return true
  if (localName !== 'style' && localName !== 'link') return false
  const { sheet } = element as HTMLStyleElement
  // In the flat copy, a shadow root's sheet would apply to the whole page.
  return !sheet || sheet.disabled || !!hostOf(element)
}

function loaded(element: Element): Promise<unknown> {
  return new Promise((resolve) => ['load', 'error'].forEach((type) => element.addEventListener(type, resolve)))
}

function addSheet(frame: Window, css: string): void {
  const page = unshadowed(frame.document)
  if (!page.adoptedStyleSheets) return page.head.appendChild(page.createElement('style')).append(css)
  const sheet = new (frame as typeof window).CSSStyleSheet()
  sheet.replaceSync(css)
  frame.document.adoptedStyleSheets = [...page.adoptedStyleSheets, sheet]
}

function replaceRules(sheet: CSSStyleSheet, rules: string[]): void {
  while (sheet.cssRules.length) sheet.deleteRule(sheet.cssRules.length - 1)
  for (const rule of rules) {
    try {
      sheet.insertRule(rule, sheet.cssRules.length)
    } catch {
      // A browser cannot read back every rule that it writes.
    }
  }
}

export function startCopying(): Copying {
  const copies = new Map<Element, HTMLElement>()
  const inTopLayer = new Set([...matching(document, ':modal'), ...matching(document, ':popover-open')])
  const setStyle = (original: Element, name: string, value: string) =>
    unshadowed(copies.get(original))?.style.setProperty(name, value, 'important')

  /** The rules that scripts have made are in no element's text. */
  const copyRules = (frame: Window) => {
    const mend = createStyleMender()
    const lost: LostRule[] = []
    const mended = (text: string) => {
      const { css, rules } = mend(text)
      lost.push(...rules)
      return css
    }
    for (const original of matching(document, 'style') as HTMLStyleElement[]) {
      const { sheet } = (copies.get(original) ?? {}) as HTMLStyleElement
      if (!sheet || !original.sheet || textOfRules(sheet) === textOfRules(original.sheet)) continue
      replaceRules(
        sheet,
        [...original.sheet.cssRules].map((rule) => mended(rule.cssText)),
      )
    }
    for (const sheet of unshadowed(document).adoptedStyleSheets ?? []) addSheet(frame, mended(textOfRules(sheet)))
    measureLost(document, lost, (element, styles) => {
      for (const name in styles) setStyle(element, name, styles[name]!)
    })
    addSheet(frame, NO_PSEUDO_ELEMENTS)
  }

  return {
    ignoreElements: isLeftOut,
    onCopy(original, copy) {
      copies.set(original, copy)
      const { style, localName } = unshadowed(original as HTMLElement)
      // A copy takes up even an attribute that the policy has refused.
      if (!style.length) unshadowed(copy).removeAttribute('style')
      // Frames are masked, and their copies would load everything again.
      if (/^(iframe|frame|object|embed)$/.test(localName))
        ['src', 'srcdoc', 'data'].forEach((name) => copy.removeAttribute(name))
      const root = unshadowed(original).shadowRoot
      if (root)
        [...matching(root, ':modal'), ...matching(root, ':popover-open')].forEach((each) => inTopLayer.add(each))
    },
    async fillFrame(frame, root) {
      inTopLayer.forEach((original) => {
        const computed = getComputedStyle(original)
        for (const name of PLACEMENT) setStyle(original, name, computed.getPropertyValue(name))
        setStyle(original, 'z-index', TOP)
      })
      // Opening leaves quirks mode. Closing without a doctype, which cannot be written, would go back to it.
      frame.document.open()
      if (unshadowed(document).compatMode === 'BackCompat') frame.document.close()
      else frame.stop()
      frame.document.documentElement?.remove()
      frame.document.append(root)
      const isLoading = (element: Element) =>
        element.localName === 'style'
          ? element.textContent.includes('@import')
          : !(element as HTMLImageElement).complete
      await Promise.all([...root.querySelectorAll('link,style,img')].filter(isLoading).map(loaded))
      copyRules(frame)
    },
  }
}
