/** Reading a place in original source: its tidy path, and the function that it stands in. */
import type { Traced } from './jobs.js'

const NAME = '([\\p{L}_$#][\\p{L}\\d_$]*)'
const MODIFIERS = '(?:(?:public|private|protected|static|override|readonly|async|get|set)\\s+)*'
const FUNCTION_HEADS = [
  `\\bfunction\\b[\\s*]*${NAME}`,
  // const total = (cart) =>, total: async function (, const Cart = memo((props) =>
  `^(?:export\\s+)?(?:(?:const|let|var)\\s+)?${MODIFIERS}(?:[\\w$]+\\.)*${NAME}\\s*(?::[^=]*=|[:=])\\s*` +
    `(?:(?:React\\.)?(?:use\\w+|memo|forwardRef|computed)\\()?(?:async\\s*)?(?:function\\b|(?:<.*>)?\\(.*=>|\\(\\{?$|[\\w$]+\\s*=>)`,
  // total(cart): number {
  `^${MODIFIERS}\\*?${NAME}\\s*(?:<.*>)?\\((?:[^'"\`()]|\\(\\))*\\)\\s*(?::[^=]+)?\\{`,
].map((pattern) => new RegExp(pattern, 'u'))
const KEYWORD = /^(if|for|while|switch|catch|with|function|return|await)$/

function functionNamedBy(line: string): string | undefined {
  return FUNCTION_HEADS.map((head) => head.exec(line)?.[1]).find((name) => name && !KEYWORD.test(name))
}

/**
 * The nearest named function around a place, found by indentation. Maps do not record functions, and the names in
 * a stack are minified and differ by browser.
 */
export function functionAround({
  lines,
  start,
  line,
  column,
}: Pick<Traced, 'lines' | 'start' | 'line' | 'column'>): string {
  let depth = Infinity
  for (let index = line - start; index >= 0 && depth > 0; index--) {
    const whole = lines[index] ?? ''
    const indent = whole.search(/\S/)
    // A line that begins by closing a bracket ends a head or a branch that started above it.
    if (indent < 0 || indent >= depth || /^([)}\]{*]|\/[/*])/.test(whole.slice(indent))) continue
    const name = functionNamedBy((index === line - start ? whole.slice(0, column) : whole).trim())
    if (name) return name
    depth = indent
  }
  return ''
}

/** `../../src/cart.ts` and `webpack://shop/./src/cart.ts?5d1c` both give `src/cart.ts`. */
export function tidySource(source: string): string {
  return source.replace(/^[a-z-]+:\/\/[^/]*/i, '').replace(/^(\.{0,2}\/)+|\?.*/g, '')
}
