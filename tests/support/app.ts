import type { InjectOptions } from 'fastify'
import type { NewProject } from '../../protocol/admin.js'
import { createApp } from '../../server/app.js'
import type { Settings } from '../../server/platform/settings.js'
import { openStore, type Store } from '../../server/platform/storage/store.js'
import { fakeClock, type FakeClock } from './clock.js'
import { temporaryDriver } from './store.js'
import { CHROME, encodeBatch } from './wire.js'

const TOKEN = 'test-token'

interface Options {
  settings?: Partial<Settings>
  clock?: FakeClock
  /** Another app's store, to act as a restart or a second collector. It is left open. */
  store?: Store
}

/** The whole server in this process, on a real store and a fake clock. Tests keep apart by making their own projects. */
export async function startApp({ settings, clock = fakeClock(), store: shared }: Options = {}) {
  const store = shared ?? (await openStore(await temporaryDriver()))
  const logged: string[] = []
  const app = await createApp({
    store,
    clock,
    settings: { apiToken: TOKEN, rateLimit: 0, commitSpacingMs: 0, site: false, ...settings },
    log: (what, error) => logged.push(`${what}: ${error instanceof Error ? error.stack : error}`),
  })

  /** Calls `/api/v1` with full access, and gives the raw reply. */
  const request = (method: InjectOptions['method'], path: string, payload?: object) =>
    app.inject({ method, url: `/api/v1${path}`, payload, headers: { authorization: `Bearer ${TOKEN}` } })

  /** Gives the reply's body, and throws unless the call succeeds. */
  async function api(path: string, body?: object, method: InjectOptions['method'] = body ? 'POST' : 'GET') {
    const reply = await request(method, path, body)
    if (reply.statusCode >= 300) throw new Error(`${path} answered ${reply.statusCode}: ${reply.body} ${logged.at(-1)}`)
    return reply.body ? reply.json() : undefined
  }

  const query = (params: object) => new URLSearchParams(params as Record<string, string>)

  return {
    app,
    store,
    clock,
    logged,
    request,
    api,
    newProject: async (project: Partial<NewProject> = {}): Promise<string> =>
      (await api('/projects', { name: 'Test', ...project })).id,
    /** Sends plain records through the real upload route. `head` holds common fields, `sentAt` and `resent`. */
    async upload(project: string, records: any[], { userAgent = CHROME, ...head }: Record<string, any> = {}) {
      const init = await app.inject({
        method: 'POST',
        url: '/wfMonitor/initCf',
        payload: { wp: 1, webMonitorId: project },
      })
      const reply = await app.inject({
        method: 'POST',
        url: '/wfMonitor/upLogs',
        headers: { 'user-agent': userAgent, 'wf-signature': init.json().data?.signature ?? '' },
        payload: encodeBatch(project, records, clock.now(), head),
      })
      if (reply.statusCode !== 200) throw new Error(`The upload answered ${reply.body} ${logged.at(-1)}`)
      return reply.json().data
    },
    records: async (project: string, params: object = {}): Promise<any[]> =>
      (await api(`/projects/${project}/records?${query({ limit: 1000, ...params })}`)).records,
    report: (project: string, name: string, params: object = {}) =>
      api(`/projects/${project}/reports/${name}?${query(params)}`),
    /** Makes an account, and gives the headers that carry its session. */
    async signIn(role: string, username = `${role}-${Math.random().toString(36).slice(2)}`, projects?: string[]) {
      const account = { username, password: 'correct horse battery' }
      await api('/accounts', { ...account, role, projects })
      const [cookie] = (await app.inject({ method: 'POST', url: '/api/v1/session', payload: account })).cookies
      return { cookie: `${cookie!.name}=${cookie!.value}` }
    },
    async stop() {
      await app.close()
      if (!shared) await store.close()
    },
  }
}

export type TestApp = Awaited<ReturnType<typeof startApp>>
