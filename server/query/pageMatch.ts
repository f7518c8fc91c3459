/**
 * Finds the records of a page that someone has saved, in a funnel or with a tracked element. Records are folded by the
 * path rules of their day, so the same page may be stored under several names. Matching by address keeps a saved
 * page's figures the same whichever rules come and go.
 */
import type { Store } from '../platform/storage/store.js'
import { IS_VIEW } from './kinds.js'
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
const partsOf = (page: string): string[][] => page.split('#').map((part) => part.split('/'))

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

function patternOf(page: string): string {
  const [path, route] = partsOf(page).map((segments) =>
    segments
      .map((segment, i) => {
        if (segment === '*') return i === segments.length - 1 ? '[^?#]*' : '[^/?#]*'
        return segment === ':id' ? ID : isWild(segment) ? '[^/?#]+' : segment.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&')
      })
      .join('/'),
  )
  // A plain anchor, or a bare `#/`, makes no other page.
  const hash = route ? `#!?${route}([?#].*)?` : '(#(!?/?([?].*)?|[^/!].*))?'
  return `^([a-zA-Z]+://[^/?#]*)?${path}([?][^#]*)?${hash}$`
}

const VIEWS_SINCE = `project = {project:String} AND ${IS_VIEW} AND time >= {from:Int64}`

/** One match for each of `pages`, among what has been stored since `from`. */
export async function matchPages(store: Store, project: string, from: number, pages: string[]): Promise<PageMatch[]> {
  if (!pages.length) return []
  // The hint reads no column but `page`. It lets in a few pages of neighbouring rows, which then match no record.
  const rows = await store.rows<{ page: string }>(`SELECT DISTINCT page FROM records WHERE indexHint(${VIEWS_SINCE})`, {
    project,
    from,
  })
  return pages.map((page) => {
    const near = rows.map((row) => row.page).filter((stored) => overlaps(page, stored))
    return {
      whole: [...new Set([page, ...near.filter((stored) => covers(page, stored))])],
      partly: near.filter((stored) => !covers(page, stored)),
      pattern: patternOf(page),
    }
  })
}

/** Whether any view since `from` is stored under the match's names. */
export async function isSeen(
  store: Store,
  project: string,
  from: number,
  { whole, partly }: PageMatch,
): Promise<boolean> {
  const sql = `SELECT 1 FROM records WHERE ${VIEWS_SINCE} AND page IN {pages:Array(String)} LIMIT 1`
  return (await store.rows(sql, { project, from, pages: [...whole, ...partly] })).length > 0
}

/** The condition on `records`. It reads `page`, and `url` only if `partly` is not empty. */
export function onPage({ whole, partly, pattern }: PageMatch, key: string): Fragment {
  const byAddress = `page IN {${key}Partly:Array(String)} AND match(decodeURLComponent(url), {${key}Pattern:String})`
  return {
    sql: `(page IN {${key}Whole:Array(String)}${partly.length ? ` OR (${byAddress})` : ''})`,
    params: { [`${key}Whole`]: whole, [`${key}Partly`]: partly, [`${key}Pattern`]: pattern },
  }
}
