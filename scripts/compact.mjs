import { minifySync } from 'vite'

/**
 * A last rollup step for minified scripts whose every byte counts. Top-level functions become arrows, which terser
 * leaves undone, and Vite's minifier then makes declarations and quotes uniform, which suits gzip.
 */
export function compact(firstLine = '') {
  return {
    name: 'compact',
    renderChunk(code) {
      const call = this.parse(code).body[0].expression
      const { body } = (call.argument ?? call).callee.body
      const source = (node) => code.slice(node.start, node.end)
      const isArrowable = (node) =>
        node.type === 'FunctionDeclaration' &&
        !node.generator &&
        !/\barguments\b/.test(source(node)) &&
        !usesThis(node.body)
      const arrow = (node) =>
        `let ${node.id.name}=${node.async ? 'async' : ''}(${node.params.map(source)})=>${source(node.body)};`
      const statements = [
        ...body.filter(isArrowable).map(arrow),
        ...body.filter((node) => !isArrowable(node)).map(source),
      ]
      const { code: smaller, errors } = minifySync('script.js', `(()=>{${statements.join('\n')}})()`, {
        compress: { target: 'es2021' },
      })
      if (errors.length) this.error(errors[0].message)
      return firstLine + smaller.trim()
    },
  }
}

function usesThis(node) {
  if (!node || typeof node !== 'object' || /^Function(Declaration|Expression)$/.test(node.type)) return false
  return node.type === 'ThisExpression' || Object.values(node).some(usesThis)
}
