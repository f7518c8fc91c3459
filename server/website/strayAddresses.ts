/** The site's pages are behind `#`, but people type and share addresses without it. */
import type { IncomingMessage } from 'node:http'
import { SITE_ROUTES, VISIT_PARAMETERS, type SiteLanguage } from '../../protocol/siteRoutes.js'
import type { Article } from '../../protocol/content.js'

const LANGUAGE_SEGMENT = /^(en|zh|cn)([-_][a-z]{2,4})?$/i
const INDEX_FILE = /^(index|default)(\.(html?|php|aspx?|jsp))?$/i

/** A page being opened, as against a program's call or a picture on a page. */
export function opensPage({ method, headers }: Pick<IncomingMessage, 'method' | 'headers'>): boolean {
  return (method === 'GET' || method === 'HEAD') && /\btext\/html\b/i.test(headers.accept ?? '')
}

/** The router refuses a path that is not UTF-8, like `/100%` or an old link in GBK, before any of our code sees it. */
export function withReadablePath(url: string): string {
  return url.replace(/^[^?]*/, (path) => {
    try {
      decodeURIComponent(path)
      return path
    } catch {
      return path.replaceAll('%', '%25')
    }
  })
}

export interface Meaning {
  language: SiteLanguage
  /** What follows the language's root, like `?utm_source=mail#/culture`. Absent when there is no such page. */
  address?: string
}

const withQuery = (path: string, query: URLSearchParams): string => (query.size ? `${path}?${query}` : path)

const plain = (name: string): string => name.normalize('NFKC').trim().toLowerCase()

/** The page that `url` was meant to open. No part of the typed path is in the answer, so it cannot lead off the site. */
export function meaningOf(url: string, articles: Pick<Article, 'id' | 'path'>[]): Meaning {
  const [, typedPath = '', search] = /^([^?]*)(.*)$/s.exec(url) ?? []
  // Mail and chat programs escape the `#` of a link.
  const segments = typedPath.split(/\/|%23(?=\/|$)/).map((segment) => decodeURIComponent(segment).trim())
  const names = segments.filter((name) => name && !INDEX_FILE.test(name)).map((name) => name.replace(/\.html?$/i, ''))
  const prefix = LANGUAGE_SEGMENT.test(names[0] ?? '') ? names.shift() : undefined
  const language = prefix?.toLowerCase().startsWith('en') ? 'en' : 'zh-CN'

  const query = new URLSearchParams(search)
  const route = SITE_ROUTES.find(({ path }) => plain(path) === plain(`/${names.join('/')}`))
  // No hash is given for the home page, so that the browser keeps that of `/index.html#/culture`.
  if (route?.path === '/') return { language, address: withQuery('', query) }

  const id = query.get('id')?.trim() || (route ? '' : (names.at(-1) ?? ''))
  const article = articles.find((each) => each.id === id) ?? articles.find((each) => plain(each.id) === plain(id))
  const showsArticle = !route || (route.path === '/securities/detail' && id)
  const target = showsArticle ? article?.path : route.path
  if (!target) return { language }

  // Campaign tags and the like stay in front of the hash, where reports look for them.
  const own = new URLSearchParams([...query].filter(([name]) => VISIT_PARAMETERS.includes(name)))
  for (const name of VISIT_PARAMETERS) query.delete(name)
  return { language, address: `${withQuery('', query)}#${showsArticle ? target : withQuery(target, own)}` }
}
