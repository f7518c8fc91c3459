/** The one route that a link's token opens. It takes nothing from the reader but the token. */
import type { FastifyRequest } from 'fastify'
import { LRUCache } from 'lru-cache'
import type { Project } from '../../../protocol/admin.js'
import { SHARED_PATH } from '../../../protocol/boards.js'
import type { Board, SharedBoard, SharedTile, Tile, TileResult } from '../../../protocol/boards.js'
import { MINUTE_MS } from '../../../protocol/limits.js'
import { boundsOf } from '../../../protocol/ranges.js'
import { limitByAddress } from '../../platform/http/addressLimit.js'
import { described } from '../../platform/http/described.js'
import { HttpError, notFound } from '../../platform/http/failures.js'
import { digestOf } from '../../platform/secrets.js'
import { forEveryone } from '../../platform/storage/caller.js'
import { createLock } from '../../platform/storage/pool.js'
import { readScope } from '../../query/scope.js'
import type { FeatureHost, Services } from '../host.js'
import { tileResult } from './results.js'
import { LINK_KIND, openBoardStore, type StoredLink } from './state.js'

const READS_PER_MINUTE = 60
const FRESH_MS = MINUTE_MS
/** Slow figures are kept for this many times as long as they took, which bounds a link's share of the store. */
const REST_FACTOR = 10
const BOARDS_KEPT = 100

const PRIVATE_HEADERS = { 'cache-control': 'no-store', 'referrer-policy': 'no-referrer', 'x-robots-tag': 'noindex' }
const PAGES = `/admin${SHARED_PATH}/`

interface Opened {
  project: Project
  board: Board
  link: StoredLink
}

/** Looks the token up by its digest, so that the time taken says nothing about a real one. Never from a cache. */
async function open({ store, projects }: Services, token: string): Promise<Opened> {
  const key = digestOf(token)
  const places = await store.rows<{ id: string }>(
    'SELECT DISTINCT project AS id FROM documents WHERE kind = {kind:String} AND key = {key:String}',
    { kind: LINK_KIND, key },
  )
  for (const { id } of places) {
    const kept = openBoardStore(store, id)
    const link = await kept.links.get(key)
    const [board, project] = link ? await Promise.all([kept.find(link.boardId), projects.find(id)]) : []
    if (link && board && project) return { project, board, link }
  }
  throw notFound('such link. It may have been revoked')
}

/** Built field by field, so that nothing that is added to a tile later reaches strangers by itself. */
function withoutIds(tile: Tile, result: TileResult): SharedTile {
  const look = { title: tile.title, width: tile.width }
  if (!('question' in tile)) return { ...look, filters: tile.filters, result }
  const { measure, event, endpoint, filters, groupBy, bots, chart, issue } = tile.question
  return {
    ...look,
    question: { measure, event, endpoint, filters, groupBy, bots, chart },
    ...(issue && { ofIssue: true }),
    result: result.kind === 'answer' ? { kind: 'answer', answer: result.answer, eventName: result.eventName } : result,
  }
}

async function workOut({ store, issues, clock, log }: Services, { project, board, link }: Opened) {
  const { range, tz } = link
  const now = clock.now()
  const { from, to } = boundsOf(range, tz, now)
  const scope = readScope({ from, to: to === now ? undefined : to, tz }, project, now)
  const tiles: SharedTile[] = []
  for (const tile of board.tiles) {
    const result = await tileResult({ store, issues, project, now, scope }, tile).catch((error: unknown) => {
      log('A tile of a shared board failed', error)
      return { kind: 'none', why: 'failed' } as const
    })
    tiles.push(withoutIds(tile, result))
  }
  return { name: board.name, range, tz, asOf: now, tiles } satisfies SharedBoard
}

/** However many readers there are, one tile at a time is worked out for them all. */
function createShelf(services: Services): (opened: Opened) => Promise<SharedBoard> {
  const { clock, hooks } = services
  const shelf = new LRUCache<string, { board: Promise<SharedBoard>; staleAt: number }>({ max: BOARDS_KEPT })
  // A breakdown's value may name someone.
  hooks.erased.push(async () => shelf.clear())
  const inTurn = createLock()
  return (opened) => {
    // A change to the board or the link gives another key, and so shows at once.
    const key = digestOf(JSON.stringify([opened.link, opened.board]))
    const kept = shelf.get(key)
    if (kept && clock.now() < kept.staleAt) return kept.board
    const entry = { staleAt: Infinity }
    const board = inTurn(() => {
      const start = clock.now()
      return forEveryone(() => workOut(services, opened)).finally(() => {
        entry.staleAt = clock.now() + Math.max(FRESH_MS, REST_FACTOR * (clock.now() - start))
      })
    })
    shelf.set(key, Object.assign(entry, { board }))
    return board
  }
}

export function sharedRoute(host: FeatureHost): void {
  const { app, api, settings } = host
  const figuresOf = createShelf(host)
  const count = limitByAddress(api, settings, { max: READS_PER_MINUTE, timeWindow: MINUTE_MS })

  async function limitRate(request: FastifyRequest): Promise<void> {
    const limit = await count(request)
    if (!limit) return
    throw new HttpError(429, 'rate-limit', 'Too many requests. Try again shortly.', { retryAfter: limit.ttlInSeconds })
  }

  // The page is the dashboard's own, which another feature serves.
  app.addHook('onSend', (request, reply, _payload, done) => {
    if (request.url.startsWith(PAGES)) reply.headers(PRIVATE_HEADERS)
    done()
  })

  api.get<{ Params: { token: string } }>(
    `${SHARED_PATH}/:token`,
    described('getSharedBoard', { access: 'public' }),
    async (request, reply): Promise<SharedBoard> => {
      reply.headers(PRIVATE_HEADERS)
      await limitRate(request)
      const figures = await figuresOf(await open(host, request.params.token))
      // It may have been revoked while the figures were being worked out.
      await open(host, request.params.token)
      return figures
    },
  )
}
