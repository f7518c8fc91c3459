import type { FastifyRequest } from 'fastify'
import { may, mayOpen, type Grant } from '../../../protocol/access.js'
import type { Project } from '../../../protocol/admin.js'
import type { FeatureHost } from '../host.js'
import { described } from '../../platform/http/described.js'
import { readEdit } from '../../platform/http/edits.js'
import { HttpError, parse } from '../../platform/http/failures.js'
import { publicAddress } from '../../platform/http/links.js'
import { withDsn } from '../sentry/dsn.js'
import { NEEDS } from './access.js'
import { withdrawProject } from './grants.js'
import { newProject, projectChange } from './projectInput.js'
import { chosenFor } from './projects.js'
import { watchRemovals } from './removal.js'

/** Uploads find their project by this name, so whoever chooses it could draw in those of another project. */
function checkAlias(caller: Grant, stored?: string, next?: string): void {
  if (!next || next === stored || may(caller, 'installation')) return
  const message = `Setting eventProjectId needs ${NEEDS.installation}.`
  throw new HttpError(403, 'forbidden', message, { field: 'webfunny.eventProjectId' })
}

export function projectRoutes(host: FeatureHost): void {
  const { api, projects, projectOf, audit } = host
  const clearUp = watchRemovals(host)
  const shown = (request: FastifyRequest, project: Project): Project =>
    withDsn(project, publicAddress(host.settings, request))

  api.get('/projects', described('listProjects', { access: 'viewer' }), async (request) => ({
    projects: (await projects.list())
      .filter(({ id }) => mayOpen(request.caller, id))
      .map((project) => shown(request, project)),
  }))

  api.get('/projects/:id', described('getProject'), async (request) => shown(request, await projectOf(request)))

  api.post('/projects', described('createProject', { body: newProject }), async (request) => {
    const project = await projects.create(parse(newProject, request.body))
    // An account from a backup may name an earlier project of this id.
    await withdrawProject(host, project.id)
    const changes = chosenFor(project)
    const about = { project: project.id, subject: project.name, ...(changes.length && { changes }) }
    await audit.add(request.caller.name, 'project.create', about)
    return shown(request, project)
  })

  api.patch('/projects/:id', described('changeProject', { edit: projectChange }), async (request) => {
    const { id, webfunny } = await projectOf(request)
    const { given, was } = readEdit(request.body)
    const change = parse(projectChange, given)
    checkAlias(request.caller, webfunny?.eventProjectId, change.webfunny?.eventProjectId)
    const { value: project, changes } = await projects.change(id, change, was)
    await audit.add(request.caller.name, 'project.change', { project: id, subject: project.name, changes })
    return shown(request, project)
  })

  api.delete('/projects/:id', described('deleteProject'), async (request, reply) => {
    const { id, name } = await projectOf(request)
    await projects.remove(id)
    await audit.add(request.caller.name, 'project.remove', { project: id, subject: name })
    await withdrawProject(host, id)
    await clearUp(id)
    return reply.code(204).send()
  })
}
