import { flush, track, trackView } from '../../../tracker/entries/index.js'
import type { Visit } from '../routing/visit.js'

const MENU_CLICK_POINT = 'menuClick'

let reported: Visit | undefined

/** Sends point 271, once per visit however often the page is drawn. */
export function reportVisit(visit: Visit, title: string): void {
  if (visit === reported) return
  // Two articles differ only in their query, so the tracker would merge the second into a first that is still waiting.
  if (visit.path === reported?.path) void flush()
  reported = visit
  trackView({ path: visit.path, title, feature_name: visit.route?.section ?? '' })
}

export function reportMenuClick(name: string): void {
  track(MENU_CLICK_POINT, { jiTuanGuanWangCaiDanMoKuai: name })
}
