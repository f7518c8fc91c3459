export type FieldPath = readonly PropertyKey[]

/** A mistake in a content file. `file` is relative to the content folder. */
export interface Problem {
  file: string
  line?: number
  field?: FieldPath
  message: string
}

/** Items are counted from 1, as an editor would count them: `blocks[2].title.en`. */
function fieldName(path: FieldPath): string {
  const steps = path.map((step) => (typeof step === 'number' ? `[${step + 1}]` : `.${String(step)}`))
  return steps.join('').replace(/^\./, '')
}

export function describeProblem({ file, line, field, message }: Problem): string {
  return `${file}${line ? `:${line}` : ''}: ${field?.length ? `${fieldName(field)} ` : ''}${message}`
}
