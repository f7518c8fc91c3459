import { notify } from '../core/guard.js'
import { closestAcross } from '../core/mask.js'
import { recordableTarget } from '../core/pointer.js'
import { unshadowed } from '../core/unshadowed.js'
import { CLICK_HOLD_MS } from '../protocol/clients.js'
import { CLICK_POINT, DEAD_CLICK_POINT, RAGE_CLICK_POINT } from '../protocol/points.js'
import { CLICK_DEBOUNCE_MS, DEAD_CLICK_MS, RAGE_CLICKS, RAGE_GAP_MS } from '../protocol/tracker.js'
import { event, pointEvent, type TrackerHost } from './host.js'
import { pointerFields } from './pointerFields.js'
import { watchText } from './toggles.js'

/** What promises to do something, and would show it on this page. */
const BUTTONS = 'button,[role=button],[href="#"]'

export function startClicks(host: TrackerHost): void {
  const emit = host.hold
  let last: Element | undefined
  let lastAt = 0
  let recordedAt = 0
  let streak = 0
  let reactions = 0
  /** Notes on the last click, which is still being held, what became of its element. */
  let completeClick: (() => void) | undefined

  const react = () => reactions++
  host.listen('scroll submit invalid copy blur', react)
  host.onView(react)

  const unlessPageReacts = (element: Element, onSilence: () => void) => {
    const before = reactions
    const observer = new MutationObserver(react)
    for (const root of [document, element.getRootNode()]) {
      observer.observe(root, { subtree: true, childList: true, attributes: true, characterData: true })
    }
    const stopObserving = host.onStop(() => observer.disconnect())
    host.after(DEAD_CLICK_MS, () => {
      stopObserving()
      if (reactions === before) onSilence()
    })
  }

  host.onClick((click) => {
    completeClick?.()
    const element = recordableTarget(click, host.page)
    if (!element) return
    const now = host.clock.elapsed()
    const isSame = element === last
    const fields = pointerFields(element, click)
    streak = isSame && now - lastAt < RAGE_GAP_MS ? streak + 1 : 1
    last = element
    lastAt = now
    // Three quick clicks in a field or a paragraph select its text.
    if (streak === RAGE_CLICKS && !unshadowed(element).matches('input,textarea,p'))
      emit(event(RAGE_CLICK_POINT, fields))
    if (isSame && now - recordedAt < CLICK_DEBOUNCE_MS) return
    recordedAt = now
    const draft = event(CLICK_POINT, fields)
    const { pageKey } = host.page.view().common
    const pathNow = watchText(element, fields.xPath)
    completeClick = host.defer(CLICK_HOLD_MS, () => {
      const becomes = host.page.view().common.pageKey === pageKey && pathNow()
      if (becomes) draft.fields.becomes = becomes
    })
    emit(draft)
    const marked = closestAcross(element, '[data-wp-click]')
    if (marked) emit(pointEvent(marked, unshadowed(marked).getAttribute('data-wp-click')!))
    notify(host.clickListeners, [click.composedPath(), fields.xPath])
    if (unshadowed(element).matches(BUTTONS)) unlessPageReacts(element, () => emit(event(DEAD_CLICK_POINT, fields)))
  })
}
