import { LANGUAGE_KEY } from '../constants.js'
import { pathBelow } from '../../../protocol/basePath.js'
import { LANGUAGE_ROOTS } from '../i18n/language.js'
import { BASE_PATH } from './base.js'

/** A file's address names no language, so the one last read in stands for it. */
function wasReadingEnglish(): boolean {
  try {
    return localStorage.getItem(LANGUAGE_KEY) === 'en'
  } catch {
    return false
  }
}

/**
 * The server also sends the app, with a 404, for an address that it does not know. Behind the hash that address is no
 * route either, so it shows the not-found page, and every link on that page works as usual.
 */
export function moveMissingAddressToHash(): void {
  const { pathname, search, hash } = location
  const path = pathBelow(BASE_PATH, pathname) ?? pathname
  if (/^(\/en)?\/?$/.test(path)) return
  const english = path.startsWith('/media/') ? wasReadingEnglish() : document.documentElement.lang === 'en'
  const route = hash.startsWith('#/') ? hash : `#${path.replace(/^\/en(?=\/)/i, '')}`
  history.replaceState(history.state, '', LANGUAGE_ROOTS[english ? 'en' : 'zh-CN'] + search + route)
}
