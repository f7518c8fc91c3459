/**
 * A script gets its debug id in two steps. Before the bundler hashes it, it gets a draft that stands for its sources, so
 * that even a comment-only edit gives it a new name. The id then takes the draft's place. It is worked out from what the
 * hash covers, so one name still stands for one content.
 */
import { createHash } from 'node:crypto'

const UUID = String.raw`[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}`
const DRAFT_PREFIX = 'watchpost-draft-'
/** With its prefix, a draft is as long as a UUID, so that no column of the finished map moves. */
const DRAFT_DIGITS = 20
const DRAFT = RegExp(String.raw`${DRAFT_PREFIX}[\da-f]{${DRAFT_DIGITS}}`, 'g')

/** The comments for tools that end a script. One with a quote is part of a string, such as an inlined worker. */
const CLOSING_COMMENTS = /(?:\n\/\/[#@] \w+=[^\n"'`]*\n*?)*$/
const CLOSING_MAX = 4096
const COMMENTED_ID = RegExp(`(?<=^//# debugId=)${UUID}`, 'gim')
const SENTRY_ID = RegExp(`(?<=sentry-dbid-)${UUID}`, 'gi')
/** The module that Sentry's plugin adds to an esbuild entry. */
const SENTRY_STUB = 'sentry-debug-id'

interface SourceMap {
  debugId?: string
  debug_id?: string
  sources?: (string | null)[]
  sourcesContent?: (string | null)[]
}

export function digest(parts: string[]): string {
  const hash = createHash('sha256')
  for (const part of parts) hash.update(part).update('\0')
  return hash.digest('hex')
}

/**
 * The code that tells the page a script's draft id, and later its id. Its key is a stack, which names the script as it
 * was loaded. Watchpost's agent reads the first table, and Sentry's SDKs read the second.
 */
export function registration(sources: string[]): string {
  const draft = DRAFT_PREFIX + digest(sources).slice(0, DRAFT_DIGITS)
  return (
    'try{(function(g){var s=new g.Error().stack;' +
    `(g.__watchpostDebugIds=g.__watchpostDebugIds||{})[s]=(g._debugIds=g._debugIds||{})[s]="${draft}"` +
    '})(typeof globalThis=="object"?globalThis:self)}catch(e){}'
  )
}

export const hasDraft = (code: string): boolean => code.search(DRAFT) >= 0

const closingOf = (code: string): string => CLOSING_COMMENTS.exec(code.slice(-CLOSING_MAX))![0]

export const commentedIds = (code: string): string[] => closingOf(code).match(COMMENTED_ID) ?? []

/** An id in one of the sources came with a prebuilt library, and would be the same in every build. */
function sentryIdOf(code: string, { sources = [], sourcesContent = [] }: SourceMap): string | undefined {
  const prebuilt = sourcesContent.filter((_content, index) => !sources[index]?.includes(SENTRY_STUB))
  return code.match(SENTRY_ID)?.find((id) => !prebuilt.some((content) => content?.includes(id)))
}

/** Gives a script and its map one id: the one that another tool gave them, or else a hash of the script and `context`. */
export function stamp(code: string, map: string, context: string[]): { code: string; map: string; debugId: string } {
  const fields = JSON.parse(map) as SourceMap
  const closing = closingOf(code)
  const commented = commentedIds(code).at(-1)
  const given = commented ?? sentryIdOf(code, fields) ?? fields.debugId ?? fields.debug_id
  const debugId =
    given ?? digest([code, ...context]).replace(/^(.{8})(.{4}).(.{3}).(.{3})(.{12}).*/, '$1-$2-4$3-8$4-$5')
  const body = code.slice(0, code.length - closing.length).replace(DRAFT, debugId)
  // The proposal for debug ids puts the comment above the link to the map.
  const comment = commented ? '' : `${body.endsWith('\n') ? '' : '\n'}//# debugId=${debugId}`
  return { code: body + comment + (closing || '\n'), map: JSON.stringify({ ...fields, debugId }), debugId }
}
