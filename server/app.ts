import cookie from '@fastify/cookie'
import rateLimit from '@fastify/rate-limit'
import Fastify, { type FastifyInstance } from 'fastify'
import { guardApi } from './features/admin/access.js'
import { repeat, systemClock, type Clock } from './platform/clock.js'
import { narrowedScope, narrowedScopeQuery } from './features/explore/subjects.js'
import type { FeatureHost } from './features/host.js'
import { FEATURES } from './allFeatures.js'
import { keepRouteTable } from './platform/http/described.js'
import { redirectBareBase, withoutBase } from './platform/http/basePath.js'
import { nameCallers } from './platform/http/callers.js'
import { answerFailures } from './platform/http/failures.js'
import { acceptJson } from './platform/http/json.js'
import { basePathOf } from './platform/http/links.js'
import { prepareUploads } from './ingest/uploads.js'
import { electLeader } from './platform/leader.js'
import { consoleLog, type Log } from './platform/log.js'
import { serveReports } from './query/report.js'
import { startServices } from './services.js'
import { DEFAULT_SETTINGS, type Settings } from './platform/settings.js'
import type { Store } from './platform/storage/store.js'
import { isForPrograms } from './website/siteRoutes.js'
import { opensPage, withReadablePath } from './website/strayAddresses.js'

const REQUEST_TIMEOUT_MS = 120_000
/** Above the 60 s for which common proxies keep a connection, so that they never reuse one that we closed. */
const KEEP_ALIVE_MS = 72_000

export interface AppOptions {
  store: Store
  clock?: Clock
  settings?: Partial<Settings>
  log?: Log
}

/** The whole server, not yet listening. Closing it drains uploads and leaves the store open. */
export async function createApp(options: AppOptions): Promise<FastifyInstance> {
  const { store, clock = systemClock, log = consoleLog() } = options
  const settings = { ...DEFAULT_SETTINGS, ...options.settings }
  const services = await startServices({ store, clock, settings, log })

  const base = basePathOf(settings)
  const app = Fastify({
    rewriteUrl(request): string {
      const url = base ? withoutBase(base).call(this, request) : (request.url ?? '')
      return settings.site && opensPage(request) && !isForPrograms(this, url) ? withReadablePath(url) : url
    },
    trustProxy: settings.trustProxy.length > 0 && settings.trustProxy,
    requestTimeout: REQUEST_TIMEOUT_MS,
    keepAliveTimeout: KEEP_ALIVE_MS,
    // An upload that arrives on an open connection during shutdown is still stored.
    return503OnClosing: false,
    routerOptions: { maxParamLength: 500 },
  })
  app.decorate('services', services)
  app.addHook('onClose', () => services.ingest.drain())
  keepRouteTable(app)
  acceptJson(app)
  answerFailures(app, log)
  closeConnectionsOnShutdown(app)
  await app.register(cookie)
  await app.register(rateLimit, { global: false })

  const projectOf: FeatureHost['projectOf'] = ({ params }) => services.projects.require((params as { id: string }).id)
  const [api] = await scope(app, '/api/v1', (child) => {
    guardApi(child, services)
    nameCallers(child)
  })
  const [uploads] = await scope(app, '', (child) => prepareUploads(child, services))
  const every: FeatureHost['every'] = (ms, name, task) => {
    if (!settings.backgroundWork) return
    const logged = (): Promise<void> => task().catch((error: unknown) => log(`${name} failed`, error))
    app.addHook('onClose', repeat(clock, ms, logged))
  }
  const host: FeatureHost = {
    ...services,
    app,
    api,
    uploads,
    projectOf,
    listScope: async (request, query) => narrowedScope(services, await projectOf(request), query),
    listScopeQuery: narrowedScopeQuery,
    addReports: serveReports(api, { store, clock, projectOf }),
    every,
    leads: electLeader({ ...services, app, every }),
  }
  for (const feature of FEATURES) await feature(host)
  redirectBareBase(app, base)
  return app
}

/** A child of the app whose hooks, parsers and error handler apply to its own routes alone. */
async function scope(
  app: FastifyInstance,
  prefix: string,
  prepare: (child: FastifyInstance) => void | Promise<void>,
): Promise<[FastifyInstance]> {
  let made = app
  await app.register(
    async (child) => {
      made = child
      await prepare(child)
    },
    { prefix },
  )
  // An instance is a thenable that resolves to the root, so it cannot be returned bare.
  return [made]
}

/** A kept-alive connection that was busy when shutdown began would otherwise hold it up until it timed out. */
function closeConnectionsOnShutdown(app: FastifyInstance): void {
  let closing = false
  app.addHook('preClose', async () => {
    closing = true
  })
  app.addHook('onSend', (_request, reply, _payload, done) => {
    if (closing) reply.header('connection', 'close')
    done()
  })
}
