import { afterAll, beforeAll, expect, test } from 'vitest'
import { startApp, type TestApp } from '../../../tests/support/app.js'

let t: TestApp
beforeAll(async () => void (t = await startApp({ settings: { backgroundWork: false } })))
afterAll(() => t.stop())

const newest = async (limit = 1) => (await t.api(`/audit?limit=${limit}`)).entries

test('a role and a password that are saved together are both logged, the password without its value', async () => {
  await t.api('/accounts', { username: 'wei', password: 'the first password', role: 'viewer' })
  await t.api('/accounts/wei', { role: 'admin', password: 'the second password' }, 'PATCH')
  const [entry] = await newest()
  expect([entry.action, entry.changes]).toEqual([
    'account.change',
    [{ field: 'role', from: 'viewer', to: 'admin' }, { field: 'password' }],
  ])
  await t.api('/accounts/wei', { role: 'admin', password: 'the third password' }, 'PATCH')
  expect(await newest()).toMatchObject([{ action: 'account.password', changes: [{ field: 'password' }] }])
})

test('an entry holds exactly what changed, and an edit that changes nothing has none', async () => {
  const path = `/projects/${await t.newProject({ name: 'Shop' })}`
  const change = { name: 'Shop', origins: ['shop.example'], settings: { sampleRate: 25, trace: false } }
  await t.api(path, change, 'PATCH')
  await t.api(path, change, 'PATCH')
  const [changed, made] = await newest(2)
  expect(made.action).toBe('project.create')
  expect(changed.changes).toEqual([
    { field: 'origins', from: [], to: ['https://shop.example'] },
    { field: 'settings.sampleRate', from: 100, to: 25 },
  ])
})

test('funnels, renames and targets are logged, and a target’s address and secret are not', async () => {
  const path = `/projects/${await t.newProject()}`
  const steps = ['/a', '/b'].map((value) => ({ kind: 'page', value }))
  const { id } = await t.api(`${path}/funnels`, { name: 'Buy', steps, windowMs: 60_000 })
  await t.api(`${path}/funnels/${id}`, { name: 'Pay', steps, windowMs: 60_000 }, 'PUT')
  await t.api(`${path}/funnels/${id}`, undefined, 'DELETE')
  await t.api(`${path}/event-names`, { pointId: 'buy', name: '购买' }, 'PUT')
  await t.api(`${path}/alerts/targets`, {
    kind: 'webhook',
    name: 'Hook',
    url: 'http://127.0.0.1:9/hush',
    secret: 'hush',
  })
  const entries = (await newest(5)).reverse()
  expect(entries).toMatchObject([
    { action: 'funnel.create', subject: 'Buy' },
    { action: 'funnel.change', changes: [{ field: 'name', from: 'Buy', to: 'Pay' }] },
    { action: 'funnel.remove', subject: 'Pay' },
    { action: 'event.rename', subject: 'buy', changes: [{ field: 'name', to: '购买' }] },
    { action: 'alertTarget.create' },
  ])
  expect(JSON.stringify(entries)).not.toContain('hush')
})

test('pages follow each other without a gap or a repeat, and a search covers all of them', async () => {
  for (let n = 0; n < 7; n++) await t.newProject({ name: n ? `Paged ${n}` : '春季 Paged' })
  const all = (await t.api('/audit')).entries
  const paged = []
  for (let cursor = ''; cursor !== null;) {
    const page = await t.api(`/audit?limit=3&cursor=${cursor}`)
    await t.newProject()
    paged.push(...page.entries)
    cursor = page.nextCursor
  }
  expect(paged).toEqual(all)
  const found = await t.api(`/audit?limit=3&q=${encodeURIComponent(' 春季 ｐaged')}`)
  expect(found).toMatchObject({ entries: [{ subject: '春季 Paged' }], nextCursor: null })
})
