import { Validator } from '@seriousme/openapi-schema-validator'
import { afterAll, beforeAll, expect, test, vi } from 'vitest'
import { z } from 'zod'
import { collectorOf } from '../../server/cli/demo/collector.js'
import { fillSample } from '../../server/cli/demo/fill.js'
import { startApp, type TestApp } from '../support/app.js'

/** The fields of each object schema by which a handler has read its input. */
const read = vi.hoisted(() => [] as { input: unknown; fields: string[] }[])
vi.mock('../../server/platform/http/failures.js', async (original) => {
  const real: any = await original()
  const parse = (schema: any, input: unknown) => {
    read.push({ input, fields: Object.keys((schema.in ?? schema).shape ?? {}) })
    return real.parse(schema, input)
  }
  return { ...real, parse }
})

const PROJECT = '/projects/monitor999'
let t: TestApp
let document: any
let operations: any[]
/** What stands in each parameter of a path. */
let ids: Record<string, string>

beforeAll(async () => {
  t = await startApp({ settings: { publicUrl: 'https://example.com/watchpost' } })
  const origin = await t.app.listen({ host: '127.0.0.1', port: 0 })
  const call = async (method: any, path: string, body?: object) => Response.json(await t.api(path, body, method))
  const collector = collectorOf({ origin, token: 'test-token', call } as any, 'monitor999')
  await fillSample(collector, { projectId: 'monitor999', days: 1, visitorsPerDay: 150, now: t.clock.now() })

  document = (await t.app.inject('/api/v1/openapi.json')).json()
  operations = Object.entries<any>(document.paths).flatMap(([path, methods]) =>
    Object.entries<any>(methods).map(([method, operation]) => ({ ...operation, path, method: method.toUpperCase() })),
  )
  const issue = (await t.api(`${PROJECT}/issues`)).issues.find(({ kind }: any) => kind === 'js')
  const [board] = (await t.api(`${PROJECT}/boards`)).boards
  const BOARD = `${PROJECT}/boards/${board.id}`
  ids = {
    id: 'monitor999',
    issueId: issue.id,
    eventId: (await t.records('monitor999', { issue: issue.id }))[0].id,
    boardId: board.id,
    key: (await t.api(BOARD)).tiles[0].id,
    token: (await t.api(`${BOARD}/link`, {})).token,
    replayId: (await t.api(`${PROJECT}/replays`)).replays[0].id,
  }
})
afterAll(() => t.stop())

const named = (name: string) => operations.find(({ operationId }) => operationId === name)
const bodyOf = (operation: any) => operation.requestBody?.content['application/json']?.schema
const queryOf = ({ parameters }: any) => parameters.filter((parameter: any) => parameter.in === 'query')

function call({ method, path }: any, query: object, payload?: object) {
  const url = path.replace(/\{(\w+)\}/g, (_: string, name: string) => ids[name] ?? 'x')
  return t.app.inject({ method, url, query: { ...query }, payload, headers: { authorization: 'Bearer test-token' } })
}

function faultsOf(schema: object, value: unknown) {
  const whole = JSON.stringify({ ...schema, $defs: document.components.schemas })
  const { error } = z.fromJSONSchema(JSON.parse(whole.replaceAll('#/components/schemas/', '#/$defs/'))).safeParse(value)
  return error?.issues.slice(0, 2).map(({ path, message }) => `${path.join('.')}: ${message}`) ?? []
}

test('is valid OpenAPI 3.1, for anyone, at the public address', async () => {
  expect(await new Validator().validate(structuredClone(document))).toEqual({ valid: true })
  expect(document.servers).toEqual([{ url: 'https://example.com/watchpost' }])
  expect(new Set(operations.map(({ operationId }) => operationId)).size).toBe(operations.length)
})

test('has every route of the API but the one that refuses unknown reports', () => {
  const left = t.app.routeTable.filter(
    ({ url, name, method }) => url.startsWith('/api/v1/') && !name && method !== 'HEAD',
  )
  expect(left.map(({ url }) => url)).toEqual(['/api/v1/projects/:id/reports/:name'])
})

test('says what a call takes and needs', () => {
  expect(bodyOf(named('createToken'))).toMatchObject({
    required: ['name'],
    properties: { name: { type: 'string' }, role: { enum: expect.arrayContaining(['upload']), default: 'viewer' } },
  })
  expect(bodyOf(named('changeFunnel'))).toMatchObject({
    required: [],
    properties: { was: { type: 'object', additionalProperties: true } },
  })
  expect(queryOf(named('listRecords'))).toEqual(
    expect.arrayContaining([
      {
        name: 'limit',
        in: 'query',
        required: false,
        schema: expect.objectContaining({ type: 'integer', maximum: 1000 }),
      },
      expect.objectContaining({ name: 'bots', schema: { type: 'boolean' } }),
      expect.objectContaining({ name: 'filters', content: { 'application/json': expect.anything() } }),
    ]),
  )
  expect(named('triageIssue').description).toBe('This needs the member role.')
  expect([named('signIn').security, named('listIssues').security]).toEqual([[], undefined])
  expect(Object.keys(named('deleteFunnel').responses)).toEqual(['204', 'default'])
})

test('leaves out no field that a handler reads', async () => {
  const missing = []
  for (const operation of operations.filter(
    ({ method, operationId }) => method !== 'DELETE' && operationId !== 'downloadBackup',
  )) {
    read.length = 0
    // The mark tells the request's own input from whatever else a handler parses.
    await call(operation, { mark: 'query' }, operation.method === 'GET' ? undefined : { mark: 'body' })
    const known: any = {
      query: queryOf(operation).map(({ name }: any) => name),
      body: Object.keys(bodyOf(operation)?.properties ?? {}),
    }
    for (const { input, fields } of read) {
      const listed = known[(input as any)?.mark] ?? fields
      missing.push(
        ...fields.filter((field) => !listed.includes(field)).map((field) => `${operation.operationId}.${field}`),
      )
    }
  }
  // A timeline is of all time, so it checks these and then passes over them.
  expect(missing).toEqual(['from', 'to', 'tz', 'bots'].map((field) => `getTimeline.${field}`))
})

test('gives the true shape of what each read of the sample project answers', async () => {
  const [record] = await t.records('monitor999', { type: 'JS_ERROR' })
  const [funnel] = (await t.api(`${PROJECT}/funnels`)).funnels
  const [group] = await t.report('monitor999', 'whiteScreenGroups')
  const plan = { steps: JSON.stringify(funnel.steps), windowMs: funnel.windowMs }
  const queries: Record<string, object> = {
    findIssueOfRecord: { id: record.id, time: record.happenTime },
    listBackendErrors: { traceId: 'ab', time: record.happenTime },
    findReplayMoment: { session: record.sessionId, time: record.happenTime },
    getTimeline: { visitor: record.customerKey },
    getDebug: { visitor: record.customerKey },
    getAlertReading: { question: '{"measure":"views"}' },
    funnelReport: plan,
    funnelBreakdownReport: { ...plan, by: 'browser' },
    whiteScreenGroupReport: { id: group.id },
  }
  const usual: any = {
    page: '/',
    pointId: funnel.steps.at(-1).value,
    field: 'amount',
    spikeFrom: 0,
    spikeTo: t.clock.now(),
    measure: 'errors',
  }
  const faults = []
  for (const operation of operations.filter(({ method, path }) => method === 'GET' && !path.includes('{reportId}'))) {
    const schema = operation.responses[200]?.content['application/json']?.schema
    if (!schema) continue
    const needed = queryOf(operation).filter(({ required }: any) => required)
    const query = Object.fromEntries(needed.map(({ name, schema }: any) => [name, schema?.enum?.[0] ?? usual[name]]))
    const reply = await call(operation, { ...query, ...queries[operation.operationId] })
    const found = reply.statusCode === 200 ? faultsOf(schema, reply.json()) : [reply.body]
    faults.push(...found.map((fault) => `${operation.operationId}: ${fault}`))
  }
  expect(faults).toEqual([])
  expect(faultsOf(named('listIssues').responses[200].content['application/json'].schema, { issues: [{}] })).not.toEqual(
    [],
  )
  expect(
    faultsOf({ $ref: '#/components/schemas/ApiFailure' }, (await t.request('POST', '/tokens', {})).json()),
  ).toEqual([])
})
