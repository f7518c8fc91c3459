import { afterAll, beforeAll, describe, expect, test } from 'vitest'
import { startApp, type TestApp } from '../../../tests/support/app.js'

const MINUTE = 60_000
const WEEK = 7 * 24 * 60 * MINUTE
const password = 'correct horse battery'

let t: TestApp
beforeAll(async () => void (t = await startApp()))
afterAll(() => t.stop())

const call = (headers: object, method: any, path: string, payload?: object, app = t) =>
  app.app.inject({ method, url: `/api/v1${path}`, headers: { ...headers }, payload })
const failure = async (...args: Parameters<typeof call>) => (await call(...args)).json().error
const bearer = ({ token }: any) => ({ authorization: `Bearer ${token}` })
const projectsOf = async (headers: object) =>
  (await call(headers, 'GET', '/projects')).json().projects.map(({ id }: any) => id)

describe('a list of projects', () => {
  test('is read as typed, changes at once, and is lifted by null', async () => {
    const lin = await t.signIn(' Member ', 'lin', [' Monitor2 ', 'ｍonitor1', 'monitor2'])
    expect((await call(lin, 'GET', '/session')).json().account).toMatchObject({
      role: 'member',
      projects: ['monitor1', 'monitor2'],
    })
    const change = (body: object) => t.request('PATCH', '/accounts/lin', body)
    await change({ role: 'viewer' })
    expect(await projectsOf(lin)).toEqual(['monitor1', 'monitor2'])
    await change({ projects: [] })
    expect(await projectsOf(lin)).toEqual([])
    expect((await change({ projects: ['monitor0'], was: { projects: null } })).statusCode).toBe(409)
    await change({ projects: null, was: { projects: [] } })
    expect(await projectsOf(lin)).toEqual(['monitor0', 'monitor1', 'monitor2'])
    const { entries } = await t.api('/audit?q=lin')
    expect(entries[0].changes).toEqual([{ field: 'projects', from: [] }])
  })

  test.each([
    ['/accounts', { username: 'typo', password, role: 'viewer' }],
    ['/tokens', { name: 'typo' }],
    ['/invitations', { role: 'viewer' }],
  ])('%s refuses a project that does not exist, and the field in the singular', async (path, body) => {
    const { error } = (await t.request('POST', path, { ...body, projects: ['monitor1', 'monitor77'] })).json()
    expect(error).toMatchObject({ field: 'projects', params: { reason: 'unknownProject', value: 'monitor77' } })
    const singular = await t.request('POST', path, { ...body, project: 'monitor1' })
    expect(singular.json().error.message).toBe('project: is spelt "projects", and takes a list')
  })

  test('loses a deleted project, and does not come to mean all, or a later one of that id', async () => {
    const id = await t.newProject()
    const [account, token] = [
      await t.signIn('viewer', undefined, [id]),
      await t.api('/tokens', { name: 'a', projects: [id] }),
    ]
    const invitation = await t.api('/invitations', { role: 'viewer', projects: [id] })
    await t.api(`/projects/${id}`, undefined, 'DELETE')
    await t.newProject({ id })
    expect([await projectsOf(account), await projectsOf(bearer(token))]).toEqual([[], []])
    expect((await t.api('/session/invitation/preview', invitation)).projects).toEqual([])
  })

  test('opens nothing in the audit log about an earlier project of the same id', async () => {
    const id = await t.newProject({ name: 'Takeover bid' })
    await t.api(`/projects/${id}`, undefined, 'DELETE')
    await t.clock.advance(1)
    await t.newProject({ id, name: 'Shop' })
    const subjectsFor = async (projects?: string[]) => {
      const token = await t.api('/tokens', { name: 'auditor', role: 'admin', projects })
      return (await call(bearer(token), 'GET', '/audit')).json().entries.map(({ subject }: any) => subject)
    }
    expect(await subjectsFor([id])).toEqual(['Shop'])
    expect(await subjectsFor([])).toEqual([])
    expect(await subjectsFor()).toContain('Takeover bid')
  })

  test('cannot be put on the last admin of all projects', async () => {
    await t.signIn('admin', 'owner')
    await t.signIn('admin', 'deputy', ['monitor1'])
    const limit = () => t.request('PATCH', '/accounts/owner', { projects: ['monitor1'] })
    expect((await limit()).json().error.code).toBe('last-admin')
    expect((await t.request('DELETE', '/accounts/owner')).json().error.code).toBe('last-admin')
    await t.api('/accounts/deputy', { projects: null }, 'PATCH')
    expect((await limit()).statusCode).toBe(200)
  })

  test('keeps the status, the metrics and the names for assigning to its own', async () => {
    const id = await t.newProject()
    await t.upload(id, [{ type: 'CUSTOMER_PV' }])
    await t.upload('monitor0', [{ type: 'CUSTOMER_PV' }])
    const wen = await t.signIn('member', 'wen', [id])
    const { store } = (await call(wen, 'GET', '/status')).json()
    expect(store).toMatchObject({ projects: [{ id, accepted: 1 }], counts: [{ count: 1 }], disk: { tables: [] } })
    const { body } = await t.app.inject({ url: '/metrics', headers: wen })
    expect(new Set(body.match(/project="\w*"/g))).toEqual(new Set([`project="${id}"`]))
    expect(body).toContain(`watchpost_accepted_total{project="${id}",type="CUSTOMER_PV"} 1`)
    const { usernames } = (await call(wen, 'GET', `/projects/${id}/usernames`)).json()
    expect([usernames.includes('wen'), usernames.includes('owner')]).toEqual([true, false])
  })

  test("lets no admin claim the name by which another project's Webfunny uploads come", async () => {
    const id = await t.newProject({ webfunny: { eventProjectId: 'event_1' } })
    const admin = await t.signIn('admin', undefined, [id])
    const claim = async (eventProjectId: string) =>
      (await call(admin, 'PATCH', `/projects/${id}`, { webfunny: { eventProjectId, points: { click: 2 } } })).statusCode
    expect([await claim('monitor1'), await claim('event_2'), await claim('event_1')]).toEqual([403, 403, 200])
  })

  test("ends a live overlay's link when its project is taken away", async () => {
    const mei = await t.signIn('member', 'mei', ['monitor0'])
    const url = 'https://shop.example.com/'
    const { token } = (await call(mei, 'POST', '/projects/monitor0/overlay-tokens', { url })).json()
    const track = async (pointName: string) => {
      const payload = { token, list: [{ pointName, xPath: `//a[@id="${pointName}"]`, path: url }] }
      return (await t.app.inject({ method: 'POST', url: '/wfEvent/buryPointVisualTracking/create', payload }))
        .statusCode
    }
    expect(await track('buy')).toBe(200)
    await t.api('/accounts/mei', { projects: ['monitor1'] }, 'PATCH')
    expect(await track('pay')).toBe(401)
  })
})

describe('a token', () => {
  test('works until the moment that it expires, and then says so', async () => {
    const token = await t.api('/tokens', { name: 'short', expiresAt: t.clock.now() + MINUTE })
    await t.clock.jump(MINUTE - 1)
    expect(await failure(bearer(token), 'GET', '/projects')).toBeUndefined()
    await t.clock.jump(1)
    expect(await failure(bearer(token), 'GET', '/projects')).toMatchObject({
      code: 'unauthorized',
      message: expect.stringContaining('expired at 2026-03-10T12:01'),
    })
    const late = await t.request('POST', '/tokens', { name: 'late', expiresAt: t.clock.now() })
    expect(late.json().error).toMatchObject({ field: 'expiresAt', params: { reason: 'notFuture' } })
  })

  test('shows its last use, on any collector and after a restart', async () => {
    const token = await t.api('/tokens', { name: 'CI', role: 'upload' })
    const lastUse = async () => (await t.api('/tokens')).tokens.find(({ id }: any) => id === token.id).lastUsedAt
    expect(await lastUse()).toBeNull()
    await call(bearer(token), 'GET', '/projects')
    expect(await lastUse()).toBe(t.clock.now())
    await t.clock.jump(1)
    const second = await startApp({ store: t.store, clock: t.clock })
    const usedAt = t.clock.now()
    await call(bearer(token), 'GET', '/projects', undefined, second)
    await t.clock.jump(MINUTE)
    expect(await lastUse()).toBe(usedAt)
    await call(bearer(token), 'GET', '/projects', undefined, second)
    await second.stop()
    expect(await lastUse()).toBe(usedAt + MINUTE)
  })

  test('for uploads sends a map, and no account can have that role', async () => {
    const token = await t.api('/tokens', { name: 'CI', role: 'upload', projects: ['monitor0'] })
    const map = { version: 3, sources: ['a.ts'], names: [], mappings: 'AAAA' }
    expect((await call(bearer(token), 'POST', '/projects/monitor0/sourcemaps?file=a.js', map)).statusCode).toBe(200)
    const account = await t.request('POST', '/accounts', { username: 'ci', password, role: 'upload' })
    expect(account.json().error.field).toBe('role')
  })
})

describe('an invitation', () => {
  const accept = ({ token }: any, username: string, more = {}) =>
    call({}, 'POST', '/session/invitation', { token, username, password, ...more })
  const listed = async () => (await t.api('/invitations')).invitations.map(({ id }: any) => id)

  test('makes one account, with the role and projects that it was given', async () => {
    const invitation = await t.api('/invitations', { role: 'member', projects: ['monitor1'], note: ' For QA ' })
    expect(invitation).toMatchObject({
      note: 'For QA',
      url: `http://localhost:80/admin/invitation#${invitation.token}`,
    })
    expect(JSON.stringify(await t.store.rows('SELECT * FROM documents'))).not.toContain(invitation.token)
    expect(await t.api('/session/invitation/preview', { token: ` ${invitation.token}\n` })).toEqual({
      role: 'member',
      projects: [{ id: 'monitor1', name: 'Website' }],
      createdBy: 'token:server',
      expiresAt: t.clock.now() + WEEK,
    })
    const replies = await Promise.all(
      ['a', 'b', 'c'].map((name) => accept(invitation, name, { role: 'admin', projects: null })),
    )
    expect(replies.map(({ statusCode }) => statusCode).sort()).toEqual([200, 403, 403])
    const made = replies.find(({ statusCode }) => statusCode === 200)!
    expect(made.json().account).toMatchObject({ role: 'member', projects: ['monitor1'] })
    expect(await projectsOf({ cookie: `${made.cookies[0]!.name}=${made.cookies[0]!.value}` })).toEqual(['monitor1'])
    expect(await listed()).not.toContain(invitation.id)
  })

  test('is not used up by a taken name or a short password', async () => {
    await t.signIn('viewer', 'taken')
    const invitation = await t.api('/invitations', { role: 'viewer' })
    expect((await accept(invitation, ' Taken')).json().error).toMatchObject({ code: 'exists', field: 'username' })
    expect((await accept(invitation, 'free', { password: 'short' })).json().error.field).toBe('password')
    expect((await accept(invitation, 'free')).statusCode).toBe(200)
  })

  test('lasts seven days, unless it is withdrawn', async () => {
    const invite = () => t.api('/invitations', { role: 'viewer' })
    const [early, late, withdrawn] = [await invite(), await invite(), await invite()]
    await t.api(`/invitations/${withdrawn.id}`, undefined, 'DELETE')
    expect((await accept(withdrawn, 'withdrawn')).json().error.code).toBe('invitation')
    await t.clock.jump(WEEK - 1)
    expect((await accept(early, 'early')).statusCode).toBe(200)
    expect(await listed()).toContain(late.id)
    await t.clock.jump(1)
    expect((await accept(late, 'late')).json().error.code).toBe('invitation')
    expect(await listed()).toEqual([])
  })

  test('ends when its sender is no longer an admin of all projects', async () => {
    const [leaver, token] = [await t.signIn('admin', 'leaver'), await t.api('/tokens', { name: 'HR', role: 'admin' })]
    const invite = async (headers: object) => (await call(headers, 'POST', '/invitations', { role: 'admin' })).json()
    const sent = [await invite(leaver), await invite(bearer(token))]
    expect(await listed()).toHaveLength(2)
    await t.api('/accounts/leaver', undefined, 'DELETE')
    await t.api(`/tokens/${token.id}`, undefined, 'DELETE')
    await t.clock.jump(1)
    await t.signIn('admin', 'leaver')
    await t.api('/tokens', { name: 'HR', role: 'admin' })
    expect(await listed()).toEqual([])
    for (const invitation of sent) expect((await accept(invitation, 'back')).statusCode).toBe(403)
  })
})
