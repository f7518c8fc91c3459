import { statSync } from 'node:fs'
import { readFile } from 'node:fs/promises'
import { join } from 'node:path'
import type { Article } from '../../../protocol/content.js'
import { startOfDay, toWallClock } from '../../../protocol/timeZones.js'
import { systemClock, type Clock } from '../../platform/clock.js'
import { editionOf, type Edition } from './edition.js'
import {
  articleId,
  kindOf,
  MEDIA_FOLDER,
  PAGE,
  REQUIRED_FILES,
  SETTINGS_FILE,
  SOURCES_FOLDER,
  TEXTS_FILES,
} from './layout.js'
import { listFiles, type FileFacts } from './listFiles.js'
import { settingsSchema, type ContentSettings } from './pageSchemas.js'
import { parseFile, unreadable, type ParsedFile, type Reference } from './parseFile.js'
import { isWithin, say, type Problem } from './problems.js'
import { checkReference } from './references.js'
import type { Bilingual } from './salvage.js'
import { canBeScheduled, published, scheduledIn, type Scheduled } from './schedule.js'
import { shippedTitle, withEveryWord, withShippedWords } from './words.js'

export interface Content extends Bilingual<Edition> {
  /** Mistakes first, then notes. */
  problems: Problem[]
  /** Latest first. */
  scheduled: Scheduled[]
  timeZone: string
  /** When the company's next day begins, and with it whatever is scheduled for that day. */
  dayEndsAt: number
}

interface ContentFile extends ParsedFile {
  stamp?: string
  /** Kept when a mistake has cost something that may have been scheduled. */
  damaged?: Buffer
}

interface Folder {
  files: Map<string, FileFacts>
  parsed: Map<string, ContentFile>
  /** By file, for pages that cannot be shown. */
  titles: Map<string, Bilingual<string>>
}

const STRAY = say(
  'is not read: no page or collection has this name, and articles are articles/NAME.yaml.',
  '不会被读取：没有同名的页面或列表。文章应存为 articles/名称.yaml，请检查文件名和扩展名。',
)
const SHUT = say(
  'cannot be opened by the server. Ask an administrator to check its permissions.',
  '无法被服务器打开，请找管理员检查访问权限。',
)
const MISSING = say('is missing. Put the file back.', '不存在，请把它放回原处。')

const NO_SETTINGS = settingsSchema.parse({ links: {} })

const settingsOf = ({ parsed }: Folder) =>
  (parsed.get(SETTINGS_FILE)?.value ?? { zh: NO_SETTINGS, en: NO_SETTINGS }) as Bilingual<ContentSettings>

async function parse(root: string, file: string, exists: boolean): Promise<ContentFile> {
  if (file.endsWith('/')) return unreadable(file, SHUT)
  const kind = kindOf(file)
  if (!kind) return /\/|\.ya?ml$/i.test(file) ? unreadable(file, STRAY) : { problems: [], references: [] }
  if (!exists) return REQUIRED_FILES.has(file) ? unreadable(file, MISSING) : { problems: [], references: [] }
  try {
    const bytes = await readFile(join(root, file))
    const parsed = await parseFile(file, bytes, await withShippedWords(file, kind))
    const hasLost = !parsed.value || parsed.problems.some(({ lost }) => lost)
    return hasLost && canBeScheduled(file) ? { ...parsed, damaged: bytes } : parsed
  } catch (error) {
    const { message } = error as Error
    return unreadable(file, say(`cannot be read: ${message}.`, `无法读取：${message}。`))
  }
}

/** A new article often starts as a copy of an old one, and is on the site from that moment. */
function copiesIn({ parsed }: Folder): Problem[] {
  const originals = new Map<string, string>()
  // A copy's name is the longer one.
  const articles = [...parsed].filter(([file]) => articleId(file)).sort(([a], [b]) => a.length - b.length)
  return articles.flatMap(([file, { value }]): Problem | [] => {
    if (!value) return []
    const { type, date, title } = value.zh as Article
    const key = JSON.stringify([type, date, title])
    const original = originals.get(key)
    originals.set(key, original ?? file)
    if (!original) return []
    const message = say(
      `has the title and date of ${original}. Change them, or move this file out of the folder.`,
      `的标题和日期与 ${original} 相同。请修改，或把这个文件移走。`,
    )
    return { file, message, cost: 'twice', isNote: true }
  })
}

function contentAt(folder: Folder, now: number): Content {
  const { files, parsed, titles } = folder
  const settings = settingsOf(folder)
  const { timeZone, publishedThrough = '', links } = settings.zh
  const today = [toWallClock(now, timeZone).slice(0, 10), publishedThrough].sort()[1]!
  const scheduled = [...parsed].flatMap(([file, each]) => scheduledIn(file, each, today))
  const shownFrom = ({ file, field = [] }: Reference) =>
    scheduled.find((each) => each.file === file && isWithin(field, each.item))?.date ?? today

  const values = new Map<string, Bilingual<unknown>>()
  const articles = new Map<string, Article | undefined>()
  for (const [file, { value }] of parsed) {
    const id = articleId(file)
    if (id) articles.set(id, value?.zh as Article | undefined)
    if (!value) continue
    values.set(file, canBeScheduled(file) ? { zh: published(value.zh, today), en: published(value.en, today) } : value)
  }
  values.set(SETTINGS_FILE, settings)

  const linkNames = Object.keys(links)
  const problems = [...parsed.values()].flatMap((file) => [
    ...file.problems,
    ...file.references.flatMap((each) =>
      checkReference(each, { files, linkNames, articles, shownFrom: shownFrom(each) }),
    ),
  ])
  problems.push(...copiesIn(folder))

  // An announcement's PDF must not be found by its address before its day, even if a mistake hides that day.
  const references = [...parsed.values()].flatMap((file) => file.references)
  const named = new Set(references.map(({ name }) => name))
  const inUse = new Set(references.filter((each) => shownFrom(each) === today).map(({ name }) => name))
  const damaged = [...parsed.values()].flatMap((file) => file.damaged ?? [])
  const isNamed = (name: string) =>
    named.has(name) || damaged.some((bytes) => bytes.includes(name) || bytes.includes(Buffer.from(name, 'utf16le')))
  const served = new Map([...files].filter(([file]) => inUse.has(`/${file}`) || !isNamed(`/${file}`)))

  return {
    zh: editionOf('zh', values, served, titles),
    en: editionOf('en', values, served, titles),
    problems: problems.sort(
      (a, b) =>
        Number(!!a.isNote) - Number(!!b.isNote) || a.file.localeCompare(b.file) || (a.line ?? 0) - (b.line ?? 0),
    ),
    scheduled: scheduled.sort((a, b) => b.date.localeCompare(a.date)),
    timeZone,
    dayEndsAt: startOfDay(now, timeZone, 1),
  }
}

/**
 * Gives a function that reads the folder as it now is, parsing only what changed.
 * No earlier version of a file is remembered, so a restart changes nothing that a visitor sees.
 */
export function contentReader(root: string, clock: Pick<Clock, 'now'> = systemClock): () => Promise<Content> {
  if (!statSync(root, { throwIfNoEntry: false })?.isDirectory()) {
    throw new Error(`There is no content folder at ${root}. Name another with --content, or serve with --no-site.`)
  }
  let last: { listing: string; folder: Folder; content: Content } | undefined

  async function readFolder(files: Folder['files']): Promise<Folder> {
    const folder: Folder = { files, parsed: new Map(), titles: new Map() }
    for (const file of new Set([...files.keys(), ...REQUIRED_FILES.keys(), ...TEXTS_FILES])) {
      if ((file.startsWith(`${MEDIA_FOLDER}/`) && !file.endsWith('/')) || file.startsWith(`${SOURCES_FOLDER}/`))
        continue
      const stamp = files.get(file)?.stamp
      let known = last?.folder.parsed.get(file)
      if (!known || known.stamp !== stamp)
        known = { ...(await withEveryWord(file, await parse(root, file, !!stamp))), stamp }
      folder.parsed.set(file, known)
      if (!known.value && kindOf(file) === PAGE) folder.titles.set(file, await shippedTitle(file))
    }
    return folder
  }

  return async () => {
    const files = new Map(await listFiles(root))
    const listing = JSON.stringify([...files])
    if (listing === last?.listing && clock.now() < last.content.dayEndsAt) return last.content
    const folder = await readFolder(files)
    last = { listing, folder, content: contentAt(folder, clock.now()) }
    return last.content
  }
}
