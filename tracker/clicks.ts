import { recordableTarget } from '../core/pointer.js'
import { createScope } from '../core/scope.js'
import { CLICK_POINT, DEAD_CLICK_POINT, RAGE_CLICK_POINT } from '../protocol/points.js'
import { CLICK_DEBOUNCE_MS, DEAD_CLICK_MS, RAGE_CLICKS, RAGE_GAP_MS } from '../protocol/tracker.js'
import { event, type TrackerHost } from './host.js'
import { pointerFields } from './pointerFields.js'
import { pointEvent, pointsOnPage } from './points.js'

/** What promises to do something, and would show it on this page. */
const BUTTONS = 'button,[role=button],[type=submit],[onclick],a:not([href]),[href="#"]'

export function startClicks(host: TrackerHost): void {
  const emit = host.emitUnlessLeadsToPrivate
  let last: Element | undefined
  let lastAt = 0
  let recordedAt = 0
  let streak = 0

  host.listen<MouseEvent>('click', (click) => {
    const element = recordableTarget(click, host.page)
    // A label passes its click on to its field.
    if (
      !element ||
      ((last as HTMLLabelElement)?.control === element && host.clock.elapsed() - lastAt < CLICK_DEBOUNCE_MS)
    )
      return
    const now = host.clock.elapsed()
    const isSame = element === last
    const fields = pointerFields(element, click)
    streak = isSame && now - lastAt < RAGE_GAP_MS ? streak + 1 : 1
    last = element
    lastAt = now
    // Three quick clicks in a field or on text select it.
    if (streak === RAGE_CLICKS && !element.matches('input,textarea,p')) emit(event(RAGE_CLICK_POINT, fields))
    if (isSame && now - recordedAt < CLICK_DEBOUNCE_MS) return
    recordedAt = now
    emit(event(CLICK_POINT, fields))
    const path = click.composedPath() as Element[]
    for (const point of pointsOnPage(host, 'click', path)) if (path.includes(point[0]!)) emit(pointEvent(point))
    if (element.matches(BUTTONS)) unlessPageReacts(host, element, () => emit(event(DEAD_CLICK_POINT, fields)))
  })
}

function unlessPageReacts(host: TrackerHost, element: Element, onSilence: () => void): void {
  const watch = createScope(host.clock)
  const end = host.onStop(watch.stop)
  const observer = new MutationObserver(end)
  for (const root of [document, element.getRootNode()]) {
    observer.observe(root, { subtree: true, childList: true, attributes: true, characterData: true })
  }
  watch.onStop(() => observer.disconnect())
  watch.listen('scroll submit invalid input copy play pause blur pagehide', end)
  watch.join(host.page.viewListeners, end)
  watch.after(DEAD_CLICK_MS, () => {
    end()
    onSilence()
  })
}
