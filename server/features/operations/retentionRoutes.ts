import { z } from 'zod'
import { HOUR_MS, MINUTE_MS } from '../../../protocol/limits.js'
import { RETENTION_KINDS, RETENTION_MAX_DAYS } from '../../../protocol/operations.js'
import type { FeatureHost } from '../host.js'
import { readEdit } from '../../platform/http/edits.js'
import { parse } from '../../platform/http/failures.js'
import { UNITS, typedNumber } from '../../platform/http/typed.js'
import { createLock } from '../../platform/storage/pool.js'
import { diskUse, enforceSizeCap } from './disk.js'
import { applyRetention, changeRetention, previewRetention, retentionOf } from './retention.js'

const retentionChange = z.partialRecord(
  z.enum(RETENTION_KINDS),
  typedNumber(z.int().min(1).max(RETENTION_MAX_DAYS), UNITS.days),
)

export function retentionRoutes({ api, store, clock, settings, projects, projectOf, audit, every }: FeatureHost): void {
  const oneAtATime = createLock()
  let lastExpiry = -Infinity

  async function cleanUp(expire: boolean): Promise<void> {
    const dropped = settings.maxDiskBytes && (await enforceSizeCap(store, settings.maxDiskBytes, clock.now()))
    if (dropped) await audit.add('watchpost', 'retention.cap', { subject: `${dropped} d` })
    if (!expire) return
    const ids = (await projects.list()).map(({ id }) => id)
    await applyRetention(store, ids, clock.now())
    lastExpiry = clock.now()
  }

  every(MINUTE_MS, 'Deleting old data', () => oneAtATime(() => cleanUp(clock.now() - lastExpiry >= HOUR_MS)))

  api.get('/projects/:id/retention', async (request) => retentionOf(store, (await projectOf(request)).id))

  api.get('/projects/:id/retention/preview', async (request) => {
    const { id } = await projectOf(request)
    return { loss: await previewRetention(store, id, parse(retentionChange, request.query), clock.now()) }
  })

  api.patch('/projects/:id/retention', async (request) => {
    const { id, name } = await projectOf(request)
    const { given, was } = readEdit(request.body)
    const { value: retention, changes } = await changeRetention(store, id, parse(retentionChange, given), was)
    await audit.add(request.caller.name, 'retention.change', { project: id, subject: name, changes })
    return retention
  })

  api.post('/retention/run', async () => {
    await oneAtATime(() => cleanUp(true))
    return diskUse(store)
  })
}
