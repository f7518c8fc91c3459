import { UPLOAD_MAX_BYTES } from '../../../protocol/limits.js'
import type { UploadReply } from '../../../protocol/wire.js'
import type { Run } from '../../ingest/toRows.js'
import { success } from '../../ingest/uploads.js'
import { entriesOf, readBatch } from '../../ingest/wire.js'
import { described } from '../../platform/http/described.js'
import { HttpError } from '../../platform/http/failures.js'
import { isObject } from '../../platform/http/json.js'
import { append } from '../../platform/lists.js'
import { settlePlace } from '../../records/place.js'
import type { FeatureHost } from '../host.js'

/**
 * Takes an upload in the clients' format whose heads each name a `place`. Sample visitors have no address to look up.
 * A page cannot do the same, since this needs an admin and a project that is marked as a sample.
 */
export function serveSampleRecords({ api, ingest, projectOf }: FeatureHost): void {
  const note = "It takes an upload in the clients' format."
  api.post(
    '/projects/:id/sample-records',
    { ...described('addSampleRecords', { takes: 'application/json', note }), bodyLimit: UPLOAD_MAX_BYTES },
    async (request) => {
      const project = await projectOf(request)
      if (!project.sample) throw new HttpError(403, 'forbidden', `The project ${project.id} is not a sample project.`)
      const batch = readBatch(entriesOf(request.body))
      const byPlace = new Map<string, Run[]>()
      for (const run of batch.runs()) append(byPlace, JSON.stringify(run.common.place ?? null), run)

      const userAgent = request.headers['user-agent'] ?? ''
      const replies = await Promise.all(
        [...byPlace.values()].map((runs) => {
          const { place } = runs[0]!.common
          const upload = { project, runs, userAgent, resent: batch.resent }
          return ingest.accept({ ...upload, place: settlePlace(isObject(place) ? place : {}) })
        }),
      )
      const total = (count: 'accepted' | 'refused'): number => replies.reduce((sum, reply) => sum + reply[count], 0)
      return success<UploadReply>({ accepted: total('accepted'), refused: total('refused') })
    },
  )
}
