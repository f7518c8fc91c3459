/** Whether a small page is a white screen. A tag fetches this only for a page that is not plainly drawn. */
import { unshadowed } from '../core/unshadowed.js'
import {
  COVER_TEXT_MAX,
  FRAME_MAX_SHARE,
  WHITE_SCREEN_CHECKED_MAX,
  WHITE_SCREEN_LIKELY_MAX,
  WHITE_SCREEN_SUSPECTED_MAX,
} from '../protocol/agent.js'
import type { RecordFields } from '../protocol/records.js'
import { FRAME, pageElements } from './drawn.js'
import type { Fault } from './host.js'

const MEDIA = 'img,svg,canvas,video,iframe,embed,object,input,textarea,select,button'
const NOT_IN_A_LOADER = 'a[href],button,input,textarea,select,canvas,video,iframe,embed,object'
const LOADER =
  '[aria-busy=true],[role=progressbar],[class*=loading i],[class*=loader i],[id*=loading i],[id*=loader i],[class*=spin i],[class*=skeleton i]'
const LOADING_WORDS = /\bloading\b|please wait|加载|载入|稍[候等后]/i
/** Where the common frameworks draw an app. */
const MOUNT = '#root,#app,#__next,#__nuxt,app-root'

/** The share of the viewport that an element's box takes up, or 0 if it cannot be seen. */
function visibleShare(element: Element): number {
  const { left, top, right, bottom } = unshadowed(element).getBoundingClientRect()
  const width = Math.min(right, innerWidth) - Math.max(left, 0)
  const height = Math.min(bottom, innerHeight) - Math.max(top, 0)
  // A box of one pixel is how text for screen readers is hidden.
  if (width <= 1 || height <= 1) return 0
  const isShown = element.checkVisibility?.({ checkOpacity: true, checkVisibilityCSS: true }) ?? true
  return isShown ? (width * height) / (innerWidth * innerHeight) : 0
}

function hasPicture(element: Element): boolean {
  return unshadowed(element).matches(MEDIA) || getComputedStyle(element).backgroundImage.includes('url(')
}

function hasText(element: Element): boolean {
  const { childNodes, shadowRoot, localName } = unshadowed(element)
  const nodes = [...childNodes, ...(shadowRoot?.childNodes ?? [])]
  // A component that takes up room with nothing in it has drawn into a closed shadow root.
  if (!nodes.length) return !shadowRoot && !!customElements.get(localName)
  return nodes.some((node) => node.nodeType === Node.TEXT_NODE && node.nodeValue!.trim())
}

/** Whether it shows text, a picture or a control in the viewport. */
function showsContent(element: Element): boolean {
  return (hasText(element) || hasPicture(element)) && visibleShare(element) > 0
}

function saysLittle(element: Element): boolean {
  const own = unshadowed(element)
  return own.textContent.trim().length <= COVER_TEXT_MAX && !own.querySelector(NOT_IN_A_LOADER)
}

/**
 * Whether the content is only what a page has before its app starts: a header, or a word that says it is loading.
 * Once a script of the page's own has failed, neither needs to be marked as such.
 */
function isOnlyShell(content: Element[], ownScriptFailed: boolean): boolean {
  const mount = unshadowed(document).querySelector(MOUNT)
  const isUnmounted = !!mount && saysLittle(mount) && (ownScriptFailed || !content.some((part) => mount.contains(part)))

  const isPlaceholder = (part: Element) => {
    const loader = unshadowed(part).closest(LOADER)
    if (loader && saysLittle(loader)) return true
    return saysLittle(part) && (LOADING_WORDS.test(part.textContent) || (isUnmounted && mount.contains(part)))
  }
  const isFrame = (part: Element) => {
    const frame = unshadowed(part).closest(FRAME)
    if (frame && visibleShare(frame) < FRAME_MAX_SHARE) return true
    const isAbove =
      ownScriptFailed && isUnmounted && part.compareDocumentPosition(mount) === Node.DOCUMENT_POSITION_FOLLOWING
    return isAbove && !part.closest('p,form') && part.getBoundingClientRect().bottom < innerHeight * FRAME_MAX_SHARE
  }

  const rest = content.filter((part) => !isPlaceholder(part))
  return rest.every(isFrame) && (ownScriptFailed || isUnmounted || rest.length < content.length)
}

/** Whether a layer fills the viewport with no more on it than a spinner and a few words. */
function isCovered(): boolean {
  const middle = unshadowed(document).elementFromPoint?.(innerWidth / 2, innerHeight / 2)
  for (let layer = middle; layer; layer = unshadowed(layer).parentElement) {
    if (!/fixed|absolute/.test(getComputedStyle(layer).position) || visibleShare(layer) < 0.95) continue
    const parts = [layer, ...layer.querySelectorAll('*')]
    const isContent = (part: Element) =>
      part.shadowRoot || part.matches(NOT_IN_A_LOADER) || (hasPicture(part) && visibleShare(part) > 0.25)
    const { backgroundColor } = getComputedStyle(layer)
    const isSeeThrough = /^(transparent|rgba\(.*, 0\))?$/.test(backgroundColor)
    const text = (layer as HTMLElement).innerText ?? layer.textContent
    return !isSeeThrough && text.trim().length <= COVER_TEXT_MAX && !parts.some(isContent)
  }
  return false
}

/** Only after a fault is every element measured. */
function isEmpty(body: Element | null, elements: Element[], fault?: Fault): boolean {
  const drawn = body ? [body, ...elements] : []
  const isSmall = elements.length <= WHITE_SCREEN_SUSPECTED_MAX
  if (!fault) return isSmall && !drawn.some(showsContent)
  const content = drawn.filter(showsContent)
  return content.length ? isOnlyShell(content, fault === 'ownScript') : isSmall
}

export function inspect(fault?: Fault): RecordFields['WHITE_SCREEN'] | undefined {
  const { body } = unshadowed(document)
  const elements = pageElements(body, WHITE_SCREEN_CHECKED_MAX)
  const elementCount = elements.length
  // A frame that has no size shows nothing to anyone.
  if (elementCount > WHITE_SCREEN_CHECKED_MAX || !innerWidth || !innerHeight) return
  const covered = isCovered()
  if (covered || isEmpty(body, elements, fault)) {
    return { level: elementCount <= WHITE_SCREEN_LIKELY_MAX ? 'likely' : 'suspected', elementCount, covered }
  }
}
