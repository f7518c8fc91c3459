import { afterAll, beforeAll, expect, test } from 'vitest'
import { startApp, type TestApp } from '../../../tests/support/app.js'

const TRACE = 'https://jaeger.example.com/trace/{traceId}'
const SOURCE = 'vscode://file/home/me/shop/{file}:{line}'

let server: TestApp
let project: string
beforeAll(async () => {
  server = await startApp({ settings: { backgroundWork: false } })
  project = await server.newProject()
})
afterAll(() => server.stop())

const save = async (urlTemplates: object, was?: object, id = project) =>
  (await server.request('PATCH', `/projects/${id}`, { urlTemplates, was: was && { urlTemplates: was } })).json()

test.each(['{ Trace_ID }', '{{traceId}}', '${traceid}', '%7BtraceId%7D', '｛ｔｒａｃｅＩｄ｝'])(
  'takes %s for a placeholder',
  async (typed) => {
    const { urlTemplates } = await save({ trace: `\ufeff https://jaeger.example.com/trace/${typed}\n` })
    expect(urlTemplates.trace).toBe(TRACE)
  },
)

test('leaves the braces of JSON alone', async () => {
  const trace =
    'https://grafana.example.com/explore?left={"queries":[{"query":"{traceId}"}],"range":{"to":{to}},"x":{}}'
  expect((await save({ trace })).urlTemplates.trace).toBe(trace)
})

test.each([
  ['ticket', 'javascript:alert(1)//{title}', { reason: 'notAddress' }],
  ['ticket', 'vscode://file/{title}', { reason: 'notAddress' }],
  ['source', 'javascript://example.com/%0A{file}', { reason: 'notSourceAddress' }],
  ['source', 'git.example.com/{file}', { reason: 'notSourceAddress' }],
  ['ticket', 'https://example.com/?t={titel}', { reason: 'unknownPlaceholder', value: '{titel}' }],
  ['ticket', 'https://example.com/?t={标题}', { reason: 'unknownPlaceholder', value: '{标题}' }],
  ['trace', 'https://example.com/{traceId}/{file}', { reason: 'unknownPlaceholder', value: '{file}' }],
  ['ticket', 'https://example.com/?t={title', { reason: 'unpairedBrace' }],
  ['source', 'https://example.com{file}', { reason: 'placeholderInHost' }],
  ['source', 'https:///{file}', { reason: 'wrongForm' }],
  ['trace', 'https://me:pw@example.com/{traceId}', { reason: 'addressHasPassword' }],
  ['trace', 'https://example.com/trace/', { reason: 'missingPlaceholder', value: '{traceId}' }],
  ['ticket', `https://example.com/${'a'.repeat(2000)}`, { reason: 'tooLong' }],
])('refuses a %s template, case %#', async (kind, template, params) => {
  expect((await save({ [kind]: template })).error).toMatchObject({ field: `urlTemplates.${kind}`, params })
})

test('each template is edited by itself, checked against `was`, and logged', async () => {
  const id = await server.newProject({ urlTemplates: { trace: TRACE } })
  expect((await save({ source: SOURCE }, { source: null }, id)).urlTemplates).toEqual({ trace: TRACE, source: SOURCE })
  expect((await save({ source: '' }, { source: null }, id)).error).toMatchObject({ code: 'conflict' })
  await server.clock.jump(1000)
  expect((await save({ trace: null }, { trace: TRACE }, id)).urlTemplates).toEqual({ source: SOURCE })
  const [latest] = (await server.api('/audit')).entries
  expect(latest.changes).toEqual([{ field: 'urlTemplates.trace', from: TRACE }])
})
