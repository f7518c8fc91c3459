import { z } from 'zod'
import type { Change } from '../../../protocol/changes.js'
import { LABEL_MAX } from '../../../protocol/limits.js'
import type { FeatureHost } from '../host.js'
import { pointDocuments } from '../heatmaps/points.js'
import { described } from '../../platform/http/described.js'
import { checkedChanges, readEdit } from '../../platform/http/edits.js'
import { parse } from '../../platform/http/failures.js'
import { eventId, label } from '../../platform/http/typed.js'
import type { Documents } from '../../platform/storage/documents.js'
import type { Store } from '../../platform/storage/store.js'

const naming = z.object({ pointId: eventId, name: z.string().trim().max(LABEL_MAX) })

/** Display names by point id. A tracked element keeps its own. */
export function eventNames(store: Store, project: string): Documents<string> {
  return store.documents<string>('event-name', project)
}

export function eventNameRoutes({ api, store, audit, projectOf }: FeatureHost): void {
  // The id is in the body because pages choose it, and it may be anything that a path cannot hold.
  api.put('/projects/:id/event-names', described('nameEvent', { access: 'member', edit: naming }), async (request) => {
    const { id } = await projectOf(request)
    const { given: body, was } = readEdit(request.body)
    const given = parse(naming, body)
    let changes: Change[] = []
    const rename = (from: string | undefined, to: string): string => {
      changes = checkedChanges({ name: from }, { name: to }, was)
      return to
    }
    const element = await pointDocuments(store, id).update(
      given.pointId,
      (tracked) => tracked && { ...tracked, name: rename(tracked.name, parse(z.object({ name: label }), given).name) },
    )
    if (!element)
      await eventNames(store, id).update(given.pointId, (name) => rename(name, given.name.toWellFormed()) || undefined)
    await audit.add(request.caller.name, 'event.rename', { project: id, subject: given.pointId, changes })
    return given
  })
}
