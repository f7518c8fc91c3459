import fastifyStatic from '@fastify/static'
import type { FastifyInstance, FastifyReply } from 'fastify'
import { addSlash, placePage } from '../../platform/http/basePath.js'
import { builtFolder, builtText, serveBuilt } from '../../platform/http/built.js'
import { basePathOf } from '../../platform/http/links.js'
import { sendText } from '../../platform/http/sendText.js'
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

async function serveDashboard(app: FastifyInstance, base: string): Promise<void> {
  await app.register(fastifyStatic, { root: builtFolder('dashboard'), serve: false, suppressWarning: true })
  addSlash(app, '/admin', `${base}/admin`)
  app.get<{ Params: { '*': string } }>('/admin/*', async (request, reply): Promise<FastifyReply> => {
    const path = request.params['*']
    // Any path but that of a file beside the index (icon, playground) is a screen.
    const file = /^[\w-]+\.(html|svg|png|ico|js|css)$/.test(path) ? path : 'index.html'
    reply.headers({
      'cache-control': 'no-cache',
      'content-security-policy': DASHBOARD_POLICY,
      'referrer-policy': 'same-origin',
      'x-content-type-options': 'nosniff',
    })
    if (!file.endsWith('.html')) return reply.sendFile(file, { cacheControl: false })
    return sendText(reply, 'text/html', placePage(await builtText('dashboard', file), base, '/admin/'))
  })
}

export const assetsFeature: Feature = async ({ app, settings }) => {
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
  await app.register((scope) => serveDashboard(scope, basePathOf(settings)))
}
