import { z } from 'zod'
import { HEAT_KINDS, WIDTH_CLASSES, type HeatmapReports } from '../../../protocol/heatmaps.js'
import { oneSpelling } from '../../../protocol/pageSpelling.js'
import type { Feature, FeatureHost } from '../host.js'
import { described } from '../../platform/http/described.js'
import { readEdit } from '../../platform/http/edits.js'
import { parse } from '../../platform/http/failures.js'
import { label, optionalText } from '../../platform/http/typed.js'
import { typedPage } from '../../records/addresses.js'
import { pageNames } from '../../query/namedViews.js'
import { withParams, type ReportsOf } from '../../query/report.js'
import { eraseSnapshots } from './erase.js'
import { heatmap } from './heatmap.js'
import { addOverlayRoutes } from './overlayRoutes.js'
import { heatmapPages } from './pages.js'
import { elementChange, eventType, knownPage, openRegistry, xPathText, type Registry } from './registry.js'
import { addSnapshotRoutes } from './snapshotRoutes.js'
import { openSnapshots } from './snapshots.js'
import { trackedElements } from './tracked.js'

const heatmapQuery = z.object({
  page: knownPage,
  kind: z.enum(HEAT_KINDS).default('click'),
  width: z.enum(WIDTH_CLASSES).optional(),
})
const newElement = z.object({ name: label, xPath: xPathText, eventType, path: optionalText })

const REPORTS: ReportsOf<HeatmapReports> = {
  heatmapPages,
  heatmap: withParams(heatmapQuery, ({ store, scope }, question) => heatmap(store, scope, question)),
  trackedElements,
}

function addElementRoutes({ api, hooks, store, projectOf }: FeatureHost, registry: Registry): void {
  const ALL = '/projects/:id/tracked-elements'
  const ONE = `${ALL}/:pointId`
  type One = { Params: { pointId: string } }

  api.get(ALL, described('listTrackedElements'), async (request) => ({
    elements: await registry.list((await projectOf(request)).id),
  }))

  api.post(
    ALL,
    described('trackElement', { access: 'member', body: newElement, status: 201 }),
    async (request, reply) => {
      const project = await projectOf(request)
      const { path, ...element } = parse(newElement, request.body)
      // A folded page stays as it is, so that it still names the clicks recorded under an earlier rule.
      const page = path?.startsWith('/')
        ? oneSpelling(path)
        : path && typedPage(path, project.pathRules, await pageNames(store, project.id))
      const [point] = await registry.add(project.id, [{ ...element, path: page }], request.caller.name)
      reply.code(201)
      return point!
    },
  )

  api.patch<One>(ONE, described('changeTrackedElement', { access: 'member', edit: elementChange }), async (request) => {
    const { id } = await projectOf(request)
    const { given, was } = readEdit(request.body)
    return registry.change(id, request.params.pointId, parse(elementChange, given), request.caller.name, was)
  })

  api.delete<One>(ONE, described('deleteTrackedElement', { access: 'member' }), async (request, reply) => {
    await registry.remove((await projectOf(request)).id, request.params.pointId, request.caller.name)
    return reply.code(204).send()
  })

  // Anyone can call initCf, so names and authors stay out of it.
  hooks.trackerInit.push(async ({ project }) => ({
    marquee: (await registry.list(project.id)).map(({ pointId, xPath, eventType, path }) => ({
      pointId,
      xPath,
      eventType,
      path,
    })),
  }))
}

export const heatmapsFeature: Feature = (host) => {
  const registry = openRegistry(host)
  const snapshots = openSnapshots(host)
  host.addReports(REPORTS)
  host.hooks.erase.push((erasure) => eraseSnapshots(host.store, erasure))
  addElementRoutes(host, registry)
  addSnapshotRoutes(host, snapshots)
  addOverlayRoutes(host, registry, snapshots)
}
