/** What the English site leaves out: the routes marked `enHidden`, the articles that they list, and links to either. */
import { listRouteOf } from '../../protocol/articleLists.js'
import type { Block, LiveSource, Page } from '../../protocol/blocks.js'
import type { Article, ArticleBlock, ArticleType, TextMark } from '../../protocol/content.js'
import { SITE_ROUTES, type SiteRoute } from '../../protocol/siteRoutes.js'
import type { Edition } from './files/edition.js'

/** An editor may put these lists on any page. */
const LISTED: Partial<Record<LiveSource, ArticleType>> = { partyNews: 'party', mediaNews: 'media' }

export function offersRoute({ language }: Edition, route: SiteRoute | undefined): boolean {
  return !(language === 'en' && route?.enHidden)
}

export function offersArticle(edition: Edition, { type }: Pick<Article, 'type'>): boolean {
  return offersRoute(edition, listRouteOf(type))
}

function offersTarget(edition: Edition, to: string | undefined): boolean {
  const [path, query] = to?.split('?') ?? []
  const route = SITE_ROUTES.find((each) => each.path === path)
  const id = new URLSearchParams(query).get('id') ?? path?.split('/').at(-1)
  const article = route ? undefined : edition.articles.find((each) => each.id === id)
  return article ? offersArticle(edition, article) : offersRoute(edition, route)
}

function offeredBlock(edition: Edition, block: Block): Block | [] {
  if (block.type === 'callout') return offersTarget(edition, block.to) ? block : []
  if (block.type === 'cards') {
    const items = block.items.filter(({ to }) => offersTarget(edition, to))
    return items.length ? { ...block, items } : []
  }
  const type = block.type === 'live' && LISTED[block.source]
  return type && !offersArticle(edition, { type }) ? [] : block
}

/** The page without the cards, buttons and lists that would lead to something that its language does not offer. */
export function offeredPage(edition: Edition, route: SiteRoute): Page | undefined {
  const page = edition.page(route)
  return page && { ...page, blocks: page.blocks.flatMap((block) => offeredBlock(edition, block)) }
}

/** The words of such a link stay in their sentence, as plain text. */
export function offeredBody(edition: Edition, body: ArticleBlock[]): ArticleBlock[] {
  const unlinked = (marks: TextMark[]) =>
    marks.map((mark) => (offersTarget(edition, mark.to) ? mark : { ...mark, to: undefined }))
  return body.map((block) =>
    block.type === 'list'
      ? { ...block, marks: block.marks?.map(unlinked) }
      : { ...block, marks: block.marks && unlinked(block.marks) },
  )
}
