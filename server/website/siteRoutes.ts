/** What a browser fetches besides the content calls: the app, its language packs, and pictures, films and PDFs. */
import { readFile } from 'node:fs/promises'
import { join, resolve } from 'node:path'
import fastifyStatic from '@fastify/static'
import type { FastifyInstance, FastifyReply } from 'fastify'
import { NAMESPACES, SITE_LANGUAGES, type SiteLanguage } from '../../protocol/siteRoutes.js'
import { addSlash, placePage } from '../platform/http/basePath.js'
import { builtText, serveBuilt } from '../platform/http/built.js'
import { notFound } from '../platform/http/failures.js'
import { basePathOf } from '../platform/http/links.js'
import { sendJson, sendText } from '../platform/http/sendText.js'
import type { Settings } from '../platform/settings.js'
import { mediaAddress, MEDIA_PREFIX } from './files/values.js'
import { languagePack } from './languagePack.js'
import type { LiveContent } from './liveContent.js'
import { meaningOf, opensPage } from './strayAddresses.js'

/** Media addresses carry no hash, so a replaced picture takes this long to reach someone who has seen the old one. */
const MEDIA_CACHE = 'public, max-age=600, stale-while-revalidate=86400'

const rootOf = (language: SiteLanguage): string => (language === 'en' ? '/en/' : '/')

async function appPage(base: string, language: SiteLanguage): Promise<string> {
  const html = placePage(await builtText('site', 'index.html'), base, '/')
  return html.replace(/<html lang="[^"]*"/, `<html lang="${language}"`)
}

/** The app shows its not-found page wherever it finds itself outside a language's root. */
async function sendMissingPage(reply: FastifyReply, base: string, language: SiteLanguage): Promise<FastifyReply> {
  const html = await appPage(base, language)
  return reply.code(404).header('cache-control', 'no-store').type('text/html; charset=utf-8').send(html)
}

/** Whether `url` is under `/api`, `/admin`, `/sdk` or another first segment whose routes answer for themselves. */
export function isForPrograms(app: FastifyInstance, url: string): boolean {
  const firstOf = (path: string) => `/${path.split(/[/?]/)[1] ?? ''}/`
  const first = firstOf(url)
  return !['//', rootOf('en'), MEDIA_PREFIX].includes(first) && app.routeTable.some((one) => firstOf(one.url) === first)
}

/** Leads a browser from an address without a route to the page that was meant. `app` must be the root. */
export function guideBrowsers(app: FastifyInstance, settings: Settings, content: LiveContent): void {
  const base = basePathOf(settings)
  app.addHook('onRequest', async (request, reply) => {
    if (!request.is404 || !opensPage(request) || isForPrograms(app, request.url)) return
    const { language, address } = meaningOf(request.url, (await content()).zh.articles)
    if (address === undefined) return sendMissingPage(reply, base, language)
    return reply.header('cache-control', 'no-store').redirect(base + rootOf(language) + address)
  })
}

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
    app.get(rootOf(language), async (_request, reply) => sendText(reply, 'text/html', await appPage(base, language)))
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
    if (!(await content()).zh.mediaBytes(mediaAddress(path))) {
      if (opensPage(request)) return sendMissingPage(reply, base, 'zh-CN')
      throw notFound('such file')
    }
    reply.headers({ 'cache-control': MEDIA_CACHE, 'x-content-type-options': 'nosniff' })
    if (path.endsWith('.svg')) return sendText(reply, 'image/svg+xml', await readFile(join(folder, path)))
    return reply.sendFile(path, { cacheControl: false })
  })
}
