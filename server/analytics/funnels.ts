import { randomBytes } from 'node:crypto'
import type { FastifyRequest } from 'fastify'
import type { Project } from '../../protocol/admin.js'
import { FUNNELS_MAX, type Funnel, type NewFunnel } from '../../protocol/reports/analytics.js'
import type { FeatureHost } from '../feature.js'
import { HttpError, notFound, parse } from '../http/failures.js'
import type { Documents } from '../storage/documents.js'
import { foldStep, newFunnel } from './funnelInput.js'

type One = { Params: { funnelId: string } }

function readFunnel({ body }: FastifyRequest, { pathRules }: Project): NewFunnel {
  const funnel = parse(newFunnel, body)
  return { ...funnel, steps: funnel.steps.map((step) => foldStep(step, pathRules)) }
}

export function funnelRoutes({ api, store, clock, projectOf }: FeatureHost): void {
  const saved = (project: Project): Documents<Funnel> => store.documents<Funnel>('funnel', project.id)
  const existing = (funnel: Funnel | undefined, id: string): Funnel => {
    if (!funnel) throw notFound(`funnel "${id}"`)
    return funnel
  }

  api.get('/projects/:id/funnels', async (request) => {
    const funnels = await saved(await projectOf(request)).list()
    return { funnels: funnels.sort((a, b) => a.createdAt - b.createdAt) }
  })

  api.post('/projects/:id/funnels', async (request): Promise<Funnel> => {
    const project = await projectOf(request)
    const id = randomBytes(6).toString('hex')
    const funnel = { ...readFunnel(request, project), id, createdAt: clock.now(), createdBy: request.caller.name }
    if ((await saved(project).list()).length >= FUNNELS_MAX) {
      throw new HttpError(409, 'too-many', `A project can have ${FUNNELS_MAX} funnels. Delete one first.`)
    }
    await saved(project).put(id, funnel)
    return funnel
  })

  api.put<One>('/projects/:id/funnels/:funnelId', async (request): Promise<Funnel> => {
    const project = await projectOf(request)
    const { funnelId } = request.params
    const change = readFunnel(request, project)
    return saved(project).update(funnelId, (funnel) => ({ ...existing(funnel, funnelId), ...change }))
  })

  api.delete<One>('/projects/:id/funnels/:funnelId', async (request, reply) => {
    const { funnelId } = request.params
    await saved(await projectOf(request)).update(funnelId, (funnel) => void existing(funnel, funnelId))
    return reply.code(204).send()
  })
}
