import { isMap, isNode, isScalar, LineCounter, parseDocument, visit, type Document } from 'yaml'
import type { FieldPath } from './problems.js'

export class UnreadableYaml extends Error {
  constructor(
    message: string,
    readonly line?: number,
  ) {
    super(message)
  }
}

export interface Yaml {
  /** Maps, lists and text. A key with nothing after it is null. */
  tree: unknown
  /** The line of a field, or of the nearest thing around it. */
  lineOf(path: FieldPath): number | undefined
}

const QUOTE_IT = 'Put text that holds ": " or " #", or starts with a symbol, in quotes.'

const HINTS: Record<string, string> = {
  BLOCK_AS_IMPLICIT_KEY: QUOTE_IT,
  BAD_SCALAR_START: QUOTE_IT,
  TAG_RESOLVE_FAILED: QUOTE_IT,
  MULTILINE_IMPLICIT_KEY: 'A field name ends with an ASCII colon and a space.',
  MISSING_CHAR: 'Check the quotes and the indent, and that each field name ends with an ASCII colon and a space.',
}

function decode(bytes: Uint8Array): string {
  const mark = Buffer.from(bytes.subarray(0, 2)).toString('hex')
  const encoding = { fffe: 'utf-16le', feff: 'utf-16be' }[mark] ?? 'utf-8'
  try {
    const source = new TextDecoder(encoding, { fatal: true }).decode(bytes)
    // Text copied from a web page brings no-break spaces, which YAML takes for letters.
    return source.replace(/\r\n?/g, '\n').replaceAll('\u00a0', ' ').normalize()
  } catch {
    throw new UnreadableYaml('is not in UTF-8. Save it again, choosing UTF-8 as the encoding.')
  }
}

function startOf(document: Document, path: FieldPath): number | undefined {
  const parent = document.getIn(path.slice(0, -1), true)
  const node = isMap(parent)
    ? parent.items.find(({ key }) => isScalar(key) && key.value === path.at(-1))?.key
    : document.getIn(path, true)
  if (isNode(node)) return node.range?.[0]
  return path.length ? startOf(document, path.slice(0, -1)) : undefined
}

export function readYaml(bytes: Uint8Array): Yaml {
  const lineCounter = new LineCounter()
  const document = parseDocument(decode(bytes), { schema: 'failsafe', lineCounter, prettyErrors: false })
  const lineAt = (offset?: number) => (offset === undefined ? undefined : lineCounter.linePos(offset).line)

  const [error] = [...document.errors, ...document.warnings]
  if (error) {
    const message = `is not valid YAML: ${error.message}. ${HINTS[error.code] ?? ''}`
    throw new UnreadableYaml(message.trim(), lineAt(error.pos[0]))
  }
  visit(document, {
    Scalar(_, node) {
      if (node.type !== 'PLAIN') return
      if (node.value === '') node.value = null
      // YAML would read "Ranked #1 in the region" as "Ranked".
      else if (/^[^\s#]/.test(node.comment ?? '')) {
        throw new UnreadableYaml(`would lose "#${node.comment}" as a comment. ${QUOTE_IT}`, lineAt(node.range?.[0]))
      }
    },
  })
  try {
    return { tree: document.toJS(), lineOf: (path) => lineAt(startOf(document, path)) }
  } catch (cause) {
    throw new UnreadableYaml(`is not valid YAML: ${(cause as Error).message}. ${QUOTE_IT}`)
  }
}
