import type { z } from 'zod'
import type { ContentLanguage } from '../../../protocol/content.js'
import { describeProblem, type FieldPath, type Problem } from './problems.js'
import { MEDIA_PREFIX } from './values.js'
import { readYaml, UnreadableYaml, type Yaml } from './yaml.js'

export type Bilingual<Value> = Record<ContentLanguage, Value>

/** A media file or link target that a content file names. */
export interface Reference extends Omit<Problem, 'message'> {
  kind: 'media' | 'target'
  name: string
}

export interface ParsedFile<Value = unknown> {
  /** Absent when there are problems. */
  value?: Bilingual<Value>
  problems: Problem[]
  references: Reference[]
}

const LANGUAGES: readonly string[] = ['zh', 'en'] satisfies ContentLanguage[]

/** A YAML alias can even hold itself. */
const DEPTH_MAX = 16

const SHAPES: Record<string, string> = {
  string: 'one value',
  array: 'a list, with "- " before each item',
  object: 'a group of "name: value" lines',
  record: 'a group of "name: value" lines',
}

function explain(issue: z.core.$ZodRawIssue): string | undefined {
  if (issue.code === 'invalid_type') {
    return issue.input === undefined ? 'is missing' : `must be ${SHAPES[issue.expected] ?? issue.expected}`
  }
  if (issue.code === 'invalid_union' && Array.isArray(issue.options))
    return `must be one of ${issue.options.join(', ')}`
  if (issue.code === 'unrecognized_keys' || issue.code === 'invalid_key') return 'is not a known field'
  return undefined
}

function distinct<Item extends Problem | Reference>(items: Item[]): Item[] {
  return [...new Map(items.map((item) => [describeProblem({ message: '', ...item }), item])).values()]
}

function check<Value>(file: string, yaml: Yaml, schema: z.ZodType<Value>): ParsedFile<Value> {
  const problems: Problem[] = []
  const references: Reference[] = []
  const place = (field: FieldPath) => ({ file, field, line: yaml.lineOf(field) })

  /** Replaces each `{ zh, en }` by one of the two, and drops fields that were left empty. */
  function inLanguage(node: unknown, language: ContentLanguage, path: FieldPath): unknown {
    if (typeof node === 'string') {
      const name = node.trim()
      if (name.startsWith(MEDIA_PREFIX)) references.push({ ...place(path), kind: 'media', name })
      else if (path[0] === 'blocks' && path.at(-1) === 'to') references.push({ ...place(path), kind: 'target', name })
      return name
    }
    if (typeof node !== 'object' || node === null) return undefined
    if (path.length > DEPTH_MAX) throw new UnreadableYaml(`nests more than ${DEPTH_MAX} levels deep`)
    if (Array.isArray(node)) return node.map((item, index) => inLanguage(item, language, [...path, index]))

    const fields = Object.entries(node)
    if (!fields.some(([key]) => LANGUAGES.includes(key))) {
      const filled = fields.filter(([, value]) => value !== null)
      return Object.fromEntries(filled.map(([key, value]) => [key, inLanguage(value, language, [...path, key])]))
    }
    for (const [key] of fields.filter(([key]) => !LANGUAGES.includes(key))) {
      const message = 'cannot stand beside zh and en. Check the indent; inside { }, quote text that holds a comma.'
      problems.push({ ...place([...path, key]), message })
    }
    const chosen = inLanguage((node as Bilingual<unknown>)[language], language, [...path, language])
    if (chosen === undefined) problems.push({ ...place([...path, language]), message: 'is missing' })
    return chosen
  }

  function validate(tree: unknown): Value | undefined {
    const { data, error } = schema.safeParse(tree, { error: explain })
    for (const issue of error?.issues ?? []) {
      const paths = issue.code === 'unrecognized_keys' ? issue.keys.map((key) => [...issue.path, key]) : [issue.path]
      problems.push(...paths.map((path) => ({ ...place(path), message: issue.message })))
    }
    return data
  }

  // More often a failed save than a wish to show nothing.
  if (yaml.tree === null) throw new UnreadableYaml('is empty. A list with no items is written as [].')
  const trees = [inLanguage(yaml.tree, 'zh', []), inLanguage(yaml.tree, 'en', [])]
  const [zh, en] = problems.length ? [] : trees.map(validate)
  if (zh === undefined || en === undefined) return { problems: distinct(problems), references: [] }
  return { value: { zh, en }, problems, references: distinct(references) }
}

/** Reads one content file in both languages. */
export function parseFile<Value>(file: string, bytes: Uint8Array, schema: z.ZodType<Value>): ParsedFile<Value> {
  try {
    return check(file, readYaml(bytes), schema)
  } catch (error) {
    if (!(error instanceof UnreadableYaml)) throw error
    return { problems: [{ file, line: error.line, message: error.message }], references: [] }
  }
}
