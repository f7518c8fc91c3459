import { afterAll, beforeAll, describe, expect, test } from 'vitest'
import { startApp, type TestApp } from '../../../tests/support/app.js'
import { issueNews } from './news.js'
import { openIssues } from './issues.js'

const SHOP = 'https://shop.example.com'
const MINUTE = 60_000

let server: TestApp
beforeAll(async () => void (server = await startApp({ settings: { backgroundWork: false } })))
afterAll(() => server.stop())

const view = { type: 'CUSTOMER_PV', loadType: 'load' }
const call = (path: string, status: number, more: object = {}) => ({
  ...{ type: 'HTTP_LOG', method: 'POST', httpUrl: SHOP + path, status, loadTime: 40 },
  ...more,
})
const refused = (path: string, apiCode: string, apiMessage?: string, more: object = {}) =>
  call(path, 200, { statusResult: 'error', apiCode, apiMessage, ...more })
const thrown = (callId: string, status: number, more: object = {}) => ({
  ...{ type: 'JS_ERROR', infoType: 'unhandled_rejection', errorName: 'AxiosError', callId },
  errorMessage: `Request failed with status code ${status}`,
  errorStack: `AxiosError: Request failed with status code ${status}\n    at pay (${SHOP}/app-Bx3k9QaZ.js:1:100)`,
  ...more,
})
const visit = (who: string) => ({ customerKey: who, sessionId: who, pageKey: who })

async function open(settings: object = {}) {
  const project = await server.newProject({ settings })
  const get = (path: string) => server.api(`/projects/${project}/${path}`)
  const list = async (): Promise<any[]> => (await get('issues?sort=count')).issues
  return {
    project,
    get,
    list,
    counts: async () => Object.fromEntries((await list()).map(({ title, count }) => [title, count])),
    report: (name: string, params?: object) => server.report(project, name, params),
    /** A minute after the last. */
    async send(records: object[], head: object = {}) {
      await server.clock.jump(MINUTE)
      await server.upload(project, records, head)
    },
  }
}

describe('failures inside HTTP 200', () => {
  test('count in every figure, with an issue for each endpoint and code', async () => {
    const { send, counts, report, get, project } = await open()
    await send([
      view,
      refused('/api/cart/7', '50012', '库存不足', { count: 3 }),
      refused('/api/cart/8', '50012', '商品 8 库存不足', { happenTime: server.clock.now() + MINUTE + 1 }),
      refused('/api/cart/8', '50013', undefined, { count: 2 }),
      refused('/api/pay', '50012', 'No stock'),
    ])
    await send([view, call('/api/cart/7', 200)], visit('content'))

    expect(await counts()).toEqual({
      'POST /api/cart/:id failed with code 50012: 库存不足': 4,
      'POST /api/cart/:id failed with code 50013': 2,
      'POST /api/pay failed with code 50012: No stock': 1,
    })
    expect((await report('httpTotals')).current).toMatchObject({ requests: 8, failures: 7 })
    expect(await report('httpOutcomes')).toEqual([{ result: 'error', status: 200, count: 7 }])
    expect((await report('overviewTotals')).current).toMatchObject({ failedSessions: 1 })
    expect(await server.records(project, { failed: true })).toHaveLength(4)
    const codes = await report('httpCodes', { endpoint: 'POST /api/cart/:id' })
    expect(codes).toMatchObject([
      { code: '50012', message: '商品 8 库存不足', status: 200, count: 4, visitors: 1 },
      { code: '50013', message: '', count: 2 },
    ])
    expect((await get(`issues/${codes[0].fingerprint}`)).count).toBe(4)
  })

  test('a GraphQL operation has its own row and issue, and a batch is the same in any order', async () => {
    const { send, counts, report } = await open()
    const graphql = (operation: string, more: object = {}) => call('/graphql', 200, { operation, ...more })
    await send([
      graphql('Cart'),
      graphql('Cart', { graphqlErrors: 2, apiMessage: 'No such cart', count: 3 }),
      graphql('Me', { graphqlErrors: 1, apiCode: 'FORBIDDEN' }),
      graphql('Me,Cart'),
      graphql('Cart, Me'),
    ])
    expect(await report('httpEndpoints')).toMatchObject([
      { endpoint: 'POST /graphql (Cart)', requests: 4, failures: 3 },
      { endpoint: 'POST /graphql (Me)', requests: 1, failures: 1 },
      { endpoint: 'POST /graphql (Cart, Me)', requests: 2, failures: 0 },
    ])
    expect(await counts()).toEqual({
      'POST /graphql (Cart) answered 200 with an error: No such cart': 3,
      'POST /graphql (Me) failed with code FORBIDDEN': 1,
    })
    expect((await report('httpCodes')).map((row: any) => row.graphqlErrors)).toEqual([6, 1])
  })

  test('codes that differ from call to call do not fill the list', async () => {
    const { send, counts, list } = await open()
    await send(['1735480000001', '1735480000002'].map((time) => refused('/api/a', `E-${time}`)))
    expect(await counts()).toEqual({ 'POST /api/a failed with code E-*': 2 })

    await send(Array.from({ length: 30 }, (_, code) => refused('/api/b', `${code}`)))
    expect(await list()).toHaveLength(31)
    await send([refused('/api/b', '30'), refused('/api/b', '31')])
    await list()
    await send([refused('/api/b', '32'), refused('/api/b', '0')])
    expect(await list()).toHaveLength(32)
    expect(await counts()).toMatchObject({
      'POST /api/b failed with other codes': 3,
      'POST /api/b failed with code 0': 2,
    })
  })

  test('an expected status is no failure and keeps no body, whatever the client said', async () => {
    const { send, counts, report, project } = await open({ expectedStatuses: [401] })
    const body = { statusResult: 'error', responseText: '[too long]', responseHead: '{"user":' }
    await send([view, call('/api/me', 401, body), call('/api/me', 401)])
    expect(await counts()).toEqual({})
    expect((await report('overviewTotals')).current.failedSessions).toBe(0)
    for (const record of await server.records(project, { type: 'HTTP_LOG' })) {
      expect([record.status, record.statusResult, record.responseText, record.responseHead]).toEqual([
        401,
        'ok',
        undefined,
        undefined,
      ])
    }
    await send([call('/api/me', 403, body)])
    expect(await counts()).toEqual({ 'POST /api/me answered 403': 1 })
    expect((await report('httpTotals')).current).toMatchObject({ requests: 3, failures: 1 })
  })
})

describe('an uncaught error and the call behind it', () => {
  const ERROR_TITLE = (status: number) => `AxiosError: Request failed with status code ${status}`

  test('are one issue, one failure and one step, with the stack and the call', async () => {
    const { send, list, get, report, project } = await open()
    const since = server.clock.now()
    await send([view, call('/api/pay', 502, { id: 'call' })])
    await send([thrown('call', 502, { id: 'error' })])
    const errorTime = server.clock.now()
    await send([{ type: 'JS_ERROR', id: 'later', errorMessage: 'Later' }])
    await send([view, call('/api/pay', 502)], visit('caught'))

    const [issue, later, ...others] = await list()
    expect([issue.title, issue.count, later.title, others]).toEqual(['POST /api/pay answered 502', 2, 'Later', []])
    expect(await issueNews(openIssues(server.store, server.clock), project, since)).toHaveLength(2)
    expect((await get(`issues/${issue.id}`)).samples[0].id).toBe('call')
    const incident = { id: 'call', status: 502, thrown: { id: 'error' } }
    expect(await get(`issues/${issue.id}/events/call`)).toMatchObject({
      record: incident,
      stack: [{ frames: [{ function: 'pay', column: 100 }] }],
    })
    expect((await get(`issues/${later.id}/events/later`)).steps).toMatchObject([view, incident])
    expect(await get(`issue-of-record?id=error&time=${errorTime}`)).toEqual({ id: issue.id, event: 'call' })
    expect((await server.request('GET', `/projects/${project}/issues/${issue.id}/events/call/test`)).body).toContain(
      'does not raise: Request failed with status code 502',
    )

    const timeline = (show: string) => get(`timeline?visitor=v1&show=${show}`)
    expect(await timeline('steps')).toMatchObject({
      person: { failures: 2 },
      records: [view, incident, { id: 'later' }],
    })
    expect((await timeline('failures')).records).toMatchObject([incident, { id: 'later' }])
    expect((await timeline('all')).records).toHaveLength(4)
    expect((await report('httpTotals')).current.failures).toBe(2)
  })

  test('the error counts by itself until its call arrives', async () => {
    const { send, counts, get, list } = await open()
    const happenTime = server.clock.now()
    await send([view, thrown('call', 502)])
    expect(await counts()).toEqual({ [ERROR_TITLE(502)]: 1 })
    await send([call('/api/pay', 502, { id: 'call', happenTime })], visit('another'))
    expect(await counts()).toEqual({ [ERROR_TITLE(502)]: 1, 'POST /api/pay answered 502': 1 })

    await send([call('/api/pay', 502, { id: 'call', happenTime })])
    expect(await counts()).toEqual({ 'POST /api/pay answered 502': 2 })
    expect((await get(`issues/${(await list())[0].id}`)).people).toBe(2)
  })

  test.each([
    ['an expected status', call('/api/me', 401, { id: 'call' }), thrown('call', 401), [ERROR_TITLE(401)]],
    [
      'a fingerprint from the page',
      call('/api/me', 500, { id: 'call', count: 2 }),
      thrown('call', 500, { fingerprint: 'sign-in' }),
      ['POST /api/me answered 500', ERROR_TITLE(500)],
    ],
  ])('with %s the error has an issue and a step of its own', async (_, sent, error, titles) => {
    const { send, counts, get, report } = await open({ expectedStatuses: [401] })
    await send([view, sent, error])
    expect(Object.keys(await counts())).toEqual(titles)
    expect((await report('overviewTotals')).current.failedSessions).toBe(1)
    expect((await get('timeline?visitor=v1')).records).toHaveLength(3)
  })
})

describe('context', () => {
  const inner = (message: string, column: number) => `Error: ${message}\n    at t (${SHOP}/app-Bx3k9QaZ.js:1:${column})`
  const aggregate = (...innerErrors: string[]) => ({
    ...{ type: 'JS_ERROR', errorName: 'AggregateError', errorMessage: 'All promises were rejected' },
    ...{ errorStack: 'AggregateError: All promises were rejected', innerErrors, innerErrorCount: 12 },
  })

  test('inner errors are source-mapped, and place an error that has no frames', async () => {
    const { send, list, get, project } = await open()
    await server.api(`/projects/${project}/sourcemaps?file=app-Bx3k9QaZ.js`, {
      ...{ version: 3, sources: ['../src/cart.ts'], sourcesContent: ['first()\nsecond()'] },
      mappings: 'AAAA,UACA',
    })
    await send([
      { ...aggregate(inner('No mirror', 1), inner('No cache', 11)), count: 2 },
      aggregate(inner('No font', 11)),
    ])
    const issues = await list()
    expect(issues.map(({ culprit }) => culprit)).toEqual(['src/cart.ts:1', 'src/cart.ts:2'])
    expect(await get(`issues/${issues[0].id}/events/latest`)).toMatchObject({
      record: { innerErrorCount: 12 },
      stack: [{ frames: [] }],
      innerStacks: [
        [{ heading: 'Error: No mirror', frames: [{ original: { line: 1 } }] }],
        [{ heading: 'Error: No cache', frames: [{ original: { line: 2 } }] }],
      ],
    })
  })

  test('a breadcrumb comes before the error of the same millisecond', async () => {
    const { send, get } = await open()
    await send([
      { type: 'JS_ERROR', id: 'a' },
      { type: 'BREADCRUMB', id: 'b', message: 'Paying' },
    ])
    expect((await get('timeline?visitor=v1')).records).toMatchObject([{ id: 'b' }, { id: 'a' }])
  })

  test('is among the steps, is redacted again, and is erased with its person', async () => {
    const { send, list, get, project } = await open()
    const head = {
      userId: 'ann',
      pageName: '/cart/:id',
      tags: { plan: 'quince', token: 'hunter2', from: '/?pwd=hunter2' },
    }
    await send(
      [{ type: 'BREADCRUMB', message: 'quince token=hunter2', data: { step: 2, deep: { password: 'hunter2' } } }],
      head,
    )
    const body = { responseText: '[too long]', responseHead: '{"kind":"quince","secret":"hunter2' }
    await send([refused('/api/cart', '7', 'quince token=hunter2', body)], head)

    const event = await get(`issues/${(await list())[0].id}/events/latest`)
    expect(event).toMatchObject({
      record: { pageName: '/cart/:id', tags: { plan: 'quince', token: '***' }, apiMessage: 'quince token=***' },
      steps: [{ type: 'BREADCRUMB', data: { step: 2 } }],
    })
    expect(event.record.responseHead).toContain('quince')
    expect((await get('timeline?user=ann')).records).toHaveLength(2)

    const stored = async () =>
      JSON.stringify([
        await server.store.rows('SELECT * FROM records WHERE project = {project:String}', { project }),
        await server.store.rows('SELECT * FROM documents WHERE project = {project:String}', { project }),
        await list(),
      ])
    expect(await stored()).not.toContain('hunter2')
    await server.api(`/projects/${project}/erasures`, { user: 'ann' })
    expect(await stored()).not.toContain('quince')
  })
})

test('the clients are given the settings, and the site’s project has the rule of its API', async () => {
  const settingsOf = async (webMonitorId: string) =>
    JSON.parse(
      (await server.app.inject({ method: 'POST', url: '/wfMonitor/initCf', payload: { wp: 1, webMonitorId } })).json()
        .data.c,
    )
  const settings = {
    apiResult: { codeField: 'result.code', successValues: ['0'], messageField: 'msg', urls: ['/api/'] },
    expectedStatuses: [401],
    tracePaths: ['/api/'],
  }
  expect(await settingsOf((await open(settings)).project)).toMatchObject(settings)
  expect((await settingsOf('monitor1')).apiResult).toMatchObject({ codeField: 'code', successValues: ['200'] })
  await server.api('/projects/monitor1', { settings: { apiResult: null } }, 'PATCH')
  expect((await settingsOf('monitor1')).apiResult).toBeNull()
})
