// The thread that parses source maps. It is JavaScript so that Node can start it from the source tree too.
import { createHash } from 'node:crypto'
import { parentPort } from 'node:worker_threads'
import { gunzipSync, gzipSync } from 'node:zlib'
import { AnyMap, LEAST_UPPER_BOUND, decodedMappings, isIgnored, originalPositionFor } from '@jridgewell/trace-mapping'
import { LRUCache } from 'lru-cache'
import { LINE_MAX, functionAround } from './functionAround.js'

/** @import { TraceMap } from '@jridgewell/trace-mapping' */
/** @import { Inspection, Job, Offset, Position, Traced } from './jobs.js' */

/** Of JSON. A parsed map takes several times as much. */
const KEPT_BYTES = 80 * 2 ** 20
const CONTEXT_LINES = 5
/** In columns of the script: about the length of a minified statement. */
const WORD_REACH = 120

/** @typedef {TraceMap & { lineLengths?: unknown }} ParsedMap */

/** @type {LRUCache<string, ParsedMap>} */
const parsed = new LRUCache({ maxSize: KEPT_BYTES })

/** @param {Uint8Array} bytes */
function readJson(bytes) {
  // The decoder drops a BOM, and the format allows a first line that guards against script inclusion.
  const text = new TextDecoder().decode(bytes).replace(/^\)\]\}'.*/, '')
  try {
    return JSON.parse(text)
  } catch {
    throw new Error('it is not valid JSON', { cause: 'notJson' })
  }
}

/** @param {{ version?: unknown, sections?: unknown, mappings?: unknown, sources?: unknown } | null} json */
function checkShape(json) {
  if (Number(json?.version) !== 3) throw new Error('its "version" is not 3')
  if (Array.isArray(json?.sections)) return json.sections.forEach((section) => checkShape(section?.map))
  if (typeof json?.mappings !== 'string') throw new Error('it has no "mappings"')
  if (/[^A-Za-z\d+/,;]/.test(json.mappings))
    throw new Error('its "mappings" are not base64 VLQ', { cause: 'brokenMappings' })
  if (!Array.isArray(json.sources)) throw new Error('it has no "sources"')
}

/** @type {(bytes: Uint8Array) => Inspection} */
function inspect(bytes) {
  const json = readJson(bytes)
  checkShape(json)
  const map = new AnyMap(json)
  for (const line of decodedMappings(map)) {
    for (const [, source = 0, sourceLine = 0] of line.filter((segment) => segment.length > 1)) {
      if (source < 0 || source >= map.sources.length || sourceLine < 0) {
        throw new Error('its "mappings" point outside its "sources"', { cause: 'brokenMappings' })
      }
    }
  }
  const debugId = json.debugId ?? json.debug_id
  return {
    debugId: typeof debugId === 'string' ? debugId : undefined,
    hasSources: Array.isArray(map.sourcesContent) && map.sourcesContent.some((content) => typeof content === 'string'),
    gzipped: gzipSync(bytes),
  }
}

/**
 * A map does not say how long the script's lines are, unless our uploader has added that. Without it, only an offset
 * that the first line is known to reach can be placed. Line 0 stands for none.
 * @type {(map: ParsedMap, offset: number) => Position}
 */
function positionAt(map, offset) {
  const lastMapped = decodedMappings(map)[0]?.at(-1)?.[0] ?? -1
  let rest = offset
  for (const [index, length] of (Array.isArray(map.lineLengths) ? map.lineLengths : [lastMapped]).entries()) {
    if (rest <= length) return { line: index + 1, column: rest + 1 }
    rest -= length + 1
  }
  return { line: 0, column: 0 }
}

/** @type {(map: ParsedMap, positions: (Position | Offset)[]) => (Traced | undefined)[]} */
function trace(map, positions) {
  /** @type {Map<string, { lines: string[], revision: string } | undefined>} */
  const files = new Map()
  /** @param {string} source */
  function fileOf(source) {
    if (!files.has(source)) {
      const content = map.sourcesContent?.[map.resolvedSources.indexOf(source)]
      const revision = typeof content === 'string' && createHash('sha1').update(content).digest('hex').slice(0, 12)
      files.set(source, revision ? { lines: content.split(/\r\n?|\n/), revision } : undefined)
    }
    return files.get(source)
  }

  /**
   * The column of the nearest mapping of `word`, looking ahead first. Firefox points at the start of the statement
   * at fault, which may be lines above the fault or, in inlined code, belong to the caller.
   * @type {(line: number, column: number, word: string) => number}
   */
  function columnOfWord(line, column, word) {
    const near = (decodedMappings(map)[line - 1] ?? []).filter(([at, source = -1, sourceLine = 0, sourceColumn]) => {
      if (Math.abs(at - column) > WORD_REACH || source < 0) return false
      const text = fileOf(map.resolvedSources[source] ?? '')?.lines[sourceLine]?.slice(sourceColumn)
      return text && /^\.?([\p{L}\d_$]+)/u.exec(text)?.[1] === word
    })
    return (near.find(([at]) => at + word.length >= column) ?? near.at(-1))?.[0] ?? column
  }

  return positions.map((position) => {
    const { line, column, word } = 'offset' in position ? positionAt(map, position.offset) : position
    if (line < 1) return undefined
    const needle = { line, column: Math.max(0, column - 1) }
    if (word) needle.column = columnOfWord(line, needle.column, word)
    let found = originalPositionFor(map, needle)
    // An unminified line's first mapping starts after its indentation.
    if (found.source === null && column <= 1) found = originalPositionFor(map, { ...needle, bias: LEAST_UPPER_BOUND })
    if (found.source === null) return undefined
    const file = fileOf(found.source)
    const start = Math.max(1, found.line - CONTEXT_LINES)
    const lines = file?.lines.slice(start - 1, found.line + CONTEXT_LINES).map((text) => text.slice(0, LINE_MAX)) ?? []
    return {
      source: found.source,
      line: found.line,
      column: found.column + 1,
      ignored: isIgnored(map, found.source),
      revision: file?.revision,
      // An offset points into its function's head, which must be read to the end.
      function: functionAround(file?.lines ?? [], found.line, 'offset' in position ? LINE_MAX : found.column + 1),
      context: found.line - start < lines.length ? { start, lines } : undefined,
    }
  })
}

/** @param {Job} job */
function run(job) {
  if ('inspect' in job) return inspect(job.inspect)
  let map = parsed.get(job.key)
  if (!map && job.gzipped) {
    const bytes = gunzipSync(job.gzipped)
    const json = readJson(bytes)
    map = Object.assign(new AnyMap(json), { lineLengths: json.x_watchpost_lineLengths })
    parsed.set(job.key, map, { size: bytes.length })
  }
  return map && trace(map, job.positions)
}

parentPort?.on('message', (/** @type {Job} */ job) => {
  try {
    parentPort?.postMessage({ result: run(job) })
  } catch (error) {
    parentPort?.postMessage(
      error instanceof Error ? { refusal: error.message, fault: error.cause } : { refusal: String(error) },
    )
  }
})
