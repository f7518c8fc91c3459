import { afterAll, beforeAll, describe, expect, test } from 'vitest'
import { startApp, type TestApp } from '../../../tests/support/app.js'

let t: TestApp
beforeAll(async () => void (t = await startApp({ settings: { backgroundWork: false } })))
afterAll(() => t.stop())

const pages = (...values: string[]) => values.map((value) => ({ kind: 'page', value }))
const newProject = async () => `/projects/${await t.newProject()}`

async function made(path: string, body: object, key = 'id') {
  const all = (await newProject()) + path
  return `${all}/${(await t.api(all, body))[key]}`
}

const newRule = () => made('/alerts/rules', { kind: 'failureRate', threshold: 10, cooldownMinutes: 30, targetIds: [] })
const newTarget = () => made('/alerts/targets', { kind: 'webhook', name: 'Hook', url: 'http://127.0.0.1:9/' })
const newFunnel = () => made('/funnels', { name: 'Buy', steps: pages('/a', '/b'), windowMs: 60_000 })
const newElement = () => made('/tracked-elements', { name: 'Buy', xPath: '//button[1]' }, 'pointId')

async function newIssue() {
  const id = await t.newProject()
  await t.upload(id, [{ type: 'JS_ERROR', errorMessage: 'No price' }])
  return `/projects/${id}/issues/${(await t.api(`/projects/${id}/issues`)).issues[0].id}`
}

/** How to make each thing, a field with three values of which the first is saved, and a change to another field. */
const THINGS: [string, () => Promise<string>, string, unknown[], object][] = [
  ['project', newProject, 'origins', [[], ['https://a.example'], ['https://b.example']], { name: 'Renamed' }],
  ['retention', async () => `${await newProject()}/retention`, 'replays', [30, 40, 50], { files: 500 }],
  ['alert rule', newRule, 'threshold', [10, 20, 30], { cooldownMinutes: 5 }],
  ['alert target', newTarget, 'name', ['Hook', 'Theirs', 'Mine'], { language: 'zh' }],
  ['funnel', newFunnel, 'steps', [pages('/a', '/b'), pages('/a', '/c'), pages('/a', '/d')], { name: 'Pay' }],
  ['tracked element', newElement, 'name', ['Buy', 'Theirs', 'Mine'], { xPath: '//button[2]' }],
  ['issue', newIssue, 'status', ['open', 'ignored', 'resolved'], { assignee: 'lin' }],
]

describe.each(THINGS)('the %s', (_, make, field, [first, theirs, mine], other) => {
  test('refuses a stale change with both values, and takes one to another field', async () => {
    const path = await make()
    const was = { [field]: first }
    await t.api(path, { [field]: theirs, was }, 'PATCH')
    const refused = await t.request('PATCH', path, { ...other, [field]: mine, was })
    expect([refused.statusCode, refused.json().error]).toMatchObject([
      409,
      { code: 'conflict', params: { conflicts: [{ field, saved: theirs, yours: mine }] } },
    ])
    expect(await t.api(path, { [field]: theirs, was }, 'PATCH')).not.toMatchObject(other)
    expect(await t.api(path, { ...other, was }, 'PATCH')).toMatchObject({ ...other, [field]: theirs })
    expect(await t.api(path, { [field]: mine }, 'PATCH')).toMatchObject({ [field]: mine })
  })

  test('keeps both of two changes that come at once', async () => {
    const path = await make()
    await Promise.all([other, { [field]: theirs }].map((change) => t.api(path, change, 'PATCH')))
    expect(await t.api(path, {}, 'PATCH')).toMatchObject({ ...other, [field]: theirs })
  })
})

test.each([
  ['project', newProject, { name: 'Back' }],
  ['alert rule', newRule, { threshold: 20 }],
  ['alert target', newTarget, { name: 'Back' }],
  ['funnel', newFunnel, { name: 'Back' }],
  ['tracked element', newElement, { name: 'Back' }],
])('no change brings a deleted %s back', async (_, make, change) => {
  const path = await make()
  await Promise.all([t.request('PATCH', path, change), t.request('DELETE', path), t.request('PATCH', path, change)])
  expect((await t.request('PATCH', path, change)).statusCode).toBe(404)
})

test('a setting is a field of its own, apart from the others in its group', async () => {
  const path = await newProject()
  await t.api(path, { settings: { sampleRate: 50 } }, 'PATCH')
  const edit = (settings: object, was: object) => t.request('PATCH', path, { settings, was: { settings: was } })
  expect((await edit({ sampleRate: 10 }, { sampleRate: 100 })).json().error.field).toBe('settings.sampleRate')
  expect((await edit({ trace: true }, { trace: false })).json().settings).toMatchObject({ trace: true, sampleRate: 50 })
})

test('a stale role or event name is refused', async () => {
  await t.api('/accounts', { username: '阿依古丽·买买提', password: 'a long walk home', role: 'viewer' })
  const account = `/accounts/${encodeURIComponent('阿依古丽·买买提')}`
  await t.api(account, { role: 'compliance' }, 'PATCH')
  expect((await t.request('PATCH', account, { role: 'admin', was: { role: 'viewer' } })).statusCode).toBe(409)

  const names = `${await newProject()}/event-names`
  await t.api(names, { pointId: 'buy', name: 'Theirs', was: { name: null } }, 'PUT')
  expect((await t.request('PUT', names, { pointId: 'buy', name: 'Mine', was: { name: '' } })).statusCode).toBe(409)
})

test.each([
  [{ threshold: '30%' }, { threshold: 30 }],
  [{ threshold: ' ３０ ％' }, { threshold: 30 }],
  [
    { windowMinutes: '2 小时', minSamples: '1,000' },
    { windowMinutes: 120, minSamples: 1000 },
  ],
])('%j is read as %j', async (typed, read) => {
  expect(await t.api(await newRule(), typed, 'PATCH')).toMatchObject(read)
})

test.each([
  [{ threshold: 'a third' }, { reason: 'notNumber' }],
  [{ threshold: '30 ms' }, { reason: 'notNumber' }],
  [{ threshold: 101 }, { reason: 'tooLarge', max: 100 }],
  [{ windowMinutes: 0 }, { reason: 'tooSmall', min: 1, inclusive: true }],
  [{ windowMinutes: 1.5 }, { reason: 'notWhole' }],
  [{ targetIds: ['gone'] }, { reason: 'unknownTarget' }],
])('%j is refused with a code, a field, parameters and a message', async (change, params) => {
  const { error } = (await t.request('PATCH', await newRule(), change)).json()
  expect(error).toEqual({ code: 'invalid', field: Object.keys(change)[0], params, message: expect.any(String) })
  expect(error.message).not.toContain('NaN')
})
