import { Readable, pipeline } from 'node:stream'
import { constants, createGzip } from 'node:zlib'
import { z } from 'zod'
import { cleanProjectId } from '../../../protocol/projectId.js'
import type { FeatureHost } from '../host.js'
import { described } from '../../platform/http/described.js'
import { parse } from '../../platform/http/failures.js'
import { SHARED_STATE_MAX_AGE_MS } from '../../platform/storage/cached.js'
import { createLock } from '../../platform/storage/pool.js'
import { writeBackup } from './backup.js'
import { restore } from './restore.js'

/** A backup holds misconduct reports, which even admins may not read. */
const access = 'full'
const PIECE_MAX_BYTES = 256 * 2 ** 20

const texts = z.array(z.string()).min(1)
const piece = z.object({
  table: z.string(),
  columns: texts,
  migrations: texts,
  createdAt: z.number().optional(),
  lines: texts,
  bringBack: z.array(z.string().transform(cleanProjectId)).default([]),
  report: z.boolean().default(false),
})

export function backupRoutes(host: FeatureHost): void {
  const { api, store, clock, gate, audit, log, every } = host
  async function reloadSecret(): Promise<void> {
    const secret = await store.documents<string>('installation').get('secret')
    if (secret) gate.useSecret(secret)
  }
  every(2 * SHARED_STATE_MAX_AGE_MS, 'Reading the signing key', reloadSecret)

  api.get('/backup', described('downloadBackup', { access, gives: 'application/gzip' }), async (request, reply) => {
    await audit.add(request.caller.name, 'backup.create')
    const gzip = createGzip({ level: constants.Z_BEST_SPEED, chunkSize: 2 ** 20 })
    const plain = Readable.from(writeBackup(store, clock.now()), { highWaterMark: 1 })
    return reply.type('application/gzip').send(pipeline(plain, gzip, (error) => error && log('A backup failed', error)))
  })

  const oneAtATime = createLock()
  const note =
    "The restore command sends a backup here in pieces, in the file's order. Without `report`, the answer is 204. " +
    'The header `watchpost-skipped` counts the rows that were left out.'
  api.post(
    '/restore',
    { ...described('restoreRows', { access, body: piece, note }), bodyLimit: PIECE_MAX_BYTES },
    async (request, reply) => {
      const given = parse(piece, request.body)
      const report = await oneAtATime(() => restore(host, given, given.bringBack))
      if (given.table === 'documents') {
        await reloadSecret()
        await audit.add(request.caller.name, 'backup.restore', { subject: given.bringBack.join(', ') })
      }
      const skipped = report.skipped.reduce((sum, { count }) => sum + count, 0)
      reply.header('watchpost-skipped', skipped)
      return given.report ? report : reply.code(204).send()
    },
  )
}
