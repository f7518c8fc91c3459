import type { Project } from '../../../protocol/admin.js'
import type { AlertTarget } from '../../../protocol/alerts.js'
import type { Board, TileResult } from '../../../protocol/boards.js'
import { readScope } from '../../query/scope.js'
import type { Letter } from '../alerts/letters.js'
import { dashboardLink } from '../../platform/http/links.js'
import { CHAT_MAX_BYTES, escapedBytes } from '../alerts/services.js'
import { openAlertStore } from '../alerts/state.js'
import { listTargets } from '../alerts/targets.js'
import { answer } from '../explore/answer.js'
import type { Services } from '../host.js'
import { digestText, type Contents } from './digestText.js'
import { tileResult, type Answerer } from './results.js'
import { periodBefore, type Period } from './schedule.js'
import type { StoredDigest } from './state.js'

const TOP_ROWS = 3
/** Just under the size at which a chat message is cut, which leaves room for the `[Watchpost]` before it. */
const CHAT_ROOM_BYTES = CHAT_MAX_BYTES - 18

export interface Edition {
  id: string
  project: Project
  board: Board
  digest: StoredDigest
  /** It covers what came before this date. */
  date: string
  /** Otherwise a tile that fails is given as such, and the rest are still sent. */
  needsEveryTile?: boolean
}

/** The two periods differ in length when the clocks have changed, so each is asked for by itself. */
const against =
  ({ before }: Period): Answerer =>
  async (context, question) => {
    const [now, then] = await Promise.all([
      answer(context, question, { limit: TOP_ROWS }),
      answer({ ...context, scope: { ...context.scope, ...before } }, question, { limit: 1 }),
    ])
    return { ...now, previousTotal: then.total, previousSamples: then.samples }
  }

async function contentsOf({ store, issues, clock, log }: Services, edition: Edition): Promise<Contents> {
  const { project, board, digest } = edition
  const { every, tz } = digest
  const period = periodBefore(edition.date, digest)
  const { from, to, before } = period
  const now = clock.now()
  const context = { store, issues, project, now, scope: readScope({ from, to, tz }, project, now) }
  const tiles: Contents['tiles'] = []
  for (const tile of board.tiles) {
    const result = await tileResult(context, tile, { ask: against(period), before }).catch((error): TileResult => {
      if (edition.needsEveryTile) throw error
      log('A tile of a digest failed', error)
      return { kind: 'none', why: 'failed' }
    })
    tiles.push({ tile, result })
  }
  return { project: project.name, board: board.name, every, tz, from, to, tiles }
}

const isChat = ({ kind }: AlertTarget): boolean => kind !== 'email' && kind !== 'webhook'

/** The whole digest for mail and webhooks, and one that fits a chat message. Both ids begin with the edition's. */
export async function digestLetters(services: Services, edition: Edition): Promise<[Letter, targetIds: string[]][]> {
  const { id, project, board, digest } = edition
  const known = await listTargets(openAlertStore(services.store, project.id))
  const targets = known.filter((target) => digest.targetIds.includes(target.id))
  if (!targets.length) return []
  const contents = await contentsOf(services, edition)
  const { every, tz, from, to } = contents
  const query = { project: project.id, from: String(from), to: String(to), tz }
  const link = dashboardLink(services.settings.publicUrl ?? digest.origin, `boards/${board.id}`, query)
  const payload = {
    phase: 'digest',
    time: services.clock.now(),
    project: { id: project.id, name: project.name },
    board: { id: board.id, name: board.name },
    ...{ every, tz, from, to },
    tiles: contents.tiles.map(({ tile, result }) => ({ ...tile, result })),
  }
  return [false, true].flatMap((forChat) => {
    const own = targets.filter((target) => isChat(target) === forChat).map((target) => target.id)
    const fits = (lines: string[]): boolean => !forChat || escapedBytes(lines) + link.length < CHAT_ROOM_BYTES
    const text = { en: digestText(contents, 'en', fits), zh: digestText(contents, 'zh', fits) }
    return own.length ? [[{ id: forChat ? `${id}-chat` : id, link, text, payload }, own]] : []
  })
}
