import { useSyncExternalStore } from 'react'
import { SITE_ROUTES, type SiteRoute } from '../../../protocol/siteRoutes.js'
import { LANGUAGE_ROOTS, currentLanguage } from '../i18n/language.js'
import { moveMissingAddressToHash } from './missingAddress.js'

/** One navigation. Going to the same address again later is another visit. */
export interface Visit {
  id: number
  path: string
  query: URLSearchParams
  /** Absent for an article. */
  route?: SiteRoute
}

export function parseHash(hash: string): Omit<Visit, 'id'> {
  const [, address = '', search] = /^#?\/?([^?]*)\??(.*)$/s.exec(hash) ?? []
  const path = `/${address.replace(/\/+$/, '')}`
  return { path, query: new URLSearchParams(search), route: SITE_ROUTES.find((route) => route.path === path) }
}

moveMissingAddressToHash()
let seenHash = location.hash
let visit: Visit = { id: 0, ...parseHash(seenHash) }

function subscribe(notify: () => void): () => void {
  function onHashChange() {
    if (location.hash !== seenHash) visit = { id: visit.id + 1, ...parseHash(location.hash) }
    seenHash = location.hash
    notify()
  }
  addEventListener('hashchange', onHashChange)
  return () => removeEventListener('hashchange', onHashChange)
}

export function useVisit(): Visit {
  return useSyncExternalStore(subscribe, () => visit)
}

/** The page's own query is kept: a link without it would load the whole site again. */
export function hrefOf(path: string, language = currentLanguage()): string {
  return `${LANGUAGE_ROOTS[language]}${location.search}#${path}`
}

export function navigate(path: string): void {
  location.hash = path
}

/** Keeps a filter or page number in the address, for Back and for sharing, without starting a new visit. */
export function rememberInAddress(values: Record<string, string>): void {
  const { path, query } = parseHash(location.hash)
  for (const [name, value] of Object.entries(values)) {
    if (value) query.set(name, value)
    else query.delete(name)
  }
  history.replaceState(history.state, '', String(query) ? `#${path}?${query}` : `#${path}`)
  seenHash = location.hash
}
