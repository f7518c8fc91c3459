/**
 * Finds the records of a page that someone has saved, in a funnel or with a tracked element. Records are folded by the
 * path rules of their day, so the same page may be stored under several names. Matching by address keeps a saved
 * page's figures the same whichever rules come and go, and when a router begins to name its pages.
 */
import { oneSpelling } from '../../protocol/pageSpelling.js'
import type { Store } from '../platform/storage/store.js'
import { IS_VIEW } from './kinds.js'
import { pageNames } from './namedViews.js'
import type { Fragment } from './range.js'

export interface PageMatch {
  /** Stored pages whose records all belong to it. */
  whole: string[]
  /** Stored pages that hold others too, so that each record's address must fit `pattern`. */
  partly: string[]
  pattern: string
}

/** `ID_SEGMENT`, as far as the store's regular expressions can say it. */
const ID = '(?i:\\d+|[\\da-f]{8}(-[\\da-f]{4}){3}-[\\da-f]{12}|[\\da-f]{16,}|[\\da-z]{20,})'

const isWild = (segment: string): boolean => segment === '*' || segment.startsWith(':')
const isOpen = (segments: string[]): boolean => segments.at(-1) === '*'
const partsOf = (page: string): string[][] => page.split('#').map((part) => part.replace(/\/$/, '').split('/'))

/** Whether the paths, and the hash routes, can be of one length, with `fits` true of each pair of segments. */
function lineUp(saved: string, stored: string, fits: (a: string[], b: string[], i: number) => boolean): boolean {
  const [ours, theirs] = [partsOf(saved), partsOf(stored)]
  return (
    ours.length === theirs.length &&
    ours.every((a, part) => {
      const b = theirs[part]!
      const shorter = a.length < b.length ? a : b
      return (a.length === b.length || isOpen(shorter)) && shorter.every((_, i) => fits(a, b, i))
    })
  )
}

/** `:id` stands only for what was folded into it, so `/orders/:id` is not `/orders/new`. */
const standsFor = (own: string, other: string): boolean =>
  own === other || (isWild(own) && own !== ':id' && other !== '')

const covers = (saved: string, stored: string): boolean =>
  lineUp(saved, stored, (a, b, i) => standsFor(a[i]!, b[i]!) && (!isOpen(b) || (isOpen(a) && a.length <= b.length)))

const overlaps = (saved: string, stored: string): boolean =>
  lineUp(saved, stored, (a, b, i) => standsFor(a[i]!, b[i]!) || isWild(b[i]!))

/** What `oneSpelling` takes off the end of a path. */
const ENDING = '(;jsessionid=[^/?#]*|/|/index[.]html?)*'

function patternOf(page: string): string {
  const [path, route] = partsOf(page).map((segments) =>
    segments
      .map((segment, i) => {
        if (segment === '*') return i === segments.length - 1 ? '[^/?#][^?#]*' : '[^/?#]*'
        return segment === ':id' ? ID : isWild(segment) ? '[^/?#]+' : segment.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&')
      })
      .join('/+')
      .concat(ENDING),
  )
  // A plain anchor, or a bare `#/`, makes no other page.
  const hash = route ? `#!?${route}([?#].*)?` : '(#(!?/?([?].*)?|[^/!].*))?'
  return `^([a-zA-Z]+://[^/?#]*)?${path}([?][^#]*)?${hash}$`
}

const VIEWS_SINCE = `project = {project:String} AND ${IS_VIEW} AND time >= {from:Int64}`

function matchOf(page: string, stored: string[], names: ReadonlySet<string>): PageMatch {
  const near = stored.filter((other) => !names.has(other) && overlaps(page, other))
  // A name says nothing of its addresses. But the router has told its pages apart: `/shop/new` is not `/shop/:slug`.
  const named = names.has(page) ? [] : [...names]
  return {
    whole: [...new Set([page, ...near.filter((other) => covers(page, other))])],
    partly: [...near.filter((other) => !covers(page, other)), ...named],
    pattern: patternOf(page),
  }
}

/** One match for each of `pages`, among what has been stored since `from`. `names` are the page names since then. */
export async function matchPages(
  store: Store,
  project: string,
  from: number,
  pages: string[],
  names?: ReadonlySet<string>,
): Promise<PageMatch[]> {
  if (!pages.length) return []
  const [rows, known] = await Promise.all([
    // The hint reads no column but `page`. It lets in a few pages of neighbouring rows, which then match no record.
    store.rows<{ page: string }>(`SELECT DISTINCT page FROM records WHERE indexHint(${VIEWS_SINCE})`, {
      project,
      from,
    }),
    names ?? pageNames(store, project, from),
  ])
  const stored = rows.map(({ page }) => page)
  return pages.map((page) => matchOf(oneSpelling(page), stored, known))
}

/** Whether any view since `from` is of the match's page. */
export async function isSeen(store: Store, project: string, from: number, match: PageMatch): Promise<boolean> {
  const { sql, params } = onPage(match, 'seen')
  const found = await store.rows(`SELECT 1 FROM records WHERE ${VIEWS_SINCE} AND ${sql} LIMIT 1`, {
    project,
    from,
    ...params,
  })
  return found.length > 0
}

/** The condition on `records`. It reads `page`, and `url` only if `partly` is not empty. */
export function onPage({ whole, partly, pattern }: PageMatch, key: string): Fragment {
  const byAddress = `page IN {${key}Partly:Array(String)} AND match(decodeURLComponent(url), {${key}Pattern:String})`
  return {
    sql: `(page IN {${key}Whole:Array(String)}${partly.length ? ` OR (${byAddress})` : ''})`,
    params: { [`${key}Whole`]: whole, [`${key}Partly`]: partly, [`${key}Pattern`]: pattern },
  }
}
