// JavaScript, because worker.js imports it.

/** A longer line is minified or data, and is read only this far. */
export const LINE_MAX = 300
const LINES_SEARCHED = 2000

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

/** @param {string} line */
function functionNamedBy(line) {
  return FUNCTION_HEADS.map((head) => head.exec(line)?.[1]).find((name) => name && !KEYWORD.test(name))
}

/**
 * The nearest named function around a place, found by indentation. Maps do not record functions, and the names in
 * a stack are minified and differ by browser.
 * @type {(lines: string[], line: number, column: number) => string}
 */
export function functionAround(lines, line, column) {
  let depth = Infinity
  for (let number = line; number > Math.max(0, line - LINES_SEARCHED) && depth > 0; number--) {
    const whole = lines[number - 1]?.slice(0, LINE_MAX) ?? ''
    const indent = whole.search(/\S/)
    // A line that begins by closing a bracket ends a head or a branch that started above it.
    if (indent < 0 || indent >= depth || /^([)}\]{*]|\/[/*])/.test(whole.slice(indent))) continue
    const name = functionNamedBy((number === line ? whole.slice(0, column) : whole).trim())
    if (name) return name
    depth = indent
  }
  return ''
}
