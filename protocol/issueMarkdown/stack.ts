import type { Frame, OriginalPlace, StackSection } from '../sourcemaps.js'
import { readableAddress } from '../text.js'
import type { Words } from './words.js'

function frameLine(frame: Frame, words: Words): string {
  const { original, inApp } = frame
  const { function: name, line, column } = original ?? frame
  const place = `${original?.file ?? readableAddress(frame.url)}:${line}:${column}`
  const remark = !inApp ? words.library : !original && words.noMap
  return `  at ${name ? `${name} (${place})` : place}${remark ? ` [${remark}]` : ''}`
}

function sourceLines({ context, line }: OriginalPlace): string[] {
  if (!context) return []
  const width = String(context.start + context.lines.length - 1).length
  return context.lines.map((code, index) => {
    const number = context.start + index
    return `    ${number === line ? '>' : ' '} ${String(number).padStart(width)} | ${code}`.trimEnd()
  })
}

/** An error and its causes. In each, the first `sourced` places in the page's own code come with their source. */
export function stackText(sections: StackSection[], sourced: number, words: Words): string {
  const lines = sections.flatMap(({ heading, frames }, depth) => {
    const own = frames.filter(({ inApp }) => inApp)
    const places = (own.length ? own : frames.slice(0, 1)).flatMap(({ original }) => original ?? [])
    const shown = places
      .filter((place) => place === places.find(({ file, line }) => file === place.file && line === place.line))
      .slice(0, sourced)
    return [
      depth ? words.causedBy + words.colon + heading : heading,
      ...frames.flatMap((frame) => [
        frameLine(frame, words),
        ...(frame.original && shown.includes(frame.original) ? sourceLines(frame.original) : []),
      ]),
    ]
  })
  return lines.join('\n')
}
