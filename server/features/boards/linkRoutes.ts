import type { FastifyRequest } from 'fastify'
import { SHARED_PATH, type BoardLink, type LinkSettings } from '../../../protocol/boards.js'
import { changesBetween } from '../../../protocol/changes.js'
import { described } from '../../platform/http/described.js'
import { checkedChanges, readEdit } from '../../platform/http/edits.js'
import { HttpError, existing, parse } from '../../platform/http/failures.js'
import { digestOf, newSecret } from '../../platform/secrets.js'
import { publicAddress } from '../../platform/http/links.js'
import type { FeatureHost } from '../host.js'
import { linkChange } from './input.js'
import type { StoredLink } from './state.js'
import { BOARD, visit } from './visit.js'

const LINK = `${BOARD}/link`
const DEFAULTS: LinkSettings = { range: '7d', tz: 'UTC' }

const storedLink = existing('link to this board')
const settingsOf = ({ range, tz }: LinkSettings): LinkSettings => ({ range, tz })

/** One at most, unless two collectors each made one at the same moment. */
const linksTo = (boardId: string, all: Iterable<StoredLink>): StoredLink[] =>
  [...all].filter((link) => link.boardId === boardId)

export function linkRoutes(host: FeatureHost): void {
  const { api, clock, settings } = host

  function shown(request: FastifyRequest, { boardId: _boardId, ...link }: StoredLink): BoardLink {
    return { ...link, url: `${publicAddress(settings, request)}/admin${SHARED_PATH}/${link.token}` }
  }

  api.get(
    LINK,
    described('getBoardLink', { access: 'admin' }),
    async (request): Promise<{ link: BoardLink | null }> => {
      const { kept, board } = await visit(host, request)
      const [link] = linksTo(board.id, await kept.links.list())
      return { link: link ? shown(request, link) : null }
    },
  )

  api.post(LINK, described('shareBoard', { body: linkChange }), async (request): Promise<BoardLink> => {
    const { kept, board, checkBoard, note } = await visit(host, request)
    const made = { boardId: board.id, token: newSecret(), createdAt: clock.now(), createdBy: request.caller.name }
    const link = { ...DEFAULTS, ...parse(linkChange, request.body ?? {}), ...made }
    await kept.links.updateAll(async (all) => {
      await checkBoard()
      if (!linksTo(board.id, all.values()).length) return [[digestOf(link.token), link]]
      throw new HttpError(409, 'exists', 'This board has a link already. Revoke it to make another.')
    })
    await note('board.share', changesBetween({}, settingsOf(link)))
    return shown(request, link)
  })

  api.patch(LINK, described('changeBoardLink', { edit: linkChange }), async (request): Promise<BoardLink> => {
    const { kept, board, note } = await visit(host, request)
    const { given, was } = readEdit(request.body)
    const change = parse(linkChange, given)
    let before!: StoredLink
    await kept.links.updateAll((all) => {
      before = storedLink(linksTo(board.id, all.values())[0])
      const next = { ...before, ...change }
      return checkedChanges(before, next, was).length ? [[digestOf(next.token), next]] : []
    })
    await note('board.change', changesBetween(before, { ...before, ...change }))
    return shown(request, { ...before, ...change })
  })

  api.delete(LINK, described('revokeBoardLink'), async (request, reply) => {
    const { kept, board, note } = await visit(host, request)
    await kept.links.updateAll((all) => {
      const links = linksTo(board.id, all.values())
      storedLink(links[0])
      return links.map(({ token }) => [digestOf(token), undefined])
    })
    await note('board.unshare')
    return reply.code(204).send()
  })
}
