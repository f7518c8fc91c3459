/** Which file of the content folder holds what. Paths are relative to it, with forward slashes. */
import type { z } from 'zod'
import { NAMESPACES, pageKey, SITE_ROUTES, type Namespace, type SiteRoute } from '../../../protocol/siteRoutes.js'
import { articleSchema } from './articleSchema.js'
import { COLLECTION_SCHEMAS, synonymsSchema } from './collectionSchemas.js'
import { pageSchema, settingsSchema, textsSchema } from './pageSchemas.js'

export const SETTINGS_FILE = 'settings.yaml'
export const MEDIA_FOLDER = 'media'
/** What scripts/site/ makes the PDFs and films from. The server does not read it. */
export const SOURCES_FOLDER = 'sources'

export const collectionFile = (name: string): string => `collections/${name}.yaml`
export const pageFile = ({ namespace, path }: SiteRoute): string => `pages/${namespace}/${pageKey(path)}.yaml`
export const textsFile = (namespace: Namespace): string => `pages/${namespace}/texts.yaml`

/** An article's id is its file's name. */
export const articleId = (file: string): string | undefined => /^articles\/([^/]+)\.ya?ml$/i.exec(file)?.[1]

export const REQUIRED_FILES = new Map<string, z.ZodType>([
  [SETTINGS_FILE, settingsSchema],
  ...Object.entries(COLLECTION_SCHEMAS).map(([name, schema]) => [collectionFile(name), schema] as const),
  ...SITE_ROUTES.map((route) => [pageFile(route), pageSchema] as const),
])

const TEXTS_FILES = new Set(NAMESPACES.map(textsFile))

export function schemaOf(file: string): z.ZodType | undefined {
  if (articleId(file)) return articleSchema
  if (file === collectionFile('synonyms')) return synonymsSchema
  return TEXTS_FILES.has(file) ? textsSchema : REQUIRED_FILES.get(file)
}
