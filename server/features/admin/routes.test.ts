/** Walks the server's own route table with each kind of caller. What each may call is spelt out here, not looked up. */
import { afterAll, beforeAll, expect, test } from 'vitest'
import { startApp, type TestApp } from '../../../tests/support/app.js'

const EVERYONE = ['nobody', 'upload', 'compliance', 'viewer', 'member', 'admin', 'full']
const READERS = ['viewer', 'member', 'admin', 'full']
const MEMBERS = ['member', 'admin', 'full']
const ADMINS = ['admin', 'full']

/** Routes outside the guard. Each is for visitors' pages, or serves what is the same for everyone. */
const UNGUARDED = [
  /^GET \/(healthz|favicon\.svg|en\/?|admin(\/\*)?)?$/,
  /^GET \/(sdk|wf_assets|assets|admin\/assets|media)\/\*$/,
  /^GET \/locales\//,
  /^(POST \/wf(Monitor|Event)\/|OPTIONS \*$)/,
  /^\w+ \/api\/(?!v1\/)/,
]

/** The first that matches says who may call a route of a project. */
const IN_PROJECT: [RegExp, string[]][] = [
  [/^POST \/sourcemaps$/, ['upload', ...ADMINS]],
  [/^POST \/overlay-tokens$/, READERS],
  [/^GET \/usernames$/, MEMBERS],
  [/ \/(debug|boards\/:boardId\/link)/, ADMINS],
  [/^GET /, READERS],
  [/ \/(issues|funnels|segments|event-names|tracked-elements|boards|alerts\/rules)\b/, MEMBERS],
  [/./, ADMINS],
]

/** Routes that name no project and that a list of projects does not close. Any other is for the admins of all. */
const ACROSS_PROJECTS: [RegExp, string[]][] = [
  [/^(GET|POST|DELETE) \/session$/, EVERYONE],
  [/^POST \/session\/(setup|invitation|invitation\/preview)$/, EVERYONE],
  [/^GET \/(location|openapi\.json|shared\/:token)$/, EVERYONE],
  [/^POST \/session\/password$/, ['compliance', ...READERS]],
  [/^GET \/(projects|status|site-content|metrics)$/, READERS],
  [/^POST \/mcp$/, READERS],
  [/^(GET|DELETE) \/mcp$/, EVERYONE],
  [/^GET \/audit$/, ADMINS],
  [/ \/complaints/, ['compliance', 'full']],
  [/^(GET \/backup|POST \/restore)$/, ['full']],
]

interface Caller {
  name: string
  role: string
  headers: Record<string, string>
  isLimited?: boolean
}

let t: TestApp
let own: string
let other: string
const callers: Caller[] = [
  { name: 'nobody', role: 'nobody', headers: {} },
  { name: 'the server token', role: 'full', headers: { authorization: 'Bearer test-token' } },
]

beforeAll(async () => {
  t = await startApp({ settings: { site: true, maxDiskBytes: 2 ** 40 } })
  own = await t.newProject({ id: 'monitor70' })
  other = await t.newProject({ id: 'monitor4242', name: 'Takeover bid' })
  for (const project of [own, other]) await t.upload(project, [{ type: 'CUSTOMER_PV' }, { type: `NO_${project}` }])
  await t.app.inject({ method: 'POST', url: '/wfMonitor/initCf', payload: { wp: 1, webMonitorId: `${other}1` } })
  for (const role of ['upload', 'compliance', 'viewer', 'member', 'admin']) {
    for (const projects of [undefined, [own]]) {
      const name = `${role} ${projects ? 'of one' : 'of all'}`
      const { token } = await t.api('/tokens', { name, role, projects })
      const isLimited = !!projects
      callers.push({ name: `token ${name}`, role, isLimited, headers: { authorization: `Bearer ${token}` } })
      if (role !== 'upload') callers.push({ name, role, isLimited, headers: await t.signIn(role, name, projects) })
    }
  }
})
afterAll(() => t.stop())

const labelOf = ({ method, url }: any) => `${method.replace('HEAD', 'GET')} ${url}`
const guarded = () => t.app.routeTable.filter((route) => !UNGUARDED.some((open) => open.test(labelOf(route))))
const pathOf = (url: string, project: string) => url.replace(':id', project).replace(/:\w+/g, 'x')

/** The body and the query are faulty, so that a call that is let in does little and changes nothing. */
async function isLetIn({ headers }: Caller, { method, url }: any, project: string) {
  const reads = method === 'GET' || method === 'HEAD'
  const { statusCode } = await t.app.inject({
    method,
    url: `${pathOf(url, project)}?from=soon`,
    headers: { ...headers, 'content-type': 'application/json' },
    payload: reads ? undefined : '{',
  })
  expect(statusCode, `${method} ${url}`).toBeLessThan(500)
  return statusCode !== 401 && statusCode !== 403
}

function expected(route: any, { role, isLimited, headers }: Caller, project: string) {
  const label = labelOf(route).replace('/api/v1', '')
  if (label === 'POST /mcp' && headers.cookie) return false
  if (label.includes(' /projects/:id')) {
    const [, roles] = IN_PROJECT.find(([pattern]) => pattern.test(label.replace('/projects/:id', '')))!
    return roles.includes(role) && (!isLimited || project === own)
  }
  const roles = ACROSS_PROJECTS.find(([pattern]) => pattern.test(label))?.[1]
  return roles ? roles.includes(role) : ADMINS.includes(role) && !isLimited
}

test.each(EVERYONE)('each route lets in %s just where the role and the projects allow it', async (role) => {
  const wrong = []
  expect(guarded().length).toBeGreaterThan(200)
  for (const caller of callers.filter((each) => each.role === role)) {
    for (const route of guarded()) {
      for (const project of caller.isLimited && route.url.includes(':id') ? [own, other] : [own]) {
        const isIn = await isLetIn(caller, route, project)
        if (isIn !== expected(route, caller, project))
          wrong.push(`${route.method} ${pathOf(route.url, project)} ${isIn ? 'lets in' : 'refuses'} ${caller.name}`)
      }
    }
  }
  expect(wrong).toEqual([])
})

test('nothing that a limited caller can read mentions another project', async () => {
  const mentions = async (name: string) => {
    const { headers } = callers.find((caller) => caller.name === name)!
    const found = []
    for (const { url } of guarded().filter(({ method }) => method === 'GET')) {
      const { body } = await t.app.inject({ url: pathOf(url, own), headers })
      if (/monitor4242|Takeover/.test(body)) found.push(url)
    }
    return found.sort()
  }
  expect(await mentions('admin of one')).toEqual([])
  expect(await mentions('admin of all')).toEqual(
    ['/audit', '/projects', '/projects/:id/ingest', '/status'].map((path) => `/api/v1${path}`).concat('/metrics'),
  )
})

test('another project is refused alike however it is spelt, and whether or not it exists', async () => {
  const { headers } = callers.find(({ name }) => name === 'token admin of one')!
  const codeOf = async (id: string) =>
    (await t.app.inject({ url: `/api/v1/projects/${encodeURIComponent(id)}/records`, headers })).json().error?.code
  for (const id of [other, ` ${other.toUpperCase()} `, 'ｍonitor4242', 'monitor7', 'monitor700', `${own}/../${other}`])
    expect(await codeOf(id), id).toBe('no-project-access')
  expect(await codeOf(' Ｍonitor70')).toBeUndefined()
})
