import { inspectLine, markupIn } from './body.js'
import { ARTICLE } from './layout.js'
import { isWithin, say, type FieldPath, type Place, type Problem } from './problems.js'
import { DEPTH_MAX, isGroup, salvage, type Bilingual, type FileKind } from './salvage.js'
import { MEDIA_PREFIX } from './values.js'
import { readYaml, UnreadableYaml, type Verdict, type Yaml } from './yaml.js'

/** A media file or a link, as a content file names it. */
export interface Reference extends Place {
  kind: 'picture' | 'media' | 'link'
  name: string
}

export interface ParsedFile<Value = unknown> {
  /** What can be shown. Absent when a mistake costs the whole file. */
  value?: Bilingual<Value>
  problems: Problem[]
  references: Reference[]
  yaml?: Yaml
}

const EMPTY = say(
  'is empty. Put its text back, or write [] for a list with no items.',
  '没有内容。请恢复原来的内容；没有条目的列表写成 []。',
)

export function* textsIn(node: unknown, path: FieldPath = []): Generator<[text: string, path: FieldPath]> {
  if (typeof node === 'string') yield [node, path]
  else if (isGroup(node) && path.length <= DEPTH_MAX) {
    for (const [key, inner] of Array.isArray(node) ? node.entries() : Object.entries(node)) {
      yield* textsIn(inner, [...path, key])
    }
  }
}

/** The files and links that the texts name, and the markup in them that would not be read. */
function inspect(file: string, yaml: Yaml, texts: [string, FieldPath][], kind: FileKind) {
  const references: Reference[] = []
  const problems: Problem[] = []
  const unread = (place: Place, en: string, zh: string) =>
    problems.push({ ...place, message: say(en, zh), cost: 'asTyped' })

  for (const [text, field] of texts) {
    const place = { file, field, line: yaml.lineOf(field) }
    const name = text.trim()
    const key = field.findLast((step) => step !== 'zh' && step !== 'en')
    if (kind === ARTICLE && key === 'body') {
      text.split('\n').forEach((line, index, lines) => {
        const here = { ...place, line: place.line! + (lines.length > 1 ? index + 1 : 0) }
        const { pictures, links, unread: markup } = inspectLine(line)
        references.push(...pictures.map((name) => ({ ...here, kind: 'picture' as const, name })))
        references.push(...links.map((name) => ({ ...here, kind: 'link' as const, name })))
        if (!markup) return
        unread(
          here,
          `holds "${markup}", which is not read as markup. Use ## heading, - item, 1. item, **bold**, [words](address) or ![caption](/media/…).`,
          `中的“${markup}”无法识别。可用的写法有：## 小标题、- 列表、1. 编号、**加粗**、[文字](地址)、![说明](/media/…)。`,
        )
      })
    } else if (name.startsWith(MEDIA_PREFIX)) {
      references.push({ ...place, kind: key === 'picInfo' || key === 'image' ? 'picture' : 'media', name })
    } else if (key === 'linkUrl' || (key === 'to' && field[0] === 'blocks') || field[0] === 'links') {
      references.push({ ...place, kind: 'link', name })
    } else if (markupIn(name)) {
      unread(
        place,
        `holds "${markupIn(name)}", but is plain text. Remove the markup.`,
        `是纯文字，不支持“${markupIn(name)}”这样的标记，请删去。`,
      )
    }
  }
  return { references, problems }
}

/** Words that are missing from their place, and stand in another. */
function strayedWords(present: FieldPath[], wanted: FieldPath[]): FieldPath[] {
  const [has, wants] = [new Set(present.map(String)), new Set(wanted.map(String))]
  const missing = new Set(wanted.filter((path) => !has.has(String(path))).map((path) => path.at(-1)))
  return present.filter((path) => !wants.has(String(path)) && missing.has(path.at(-1)))
}

function judge<Value>(file: string, yaml: Yaml, kind: FileKind<Value>) {
  const { value, losses } = salvage(
    yaml.tree,
    kind,
    yaml.faults.filter(({ cost }) => !cost),
  )
  const texts = [...textsIn(yaml.tree)].filter(([, path]) => !losses.some(({ lost }) => isWithin(path, lost)))
  const problems = losses.map(({ field, message, lost, line = yaml.lineOf(field) }): Problem => {
    const whole = kind === ARTICLE ? 'article' : 'file'
    return { file, line, field, message, lost, cost: !lost.length ? whole : kind.isWord?.(lost) ? 'word' : 'item' }
  })
  const strayed = strayedWords(
    texts.map(([, path]) => kind.itemAt(path)),
    kind.words ?? [],
  )
  const misplaced = [...losses.filter(({ isMisplaced }) => isMisplaced).map(({ field }) => field), ...strayed]
  const meansNothing = (field: FieldPath) =>
    losses.some((loss) => loss.isMisplaced && isWithin(field, loss.field)) ||
    (!!kind.words?.length && !kind.words.some((word) => isWithin(word, field) || isWithin(field, word)))
  const isMendedWrongly = yaml.faults.some(({ cost, field }) => cost === 'mended' && meansNothing(field))
  const verdict: Verdict = {
    kept: texts.length - strayed.length,
    isMendedWrongly,
    losses: [...problems.map(({ line }) => line), ...strayed.map(yaml.lineOf)].map((line) => line ?? 1),
    misplaced: misplaced.flatMap((field) => yaml.lineOf(field) ?? []),
  }
  return { ...verdict, yaml, value, problems, texts }
}

export function unreadable(file: string, message: Problem['message']): ParsedFile<never> {
  return { problems: [{ file, message, cost: 'file' }], references: [] }
}

/** Reads one content file in both languages. */
export async function parseFile<Value>(
  file: string,
  bytes: Uint8Array,
  kind: FileKind<Value>,
): Promise<ParsedFile<Value>> {
  try {
    const { yaml, value, problems, texts } = await readYaml(bytes, (yaml) => judge(file, yaml, kind))
    // More often a failed save than a wish to show nothing.
    if (yaml.tree === null && !yaml.faults.length) return unreadable(file, EMPTY)
    const found = inspect(file, yaml, texts, kind)
    const harmless = yaml.faults.flatMap(({ cost, ...fault }) => {
      if (!cost) return []
      // A mended line is still lost if its item has another mistake.
      const loss = problems.find(({ lost }) => isWithin(fault.field, lost!))
      return { file, ...fault, cost: loss?.cost ?? cost, lost: loss?.lost, isNote: cost === 'whole' }
    })
    const all = [...problems, ...harmless, ...found.problems].sort((a, b) => (a.line ?? 0) - (b.line ?? 0))
    return { value, problems: all, references: found.references, yaml }
  } catch (error) {
    if (!(error instanceof UnreadableYaml)) throw error
    return unreadable(file, error.wording)
  }
}
