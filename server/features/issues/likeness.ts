/**
 * How alike two JS errors are: `DIFFERENT`, `UNKNOWN`, or a score up to `CERTAIN` and beyond.
 * Without source maps this is a best guess. Two bugs that throw through one minified helper look like one. So can two
 * like bugs within an expression's length of each other, if each is first seen in a different browser engine.
 */
import { NOT_ITERABLE, NULLISH } from '../../records/faults.js'
import { INLINE } from '../../records/fingerprint.js'
import type { ScriptPlace, Signature, SourcePlace } from './signature.js'
import { MINIFIED_NAME_MAX } from '../../records/wording.js'

export const DIFFERENT = -1
export const UNKNOWN = 0
const POSSIBLE = 1
const LIKELY = 3
export const CERTAIN = 5

/** Browsers point at different parts of one expression: its start, its operator or its end. */
const SAME_EXPRESSION = { lines: 4, columns: 120 }
/** The share of its words that an edited line keeps. */
const EDITED_LINE_KEEPS = 0.6

/** From 1 down to 0, to prefer the nearest of several candidates. */
const nearness = (distance: number): number => 1 / (2 + Math.abs(distance))

const sameEngine = (a: Signature, b: Signature): boolean => a.engine !== '' && a.engine === b.engine

function isEditOf(a: string, b: string): boolean {
  const [before, after] = [a, b].map((code) => new Set(code.match(/[\p{L}\d_$]+/gu))) as [Set<string>, Set<string>]
  const kept = [...before].filter((word) => after.has(word)).length
  return kept >= EDITED_LINE_KEEPS * Math.max(before.size, after.size)
}

function compareSources(a: SourcePlace, b: SourcePlace, oneEngine: boolean): number {
  if (a.file !== b.file) return DIFFERENT
  const apart = a.line - b.line
  if (a.revision === b.revision) {
    if (apart === 0) return CERTAIN + 1
    const near = !oneEngine && a.function === b.function && Math.abs(apart) <= SAME_EXPRESSION.lines
    return near && (a.code !== b.code || !a.code) ? LIKELY + nearness(apart) : DIFFERENT
  }
  if (!a.code || !b.code) return POSSIBLE + nearness(apart)
  if (a.function !== b.function) return DIFFERENT
  if (a.code === b.code) return LIKELY + 1 + nearness(apart)
  if (isEditOf(a.code, b.code)) return POSSIBLE + nearness(apart)
  return oneEngine ? DIFFERENT : UNKNOWN
}

function compareScripts(a: ScriptPlace, b: ScriptPlace, oneEngine: boolean, oneVersion: boolean): number {
  if (a.file !== b.file) return DIFFERENT
  const named = [a, b].every((place) => place.function.length > MINIFIED_NAME_MAX)
  const [lines, columns] = [Math.abs(a.line - b.line), Math.abs(a.column - b.column)]
  const closeness = nearness(lines * SAME_EXPRESSION.columns + columns)
  const oneBuild = a.build === b.build && (a.build !== '' || oneVersion)
  if (oneBuild && !lines && !columns) return CERTAIN
  if (named && a.function !== b.function) return DIFFERENT
  // What a page holds before its script moves that script down or, in minified HTML, along.
  if (a.file === INLINE && a.function === b.function && !(lines && columns)) return POSSIBLE + 1 + closeness
  if (!oneBuild) return (a.function === b.function ? POSSIBLE + 1 : POSSIBLE) + closeness
  // A script without a hash may have been edited under the same version.
  if (named && !a.build) return POSSIBLE + closeness
  if (oneEngine || (a.function && b.function && a.function !== b.function)) return DIFFERENT
  return lines <= SAME_EXPRESSION.lines && columns <= SAME_EXPRESSION.columns ? LIKELY + closeness : DIFFERENT
}

function comparePlaces(a: Signature, b: Signature): number {
  if (a.source && b.source) return compareSources(a.source, b.source, sameEngine(a, b))
  if (a.script && b.script) return compareScripts(a.script, b.script, sameEngine(a, b), a.version === b.version)
  return a.script || b.script ? DIFFERENT : CERTAIN
}

/** Safari words a loop over nothing as it does a missing property. Only the column, one off Chrome's, tells them apart. */
function isLoopOverNothing(safari: Signature, other: Signature): boolean {
  if (safari.engine !== 'webkit' || safari.fault !== NULLISH || other.fault !== NOT_ITERABLE) return false
  return safari.script!.line === other.script!.line && Math.abs(safari.script!.column - other.script!.column) <= 1
}

function isSeenInCaller(safari: Signature, other: Signature): boolean {
  const { mayBeCaller, script, version } = safari
  if (!mayBeCaller || !script || sameEngine(safari, other)) return false
  return !!other.callers?.some((caller) => compareScripts(script, caller, false, version === other.version) > UNKNOWN)
}

export function likeness(a: Signature, b: Signature): number {
  if (a.message === b.message) {
    const places = comparePlaces(a, b)
    return places === DIFFERENT && (isSeenInCaller(a, b) || isSeenInCaller(b, a)) ? POSSIBLE : places
  }
  // Firefox's wording has changed over its versions, so a vague message may come from the same engine.
  const oneSaysLess = a.fault && a.fault === b.fault && (a.vague || b.vague)
  if (sameEngine(a, b) && !oneSaysLess) return DIFFERENT
  if (!a.script || !b.script) return UNKNOWN
  const places = comparePlaces(a, b)
  if (oneSaysLess) return places < POSSIBLE ? places : POSSIBLE + places / (CERTAIN + 2)
  if (a.fault && a.fault === b.fault) return DIFFERENT
  if (places >= LIKELY && (isLoopOverNothing(a, b) || isLoopOverNothing(b, a))) return POSSIBLE
  // Two browsers' own words for whatever went wrong on one original line, or at one column of a script.
  return a.native && a.native === b.native && places >= LIKELY + 1 ? POSSIBLE : Math.min(places, UNKNOWN)
}
