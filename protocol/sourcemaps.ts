/** Source maps, and the frames that they give. */

export const SOURCE_MAP_MAX_BYTES = 67_108_864

export function tooLargeForMap(what: string): string {
  return `${what} is larger than the limit of ${SOURCE_MAP_MAX_BYTES / 2 ** 20} MiB. Split the bundle into chunks.`
}

export function isScriptMap(path: string): boolean {
  return path.endsWith('.map') && !/\.(css|d\.[cm]?ts)\.map$/.test(path)
}

/** Both `app.js.map` and `app.map` are of `app.js`. */
export function scriptOfMap(path: string): string {
  return path.replace(/(\.[cm]?js)?\.map$/, (_ending, script = '.js') => script)
}

/** Why a map was refused. */
export type MapFault = 'notJson' | 'notMap' | 'badField' | 'brokenMappings' | 'tooComplex'

export type MapRefusal = {
  fault: MapFault
  /** For `badField`, like `sections[2].offset`. */
  field?: string
}

export interface SourceMapInfo {
  id: string
  /** The script's path in the build folder, like `assets/app-Bx3k9QaZ.js`. */
  file: string
  debugId?: string
  /** False when it has neither a debug id nor a hashed name, and so can never be matched. */
  matchable: boolean
  /** Whether it holds the original code. */
  hasSources: boolean
  size: number
  uploadedAt: number
}

/** Lines and columns count from 1, as in a stack. */
export interface OriginalPlace {
  file: string
  line: number
  column: number
  function: string
  /** The lines around it, the first of which is number `start`. */
  context?: { start: number; lines: string[] }
}

/** Why a frame is not mapped: no map has its id, none has its name, it has no id or hash, or its map skips the place. */
export type Unmapped = 'noMapWithId' | 'noMapWithName' | 'noIdOrHash' | 'noMapping'

export interface Frame {
  function: string
  url: string
  line: number
  column: number
  /** The page's own code, rather than a library's, an extension's or the agent's. */
  inApp: boolean
  original?: OriginalPlace
  unmapped?: { reason: Unmapped; lookedFor: string }
}

export interface StackSection {
  /** Like `TypeError: x is not a function`. */
  heading: string
  frames: Frame[]
}
