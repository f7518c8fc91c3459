import { TILES_MAX, type Tile, type TileResult } from '../../../protocol/boards.js'
import { changesBetween } from '../../../protocol/changes.js'
import { described } from '../../platform/http/described.js'
import { editDocument, readEdit, takeDocument } from '../../platform/http/edits.js'
import { existing, parse } from '../../platform/http/failures.js'
import { readScope, scopeQuery } from '../../query/scope.js'
import type { FeatureHost } from '../host.js'
import { newTile, tileChange, tileMove } from './input.js'
import { tileResult } from './results.js'
import { keyIn, tilesOf, type StoredTile } from './state.js'
import { checkSubject, loggedNames } from './subjects.js'
import { BOARD, limitReached, newId, visit, type Visit } from './visit.js'

const TILES = `${BOARD}/tiles`
const TILE = `${TILES}/:key`

const storedTile = existing('such tile')

/** Each change names one tile, and never the whole list, so a stale tab cannot undo what it has not seen. */
export function tileRoutes(host: FeatureHost): void {
  const { api, store, clock, issues } = host

  async function noteTiles({ project, note }: Visit, before: Tile[], after: Tile[]): Promise<void> {
    const [from, to] = await Promise.all([before, after].map((tiles) => loggedNames(store, project.id, tiles)))
    await note('board.change', changesBetween({ tiles: from }, { tiles: to }))
  }

  api.post(TILES, described('addTile', { access: 'member', body: newTile }), async (request): Promise<Tile> => {
    const at = await visit(host, request)
    const tile = { id: newId(), ...parse(newTile, request.body) }
    await checkSubject(host, at.project.id, tile)
    await at.kept.tiles.updateAll(async (all) => {
      await at.checkBoard()
      const own = tilesOf(at.board.id, all)
      if (own.length >= TILES_MAX)
        throw limitReached(`A board can have ${TILES_MAX} tiles. Remove one first.`, TILES_MAX)
      return [[keyIn(at.board.id, tile.id), { tile, place: (own.at(-1)?.place ?? -1) + 1 }]]
    })
    await noteTiles(at, [], [tile])
    return tile
  })

  api.patch(TILE, described('changeTile', { access: 'member', edit: tileChange }), async (request): Promise<Tile> => {
    const { kept, board, key, note } = await visit(host, request)
    const { given, was } = readEdit(request.body)
    const change = parse(tileChange, given)
    const { value, changes } = await editDocument(kept.tiles, keyIn(board.id, key), {
      was,
      read: storedTile,
      apply: ({ tile, place }) => ({ tile: { ...tile, ...change }, place }),
      fieldsOf: ({ tile }) => tile,
    })
    await note('board.change', changes)
    return value.tile
  })

  api.post(
    `${TILE}/move`,
    described('moveTile', { access: 'member', body: tileMove }),
    async (request): Promise<{ tiles: Tile[] }> => {
      const at = await visit(host, request)
      const move = parse(tileMove, request.body)
      let before: StoredTile[] = []
      let after: StoredTile[] = []
      await at.kept.tiles.updateAll((all) => {
        const tileBy = (id: string): StoredTile => storedTile(all.get(keyIn(at.board.id, id)))
        const [moved, beside] = [tileBy(at.key), tileBy('before' in move ? move.before : move.after)]
        before = tilesOf(at.board.id, all)
        const rest = before.filter((each) => each !== moved)
        after = moved === beside ? before : rest.toSpliced(rest.indexOf(beside) + ('after' in move ? 1 : 0), 0, moved)
        return after.flatMap(({ tile, place: had }, place) =>
          had === place ? [] : [[keyIn(at.board.id, tile.id), { tile, place }]],
        )
      })
      const tiles = after.map(({ tile }) => tile)
      await noteTiles(
        at,
        before.map(({ tile }) => tile),
        tiles,
      )
      return { tiles }
    },
  )

  api.delete(TILE, described('deleteTile', { access: 'member' }), async (request, reply) => {
    const at = await visit(host, request)
    const { tile } = await takeDocument(at.kept.tiles, keyIn(at.board.id, at.key), storedTile)
    await noteTiles(at, [tile], [])
    return reply.code(204).send()
  })

  api.get(`${TILE}/result`, described('getTileResult', { query: scopeQuery }), async (request): Promise<TileResult> => {
    const { project, board, key } = await visit(host, request)
    const tile = storedTile(board.tiles.find(({ id }) => id === key))
    const now = clock.now()
    return tileResult({ store, issues, project, now, scope: readScope(request.query, project, now) }, tile)
  })
}
