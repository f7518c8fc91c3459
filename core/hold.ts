import { CLICK_HOLD_MS } from '../protocol/clients.js'
import { onNavigate } from './navigation.js'
import type { Page } from './page.js'
import type { Clock } from './platform.js'
import type { Lifetime } from './lifetime.js'

/**
 * Gives a function to call when the pointer does something. What that returns tells later whether it may be reported.
 * Nothing that came just before a private route may. Before a sealed route, only the click that led there is withheld,
 * since someone who closes the tab has their other clicks reported too.
 */
export function watchWaysIn(lifetime: Lifetime, page: Page, clock: Clock): () => () => boolean {
  let privateVisits = 0
  let press = { at: -Infinity, isWayIn: false }
  let isDown = false

  lifetime.listen('pointerdown click', ({ type }) => {
    const endsPress = isDown && type === 'click'
    isDown = type === 'pointerdown'
    if (!endsPress) press = { at: 0, isWayIn: false }
    press.at = clock.now()
  })
  onNavigate(lifetime, ({ destination }) => page.isPrivate(destination.url) && privateVisits++)
  lifetime.join(page.viewListeners, () => {
    if (page.isPrivate()) privateVisits++
    // The last press has led here, and so nowhere else.
    press = { at: -Infinity, isWayIn: false }
  })
  lifetime.join(
    page.sealListeners,
    (wayIn) => (press.isWayIn = wayIn === 'page' && clock.now() - press.at < CLICK_HOLD_MS),
  )

  return () => {
    const [visitsBefore, own] = [privateVisits, press]
    return () => privateVisits === visitsBefore && !own.isWayIn
  }
}
