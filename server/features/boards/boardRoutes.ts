import type { Board, ListedBoard } from '../../../protocol/boards.js'
import { BOARDS_MAX } from '../../../protocol/boards.js'
import { changesBetween } from '../../../protocol/changes.js'
import { described } from '../../platform/http/described.js'
import { editDocument, readEdit, takeDocument } from '../../platform/http/edits.js'
import { HttpError, existing, parse } from '../../platform/http/failures.js'
import { tidy } from '../../platform/http/typed.js'
import { openLetters } from '../alerts/letters.js'
import type { FeatureHost } from '../host.js'
import { boardChange, newBoard } from './input.js'
import { letterPrefix } from './sendDigests.js'
import { keyIn, openBoardStore, type StoredBoard } from './state.js'
import { checkSubject, loggedNames } from './subjects.js'
import { BOARD, BOARDS, limitReached, newId, visit } from './visit.js'

/** People pick a board by its name. */
function checkName({ id, name }: StoredBoard, all: Iterable<StoredBoard>): void {
  const plain = (text: string): string => tidy(text).toLowerCase()
  if (![...all].some((other) => other.id !== id && plain(other.name) === plain(name))) return
  const extra = { field: 'name', params: { reason: 'taken', value: name } } as const
  throw new HttpError(409, 'exists', `There is a board named "${name}" already.`, extra)
}

export function boardRoutes(host: FeatureHost): void {
  const { api, store, clock, audit, projectOf } = host

  api.get(BOARDS, described('listBoards'), async (request): Promise<{ boards: ListedBoard[] }> => {
    const kept = openBoardStore(store, (await projectOf(request)).id)
    const linked = new Set((await kept.links.list()).map(({ boardId }) => boardId))
    return { boards: (await kept.list()).map((board) => (linked.has(board.id) ? { ...board, shared: true } : board)) }
  })

  api.post(BOARDS, described('createBoard', { access: 'member', body: newBoard }), async (request): Promise<Board> => {
    const { id: project } = await projectOf(request)
    const kept = openBoardStore(store, project)
    const given = parse(newBoard, request.body)
    for (const tile of given.tiles) await checkSubject(host, project, tile)
    const board = { id: newId(), name: given.name, createdAt: clock.now(), createdBy: request.caller.name }
    const tiles = given.tiles.map((tile) => ({ id: newId(), ...tile }))
    await kept.boards.updateAll((all) => {
      if (all.size >= BOARDS_MAX)
        throw limitReached(`A project can have ${BOARDS_MAX} boards. Delete one first.`, BOARDS_MAX)
      checkName(board, all.values())
      return [[board.id, board]]
    })
    await kept.tiles.putMany(tiles.map((tile, place) => [keyIn(board.id, tile.id), { tile, place }]))
    const changes = changesBetween({}, { name: board.name, tiles: await loggedNames(store, project, tiles) })
    await audit.add(request.caller.name, 'board.create', { project, subject: board.name, changes })
    return { ...board, tiles }
  })

  api.get(BOARD, described('getBoard'), async (request): Promise<Board> => (await visit(host, request)).board)

  api.patch(
    BOARD,
    described('changeBoard', { access: 'member', edit: boardChange }),
    async (request): Promise<Board> => {
      const { kept, board, note } = await visit(host, request)
      const { given, was } = readEdit(request.body)
      const change = parse(boardChange, given)
      const { value, changes } = await editDocument(kept.boards, board.id, {
        was,
        read: existing(`board "${board.id}"`),
        async apply(stored) {
          const next = { ...stored, ...change }
          checkName(next, await kept.boards.list())
          return next
        },
      })
      await note('board.change', changes)
      return { ...board, ...value }
    },
  )

  api.delete(BOARD, described('deleteBoard', { access: 'member' }), async (request, reply) => {
    const { project, kept, board, note } = await visit(host, request)
    // The board goes first: without it, its link opens nothing and its digests are not sent.
    await takeDocument(kept.boards, board.id, existing(`board "${board.id}"`))
    const digests = await kept.digests.list(keyIn(board.id))
    await kept.clear(board.id)
    for (const digest of digests) await openLetters(host, project.id).withdraw(letterPrefix(digest))
    const tiles = await loggedNames(store, project.id, board.tiles)
    await note('board.remove', changesBetween({ name: board.name, tiles }, {}))
    return reply.code(204).send()
  })
}
