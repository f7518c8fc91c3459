import type { FastifyRequest } from 'fastify'
import type { Project, WebfunnySettings } from '../../protocol/admin.js'
import type { Services } from '../feature.js'
import { Refusal } from '../ingest/refusal.js'

export type WebfunnyProject = Project & { webfunny: WebfunnySettings }

export function takesWebfunny(project: Project | undefined): project is WebfunnyProject {
  return project?.webfunny !== undefined
}

/** Their agent names a project by our id, and their tracker by an id of its own. */
export async function findProject({ projects }: Services, id: unknown): Promise<Project | undefined> {
  if (typeof id !== 'string' || !id) return undefined
  return (await projects.list()).find(({ webfunny }) => webfunny?.eventProjectId === id) ?? projects.find(id)
}

/** Their signature does not cover the body and their beacons have none, so only the project and origin are checked. */
export async function admit(services: Services, request: FastifyRequest, id: unknown): Promise<WebfunnyProject> {
  const project = await services.gate.admit(request, (await findProject(services, id))?.id ?? id)
  if (takesWebfunny(project)) return project
  throw new Refusal(403, 'signature', `${project.id} does not take Webfunny's clients. Its settings can allow them.`, {
    project: project.id,
    detail: 'Webfunny',
  })
}
