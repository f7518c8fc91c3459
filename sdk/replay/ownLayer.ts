import { unshadowed } from '../../core/unshadowed.js'

/**
 * Adds an element to the page for what we show ourselves. It is outside the body, takes no room,
 * and is left out of recordings, pictures and click records.
 */
export function addOwnLayer(content: HTMLElement): HTMLElement {
  const layer = unshadowed(document).createElement('div')
  layer.setAttribute('data-wp-block', '')
  layer.style.cssText = 'all:initial;position:absolute'
  layer.append(content)
  return unshadowed(document).documentElement.appendChild(layer)
}
