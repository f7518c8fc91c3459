import type { FastifyRequest } from 'fastify'
import { z } from 'zod'
import { may, mayOpen } from '../../../protocol/access.js'
import type { Project } from '../../../protocol/admin.js'
import { OVERLAY_MARKER } from '../../../protocol/clients.js'
import {
  HEAT_KINDS,
  HEATMAP_PATH,
  HEATMAP_PIXELS_PATH,
  OVERLAY_TOKEN_MS,
  POINT_CREATE_PATH,
  SCREENSHOT_PATH,
  TRACKED_MAX,
  WIDTH_CLASSES,
  type OverlayGrant,
  type OverlayHeatmap,
} from '../../../protocol/heatmaps.js'
import { issuerOf, presentGrant } from '../admin/access.js'
import type { FeatureHost } from '../host.js'
import { described } from '../../platform/http/described.js'
import { HttpError, parse } from '../../platform/http/failures.js'
import { label, epochMs } from '../../platform/http/typed.js'
import { isAllowedOrigin } from '../../platform/http/origins.js'
import { success } from '../../ingest/uploads.js'
import { withOnly } from '../../query/filters.js'
import { readScope, scopeQuery } from '../../query/scope.js'
import { HEAT_POINTS, heatmap } from './heatmap.js'
import { grantOf, issueToken, NEEDS_TOKEN } from './overlayToken.js'
import { locatePoints } from './points.js'
import { eventType, pageText, xPathText, type Registry } from './registry.js'
import { pageName, pageOf, snapshotUpload, webAddress, type Snapshots } from './snapshots.js'
import { tally } from './tracked.js'

const tokenBody = z.object({
  url: z.string().trim().pipe(webAddress),
  language: z.enum(['en', 'zh']).default('en'),
})

const heatmapBody = z.object({
  /** A heat map's card is its page: an address or a folded path. */
  webfunnyCardId: pageText,
  pageName,
  webfunnyStartTime: epochMs,
  webfunnyEndTime: epochMs,
  kind: z.enum(HEAT_KINDS).default('click'),
  width: z.enum(WIDTH_CLASSES).optional(),
})

const picked = z.object({
  pointName: label,
  xPath: xPathText,
  eventType,
  happenPage: z.enum(['current', 'all']).default('current'),
  path: pageText,
  pageName,
})
const createBody = z.object({ list: z.array(picked).min(1).max(TRACKED_MAX) })

/** The rest of the query is kept as it was written, since a page may compare or sign it. */
function withMarker(address: URL, token: string): string {
  const kept = address.search.split(/[?&]/).filter((part) => part && !part.startsWith(`${OVERLAY_MARKER}=`))
  address.search = [...kept, `${OVERLAY_MARKER}=${token}`].join('&')
  return address.href
}

/** The calls of the overlay on a live page, and the dashboard's call that opens it. */
export function addOverlayRoutes(host: FeatureHost, registry: Registry, snapshots: Snapshots): void {
  const { api, uploads, gate, store, clock, projects, audit, projectOf } = host

  api.post(
    '/projects/:id/overlay-tokens',
    described('createOverlayToken', { access: 'viewer', query: scopeQuery, body: tokenBody }),
    async (request) => {
      const project = await projectOf(request)
      const { url, language } = parse(tokenBody, request.body)
      const address = new URL(url)
      if (!isAllowedOrigin(address.origin, project.origins) && address.host !== request.host) {
        throw new HttpError(400, 'origin', `${address.origin} is not among the project's origins.`, { field: 'url' })
      }
      const {
        project: id,
        from,
        to,
        tz,
        bots,
        filters,
      } = withOnly(readScope(request.query, project, clock.now()), 'page')
      const { name: actor, ...issuer } = issuerOf(request.caller)
      const expires = clock.now() + OVERLAY_TOKEN_MS
      const token = issueToken(gate, {
        project: id,
        origin: address.origin,
        actor,
        ...issuer,
        canTrack: may(request.caller, 'member'),
        expires,
        language,
        scope: { from, tz, ...(to <= clock.now() && { to }), bots: String(bots), filters: JSON.stringify(filters) },
      })
      await audit.add(actor, 'overlay.open', { project: id, subject: address.origin })
      return { token, expires, url: withMarker(address, token) }
    },
  )

  async function admit(request: FastifyRequest, changes = false): Promise<[OverlayGrant, Project]> {
    const grant = grantOf(host, request)
    // The token lasts only as long as what it was issued under.
    const held = await presentGrant(host, { ...grant, name: grant.actor })
    if (!held || !may(held, 'viewer') || !mayOpen(held, grant.project))
      throw new HttpError(401, 'overlay-token', NEEDS_TOKEN)
    if (changes && !(grant.canTrack && may(held, 'member')))
      throw new HttpError(403, 'forbidden', 'This needs a token issued to a member or an admin.')
    return [grant, await projects.require(grant.project)]
  }

  uploads.post(HEATMAP_PATH, async (request) => {
    const [grant, project] = await admit(request)
    const { webfunnyCardId, webfunnyStartTime, webfunnyEndTime, kind, width, pageName } = parse(
      heatmapBody,
      request.body,
    )
    const range = { from: webfunnyStartTime ?? grant.scope.from, to: webfunnyEndTime ?? grant.scope.to }
    const scope = readScope({ ...grant.scope, ...range }, project, clock.now())
    const page = pageOf(project, { completeUrl: webfunnyCardId, pageName })
    const tracked = (await registry.list(project.id)).filter(({ path = page }) => path === page)
    const map = await heatmap(store, scope, { page, kind, width })
    const pathList = map.pathList.map(({ latest, ...element }) => element)
    return success<OverlayHeatmap>({ ...map, pathList, pointId: HEAT_POINTS[kind], tracked })
  })

  // This call asks for page coordinates, which hold at one width only and are not stored.
  uploads.post(HEATMAP_PIXELS_PATH, () => {
    throw new HttpError(401, 'overlay-token', NEEDS_TOKEN)
  })

  uploads.post(POINT_CREATE_PATH, async (request) => {
    const [grant, project] = await admit(request, true)
    const elements = parse(createBody, request.body).list.map(
      ({ pointName, xPath, eventType, happenPage, path, pageName }) => ({
        name: pointName,
        xPath,
        eventType,
        path: happenPage === 'all' ? undefined : pageOf(project, { completeUrl: path, pageName }),
      }),
    )
    const added = await registry.add(project.id, elements, grant.actor).catch((error: unknown) => {
      // On this route, "already exists" is 412.
      throw error instanceof HttpError && error.status === 409 ? new HttpError(412, error.code, error.message) : error
    })
    const scope = readScope(grant.scope, project, clock.now())
    const counts = await tally(store, scope, await locatePoints(store, scope, added))
    return success({ list: added.map((point, i) => ({ ...point, ...counts[i] })) })
  })

  uploads.post(SCREENSHOT_PATH, async (request) => {
    const [grant, project] = await admit(request, true)
    const upload = parse(snapshotUpload, request.body)
    await snapshots.save(project, upload, true)
    await audit.add(grant.actor, 'snapshot.save', { project: project.id, subject: pageOf(project, upload) })
    return success({ stored: true })
  })
}
