import { randomBytes } from 'node:crypto'
import type { FastifyRequest } from 'fastify'
import type { z } from 'zod'
import type { Project } from '../../../protocol/admin.js'
import { changesBetween, type Change } from '../../../protocol/changes.js'
import { FUNNELS_MAX, type Funnel, type FunnelStep, type NewFunnel } from '../../../protocol/reports/analytics.js'
import type { FeatureHost } from '../host.js'
import { pointDocuments } from '../heatmaps/points.js'
import { described } from '../../platform/http/described.js'
import { editDocument, readEdit, takeDocument } from '../../platform/http/edits.js'
import { HttpError, existing, parse } from '../../platform/http/failures.js'
import type { Documents } from '../../platform/storage/documents.js'
import { pageNames } from '../../query/namedViews.js'
import { foldStep, newFunnel } from './funnelInput.js'

const ALL = '/projects/:id/funnels'
const ONE = `${ALL}/:funnelId`

type One = { Params: { funnelId: string } }

const fieldsOf = ({ name, steps, windowMs }: NewFunnel): NewFunnel => ({ name, steps, windowMs })

export function funnelRoutes({ api, store, clock, audit, projectOf }: FeatureHost): void {
  const saved = (project: Project): Documents<Funnel> => store.documents<Funnel>('funnel', project.id)

  /** A page that the funnel already has stays as it is, whatever rules have been added since. */
  async function foldNew(steps: FunnelStep[], had: FunnelStep[], { id, pathRules }: Project): Promise<FunnelStep[]> {
    const names = await pageNames(store, id)
    const isKnown = ({ kind, value }: FunnelStep) => had.some((known) => known.kind === kind && known.value === value)
    return steps.map((step) => (isKnown(step) ? step : foldStep(step, pathRules, names)))
  }

  /** The log outlives the picked elements, whose ids say nothing, so it names them. */
  async function log(request: FastifyRequest, action: string, { id }: Project, { name }: Funnel, changes: Change[]) {
    const picked = new Map(await pointDocuments(store, id).entries())
    const named = (steps: Change['to']) =>
      (steps as FunnelStep[] | undefined)?.map((step) => ({
        ...step,
        value: picked.get(step.value)?.name ?? step.value,
      })) as Change['to']
    const told = changes.map((change) =>
      change.field === 'steps' ? { ...change, from: named(change.from), to: named(change.to) } : change,
    )
    await audit.add(request.caller.name, `funnel.${action}`, { project: id, subject: name, changes: told })
  }

  const editor = (schema: z.ZodType<Partial<NewFunnel>>) => async (request: FastifyRequest<One>) => {
    const project = await projectOf(request)
    const { funnelId } = request.params
    const { given, was } = readEdit(request.body)
    const change = parse(schema, given)
    const { value, changes } = await editDocument(saved(project), funnelId, {
      was,
      read: existing(`funnel "${funnelId}"`),
      apply: async (old) => ({
        ...old,
        ...change,
        steps: await foldNew(change.steps ?? old.steps, old.steps, project),
      }),
    })
    await log(request, 'change', project, value, changes)
    return value
  }

  api.get(ALL, described('listFunnels'), async (request) => {
    const funnels = await saved(await projectOf(request)).list()
    return { funnels: funnels.sort((a, b) => a.createdAt - b.createdAt) }
  })

  api.post(ALL, described('createFunnel', { access: 'member', body: newFunnel }), async (request): Promise<Funnel> => {
    const project = await projectOf(request)
    const given = parse(newFunnel, request.body)
    const made = { id: randomBytes(6).toString('hex'), createdAt: clock.now(), createdBy: request.caller.name }
    const funnel = { ...given, steps: await foldNew(given.steps, [], project), ...made }
    await saved(project).updateAll((all) => {
      if (all.size < FUNNELS_MAX) return [[funnel.id, funnel]]
      const params = { reason: 'limitReached', max: FUNNELS_MAX } as const
      throw new HttpError(409, 'too-many', `A project can have ${FUNNELS_MAX} funnels. Delete one first.`, { params })
    })
    await log(request, 'create', project, funnel, changesBetween({}, fieldsOf(funnel)))
    return funnel
  })

  api.put<One>(ONE, described('replaceFunnel', { access: 'member', edit: newFunnel }), editor(newFunnel))
  api.patch<One>(ONE, described('changeFunnel', { access: 'member', edit: newFunnel }), editor(newFunnel.partial()))

  api.delete<One>(ONE, described('deleteFunnel', { access: 'member' }), async (request, reply) => {
    const project = await projectOf(request)
    const { funnelId } = request.params
    const funnel = await takeDocument(saved(project), funnelId, existing(`funnel "${funnelId}"`))
    await log(request, 'remove', project, funnel, changesBetween(fieldsOf(funnel), {}))
    return reply.code(204).send()
  })
}
