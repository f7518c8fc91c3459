import type { FeatureHost } from '../feature.js'
import { parse } from '../http/failures.js'
import { newProject, projectChange } from './projectInput.js'

export function projectRoutes({ api, projects, projectOf, audit }: FeatureHost): void {
  api.get('/projects', async () => ({ projects: await projects.list() }))

  api.get('/projects/:id', projectOf)

  api.post('/projects', async (request) => {
    const project = await projects.create(parse(newProject, request.body))
    await audit.add(request.caller.name, 'project.create', { project: project.id, subject: project.name })
    return project
  })

  api.patch('/projects/:id', async (request) => {
    const { id } = await projectOf(request)
    const change = parse(projectChange, request.body)
    const project = await projects.change(id, change)
    await audit.add(request.caller.name, 'project.change', { project: id, subject: Object.keys(change).join(', ') })
    return project
  })

  api.delete('/projects/:id', async (request, reply) => {
    const { id, name } = await projectOf(request)
    await projects.remove(id)
    await audit.add(request.caller.name, 'project.remove', { project: id, subject: name })
    return reply.code(204).send()
  })
}
