import { join } from 'node:path'
import fastifyStatic from '@fastify/static'
import type { FastifyInstance, FastifyReply } from 'fastify'
import type { Feature } from '../feature.js'
import { PACKAGE_ROOT } from '../settings.js'

/** Script addresses carry no hash, since pages embed them: an upgrade reaches visitors within the hour. */
const SCRIPT_CACHE = 'public, max-age=3600, stale-while-revalidate=86400'
const HASHED_CACHE = 'public, max-age=31536000, immutable'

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

function builtFolder(part: string): string {
  return join(PACKAGE_ROOT, 'dist', part)
}

/** Serves a folder of `dist/` from the compressed copies that the build made. Files are cached for good unless `headers` says otherwise. */
export async function serveBuilt(
  app: FastifyInstance,
  { folder, prefix, headers }: { folder: string; prefix: string; headers?: Record<string, string> },
): Promise<void> {
  const always = { 'cache-control': HASHED_CACHE, 'x-content-type-options': 'nosniff', ...headers }
  await app.register(async (child) => {
    child.addHook('onSend', async (_request, reply) => {
      if (reply.statusCode < 400) reply.headers({ ...always, vary: 'accept-encoding' })
    })
    await child.register(fastifyStatic, {
      root: builtFolder(folder),
      prefix,
      preCompressed: true,
      cacheControl: false,
      decorateReply: false,
      index: false,
      suppressWarning: true,
    })
  })
}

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
