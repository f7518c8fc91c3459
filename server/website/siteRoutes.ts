/** What a browser fetches besides the content calls: the app, its language packs, and pictures, films and PDFs. */
import { readFile } from 'node:fs/promises'
import { join, resolve } from 'node:path'
import fastifyStatic from '@fastify/static'
import type { FastifyInstance } from 'fastify'
import { NAMESPACES, SITE_LANGUAGES } from '../../protocol/siteRoutes.js'
import { addSlash, placePage } from '../platform/http/basePath.js'
import { builtText, serveBuilt } from '../platform/http/built.js'
import { notFound } from '../platform/http/failures.js'
import { basePathOf } from '../platform/http/links.js'
import { sendJson, sendText } from '../platform/http/sendText.js'
import type { Settings } from '../platform/settings.js'
import { mediaAddress, MEDIA_PREFIX } from './files/values.js'
import { languagePack } from './languagePack.js'
import type { LiveContent } from './liveContent.js'

/** Media addresses carry no hash, so a replaced picture takes this long to reach someone who has seen the old one. */
const MEDIA_CACHE = 'public, max-age=600, stale-while-revalidate=86400'

export async function serveSite(app: FastifyInstance, settings: Settings, content: LiveContent): Promise<void> {
  const folder = resolve(settings.contentFolder)
  const base = basePathOf(settings)
  await serveBuilt(app, { folder: 'site/assets', prefix: '/assets/' })
  addSlash(app, '/en', `${base}/en`)
  app.get('/favicon.svg', async (_request, reply) => {
    const icon = await builtText('site', 'favicon.svg')
    return sendText(reply.header('cache-control', MEDIA_CACHE), 'image/svg+xml', icon)
  })

  for (const language of SITE_LANGUAGES) {
    app.get(language === 'en' ? '/en/' : '/', async (_request, reply) => {
      const html = placePage(await builtText('site', 'index.html'), base, '/')
      return sendText(reply, 'text/html', html.replace(/<html lang="[^"]*"/, `<html lang="${language}"`))
    })
    for (const namespace of NAMESPACES) {
      app.get(`/locales/${language}/${namespace}.json`, async (_request, reply) => {
        const { zh, en } = await content()
        return sendJson(reply, languagePack(language === 'en' ? en : zh, namespace))
      })
    }
  }

  await app.register(fastifyStatic, { root: folder, serve: false })
  app.get<{ Params: { '*': string } }>(`${MEDIA_PREFIX}*`, async (request, reply) => {
    const path = MEDIA_PREFIX + request.params['*']
    // Only what the listing of the media folder holds is sent: nothing hidden, and nothing outside it.
    if (!(await content()).zh.mediaBytes(mediaAddress(path))) throw notFound('such file')
    reply.headers({ 'cache-control': MEDIA_CACHE, 'x-content-type-options': 'nosniff' })
    if (path.endsWith('.svg')) return sendText(reply, 'image/svg+xml', await readFile(join(folder, path)))
    return reply.sendFile(path, { cacheControl: false })
  })
}
