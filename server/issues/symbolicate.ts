import type { Frame, SourceMapInfo, StackSection } from '../../protocol/sourcemaps.js'
import type { Traced } from '../sourcemaps/jobs.js'
import type { SourceMaps } from '../sourcemaps/maps.js'
import { createMatcher, type Matcher } from '../sourcemaps/match.js'
import { functionAround, tidySource } from '../sourcemaps/original.js'
import { isForeign, scriptOf, type ErrorFields } from './reading.js'
import { parseStack } from './stack.js'

const CONTEXT_LINES = 5
const LIBRARY_SCRIPT = /node_modules\/|[/.~-](vendors?|polyfills?|framework|jquery|react-dom)[.~-][^/]*$/

export interface MappedFrame extends Frame {
  /** Changes whenever the original file does. */
  revision?: string
}

export interface MappedSection extends StackSection {
  frames: MappedFrame[]
}

export interface Symbolicator {
  match: Matcher
  /** A stack for each error. Each map is asked once for all of them. */
  stacksOf(errors: ErrorFields[]): Promise<MappedSection[][]>
}

function apply(frame: MappedFrame, map: SourceMapInfo, traced: Traced | undefined): void {
  if (!traced) {
    frame.unmapped = { reason: 'noMapping', lookedFor: `${map.file}:${frame.line}:${frame.column}` }
    return
  }
  const { source, line, column, lines } = traced
  const start = Math.max(traced.start, line - CONTEXT_LINES)
  frame.inApp = !traced.ignored && !source.includes('node_modules/')
  frame.revision = traced.revision ?? map.id
  frame.original = {
    file: tidySource(source),
    line,
    column,
    function: functionAround(traced),
    context: line - traced.start < lines.length ? { start, lines: lines.slice(start - traced.start) } : undefined,
  }
}

/** Maps stacks with the maps that a project has now. */
export async function openSymbolicator(maps: SourceMaps, project: string): Promise<Symbolicator> {
  const match = createMatcher(await maps.list(project))

  async function stacksOf(errors: ErrorFields[]): Promise<MappedSection[][]> {
    const waiting = new Map<SourceMapInfo, MappedFrame[]>()
    const stacks = errors.map((error) =>
      parseStack(error.errorStack ?? '').map(({ heading, frames }) => ({
        heading,
        frames: frames.map((raw): MappedFrame => {
          if (isForeign(raw.url)) return { ...raw, inApp: false }
          const { map, unmapped } = match(scriptOf(raw.url, error))
          const frame = { ...raw, inApp: !LIBRARY_SCRIPT.test(raw.url), unmapped }
          if (map)
            waiting
              .set(map, waiting.get(map) ?? [])
              .get(map)!
              .push(frame)
          return frame
        }),
      })),
    )
    for (const [map, frames] of waiting) {
      const placeOf = ({ line, column }: Frame): string => `${line}:${column}`
      const distinct = [...new Map(frames.map((frame) => [placeOf(frame), frame])).values()]
      const traced = await maps.trace(project, map, distinct)
      const byPlace = new Map(distinct.map((frame, index) => [placeOf(frame), traced[index]]))
      for (const frame of frames) apply(frame, map, byPlace.get(placeOf(frame)))
    }
    return stacks
  }

  return { match, stacksOf }
}
