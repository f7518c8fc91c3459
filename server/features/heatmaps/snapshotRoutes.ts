import type { FastifyRequest } from 'fastify'
import { z } from 'zod'
import type { Project } from '../../../protocol/admin.js'
import { SNAPSHOT_OFFER_PATH, SNAPSHOT_UPLOAD_PATH, WIDTH_CLASSES } from '../../../protocol/heatmaps.js'
import { HOUR_MS, MINUTE_MS } from '../../../protocol/limits.js'
import { PAGE_VIEW_POINT } from '../../../protocol/points.js'
import type { FeatureHost } from '../host.js'
import { described } from '../../platform/http/described.js'
import { readEdit } from '../../platform/http/edits.js'
import { parse } from '../../platform/http/failures.js'
import { isObject } from '../../platform/http/json.js'
import { success } from '../../ingest/uploads.js'
import { IN_RANGE } from '../../query/range.js'
import { cachedByProject } from './cachedByProject.js'
import { knownPage } from './registry.js'
import { snapshotOffer, snapshotUpload, type Snapshots } from './snapshots.js'

/** However busy the project, about this many views an hour fetch the snapshot bundle. */
export const OFFERS_PER_HOUR = 120

const backdropQuery = z.object({ page: knownPage, width: z.enum(WIDTH_CLASSES) })
const settingsBody = z.object({ snapshots: z.boolean() })

export function addSnapshotRoutes(host: FeatureHost, snapshots: Snapshots): void {
  const { api, uploads, gate, hooks, store, clock, audit, projectOf } = host

  const hourlyViews = cachedByProject(clock, async (project) => {
    const [row] = await store.rows<{ views: number }>(
      `SELECT count() AS views FROM records WHERE ${IN_RANGE} AND type = 'EVENT' AND name = '${PAGE_VIEW_POINT}'`,
      { project, from: clock.now() - HOUR_MS, to: clock.now() + 1 },
      { urgent: true },
    )
    return row!.views
  })

  hooks.trackerInit.push(async ({ project }) => {
    if (!(await snapshots.settings(project.id)).snapshots) return { snapshots: 0 }
    const chance = Math.min(1, OFFERS_PER_HOUR / (await hourlyViews(project.id).get(MINUTE_MS)))
    return { snapshots: Number(chance.toPrecision(2)) }
  })

  const admit = (request: FastifyRequest): Promise<Project> =>
    gate.admitSigned(request, isObject(request.body) && request.body.projectId)

  const wants: Snapshots['wants'] = async (project, offer) =>
    !host.ingest.room.isRefused(project.id, 'files') && snapshots.wants(project, offer)

  uploads.post(SNAPSHOT_OFFER_PATH, async (request) => {
    const project = await admit(request)
    const offer = snapshotOffer.safeParse(request.body)
    // A page in a tiny frame or opened from a file is of no use, and no fault either.
    return success({ wanted: offer.success && (await wants(project, offer.data)) })
  })

  uploads.post(SNAPSHOT_UPLOAD_PATH, async (request) => {
    const project = await admit(request)
    const upload = parse(snapshotUpload, request.body)
    const stored = await wants(project, upload)
    if (stored) await snapshots.save(project, upload, false)
    return success({ stored })
  })

  api.get(
    '/projects/:id/heatmap-backdrop',
    described('getHeatmapBackdrop', { query: backdropQuery }),
    async (request) => {
      const { id } = await projectOf(request)
      const { page, width } = parse(backdropQuery, request.query)
      return { backdrop: (await snapshots.backdrop(id, page, width)) ?? null }
    },
  )

  api.delete(
    '/projects/:id/heatmap-backdrop',
    described('deleteHeatmapBackdrop', { query: backdropQuery }),
    async (request, reply) => {
      const { id } = await projectOf(request)
      const { page, width } = parse(backdropQuery, request.query)
      await snapshots.remove(id, page, width)
      await audit.add(request.caller.name, 'snapshot.remove', { project: id, subject: page })
      return reply.code(204).send()
    },
  )

  api.get('/projects/:id/heatmap-settings', described('getHeatmapSettings'), async (request) =>
    snapshots.settings((await projectOf(request)).id),
  )

  api.put(
    '/projects/:id/heatmap-settings',
    described('setHeatmapSettings', { edit: settingsBody }),
    async (request) => {
      const { id, name } = await projectOf(request)
      const { given, was } = readEdit(request.body)
      const settings = parse(settingsBody, given)
      const changes = await snapshots.changeSettings(id, settings, was)
      await audit.add(request.caller.name, 'project.change', { project: id, subject: name, changes })
      return settings
    },
  )
}
