/** Puts each PDF's title, source and figures together as HTML. Needs no browser. */
import { basename } from 'node:path'
import { createElement } from 'react'
import { renderToStaticMarkup } from 'react-dom/server'
import type { ContentLanguage } from '../../../protocol/content.js'
import type { Edition } from '../../../server/website/files/edition.js'
import { contentReader } from '../../../server/website/files/folder.js'
import { collectionFile } from '../../../server/website/files/layout.js'
import { fingerprintOf, type Output } from '../fingerprint.js'
import { embedded, mediaPath, readSource, refuseMistakes, sourceFile, sourceNames } from '../sources.js'
import { leadersPassage, readBody } from './body.js'
import { Document } from './Document.js'
import { figuresOf } from './figures.js'
import { documentSchema, figuresSchema, partsSchema, wordsSchema } from './schemas.js'

export interface Composed extends Output {
  language: ContentLanguage
  html: string
}

/** The lists that give a PDF its title, date and address. */
const LISTS = ['announcements', 'reports', 'policies'] as const
const READ_FILES = [...LISTS, 'financials', 'quotes', 'leaders'].map(collectionFile)

/** By this clock, an announcement that is scheduled for a later day is listed already. */
const FAR_AHEAD = { now: () => Date.UTC(3000, 0) }

export const listedDocuments = (
  edition: Edition,
): { title: string; summary: string; date: string; fileUrl: string }[] =>
  LISTS.flatMap((list) => edition.collection(list) ?? [])

export async function composeDocuments(root: string): Promise<Composed[]> {
  const content = await contentReader(root, FAR_AHEAD)()
  // A PDF that is named but missing is what this script is there to mend.
  refuseMistakes(content.problems.filter(({ file, cost }) => READ_FILES.includes(file) && cost !== 'media'))
  const figureFile = await readSource(root, 'figures', figuresSchema)
  const parts = await readSource(root, 'parts', partsSchema)
  const allWords = await readSource(root, 'words', wordsSchema)

  async function compose(name: string): Promise<Composed[]> {
    const source = await readSource(root, `documents/${name}`, documentSchema)
    const place = listedDocuments(content.zh).findIndex(
      ({ fileUrl }) => basename(decodeURIComponent(fileUrl), '.pdf') === name,
    )
    const listed = { zh: listedDocuments(content.zh)[place], en: listedDocuments(content.en)[place] }
    // One address for both languages means one PDF, in Chinese.
    const languages = listed.zh?.fileUrl === listed.en?.fileUrl ? (['zh'] as const) : (['zh', 'en'] as const)

    return languages.map((language) => {
      try {
        const entry = listed[language]
        if (!entry) throw new Error(`no item of ${LISTS.join(', ')} has ${name}.pdf as its fileUrl`)
        const { period, reference, cover, body } = source[language]
        const edition = content[language]
        const setting = {
          language: language === 'en' ? ('en' as const) : ('zh-CN' as const),
          period,
          figures: figuresOf(edition, figureFile[language]),
          words: allWords[language],
        }
        const { exhibits, passages } = parts[language]
        const leaders = leadersPassage(edition.collection('leaders') ?? [], setting)
        const pieces = readBody(body, { exhibits, passages: { ...passages, leaders } }, setting)
        const picture = cover && embedded(mediaPath(root, cover))
        const view = createElement(Document, { ...entry, reference, cover: picture, pieces, setting })
        const html = `<!doctype html>${renderToStaticMarkup(view)}`
        const address = entry.fileUrl
        return { address, path: mediaPath(root, address), fingerprint: fingerprintOf(html), language, html }
      } catch (error) {
        throw new Error(`${sourceFile(`documents/${name}`)}: ${(error as Error).message}`, { cause: error })
      }
    })
  }

  return (await Promise.all(sourceNames(root, 'documents').map(compose))).flat()
}
