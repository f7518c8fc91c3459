import fastifyStatic from '@fastify/static'
import type { FastifyInstance, FastifyReply } from 'fastify'
import { builtFolder, serveBuilt } from '../../platform/http/built.js'
import type { Feature } from '../host.js'

/** Script addresses carry no hash, since pages embed them: an upgrade reaches visitors within the hour. */
const SCRIPT_CACHE = 'public, max-age=3600, stale-while-revalidate=86400'

/** Replays and heat-map backdrops show other sites' pictures, fonts and styles, in frames that inherit this policy. */
const DASHBOARD_POLICY = [
  "default-src 'self'",
  "style-src * 'unsafe-inline'",
  'img-src * data: blob:',
  'font-src * data:',
  'media-src * data: blob:',
  "object-src 'none'",
  "base-uri 'none'",
  "form-action 'self'",
  "frame-ancestors 'self'",
].join('; ')

async function serveDashboard(app: FastifyInstance): Promise<void> {
  await app.register(fastifyStatic, { root: builtFolder('dashboard'), serve: false, suppressWarning: true })
  app.get('/admin', (_request, reply) => reply.redirect('/admin/'))
  app.get<{ Params: { '*': string } }>('/admin/*', (request, reply): FastifyReply => {
    const path = request.params['*']
    // Files beside the index (icon, playground) are sent as they are; any other path is a screen.
    const file = /^[\w-]+\.(html|svg|png|ico|js|css)$/.test(path) ? path : 'index.html'
    return reply
      .headers({
        'cache-control': 'no-cache',
        'content-security-policy': DASHBOARD_POLICY,
        'referrer-policy': 'same-origin',
        'x-content-type-options': 'nosniff',
      })
      .sendFile(file, { cacheControl: false })
  })
}

export const assetsFeature: Feature = async ({ app }) => {
  await serveBuilt(app, {
    folder: 'sdk',
    prefix: '/sdk/',
    headers: {
      'cache-control': SCRIPT_CACHE,
      'access-control-allow-origin': '*',
      'cross-origin-resource-policy': 'cross-origin',
      'timing-allow-origin': '*',
    },
  })
  await serveBuilt(app, { folder: 'dashboard/assets', prefix: '/admin/assets/' })
  await app.register(serveDashboard)
}
