import type { SiteLanguage } from '../../../protocol/siteRoutes.js'
import { LANGUAGE_KEY } from '../constants.js'
import { BASE_PATH } from '../routing/base.js'

export const LANGUAGE_ROOTS: Record<SiteLanguage, string> = { 'zh-CN': `${BASE_PATH}/`, en: `${BASE_PATH}/en/` }

/** Only the first segment after the base counts: `/#/engineer` is Chinese. So a change of language is a new page load. */
export function currentLanguage(): SiteLanguage {
  return location.pathname.slice(BASE_PATH.length).split('/')[1] === 'en' ? 'en' : 'zh-CN'
}

export function applyLanguage(): void {
  document.documentElement.lang = currentLanguage()
  try {
    localStorage.setItem(LANGUAGE_KEY, currentLanguage())
  } catch {
    // Storage is blocked or full. The path still says which language this is.
  }
}
