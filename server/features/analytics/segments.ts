import { randomBytes } from 'node:crypto'
import type { FastifyRequest } from 'fastify'
import { z } from 'zod'
import type { Project } from '../../../protocol/admin.js'
import { changesBetween, type Change } from '../../../protocol/changes.js'
import { SEGMENTS_MAX, type NewSegment, type Segment } from '../../../protocol/segments.js'
import { described } from '../../platform/http/described.js'
import { editDocument, readEdit, takeDocument } from '../../platform/http/edits.js'
import { HttpError, existing, parse } from '../../platform/http/failures.js'
import { because } from '../../platform/http/reasons.js'
import { label, tidy } from '../../platform/http/typed.js'
import type { Documents } from '../../platform/storage/documents.js'
import { filtersParam } from '../../query/filters.js'
import type { FeatureHost } from '../host.js'

const ALL = '/projects/:id/segments'
const ONE = `${ALL}/:segmentId`

type One = { Params: { segmentId: string } }

const newSegment = z.object({
  name: label,
  filters: filtersParam.refine(
    ({ length }) => length > 0,
    because('must hold at least one filter', { reason: 'tooFew', min: 1 }),
  ),
})

const fieldsOf = ({ name, filters }: NewSegment): NewSegment => ({ name, filters })

/** Names that differ only in case, width or spacing would look alike in the list. */
function refuseTakenName(segment: Segment, all: Segment[]): void {
  const plain = ({ name }: Segment): string => tidy(name).replace(/\s+/g, ' ').toLowerCase()
  const value = all.find((other) => other.id !== segment.id && plain(other) === plain(segment))?.name
  if (value === undefined) return
  const extra = { field: 'name', params: { reason: 'taken', value } } as const
  throw new HttpError(409, 'exists', `There is already a segment named "${value}".`, extra)
}

export function segmentRoutes({ api, store, clock, audit, projectOf }: FeatureHost): void {
  const saved = (project: Project): Documents<Segment> => store.documents<Segment>('segment', project.id)

  const log = (request: FastifyRequest, action: string, { id }: Project, { name }: Segment, changes: Change[]) =>
    audit.add(request.caller.name, `segment.${action}`, { project: id, subject: name, changes })

  const editor = (keepsRest: boolean) => async (request: FastifyRequest<One>) => {
    const project = await projectOf(request)
    const { segmentId } = request.params
    const { given, was } = readEdit(request.body)
    const { value, changes } = await editDocument(saved(project), segmentId, {
      was,
      read: existing(`segment "${segmentId}"`),
      async apply(old) {
        const segment = { ...old, ...parse(newSegment, keepsRest ? { ...old, ...given } : given) }
        refuseTakenName(segment, await saved(project).list())
        return segment
      },
    })
    await log(request, 'change', project, value, changes)
    return value
  }

  api.get(ALL, described('listSegments'), async (request) => {
    const segments = await saved(await projectOf(request)).list()
    return { segments: segments.sort((a, b) => a.createdAt - b.createdAt) }
  })

  api.post(
    ALL,
    described('createSegment', { access: 'member', body: newSegment }),
    async (request): Promise<Segment> => {
      const project = await projectOf(request)
      const made = { id: randomBytes(6).toString('hex'), createdAt: clock.now(), createdBy: request.caller.name }
      const segment = { ...parse(newSegment, request.body), ...made }
      await saved(project).updateAll((all) => {
        refuseTakenName(segment, [...all.values()])
        if (all.size < SEGMENTS_MAX) return [[segment.id, segment]]
        const params = { reason: 'limitReached', max: SEGMENTS_MAX } as const
        throw new HttpError(409, 'too-many', `A project can have ${SEGMENTS_MAX} segments. Delete one first.`, {
          params,
        })
      })
      await log(request, 'create', project, segment, changesBetween({}, fieldsOf(segment)))
      return segment
    },
  )

  api.put<One>(ONE, described('replaceSegment', { access: 'member', edit: newSegment }), editor(false))
  api.patch<One>(ONE, described('changeSegment', { access: 'member', edit: newSegment }), editor(true))

  api.delete<One>(ONE, described('deleteSegment', { access: 'member' }), async (request, reply) => {
    const project = await projectOf(request)
    const { segmentId } = request.params
    const segment = await takeDocument(saved(project), segmentId, existing(`segment "${segmentId}"`))
    await log(request, 'remove', project, segment, changesBetween(fieldsOf(segment), {}))
    return reply.code(204).send()
  })
}
