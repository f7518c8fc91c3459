import { useSyncExternalStore } from 'react'
import { SITE_ROUTES, type SiteRoute } from '../../../protocol/siteRoutes.js'
import { LANGUAGE_ROOTS, currentLanguage } from '../i18n/language.js'
import { currentEntry, goTo, onEntryChange, rewriteHash, type Overlay } from './entries.js'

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

let latest: { key: number; visit: Visit } | undefined

function currentVisit(): Visit {
  const { key } = currentEntry()
  if (latest?.key !== key)
    latest = { key, visit: { id: latest ? latest.visit.id + 1 : 0, ...parseHash(location.hash) } }
  return latest.visit
}

export function useVisit(): Visit {
  return useSyncExternalStore(onEntryChange, currentVisit)
}

export function useOverlay(): Overlay | undefined {
  return useSyncExternalStore(onEntryChange, () => currentEntry().overlay)
}

/** The page's own query is kept: a link without it would load the whole site again. */
export function hrefOf(path: string, language = currentLanguage()): string {
  return `${LANGUAGE_ROOTS[language]}${location.search}#${path}`
}

export function navigate(path: string): void {
  goTo(new URL(`#${path}`, location.href).href)
}

/** Keeps a filter or page number in the address, for Back and for sharing, without starting a new visit. */
export function rememberInAddress(values: Record<string, string>): void {
  const { path, query } = parseHash(location.hash)
  for (const [name, value] of Object.entries(values)) {
    if (value) query.set(name, value)
    else query.delete(name)
  }
  rewriteHash(String(query) ? `#${path}?${query}` : `#${path}`)
}
