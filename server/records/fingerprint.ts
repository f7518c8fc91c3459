import { createHash } from 'node:crypto'
import { LRUCache } from 'lru-cache'
import type { Noise } from '../../protocol/issues.js'
import type { RecordDraft } from '../../protocol/records.js'
import { codeOf } from './calls.js'
import type { RecordRow } from './columns.js'
import { isScriptFile, pathOf, withoutHash } from './scriptNames.js'
import { readError, scriptOf, type ErrorFields } from './reading.js'
import { foldValues } from './wording.js'

type Row = Pick<RecordRow, 'name' | 'target' | 'url' | 'page' | 'status' | 'browser' | 'system'>

/** Deep enough to pass a library's frames and reach the page's own. */
const FRAMES_COMPARED = 15

const recent = new LRUCache<string, string>({ max: 1000 })

const originOf = (url: string): string => /^[a-z]+:\/\/[^/]*/i.exec(url)?.[0] ?? ''

export function digest(...parts: unknown[]): string {
  return createHash('sha1').update(parts.join('\n')).digest('hex').slice(0, 16)
}

/** Browsers on one engine word an error alike, and give it the same column. */
export function engineOf({ browser, system }: Pick<Row, 'browser' | 'system'>): string {
  if (system === 'iOS' || browser === 'Safari') return 'webkit'
  return browser === 'Firefox' ? 'gecko' : 'v8'
}

/** A path without what changes from one build, product or person to the next. */
export function stablePath(path: string): string {
  return foldValues(path.split('/').map(withoutHash).join('/'), '*')
}

/** What stands for the name of any script that is written into a page. */
export const INLINE = '(inline)'

/** A page's address has no extension, or a template's. A dot inside a slug, as in `tea-2.5kg`, begins none. */
const PAGE_PATH = /\/([^/.]*|[^/]*\.(s?html?|php|aspx?|jsp|do)|[^/]*\.[^/.]*[\d-][^/.]*)$/i

/**
 * An inline script's address is its page's, which differs from one product or article to the next. After a change of
 * route, it is that of the page that was loaded, so any page of the same origin counts.
 */
export function scriptKey(url: string, pageUrl: string): string {
  const path = url.startsWith('blob:') ? 'blob' : pathOf(url)
  if (isScriptFile(path)) return path
  const isPage = originOf(url) === originOf(pageUrl) && PAGE_PATH.test(path)
  return isPage ? INLINE : stablePath(path)
}

export const noiseFingerprint = (noise: Noise): string => digest('noise', noise)

function errorFingerprint(error: ErrorFields, engine: string, pageUrl: string): string {
  const { sections, root, wordings, noise } = readError(error)
  if (noise) return noiseFingerprint(noise)
  const places = (sections[root]?.frames ?? [])
    .slice(0, FRAMES_COMPARED)
    .map(({ url, line, column }) => [scriptKey(url, pageUrl), scriptOf(url, error).debugId, line, column])
  return digest('js', engine, error.errorName, ...wordings.map(({ text }) => text), ...places)
}

/**
 * What failures that are surely the same have in common. It is stored with the record, and never changes.
 * A JS error has one for each browser engine, build and call path, which `grouping.ts` gathers into an issue.
 */
export function fingerprintOf(draft: RecordDraft, row: Row): string {
  if (draft.type === 'WHITE_SCREEN') return digest(draft.type, row.page)
  // Only some browsers tell a resource's status.
  if (draft.type === 'RESOURCE_LOAD') return digest(draft.type, resourceKey(row.target))
  const code = codeOf(draft)
  if (code) return digest(draft.type, row.target, 'code', code)
  if (draft.type !== 'JS_ERROR') return digest(draft.type, row.target, row.name, row.status)
  if (draft.fingerprint?.trim()) return digest('custom', draft.fingerprint.trim())

  const engine = engineOf(row)
  const key = [
    engine,
    originOf(row.url),
    draft.errorName,
    draft.errorMessage,
    draft.errorStack,
    draft.innerErrors?.[0],
    JSON.stringify(draft.debugIds),
  ].join('\0')
  let fingerprint = recent.get(key)
  if (!fingerprint) recent.set(key, (fingerprint = errorFingerprint(draft, engine, row.url)))
  return fingerprint
}

export function resourceKey(url: string): string {
  return originOf(url) + stablePath(pathOf(url))
}
