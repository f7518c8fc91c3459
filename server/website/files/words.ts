/** Finds a wording for each interface word and page title that is broken or missing, so that no raw key is shown. */
import { readFile } from 'node:fs/promises'
import { join } from 'node:path'
import type { ContentLanguage } from '../../../protocol/content.js'
import { builtFolder } from '../../platform/http/built.js'
import { kindOf, SETTINGS_FILE, TEXTS } from './layout.js'
import { parseFile, textsIn, type ParsedFile } from './parseFile.js'
import { isWithin, say, STAND_IN, type FieldPath, type Problem } from './problems.js'
import { DEPTH_MAX, isGroup, isPair, LANGUAGES, wordIn, type Bilingual, type FileKind } from './salvage.js'
import { BLANK } from './values.js'

/** The build's own copy, since the sample's folder may be the very one that is being edited. */
async function shippedTree(file: string): Promise<unknown> {
  const bytes = await readFile(join(builtFolder('words'), file)).catch(() => undefined)
  return bytes && (await parseFile(file, bytes, kindOf(file)!)).yaml?.tree
}

const fieldOf = (node: unknown, key: string): unknown =>
  isGroup(node) && Object.hasOwn(node, key) ? node[key] : undefined
const bilingual = <Value>(get: (language: ContentLanguage) => Value): Bilingual<Value> => ({
  zh: get('zh'),
  en: get('en'),
})
const blanksIn = (word = ''): string[] => word.match(/\{+[^{}]*\}+|\{\{|\}\}/g) ?? []

/** `own` holds the languages in which the editor's word is sound. */
function standIn(own: Partial<Bilingual<string>>, shipped: unknown, language: ContentLanguage): string {
  const other = language === 'zh' ? 'en' : 'zh'
  // The shipped wording is out of date once the editor has changed the other language.
  const isReworded = own[other] !== undefined && own[other] !== wordIn(shipped, other)
  return own[language] ?? (isReworded ? undefined : wordIn(shipped, language)) ?? own[other] ?? ''
}

function soundWord({ yaml }: ParsedFile, node: unknown, path: FieldPath): Partial<Bilingual<string>> {
  const isBroken = (language: string) =>
    yaml?.faults.some(({ field, cost }) => !cost && isWithin([...path, language], field) && field.length > 0)
  return bilingual((language) => (isBroken(language) ? undefined : wordIn(node, language)))
}

function completeTexts(file: string, parsed: ParsedFile, shippedTexts: unknown): ParsedFile {
  const problems = [...parsed.problems]
  function report(field: FieldPath, message: Problem['message'], isNote = false): void {
    const isNamed = parsed.problems.some(({ lost = [], cost }) => /word|file/.test(cost) && isWithin(field, lost))
    if (!isNamed) problems.push({ file, line: parsed.yaml?.lineOf(field), field, message, cost: 'word', isNote })
  }

  function merge(node: unknown, shipped: unknown, path: FieldPath): Bilingual<unknown> {
    // Only a note, since a folder that was copied from an earlier release lacks the words that are new.
    if (
      node === undefined &&
      (path.length === 1 || isGroup(path.slice(0, -1).reduce((at, key) => fieldOf(at, String(key)), parsed.yaml?.tree)))
    ) {
      report(path, say('is missing. Add it, or check its spelling.', '没有填写。请补上，或检查拼写。'), true)
    }
    const model = shipped ?? node
    if (Array.isArray(model) && Array.isArray(node)) {
      return bilingual((language) =>
        node.map((item) =>
          standIn(
            bilingual((each) => wordIn(item, each)),
            undefined,
            language,
          ),
        ),
      )
    }
    if (isGroup(model) && (!isPair(model) || !path.length) && path.length < DEPTH_MAX) {
      const isSound = isGroup(node) && !(isPair(node) && path.length)
      if (!isSound && node !== undefined) report(path, say('must be a group of words.', '下面应是一组文字。'))
      const keys = Object.keys({ ...model, ...(isSound && node) }).filter((key) => !key.includes(STAND_IN))
      const merged = keys.map((key) => [key, merge(fieldOf(node, key), fieldOf(shipped, key), [...path, key])] as const)
      return bilingual((language) =>
        Array.isArray(model)
          ? merged.map(([, word]) => word[language])
          : Object.fromEntries(merged.map(([key, word]) => [key, word[language]])),
      )
    }

    const own = soundWord(parsed, node, path)
    for (const language of node === undefined || shipped === undefined ? [] : LANGUAGES) {
      const field = isPair(node) ? [...path, language] : path
      const allowed = LANGUAGES.flatMap((each) => blanksIn(wordIn(shipped, each)))
      const stray = blanksIn(own[language]).find((blank) => !allowed.includes(blank.replaceAll(' ', '')))
      if (wordIn(shipped, language) === undefined) own[language] ??= ''
      else if (own[language] === undefined && (isPair(node) || language === 'zh')) report(field, BLANK)
      else if (stray && (allowed.length || stray.startsWith('{{'))) {
        const example = wordIn(shipped, language)
        report(
          field,
          say(
            `holds "${stray}", which the site cannot fill in. Follow "${example}".`,
            `中的“${stray}”无法自动填入，请参照“${example}”。`,
          ),
        )
        own[language] = undefined
      }
    }
    return bilingual((language) => standIn(own, shipped, language))
  }
  return { ...parsed, value: merge(parsed.yaml?.tree ?? {}, shippedTexts ?? {}, []), problems }
}

function missingLinks(file: string, parsed: ParsedFile, shipped: unknown): Problem[] {
  const links = fieldOf(parsed.yaml?.tree, 'links')
  if (!isGroup(links) || parsed.problems.some(({ lost }) => lost?.[0] === 'links')) return []
  const message = say(
    'is missing, and a menu or the footer uses it. Add its address.',
    '没有填写，但菜单或页脚要用到它。请补上网址。',
  )
  return Object.keys(fieldOf(shipped, 'links') ?? {})
    .filter((name) => !(name in links))
    .map((name) => ({
      file,
      line: parsed.yaml?.lineOf(['links']),
      field: ['links', name],
      message,
      cost: 'link',
      isNote: true,
    }))
}

/** Knowing which words a file of words should have, its reader can tell when one has slipped out of its group. */
export async function withShippedWords(file: string, kind: FileKind): Promise<FileKind> {
  if (kind !== TEXTS) return kind
  return { ...kind, words: [...textsIn(await shippedTree(file))].map(([, path]) => kind.itemAt(path)) }
}

/** The title of a page whose file gives none, for the menus. */
export async function shippedTitle(file: string): Promise<Bilingual<string>> {
  const title = fieldOf(await shippedTree(file), 'title')
  return bilingual((language) => wordIn(title, language) ?? '')
}

export async function withEveryWord(file: string, parsed: ParsedFile): Promise<ParsedFile> {
  if (kindOf(file) === TEXTS) return completeTexts(file, parsed, await shippedTree(file))
  if (file === SETTINGS_FILE) {
    return { ...parsed, problems: [...parsed.problems, ...missingLinks(file, parsed, await shippedTree(file))] }
  }
  for (const { cost, lost = [] } of parsed.problems) {
    if (cost !== 'word' || !parsed.value) continue
    const key = String(lost[0])
    const own = soundWord(parsed, fieldOf(parsed.yaml?.tree, key), lost)
    // The sample's lead would put words into another company's mouth.
    const shipped = key === 'title' ? await shippedTitle(file) : undefined
    for (const language of LANGUAGES)
      Object.assign(parsed.value[language] as object, { [key]: standIn(own, shipped, language) })
  }
  return parsed
}
