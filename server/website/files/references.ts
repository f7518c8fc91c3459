/** Whether the pictures, files, pages and articles that the content names are there. */
import { listRouteOf } from '../../../protocol/articleLists.js'
import type { Article } from '../../../protocol/content.js'
import { SITE_ROUTES } from '../../../protocol/siteRoutes.js'
import { isSecuritiesNews } from './edition.js'
import { articleId } from './layout.js'
import type { FileFacts } from './listFiles.js'
import type { Reference } from './parseFile.js'
import { say, type Problem } from './problems.js'
import { isOutside, LINK, MEDIA_PREFIX, readLink } from './values.js'

export interface Targets {
  files: ReadonlyMap<string, FileFacts>
  linkNames: string[]
  /** By id. Those that have a file but cannot be shown are undefined. */
  articles: ReadonlyMap<string, Pick<Article, 'type' | 'date'> | undefined>
  /** The first day on which what holds the reference is shown, or today. */
  shownFrom: string
}

type Finding = Pick<Problem, 'message' | 'isNote'> | undefined

/** What every browser can show. A phone's HEIC and a scanner's TIFF are not among them. */
const PICTURE_ENDING = /\.(a?png|avif|bmp|gif|ico|jfif|jpe?g|svg|webp)$/i

function checkFile({ name, kind }: Reference, { files }: Targets): Finding {
  if (!name.startsWith(MEDIA_PREFIX)) {
    const example = `${MEDIA_PREFIX}art/farm.svg`
    return {
      message: say(
        `names the picture "${name}". Put it in the media folder, and write its address like ${example}.`,
        `中的图片地址“${name}”不对。请把图片放进 media 文件夹，地址写成 ${example} 的样子。`,
      ),
    }
  }
  const file = files.get(name.slice(1))
  if (!file) {
    return {
      message: say(
        `names no file: ${name}. Check the name, its capitals and its ending.`,
        `指向的文件 ${name} 不存在。请核对文件名、大小写和扩展名。`,
      ),
    }
  }
  if (!file.bytes) {
    return {
      message: say(`names an empty file: ${name}. Copy it again.`, `指向的文件 ${name} 是空的，请重新复制一遍。`),
    }
  }
  if (kind !== 'picture' || PICTURE_ENDING.test(name)) return undefined
  return {
    message: say(
      `names ${name}, which browsers cannot show as a picture. Save it as JPG or PNG.`,
      `指向的 ${name} 不是浏览器能显示的图片，请另存为 JPG 或 PNG。`,
    ),
  }
}

const isChineseOnly = (article?: Pick<Article, 'type'>): boolean => !!article && !!listRouteOf(article.type)?.enHidden

/** The English site leaves out a card or button that leads to a Chinese-only article, but not a banner or a body. */
function isSeenInEnglish({ file, field = [] }: Reference, { articles }: Targets): boolean {
  return !field.includes('zh') && !field.includes('to') && !isChineseOnly(articles.get(articleId(file) ?? ''))
}

function checkArticle(id: string, path: string, reference: Reference, targets: Targets): Finding {
  const { articles, shownFrom } = targets
  const article = articles.get(id)
  if (!articles.has(id)) {
    return {
      message: say(
        `links to the article "${id}", but there is no articles/${id}.yaml.`,
        `链接到文章“${id}”，但没有 articles/${id}.yaml 这个文件。`,
      ),
    }
  }
  if (!article) {
    return { message: say(`links to the article "${id}". Mend that first.`, `链接到的文章“${id}”有错误，请先改正它。`) }
  }
  if (path === '/securities/detail' && !isSecuritiesNews(article)) {
    return { message: say(`must be /#/details?id=${id}.`, `应写成 /#/details?id=${id}。`) }
  }
  if (isChineseOnly(article) && isSeenInEnglish(reference, targets)) {
    const message = say(
      `links to the article "${id}", which the English site leaves out. Give zh and en a link each.`,
      `链接到的文章“${id}”不在英文站显示。请给 zh 和 en 各写一个链接。`,
    )
    return { message, isNote: true }
  }
  if (article.date <= shownFrom) return undefined
  const message = say(
    `links to the article "${id}", which appears only on ${article.date}.`,
    `链接到的文章“${id}”要到 ${article.date} 才发布。`,
  )
  return { message, isNote: true }
}

function checkLink(reference: Reference, targets: Targets): Finding {
  const { name } = reference
  if (name.startsWith(MEDIA_PREFIX)) return checkFile(reference, targets)
  const link = readLink(name) ?? ''
  if (isOutside(link) || targets.linkNames.includes(link)) return undefined
  if (link.startsWith('/')) {
    const [path = '', query] = link.split('?')
    const id = new URLSearchParams(query).get('id')?.trim()
    const isPage = SITE_ROUTES.some((route) => route.path === path)
    if (id && (!isPage || path === '/securities/detail')) return checkArticle(id, path, reference, targets)
    if (isPage) return undefined
    // The site also finds an article by the last segment of an address.
    const last = path.slice(path.lastIndexOf('/') + 1)
    if (targets.articles.has(last)) return checkArticle(last, path, reference, targets)
  }
  return { message: say(`must be ${LINK.en}, not "${name}".`, `应是${LINK.zh}，不能是“${name}”。`) }
}

export function checkReference(reference: Reference, targets: Targets): Problem[] {
  const { kind, file, line, field } = reference
  const finding = kind === 'link' ? checkLink(reference, targets) : checkFile(reference, targets)
  return finding ? [{ file, line, field, ...finding, cost: kind === 'link' ? kind : 'media' }] : []
}
