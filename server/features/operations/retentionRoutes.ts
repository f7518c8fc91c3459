import { z } from 'zod'
import { RETENTION_KINDS, RETENTION_MAX_DAYS } from '../../../protocol/operations.js'
import type { FeatureHost } from '../host.js'
import { described } from '../../platform/http/described.js'
import { readEdit } from '../../platform/http/edits.js'
import { parse } from '../../platform/http/failures.js'
import { UNITS, typedNumber } from '../../platform/http/typed.js'
import { changeRetention, previewRetention, retentionOf } from './retention.js'

const retentionChange = z.partialRecord(
  z.enum(RETENTION_KINDS),
  typedNumber(z.int().min(1).max(RETENTION_MAX_DAYS), UNITS.days),
)

export function retentionRoutes({ api, store, clock, projectOf, audit }: FeatureHost): void {
  api.get('/projects/:id/retention', described('getRetention'), async (request) =>
    retentionOf(store, (await projectOf(request)).id),
  )

  api.get(
    '/projects/:id/retention/preview',
    described('previewRetention', { query: retentionChange }),
    async (request) => {
      const { id } = await projectOf(request)
      return { loss: await previewRetention(store, id, parse(retentionChange, request.query), clock.now()) }
    },
  )

  api.patch('/projects/:id/retention', described('changeRetention', { edit: retentionChange }), async (request) => {
    const { id, name } = await projectOf(request)
    const { given, was } = readEdit(request.body)
    const { value: retention, changes } = await changeRetention(store, id, parse(retentionChange, given), was)
    await audit.add(request.caller.name, 'retention.change', { project: id, subject: name, changes })
    return retention
  })
}
