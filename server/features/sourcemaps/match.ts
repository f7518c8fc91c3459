import type { Frame, SourceMapInfo } from '../../../protocol/sourcemaps.js'
import { append } from '../../platform/lists.js'
import { baseName, isHashed, type Script } from '../../records/scriptNames.js'

export type Match = { map: SourceMapInfo; unmapped?: undefined } | { map?: undefined; unmapped: Frame['unmapped'] }
export type Matcher = (script: Script) => Match

/**
 * Finds a script's map by what only its own build has: a debug id, or else a content hash in its path.
 * A version or a plain name is never enough, since another build's map gives lines that look right and are wrong.
 */
export function createMatcher(maps: SourceMapInfo[]): Matcher {
  const byId = new Map(maps.map((map) => [map.debugId, map]))
  const byName = new Map<string, SourceMapInfo[]>()
  for (const map of maps.toSorted((a, b) => b.uploadedAt - a.uploadedAt)) {
    if (isHashed(map.file)) append(byName, baseName(map.file), map)
  }

  return ({ path, debugId }) => {
    if (debugId) {
      const map = byId.get(debugId)
      return map ? { map } : { unmapped: { reason: 'noMapWithId', lookedFor: debugId } }
    }
    const name = baseName(path)
    const named = byName.get(name) ?? []
    const map = named.find(({ file }) => `/${path}`.endsWith(`/${file}`)) ?? (isHashed(name) ? named[0] : undefined)
    if (map) return { map }
    return { unmapped: { reason: isHashed(path) ? 'noMapWithName' : 'noIdOrHash', lookedFor: name || path } }
  }
}
