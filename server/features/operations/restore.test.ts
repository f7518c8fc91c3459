import { gunzipSync } from 'node:zlib'
import { afterEach, describe, expect, test } from 'vitest'
import { MISCONDUCT_PATHS } from '../../../protocol/misconduct.js'
import { startApp, type TestApp } from '../../../tests/support/app.js'
import { fakeClock } from '../../../tests/support/clock.js'
import { addSkipped, type BackupPiece, type Skipped } from './backupFormat.js'

const DAY = 86_400_000
const [OLD, NEW] = ['correct horse battery', 'quite another password']
const MAP = { version: 3, sources: ['a.ts'], names: [], mappings: 'AAAA' }

let t: TestApp
let running = false
/** A new store in place of the last, and a day later. */
async function newStore(adminPassword = OLD) {
  const clock = running ? fakeClock(t.clock.now() + DAY) : fakeClock()
  if (running) await t.stop()
  t = await startApp({ clock, settings: { adminPassword, site: true } })
  running = true
}
afterEach(async () => {
  running = false
  await t.stop()
})

async function backUp(linesPerPiece = Infinity): Promise<BackupPiece[]> {
  const [header, ...lines] = gunzipSync((await t.request('GET', '/backup')).rawPayload)
    .toString()
    .trim()
    .split('\n')
  const pieces: BackupPiece[] = []
  for (const line of lines.slice(0, -1)) {
    if (!line.startsWith('[')) pieces.push({ ...JSON.parse(header!), ...JSON.parse(line), lines: [] })
    else if (pieces.at(-1)!.lines.push(line) >= linesPerPiece) pieces.push({ ...pieces.at(-1)!, lines: [] })
  }
  await t.clock.jump(1000)
  return pieces.filter(({ lines }) => lines.length)
}

/** Gives what was skipped, like `2 record erased`. */
async function restore(pieces: BackupPiece[], more = {}): Promise<string[]> {
  const all: Skipped[] = []
  for (const piece of pieces)
    for (const each of (await t.api('/restore', { ...piece, ...more, report: true })).skipped) addSkipped(all, each)
  await t.clock.jump(5000)
  return all.map(({ count, kind, reason, names }) => [count, kind, reason, ...names].join(' ')).sort()
}

/** The documents as an earlier release restored them: all under one new version. */
function restamped(pieces: BackupPiece[]): BackupPiece[] {
  const version = Date.now() * 1000
  const stamp = (line: string) => JSON.stringify(JSON.parse(line).with(3, version))
  return pieces.map((piece) => (piece.table === 'documents' ? { ...piece, lines: piece.lines.map(stamp) } : piece))
}

const remove = (path: string) => t.api(path, undefined, 'DELETE')
const statusOf = async (url: string, headers = {}) => (await t.app.inject({ url, headers })).statusCode
const bearing = (token: string) => statusOf('/api/v1/projects', { authorization: `Bearer ${token}` })
const signIn = async (username: string, password: string) =>
  (await t.app.inject({ method: 'POST', url: '/api/v1/session', payload: { username, password } })).statusCode
const signingKey = () => t.app.services.gate.mac('probe')
const log = (content: string, more = {}) => ({ type: 'CONSOLE_LOG', content, ...more })
const contents = async (project: string) => (await t.records(project, { from: 0 })).map(({ content }) => content).sort()
const documents = () => t.store.rows("SELECT * FROM documents FINAL WHERE kind != 'audit' ORDER BY ALL")

async function shareBoard(project: string) {
  const path = `/projects/${project}/boards/${(await t.api(`/projects/${project}/boards`, { name: 'Sales' })).id}/link`
  return { path, url: `/api/v1/shared/${(await t.api(path, {})).token}` }
}

describe('into the store that it came from', () => {
  test("a used invitation stays used, and a token's last use does not go back", async () => {
    await newStore()
    const [token, invitation] = [await t.api('/tokens', { name: 'CI' }), await t.api('/invitations', { role: 'admin' })]
    const use = () => bearing(token.token).then(() => t.app.services.credentials.tokenUse.flush())
    await use()
    const backup = await backUp()
    await use()
    const usedAt = t.clock.now()
    await t.api('/session/invitation', { token: invitation.token, username: 'new', password: NEW })

    expect(await restore(backup)).toEqual(['1 invitation removed'])
    expect((await t.api('/invitations')).invitations).toEqual([])
    expect((await t.api('/tokens')).tokens[0].lastUsedAt).toBe(usedAt)
  })

  test.each([
    ['a backup', (pieces: BackupPiece[]) => pieces],
    ['a backup of a copy that an earlier release restored', restamped],
  ])('%s reopens nothing, and keeps what is newer', async (_name, copied) => {
    await newStore()
    const project = await t.newProject({ origins: ['https://a.example', 'https://b.example'] })
    const token = await t.api('/tokens', { name: 'CI' })
    const [leaver, signedOut] = [await t.signIn('admin', 'leaver'), await t.signIn('admin', 'demoted')]
    const link = await shareBoard(project)
    expect(await statusOf(link.url)).toBe(200)
    await remove(`/projects/${await t.newProject({ id: 'monitor9' })}`)
    const backup = await backUp()

    await remove(`/tokens/${token.id}`)
    await remove('/accounts/leaver')
    await remove(link.path)
    await t.app.inject({ method: 'DELETE', url: '/api/v1/session', headers: signedOut })
    await t.api('/accounts/demoted', { role: 'viewer' }, 'PATCH')
    await t.api('/accounts/admin', { password: NEW }, 'PATCH')
    await t.api(`/projects/${project}`, { origins: ['https://a.example'] }, 'PATCH')
    await t.upload(await t.newProject({ id: 'monitor9' }), [log('new')])
    const bodies = async () => (await documents()).map(({ version, ...rest }: any) => rest)
    const before = await bodies()

    expect(await restore(copied(backup))).toEqual([
      '1 account removed leaver',
      '1 board-link removed',
      '1 project changed',
      '1 project changed',
      '1 session removed',
      '1 token removed CI',
      '2 account changed admin demoted',
    ])
    expect(await bodies()).toEqual(before)
    expect([await bearing(token.token), await statusOf(link.url)]).toEqual([401, 404])
    for (const headers of [leaver, signedOut]) expect(await statusOf('/api/v1/projects', headers)).toBe(401)
    expect([await signIn('admin', OLD), await signIn('admin', NEW)]).toEqual([401, 200])
    expect(await contents('monitor9')).toEqual(['new'])
  })

  test('a deleted project stays deleted, and out of its successor, until it is asked for', async () => {
    await newStore()
    const [gone, reused] = [await t.newProject(), await t.newProject()]
    for (const id of [gone, reused]) {
      await t.upload(id, [log('old')])
      await t.api(`/projects/${id}/sourcemaps?file=a.js`, MAP)
    }
    const [link, reusedLink] = [await shareBoard(gone), await shareBoard(reused)]
    const backup = await backUp()
    for (const id of [gone, reused]) await remove(`/projects/${id}`)
    await t.newProject({ id: reused })

    const skipped = await restore(backup)
    expect(skipped.filter((line) => /^1 (record|sourcemap|board-link) removed-project$/.test(line))).toHaveLength(6)
    for (const table of ['records', 'files', 'documents'])
      expect(await t.store.rows(`SELECT project FROM ${table} WHERE project != ''`)).toEqual([])
    expect(await restore(restamped(backup))).toContain('1 board-link removed-project')
    expect(await statusOf(reusedLink.url)).toBe(404)

    await restore(backup, { bringBack: [` ${gone.toUpperCase()}`] })
    expect([await contents(gone), await contents(reused)]).toEqual([['old'], []])
    expect((await t.api(`/projects/${gone}/boards`)).boards).toHaveLength(1)
    expect(await statusOf(link.url)).toBe(404)

    const later = await backUp(3)
    await newStore()
    expect(await restore(later)).toEqual([])
    expect(await contents(gone)).toEqual(['old'])
    expect((await t.api(`/projects/${gone}/boards`)).boards).toHaveLength(1)
  })

  test('lost records come back, but not those erased however long ago, nor what was deleted from the disk', async () => {
    await newStore()
    const project = await t.newProject()
    const sent = (content: string, more: object) => log(content, { customerKey: content, sessionId: content, ...more })
    await t.upload(project, [
      sent('user', { userId: 'ann@example.com', customerKey: 'shared' }),
      sent('before sign-in', { customerKey: 'shared' }),
      sent('another user', { userId: 'bob', customerKey: 'shared' }),
      sent('with another user', { customerKey: 'shared', sessionId: 'another user' }),
      sent('session', {}),
      sent('visitor', {}),
      sent('page', { completeUrl: 'https://shop.example.com/secret' }),
    ])
    const snapshot = { key: 'k', time: t.clock.now(), content: Buffer.from('x') }
    await t.store.files('snapshot', project).put({ ...snapshot, meta: { page: '/', session: 'session' } })
    const map = await t.api(`/projects/${project}/sourcemaps?file=a.js`, MAP)
    await t.api(`/projects/${project}/debug`, { user: 'ann@example.com' })
    const payload = { subject: 'a', reportedName: 'b', content: 'c', anonymous: true }
    await t.app.inject({ method: 'POST', url: MISCONDUCT_PATHS.save, payload })
    const backup = await backUp()

    const page = { page: '/secret', from: t.clock.now() - DAY, to: t.clock.now() }
    for (const body of [{ user: 'ann@example.com' }, { session: 'session' }, { visitor: 'visitor' }, page])
      await t.api(`/projects/${project}/erasures`, body)
    const complaint = `/complaints/${(await t.api('/complaints')).complaints[0].id}`
    await t.api(complaint, { status: 'dismissed' }, 'PATCH')
    await remove(complaint)
    await remove(`/projects/${project}/sourcemaps/${map.id}`)
    await t.clock.jump(20 * DAY)
    await t.store.deleteWhere('records', 'true')

    // The entry about the debug session had the mail address, which the erasure replaced.
    const rest = [
      '1 audit changed',
      '1 complaint removed',
      '1 debug in-use',
      '1 snapshot erased',
      '1 sourcemap removed',
    ]
    expect(await restore(backup)).toEqual([...rest, '5 record erased'])
    expect(await contents(project)).toEqual(['another user', 'with another user'])
    expect(await t.store.rows('SELECT key FROM files')).toEqual([])
    expect((await t.api('/complaints')).complaints).toEqual([])

    // As in a store whose erasures an earlier release has forgotten.
    await t.store.deleteWhere('documents', "kind = 'old-tombstone'")
    expect(await restore(backup)).toEqual([...rest, '4 record erased'])
  })
})

describe('into another store', () => {
  async function source() {
    await newStore()
    await t.api('/projects/monitor1', { origins: ['https://a.example'] }, 'PATCH')
    await remove('/projects/monitor0')
    const project = await t.newProject()
    await t.upload(project, [log('kept')])
    await t.api(`/projects/${project}/debug`, { user: 'ann' })
    return { project, token: await t.api('/tokens', { name: 'CI' }), key: signingKey() }
  }

  test.each([Infinity, 2])(
    'a new one gets everything, in pieces of %d rows, and nothing the second time',
    async (size) => {
      const { project, key } = await source()
      const [backup, original] = [await backUp(size), await documents()]
      await newStore(NEW)
      await t.upload('monitor2', [log('the dashboard itself')])
      expect(await signIn('admin', NEW)).toBe(200)

      expect(await restore(backup)).toEqual([])
      const restored = await documents()
      expect(restored).toEqual(expect.arrayContaining(original))
      expect([signingKey(), await contents(project)]).toEqual([key, ['kept']])
      expect(await restore(backup)).toEqual([])
      expect([await documents(), await contents(project)]).toEqual([restored, ['kept']])
      expect([await signIn('admin', OLD), await signIn('admin', NEW)]).toEqual([200, 401])
    },
  )

  test('one in use keeps its key, its admin and its projects, and takes the rest', async () => {
    const { project, token } = await source()
    await t.api('/accounts/admin', { password: `${OLD}!` }, 'PATCH')
    await t.api(`/projects/${project}`, { name: 'Theirs' }, 'PATCH')
    const backup = await backUp()
    await newStore(NEW)
    await t.newProject({ id: project, name: 'Ours' })
    const key = signingKey()
    // Even if theirs were changed later.
    const delay = (line: string) => JSON.stringify(JSON.parse(line).with(3, JSON.parse(line)[3] + DAY * 1000))
    backup[0]!.lines = backup[0]!.lines.map(delay)

    expect(await restore(backup)).toEqual([
      '1 account changed admin',
      '1 debug in-use',
      '1 project changed',
      '1 project changed',
      '1 signing-key in-use',
    ])
    expect([signingKey(), await signIn('admin', NEW), await bearing(token.token)]).toEqual([key, 200, 200])
    expect((await t.api('/projects')).projects).toMatchObject([
      { id: 'monitor0' },
      { origins: ['https://a.example'] },
      { id: 'monitor2' },
      { name: 'Ours' },
    ])
  })

  test('a standby follows a later backup, and not an earlier one', async () => {
    const { project, token } = await source()
    const monday = await backUp()
    await remove(`/tokens/${token.id}`)
    await t.api('/accounts/admin', { password: NEW }, 'PATCH')
    await t.api(`/projects/${project}`, { name: 'Renamed' }, 'PATCH')
    const tuesday = await backUp()
    await newStore()
    await restore(monday)
    expect(await restore(tuesday)).toEqual([])
    expect(await restore(monday)).toEqual(['1 account changed admin', '1 project changed', '1 token removed CI'])
    expect([await bearing(token.token), await signIn('admin', NEW)]).toEqual([401, 200])

    // One that an earlier release filled cannot tell the age of what it has, but still learns of a revocation.
    await newStore()
    const [{ columns, lines }] = restamped(monday) as [BackupPiece]
    await t.store.insertLines('documents', columns, lines)
    expect(await bearing(token.token)).toBe(200)
    await restore(tuesday)
    expect(await bearing(token.token)).toBe(401)
  })
})

test('a program that asks for no report gets the empty reply, and a bad line is named', async () => {
  await newStore()
  const token = await t.api('/tokens', { name: 'CI' })
  const [{ table, columns, migrations, lines }] = (await backUp()) as [BackupPiece]
  await remove(`/tokens/${token.id}`)
  const reply = await t.request('POST', '/restore', { table, columns, migrations, lines })
  expect([reply.statusCode, reply.headers['watchpost-skipped']]).toEqual([204, '1'])
  const bad = await t.request('POST', '/restore', { table, columns, migrations, lines: [lines[0], '[1]'] })
  expect([bad.statusCode, bad.json().error.message]).toEqual([400, expect.stringContaining('Line 2')])
})
