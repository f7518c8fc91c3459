/** A tab that has been on a sealed route reports nothing more, through reloads and Back, for as long as it lives. */
import { attempt } from './guard.js'
import type { Platform } from './platform.js'

/** One mark for all projects, under a name that does not say where the tab has been. */
const MARK = 'watchpost:off'

/** What led to a sealed route: the page, the browser's own address bar or buttons, or another document of this tab. */
export type WayIn = 'page' | 'browser' | 'earlier'

export function isTabSealed(platform: Platform): boolean {
  return !!attempt(() => platform.tabStorage().getItem(MARK))
}

export function sealTab(platform: Platform): void {
  attempt(() => platform.tabStorage().setItem(MARK, '1'))
}
