import { z } from 'zod'
import { ID_MAX, LABEL_MAX } from '../../protocol/limits.js'
import type { FeatureHost } from '../feature.js'
import { pointDocuments } from '../heatmaps/points.js'
import { parse } from '../http/failures.js'
import { label } from '../http/typed.js'
import type { Documents } from '../storage/documents.js'
import type { Store } from '../storage/store.js'

export const pointId = z.preprocess(
  (value) => (typeof value === 'number' ? String(value) : value),
  z.string().trim().min(1, 'must not be empty').max(ID_MAX),
)

const naming = z.object({ pointId, name: z.string().trim().max(LABEL_MAX) })

/** Display names by point id. A tracked element keeps its own. */
export function eventNames(store: Store, project: string): Documents<string> {
  return store.documents<string>('event-name', project)
}

export function eventNameRoutes({ api, store, projectOf }: FeatureHost): void {
  // The id is in the body because pages choose it, and it may be anything that a path cannot hold.
  api.put('/projects/:id/event-names', async (request) => {
    const { id } = await projectOf(request)
    const given = parse(naming, request.body)
    const element = await pointDocuments(store, id).update(
      given.pointId,
      (tracked) => tracked && { ...tracked, ...parse(z.object({ name: label }), given) },
    )
    if (!element) await eventNames(store, id).putMany([[given.pointId, given.name.toWellFormed() || undefined]])
    return given
  })
}
