import { randomUUID } from 'node:crypto'
import type { FastifyRequest } from 'fastify'
import type { Delivery } from '../../../protocol/alerts.js'
import { DIGESTS_MAX, type BoardDigests, type Digest, type DigestInput } from '../../../protocol/boards.js'
import { changesBetween, type Change } from '../../../protocol/changes.js'
import { described } from '../../platform/http/described.js'
import { editDocument, readEdit, takeDocument } from '../../platform/http/edits.js'
import { existing, invalid, parse } from '../../platform/http/failures.js'
import { openLetters, type Receipt } from '../alerts/letters.js'
import { originOf } from '../../platform/http/links.js'
import { openAlertStore } from '../alerts/state.js'
import { checkTargets, listTargets } from '../alerts/targets.js'
import type { FeatureHost } from '../host.js'
import { digestLetters } from './digestLetters.js'
import { digestChange, newDigest } from './input.js'
import { dateAt } from './schedule.js'
import { letterPrefix, nextSlot } from './sendDigests.js'
import { keyIn, type StoredDigest } from './state.js'
import { BOARD, limitReached, newId, visit } from './visit.js'

const DIGESTS = `${BOARD}/digests`
const DIGEST = `${DIGESTS}/:key`
const DEFAULTS = { weekday: 1, hour: 9, tz: 'UTC' }

const storedDigest = existing('such digest')

const fieldsOf = ({ every, weekday, hour, tz, targetIds }: DigestInput): DigestInput => ({
  every,
  weekday,
  hour,
  tz,
  targetIds,
})

/** `receipts` come newest first. One sending may be two letters, of which one is for chats. */
function lastOf(digest: StoredDigest, receipts: Receipt[]): Digest['last'] {
  const own = receipts.filter(({ id }) => id.startsWith(letterPrefix(digest)))
  const sendingOf = ({ id }: Receipt): string => id.replace(/-chat$/, '')
  const latest = own.filter((receipt) => sendingOf(receipt) === sendingOf(own[0]!))
  return latest[0] && { time: latest[0].time, deliveries: latest.flatMap(({ deliveries }) => deliveries) }
}

export function digestRoutes(host: FeatureHost): void {
  const { api, store, clock } = host

  async function open(request: FastifyRequest) {
    const at = await visit(host, request)
    const alerts = openAlertStore(store, at.project.id)
    const letters = openLetters(host, at.project.id)
    const targets = await listTargets(alerts)
    const names = new Map(targets.map(({ id, name }) => [id, name]))
    /** A target that has been deleted is no longer one of its own. */
    const current = (digest: StoredDigest): StoredDigest => ({
      ...digest,
      targetIds: digest.targetIds.filter((id) => names.has(id)),
    })
    async function shown(digests: StoredDigest[]): Promise<Digest[]> {
      const sent = new Map(await at.kept.sent.entries(keyIn(at.board.id)))
      const receipts = digests.length ? await letters.receipts() : []
      return digests.map((digest) => ({
        id: digest.id,
        ...fieldsOf(current(digest)),
        nextAt: nextSlot(digest, sent.get(keyIn(at.board.id, digest.id)), clock.now()).at,
        last: lastOf(digest, receipts),
      }))
    }
    /** The log outlives the targets, so it names them. */
    function note(action: string, changes: Change[]): Promise<void> {
      const named = (ids: Change['to']) => (ids as string[] | undefined)?.map((id) => names.get(id) ?? id)
      const told = changes.map((change) =>
        change.field === 'targetIds' ? { field: 'targets', from: named(change.from), to: named(change.to) } : change,
      )
      return at.note(`digest.${action}`, told)
    }
    return { ...at, key: keyIn(at.board.id, at.key), alerts, letters, targets, current, shown, note }
  }

  api.get(DIGESTS, described('listDigests'), async (request): Promise<BoardDigests> => {
    const { kept, board, targets, shown } = await open(request)
    const digests = await kept.digests.list(keyIn(board.id))
    return { digests: await shown(digests.sort((a, b) => a.createdAt - b.createdAt)), targets }
  })

  api.post(
    DIGESTS,
    described('createDigest', { access: 'member', body: newDigest }),
    async (request): Promise<Digest> => {
      const { kept, board, alerts, checkBoard, shown, note } = await open(request)
      const now = clock.now()
      const made = { id: newId(), boardId: board.id, origin: originOf(request), createdAt: now, since: now }
      const digest = { ...DEFAULTS, ...parse(newDigest, request.body), ...made }
      await kept.digests.updateAll(async (all) => {
        await checkBoard()
        await checkTargets(alerts, digest.targetIds)
        const own = [...all.values()].filter(({ boardId }) => boardId === board.id)
        if (own.length < DIGESTS_MAX) return [[keyIn(board.id, digest.id), digest]]
        throw limitReached(`A board can have ${DIGESTS_MAX} digests. Delete one first.`, DIGESTS_MAX)
      })
      await note('create', changesBetween({}, fieldsOf(digest)))
      return (await shown([digest]))[0]!
    },
  )

  api.patch(
    DIGEST,
    described('changeDigest', { access: 'member', edit: digestChange }),
    async (request): Promise<Digest> => {
      const { kept, key, alerts, letters, current, shown, note } = await open(request)
      const { given, was } = readEdit(request.body)
      const change = parse(digestChange, given)
      const { value, changes } = await editDocument<StoredDigest>(kept.digests, key, {
        was,
        read: (stored) => current(storedDigest(stored)),
        async apply(stored) {
          const next = { ...stored, ...change }
          await checkTargets(alerts, next.targetIds)
          const isMoved = changesBetween(stored, next).some(({ field }) => field !== 'targetIds')
          return isMoved ? { ...next, since: clock.now() } : next
        },
        fieldsOf,
      })
      await letters.withdraw(letterPrefix(value), value.targetIds)
      await note('change', changes)
      return (await shown([value]))[0]!
    },
  )

  api.delete(DIGEST, described('deleteDigest', { access: 'member' }), async (request, reply) => {
    const { kept, key, letters, current, note } = await open(request)
    const digest = await takeDocument(kept.digests, key, storedDigest)
    await kept.sent.remove(key)
    await letters.withdraw(letterPrefix(digest))
    await note('remove', changesBetween(fieldsOf(current(digest)), {}))
    return reply.code(204).send()
  })

  api.post(
    `${DIGEST}/send`,
    described('sendDigest', { access: 'member' }),
    async (request): Promise<{ deliveries: Delivery[] }> => {
      const { project, kept, board, key, letters } = await open(request)
      const digest = storedDigest(await kept.digests.get(key))
      const edition = { id: randomUUID(), project, board, digest, date: dateAt(clock.now(), digest.tz) }
      const written = await digestLetters(host, edition)
      if (!written.length) throw invalid('targetIds', 'have all been deleted', { reason: 'unknownTarget' })
      const deliveries = await Promise.all(
        written.map(([letter, targetIds]) => letters.sendNow(letter, targetIds, host.app.alertSender)),
      )
      return { deliveries: deliveries.flat() }
    },
  )
}
