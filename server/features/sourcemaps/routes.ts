import { z } from 'zod'
import { URL_MAX } from '../../../protocol/limits.js'
import { SOURCE_MAP_MAX_BYTES, tooLargeForMap } from '../../../protocol/sourcemaps.js'
import type { FeatureHost } from '../host.js'
import { described } from '../../platform/http/described.js'
import { HttpError, notFound, parse } from '../../platform/http/failures.js'
import { noRoom } from '../../ingest/room.js'
import type { SourceMaps } from './maps.js'
import { pathOf } from '../../records/scriptNames.js'

const PATH = '/projects/:id/sourcemaps'
const RAW = 'application/x-source-map'

const uploadQuery = z.object({
  file: z
    .string('give the path of the script, like assets/app-Bx3k9QaZ.js')
    .max(URL_MAX)
    .transform((typed) => pathOf(typed.trim().replaceAll('\\', '/')).replace(/^(\.?\/)+|\.map$/g, ''))
    .refine(Boolean, 'must not be empty'),
})

/** No route gives a map's content back. */
export function sourceMapRoutes({ api, projectOf, audit, ingest }: FeatureHost, maps: SourceMaps): void {
  api.get(PATH, described('listSourceMaps'), async (request) => {
    const all = await maps.list((await projectOf(request)).id)
    return { sourcemaps: all.sort((a, b) => b.uploadedAt - a.uploadedAt) }
  })

  api.delete<{ Params: { mapId: string } }>(`${PATH}/:mapId`, described('deleteSourceMap'), async (request, reply) => {
    const project = (await projectOf(request)).id
    const map = (await maps.list(project)).find(({ id }) => id === request.params.mapId)
    if (!map) throw notFound('such source map')
    await maps.remove(project, map.id)
    await audit.add(request.caller.name, 'sourcemap.remove', { project, subject: map.file })
    return reply.code(204).send()
  })

  api.addContentTypeParser(RAW, { parseAs: 'buffer' }, (_request, body, done) => done(null, body))
  api.post<{ Body?: Buffer }>(
    PATH,
    {
      ...described('uploadSourceMap', { access: 'upload', query: uploadQuery, takes: RAW }),
      bodyLimit: SOURCE_MAP_MAX_BYTES,
      // Whatever type the sender names, the body stays bytes: parsing it on this thread would hold up ingest.
      onRequest: async (request) => void (request.raw.headers['content-type'] = RAW),
      errorHandler(error) {
        throw error.statusCode === 413 ? new HttpError(413, 'too-large', tooLargeForMap('The map')) : error
      },
    },
    async (request) => {
      const { id } = await projectOf(request)
      if (ingest.room.isRefused(id, 'files')) throw noRoom(id, 'files')
      return maps.add(id, parse(uploadQuery, request.query).file, request.body ?? Buffer.alloc(0))
    },
  )
}
