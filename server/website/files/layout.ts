/** Which file of the content folder holds what. Paths are relative to it, with forward slashes. */
import { NAMESPACES, pageKey, SITE_ROUTES, type Namespace, type SiteRoute } from '../../../protocol/siteRoutes.js'
import { articleSchema } from './articleSchema.js'
import { COLLECTION_SCHEMAS, synonymsSchema } from './collectionSchemas.js'
import { pageSchema, settingsSchema, textsSchema } from './pageSchemas.js'
import type { FieldPath } from './problems.js'
import type { FileKind } from './salvage.js'

export const SETTINGS_FILE = 'settings.yaml'
export const MEDIA_FOLDER = 'media'
/** What scripts/site/ makes the PDFs and films from. The server does not read it. */
export const SOURCES_FOLDER = 'sources'

export const collectionFile = (name: string): string => `collections/${name}.yaml`
export const pageFile = ({ namespace, path }: SiteRoute): string => `pages/${namespace}/${pageKey(path)}.yaml`
export const textsFile = (namespace: Namespace): string => `pages/${namespace}/texts.yaml`

/** An article's id is its file's name. */
export const articleId = (file: string): string | undefined => /^articles\/([^/]+)\.ya?ml$/i.exec(file)?.[1]?.trim()

/** The innermost entry of a list, or else the top field. A table's cells and a chart's values count only together. */
function entryAt(path: FieldPath): FieldPath {
  const isEntry = (step: PropertyKey, at: number) =>
    typeof step === 'number' && typeof path[at - 1] !== 'number' && !IN_STEP.includes(String(path[at - 1]))
  return path.slice(0, Math.max(path.findLastIndex(isEntry) + 1, 1))
}

const IN_STEP = ['columns', 'labels', 'values']

const isHeading = ([field]: FieldPath): boolean => field === 'title' || field === 'lead'

export const ARTICLE: FileKind = { schema: articleSchema, itemAt: () => [] }

export const PAGE: FileKind = {
  schema: pageSchema,
  itemAt: entryAt,
  spares: { title: '-', lead: '-', blocks: [] },
  isWord: isHeading,
}

export const TEXTS: FileKind = {
  schema: textsSchema,
  itemAt(path) {
    const language = path.findIndex((step) => step === 'zh' || step === 'en')
    return language > 0 ? path.slice(0, language) : path
  },
  isWord: () => true,
}

const SETTINGS: FileKind = { schema: settingsSchema, itemAt: (path) => path.slice(0, 2), spares: { links: {} } }

const BRIEF: Partial<FileKind> = { spares: { title: '-', paragraphs: [], figures: [] }, isWord: isHeading }

export const REQUIRED_FILES = new Map<string, FileKind>([
  [SETTINGS_FILE, SETTINGS],
  ...Object.entries(COLLECTION_SCHEMAS).map(
    ([name, schema]) => [collectionFile(name), { schema, itemAt: entryAt, ...(name === 'brief' && BRIEF) }] as const,
  ),
  ...SITE_ROUTES.map((route) => [pageFile(route), PAGE] as const),
])

export const TEXTS_FILES = NAMESPACES.map(textsFile)

export function kindOf(file: string): FileKind | undefined {
  if (articleId(file)) return ARTICLE
  if (file === collectionFile('synonyms')) return { schema: synonymsSchema, itemAt: entryAt }
  return TEXTS_FILES.includes(file) ? TEXTS : REQUIRED_FILES.get(file)
}
