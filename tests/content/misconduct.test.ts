import { randomUUID } from 'node:crypto'
import { request } from 'node:http'
import { afterAll, beforeAll, describe, expect, test } from 'vitest'
import { StoreError } from '../../server/platform/storage/driver.js'
import { startApp, type TestApp } from '../support/app.js'

const MINUTE = 60_000
const DAY = 1440 * MINUTE
const REPORT = { subject: '虚报运费', reportedName: '某调度员', content: '同一趟运费报销了两次。' }

let server: TestApp
/** A second collector on the same store, with rate limits on. */
let other: TestApp
let storeIsDown = false

beforeAll(async () => {
  server = await startApp({ settings: { site: true } })
  const documents = (kind: string, project?: string) => {
    const real = server.store.documents(kind, project)
    const update: typeof real.update = (...args) =>
      storeIsDown ? Promise.reject(new StoreError('The disk is full')) : real.update(...args)
    return { ...real, update }
  }
  other = await startApp({ settings: { site: true, rateLimit: 1 }, store: { ...server.store, documents } as any })
})
afterAll(async () => {
  await other.stop()
  await server.stop()
})

const post = async (url: string, payload: any, { app } = server) =>
  (await app.inject({ method: 'POST', url, payload, headers: { lang: 'en' } })).json()
const save = (fields = {}, through = server) =>
  post('/api/compliance/complaint/save/notoken', { ...REPORT, ...fields }, through)
const lookUp = (queryCode: string, through = server) =>
  post('/api/compliance/complaint/query/notoken', { queryCode }, through)

function upload(name: string, content: string | Buffer = 'evidence') {
  const form = new FormData()
  form.set('file', new Blob([content]), name)
  return post('/api/file/v4/upload', form)
}

const listed = async (search: string) => (await server.api(`/complaints?search=${search}`)).complaints

async function file(fields = {}) {
  const subject = randomUUID()
  const { queryCode } = (await save({ subject, ...fields })).data
  const [{ id }] = await listed(subject)
  return { queryCode, path: `/complaints/${id}`, complaint: await server.api(`/complaints/${id}`) }
}

describe('submitting', () => {
  test('the form gets its plants and department types', async () => {
    const get = async (name: string) => (await server.app.inject(`/api/compliance/complaint/company/${name}`)).json()
    expect((await get('dept')).data).toContainEqual({ region: '青穗区域', subsidiaries: expect.any(Array) })
    expect((await get('deptTypes')).data).toContain('采购')
  })

  test('a named report is stored as typed, with a tidy phone number', async () => {
    const content = `'; DROP TABLE documents; --\n<b>{x:String}</b> \\ 🐷 \0`
    const { complaint, queryCode } = await file({ content, reporterName: '甲', reporterPhone: '＋86 138-0013-8000' })
    expect(complaint).toMatchObject({ content, anonymous: false, reporterPhone: '13800138000', status: 'received' })
    expect(queryCode).toMatch(/^([0-9A-Z]{4}-){4}[0-9A-Z]{4}$/)
  })

  test('an anonymous one keeps neither details that came along nor the minute', async () => {
    await server.clock.advance(7 * MINUTE)
    const { complaint } = await file({ anonymous: true, reporterName: '乙', reporterPhone: 'not a number' })
    expect(complaint).toMatchObject({ anonymous: true, reporterName: '', reporterPhone: '' })
    expect(complaint.receivedAt).toBe(Date.parse('2026-03-10T12:00:00Z'))
  })

  test.each([
    [{ subject: ' \u3000' }, 400, '“Subject” is required'],
    [{ reportedName: null }, 400, 'person reported'],
    [{ content: 'x'.repeat(5001) }, 400, '5000 characters'],
    [{ content: 'x'.repeat(70_000) }, 413, 'too large'],
    [{ reporterPhone: '12345' }, 400, '11 digits'],
    [{ reporterEmail: 'a@b' }, 400, 'name@example.com'],
    [{ contents: 'misspelt' }, 400, 'contents'],
    [{ attachments: Array.from({ length: 6 }, () => randomUUID()) }, 400, '5 attachments'],
    [{ attachments: [randomUUID()] }, 410, 'expired'],
  ])('bad report %# is refused with its cause', async (fields, code, cause) => {
    expect(await save(fields)).toEqual({ code, msg: expect.stringContaining(cause), data: null })
  })

  test('repeats through any collector are stored once, and undo no reply', async () => {
    const report = { subject: randomUUID(), submissionKey: randomUUID() }
    const replies = await Promise.all([save(report), save(report), save(report, other)])
    const [{ id }, ...more] = await listed(report.subject)
    await server.api(`/complaints/${id}`, { status: 'investigating' }, 'PATCH')
    replies.push(await save(report, other))
    expect(new Set(replies.map(({ data }) => data.queryCode)).size).toBe(1)
    expect(more).toEqual([])
    expect(await listed(report.subject)).toMatchObject([{ status: 'investigating' }])
  })

  test('two people who write the same, or one who adds more, lose nothing', async () => {
    const report = { subject: randomUUID(), submissionKey: randomUUID() }
    await save(report)
    await save({ ...report, submissionKey: randomUUID() })
    await save({ ...report, content: 'And another thing.' })
    expect(await listed(report.subject)).toHaveLength(3)
  })

  test('no code is given unless the report is stored, and the log holds none of it', async () => {
    storeIsDown = true
    const reply = await save({}, other).finally(() => (storeIsDown = false))
    expect(reply).toMatchObject({ code: 503, data: null })
    expect(other.logged.at(-1)).toContain('The disk is full')
    expect(other.logged.join()).not.toContain(REPORT.subject)
  })
})

describe('the query code', () => {
  test('shows status and reply and nothing else, however it is typed, and is not stored', async () => {
    const { queryCode, path } = await file()
    await server.api(path, { status: 'resolved', reply: ' 已查实。 ' }, 'PATCH')
    const wide = queryCode.replace(/./g, (mark: string) => String.fromCharCode(mark.charCodeAt(0) + 0xfee0))
    const careless = ` ${queryCode.toLowerCase().replaceAll('-', ' ').replaceAll('0', 'o').replaceAll('1', 'l')}\n`
    for (const typed of [queryCode, wide, careless]) {
      const times = { receivedAt: expect.any(Number), updatedAt: server.clock.now() }
      expect((await lookUp(typed)).data).toEqual({ status: 'resolved', reply: '已查实。', ...times })
    }
    const stored = JSON.stringify(await server.store.rows('SELECT * FROM documents'))
    expect(stored.replaceAll('-', '')).not.toContain(queryCode.replaceAll('-', ''))
  })

  test('one address may guess 30 times', async () => {
    const codes = []
    for (let guess = 0; guess < 31; guess++) codes.push((await lookUp(`GUESS${guess}`, other)).code)
    expect(codes).toEqual([...Array(30).fill(404), 429])
    expect((await save({}, other)).code).toBe(200)
  })
})

describe('attachments', () => {
  test('10 MB comes back byte for byte, and only as a download', async () => {
    const bytes = Buffer.alloc(10 * 2 ** 20, Buffer.from([0, 255, 60, 10, 13]))
    const { id } = (await upload('../收据 (1)\u202e.PDF', bytes)).data
    const reply = await server.request('GET', `${(await file({ attachments: [id] })).path}/attachments/${id}`)
    expect(reply.rawPayload.equals(bytes)).toBe(true)
    expect(reply.headers).toMatchObject({
      'content-type': 'application/octet-stream',
      'content-disposition': `attachment; filename="__ _1_.PDF"; filename*=UTF-8''%E6%94%B6%E6%8D%AE%20%281%29.PDF`,
      'x-content-type-options': 'nosniff',
      'cache-control': 'no-store',
    })
    expect((await server.request('GET', `${(await file()).path}/attachments/${id}`)).statusCode).toBe(404)
  })

  test('a wrong type, size or form is refused with its cause', async () => {
    const refusal = (code: number, cause: string) => ({ code, msg: expect.stringContaining(cause) })
    expect(await upload('page.html')).toMatchObject(refusal(400, 'accepted type'))
    expect(await upload('none.txt', '')).toMatchObject(refusal(400, 'is empty'))
    expect(await upload('big.zip', Buffer.alloc(10 * 2 ** 20 + 1))).toMatchObject(refusal(413, '10 MB'))
    expect(await post('/api/file/v4/upload', { file: 'x' })).toMatchObject(refusal(400, 'multipart'))
  })

  test('an upload can be claimed for a day; after that it is deleted, as are those of a deleted report', async () => {
    const [kept, orphan, spam] = (await Promise.all(['a.txt', 'b.txt', 'c.txt'].map((name) => upload(name)))).map(
      ({ data }) => data.id,
    )
    const stored = async () => (await server.store.files('complaint-attachment').list()).map(({ key }) => key)
    await server.clock.jump(DAY - 1)
    await file({ attachments: [kept] })
    const { path, queryCode } = await file({ attachments: [spam] })
    expect(await stored()).toContain(orphan)
    await server.clock.jump(1)
    expect((await save({ attachments: [orphan] })).code).toBe(410)

    expect((await server.request('DELETE', path)).statusCode).toBe(409)
    await server.api(path, { status: 'dismissed' }, 'PATCH')
    await server.api(path, undefined, 'DELETE')
    expect((await lookUp(queryCode)).code).toBe(404)
    await server.clock.jump(30 * MINUTE)
    expect((await stored()).filter((id) => [kept, orphan, spam].includes(id))).toEqual([kept])
  })
})

describe('the inbox', () => {
  test('opens to the compliance role alone', async () => {
    const { id } = (await upload('a.txt')).data
    const { path } = await file({ attachments: [id] })
    const calls = [
      ['GET', '/complaints'],
      ['GET', path],
      ['GET', `${path}/attachments/${id}`],
      ['PATCH', path],
      ['DELETE', path],
    ] as const
    const statuses = async (role?: string) => {
      const headers = role ? await server.signIn(role) : {}
      const ask = calls.map(([method, url]) =>
        server.app.inject({ method, url: `/api/v1${url}`, headers, payload: {} }),
      )
      return (await Promise.all(ask)).map((reply) => reply.statusCode)
    }
    expect(await statuses()).toEqual(Array(5).fill(401))
    expect(await statuses('viewer')).toEqual(Array(5).fill(403))
    expect(await statuses('admin')).toEqual(Array(5).fill(403))
    expect(await statuses('compliance')).toEqual([200, 200, 200, 200, 409])
  })

  test('filters, counts and pages, and keeps who changed what', async () => {
    const farmArea = 'Farm 77'
    const first = await file({ farmArea })
    await server.clock.advance(1)
    const second = await file({ farmArea })
    for (const change of [{ reply: 'Looking.' }, { status: 'resolved' }, { status: 'resolved' }]) {
      await server.api(first.path, change, 'PATCH')
    }
    const list = (query: string) => server.api(`/complaints?search=${encodeURIComponent('ｆａｒｍ 77')}&${query}`)
    expect(await list('limit=1')).toMatchObject({ total: 2, complaints: [{ id: second.complaint.id }] })
    expect(await list('offset=1')).toMatchObject({ complaints: [{ id: first.complaint.id }] })
    expect(await list('status=resolved')).toMatchObject({ total: 1, counts: { received: 1, resolved: 1 } })
    expect((await server.api(first.path)).history).toMatchObject([
      { actor: 'token:server', status: 'received', reply: 'Looking.' },
      { actor: 'token:server', status: 'resolved', reply: 'Looking.' },
    ])
  })
})

test('eight full attachments arrive at once, and senders that leave free their room', async () => {
  const url = `${await server.app.listen({ port: 0, host: '127.0.0.1' })}/api/file/v4/upload`
  const headers = { 'content-type': 'multipart/form-data; boundary=b', 'content-length': 11_000_000 }
  const fileStart = '--b\r\nContent-Disposition: form-data; name="file"; filename="a.txt"\r\n\r\nsome'
  const small = async () => (await upload('note.txt')).code
  let arrived = 0
  server.app.server.on('request', () => arrived++)
  // They leave before the file begins, and then in the middle of it.
  for (const start of ['--', fileStart]) {
    const senders = Array.from({ length: 8 }, () => request(url, { method: 'POST', headers }).on('error', () => {}))
    arrived = 0
    for (const sender of senders) sender.write(start)
    await expect.poll(() => arrived, { timeout: 20_000 }).toBe(8)
    await expect.poll(small, { timeout: 20_000 }).toBe(503)
    for (const sender of senders) sender.destroy()
    await expect.poll(small, { timeout: 20_000 }).toBe(200)
  }
})
