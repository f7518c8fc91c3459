import i18next from 'i18next'
import type { LanguagePack, Page, SiteSettings } from '../../../protocol/blocks.js'
import { NAMESPACES, pageKey, type Namespace, type SiteRoute } from '../../../protocol/siteRoutes.js'
import { loadChunk } from '../loading/loadChunk.js'
import { BASE_PATH } from '../routing/base.js'
import { currentLanguage } from './language.js'

const requests = new Map<Namespace, Promise<LanguagePack>>()

export function startI18n(): void {
  void i18next.init({
    lng: currentLanguage(),
    fallbackLng: false,
    ns: NAMESPACES,
    defaultNS: 'common',
    resources: {},
    interpolation: { escapeValue: false },
    saveMissing: true,
    missingKeyHandler: (_languages, namespace, key) => console.error(`Missing translation: ${namespace}:${key}`),
  })
}

async function fetchPack(namespace: Namespace): Promise<LanguagePack> {
  const reply = await fetch(`${BASE_PATH}/locales/${currentLanguage()}/${namespace}.json`)
  if (!reply.ok) throw new Error(`The ${namespace} language pack answered ${reply.status}`)
  const pack = (await reply.json()) as LanguagePack
  i18next.addResourceBundle(currentLanguage(), namespace, pack)
  return pack
}

/** Each pack is fetched once, when first needed. One that failed is fetched again by the next caller. */
export function loadPacks(...namespaces: Namespace[]): Promise<LanguagePack[]> {
  return Promise.all(
    namespaces.map((namespace) => {
      const request = requests.get(namespace) ?? loadChunk(() => fetchPack(namespace))
      requests.set(namespace, request)
      request.catch(() => requests.delete(namespace))
      return request
    }),
  )
}

export async function loadPage({ namespace, path }: SiteRoute): Promise<Page> {
  const [pack] = await loadPacks(namespace)
  const page = pack?.pages[pageKey(path)]
  if (!page) throw new Error(i18next.t('pageMissing'))
  return page
}

export function titleOf(path: string): string {
  return i18next.t(`nav:titles.${pageKey(path)}`)
}

export function siteSettings(): SiteSettings {
  return i18next.getResource(currentLanguage(), 'common', 'settings') as SiteSettings
}
