import { statSync } from 'node:fs'
import { readFile } from 'node:fs/promises'
import { join } from 'node:path'
import { SITE_ROUTES } from '../../../protocol/siteRoutes.js'
import { editionOf, type Edition } from './edition.js'
import { MEDIA_FOLDER, REQUIRED_FILES, schemaOf, SETTINGS_FILE, SOURCES_FOLDER } from './layout.js'
import { listFiles, type FileFacts } from './listFiles.js'
import { parseFile, type Bilingual, type ParsedFile, type Reference } from './parseFile.js'
import type { Problem } from './problems.js'

export interface Content extends Bilingual<Edition> {
  problems: Problem[]
}

const STRAY = 'is not read: no page or collection has this name, and articles are articles/NAME.yaml'

function brokenReferences(references: Reference[], files: Map<string, FileFacts>, { settings }: Edition): Problem[] {
  const targets = new Set([...SITE_ROUTES.map(({ path }) => path), ...Object.keys(settings?.links ?? {})])
  return references.flatMap(({ kind, name, ...place }) => {
    if (kind === 'media') return files.has(name.slice(1)) ? [] : { ...place, message: `names no file: ${name}` }
    if (!settings || targets.has(name.replace(/\?.*/, ''))) return []
    return { ...place, message: `must be a page's route or a link named in ${SETTINGS_FILE}, not "${name}"` }
  })
}

/**
 * Gives a function that reads the folder as it now is, parsing only what changed.
 * A file with a mistake keeps its last good value, so that a typo takes nothing off the site.
 */
export function contentReader(root: string): () => Promise<Content> {
  if (!statSync(root, { throwIfNoEntry: false })?.isDirectory()) {
    throw new Error(`There is no content folder at ${root}. Name another with --content, or serve with --no-site.`)
  }
  let parsed = new Map<string, ParsedFile & { stamp: string }>()
  let last: { listing: string; content: Content } | undefined

  async function parse(file: string): Promise<ParsedFile> {
    const schema = schemaOf(file)
    if (!schema) return { problems: /\/|\.ya?ml$/i.test(file) ? [{ file, message: STRAY }] : [], references: [] }
    try {
      return parseFile(file, await readFile(join(root, file)), schema)
    } catch (error) {
      return { problems: [{ file, message: `cannot be read: ${(error as Error).message}` }], references: [] }
    }
  }

  return async () => {
    const files = new Map(await listFiles(root))
    const listing = JSON.stringify([...files])
    if (listing === last?.listing) return last.content

    const before = parsed
    parsed = new Map()
    for (const [file, { stamp }] of files) {
      if (file.startsWith(`${MEDIA_FOLDER}/`) || file.startsWith(`${SOURCES_FOLDER}/`)) continue
      const known = before.get(file)
      parsed.set(file, known?.stamp === stamp ? known : { value: known?.value, ...(await parse(file)), stamp })
    }

    const values = new Map([...parsed].flatMap(([file, { value }]) => (value ? [[file, value] as const] : [])))
    const zh = editionOf('zh', values, files)
    const problems = [
      ...[...parsed.values()].flatMap((file) => [...file.problems, ...brokenReferences(file.references, files, zh)]),
      ...[...REQUIRED_FILES.keys()].filter((file) => !files.has(file)).map((file) => ({ file, message: 'is missing' })),
    ]
    last = { listing, content: { zh, en: editionOf('en', values, files), problems } }
    return last.content
  }
}
