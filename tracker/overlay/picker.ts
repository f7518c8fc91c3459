import { meantElement } from '../../core/pointer.js'
import type { TrackerHost } from '../host.js'

const PRESSES = ['pointerdown', 'pointerup', 'mousedown', 'mouseup', 'touchstart', 'touchend', 'click']

interface Picker {
  isOn(): boolean
  /** The overlay's own element, which stays usable. */
  own: Element
  onHover(element?: Element): void
  /** Without an element, picking was cancelled. */
  onPick(element?: Element): void
}

/** While it is on, the page does not hear of presses, so that picking a button does not use it. */
export function startPicker(host: TrackerHost, { isOn, own, onHover, onPick }: Picker): void {
  const targetOf = (event: Event) => {
    const path = event.composedPath()
    return isOn() && !path.includes(own) && path[0] instanceof Element ? meantElement(path[0]) : undefined
  }

  const swallow = (event: Event) => {
    const element = targetOf(event)
    if (!element) return
    event.stopImmediatePropagation()
    // Cancelling a touch would cancel its click and its scrolling too.
    if (event.type === 'mousedown' || event.type === 'click') event.preventDefault()
    if (event.type === 'click') onPick(element)
  }

  for (const type of PRESSES) {
    addEventListener(type, swallow, true)
    host.onStop(() => removeEventListener(type, swallow, true))
  }
  host.listen('pointermove', (event) => isOn() && onHover(targetOf(event)))
  host.listen<KeyboardEvent>('keydown', ({ key }) => key === 'Escape' && isOn() && onPick())
}
