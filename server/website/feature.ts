import { CONTENT_PREFIX } from '../../protocol/content.js'
import type { Feature } from '../features/host.js'
import { described } from '../platform/http/described.js'
import { sendJson } from '../platform/http/sendText.js'
import { CALLS } from './calls.js'
import { contentStatus } from './contentStatus.js'
import { openMisconductReports } from './misconduct/reports.js'
import { serveStaff } from './misconduct/staffRoutes.js'
import { serveReporters } from './misconduct/publicRoutes.js'
import { failInEnvelopes, languageOf, success } from './envelope.js'
import { liveContent } from './liveContent.js'
import type { Query } from './query.js'
import { guideBrowsers, serveSite } from './siteRoutes.js'

export const contentFeature: Feature = async (host) => {
  const { app, settings, log } = host
  // Staff can read reports without the site, since another collector on the same store may be taking them.
  const reports = openMisconductReports(host)
  serveStaff(host, reports)
  const content = settings.site ? liveContent(host) : undefined
  // The site belongs to the whole server, so someone who is limited to a few projects is told nothing of it.
  host.api.get('/site-content', described('getSiteContent', { access: 'viewer' }), async ({ caller }) => ({
    content: content && !caller.projects ? contentStatus(await content()) : null,
  }))
  if (!content) return

  // Read in the background, so that mistakes are logged at once and uploads wait for nothing.
  const firstRead = content().catch((error: unknown) => log("Reading the site's content failed", error))
  app.addHook('onClose', async () => void (await firstRead))

  guideBrowsers(app, settings, content)
  await app.register((scope) => serveSite(scope, settings, content))
  await app.register((scope) => serveReporters(scope, host, reports, content))
  await app.register(async (scope) => {
    failInEnvelopes(scope, CONTENT_PREFIX, log)
    for (const [path, answer] of Object.entries(CALLS)) {
      scope.get<{ Querystring: Query }>(CONTENT_PREFIX + path, async (request, reply) => {
        const edition = (await content())[languageOf(request)]
        return sendJson(reply, success(answer(edition, request.query)))
      })
    }
  })
}
