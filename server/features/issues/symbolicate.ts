import type { Frame, SourceMapInfo, StackSection } from '../../../protocol/sourcemaps.js'
import type { Position, Traced } from '../sourcemaps/jobs.js'
import { append } from '../../platform/lists.js'
import type { SourceMaps } from '../sourcemaps/maps.js'
import { createMatcher, type Matcher } from '../sourcemaps/match.js'
import { tidySource } from '../../records/scriptNames.js'
import { isForeign, readError, scriptOf, type ErrorFields } from '../../records/reading.js'

const LIBRARY_SCRIPT = /^node:|node_modules\/|[/.~-](vendors?|polyfills?|framework|jquery|react-dom)[.~-][^/]*$/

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

interface Waiting {
  frame: MappedFrame
  position: Position
}

function apply(frame: MappedFrame, map: SourceMapInfo, traced: Traced | undefined): void {
  if (!traced) {
    frame.unmapped = { reason: 'noMapping', lookedFor: `${map.file}:${frame.line}:${frame.column}` }
    return
  }
  const { source, ignored, revision = map.id, ...place } = traced
  frame.inApp = !ignored && !source.includes('node_modules/')
  frame.revision = revision
  frame.original = { file: tidySource(source), ...place }
}

/** Maps stacks with the maps that a project has now. */
export async function openSymbolicator(maps: SourceMaps, project: string): Promise<Symbolicator> {
  const match = createMatcher(await maps.list(project))

  async function stacksOf(errors: ErrorFields[]): Promise<MappedSection[][]> {
    const waiting = new Map<SourceMapInfo, Waiting[]>()
    const stacks = errors.map((error) => {
      const { sections, wordings } = readError(error)
      return sections.map(({ heading, frames, isV8 }, depth) => ({
        heading,
        frames: frames.map((raw, index): MappedFrame => {
          if (isForeign(raw.url)) return { ...raw, inApp: false }
          const { map, unmapped } = match(scriptOf(raw.url, error))
          const frame = { ...raw, inApp: !LIBRARY_SCRIPT.test(raw.url), unmapped }
          const word = index === 0 && !isV8 ? wordings[depth]!.subject : ''
          if (map) append(waiting, map, { frame, position: { line: raw.line, column: raw.column, word } })
          return frame
        }),
      }))
    })
    for (const [map, entries] of waiting) {
      const keyOf = ({ position }: Waiting): string => Object.values(position).join()
      const distinct = [...new Map(entries.map((entry) => [keyOf(entry), entry])).values()]
      const traced = await maps.trace(
        project,
        map,
        distinct.map(({ position }) => position),
      )
      const byKey = new Map(distinct.map((entry, index) => [keyOf(entry), traced[index]]))
      for (const entry of entries) apply(entry.frame, map, byKey.get(keyOf(entry)))
    }
    return stacks
  }

  return { match, stacksOf }
}
