import type { Page, SiteSettings } from '../../../protocol/blocks.js'
import { SECURITIES_NEWS_TYPES, type Article, type ContentLanguage } from '../../../protocol/content.js'
import type { Namespace, SiteRoute } from '../../../protocol/siteRoutes.js'
import type { CollectionName, Collections } from './collectionSchemas.js'
import { articleId, collectionFile, pageFile, SETTINGS_FILE, textsFile } from './layout.js'
import type { FileFacts } from './listFiles.js'
import type { Bilingual } from './salvage.js'

/** The whole site in one language. What is undefined has no readable file. */
export interface Edition {
  language: ContentLanguage
  settings: SiteSettings
  /** Newest first. */
  articles: Article[]
  collection<Name extends CollectionName>(name: Name): Collections[Name] | undefined
  page(route: SiteRoute): Page | undefined
  /** For the menus, which name a page even while it cannot be shown. */
  title(route: SiteRoute): string
  texts(namespace: Namespace): Record<string, unknown> | undefined
  mediaBytes(address: string): number
}

export function newestFirst<Item extends { date: string }>(items: readonly Item[]): Item[] {
  return items.toSorted((a, b) => b.date.localeCompare(a.date))
}

export function isSecuritiesNews({ type }: Pick<Article, 'type'>): boolean {
  return SECURITIES_NEWS_TYPES.some((each) => each === type)
}

/** `values` holds what each file's schema gave, by path. */
export function editionOf(
  language: ContentLanguage,
  values: ReadonlyMap<string, Bilingual<unknown>>,
  files: ReadonlyMap<string, FileFacts>,
  spareTitles: ReadonlyMap<string, Bilingual<string>>,
): Edition {
  const read = <Value>(file: string) => values.get(file)?.[language] as Value | undefined

  const settings = read<SiteSettings>(SETTINGS_FILE)!
  const articles = [...values.keys()].flatMap((file) => {
    const id = articleId(file)
    const article = read<Omit<Article, 'id' | 'path'>>(file)
    if (!id || !article) return []
    const route = isSecuritiesNews(article) ? '/securities/detail' : '/details'
    return { id, path: `${route}?id=${encodeURIComponent(id)}`, ...article }
  })

  return {
    language,
    settings: { links: settings.links, hideHeaderOnScroll: settings.hideHeaderOnScroll },
    articles: newestFirst(articles),
    collection: (name) => read(collectionFile(name)),
    page: (route) => read(pageFile(route)),
    title: (route) => read<Page>(pageFile(route))?.title ?? spareTitles.get(pageFile(route))?.[language] ?? '',
    texts: (namespace) => read(textsFile(namespace)),
    mediaBytes: (address) => files.get(decodeURIComponent(address.slice(1)))?.bytes ?? 0,
  }
}
