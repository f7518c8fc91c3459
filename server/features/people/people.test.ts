import { afterAll, beforeAll, describe, expect, test } from 'vitest'
import { startApp, type TestApp } from '../../../tests/support/app.js'

let app: TestApp
let NOW: number
beforeAll(async () => {
  app = await startApp()
  NOW = app.clock.now()
})
afterAll(() => app.stop())

const DAY = 86_400_000
const log = (content: string, more: object = {}) => ({ type: 'CONSOLE_LOG', content, ...more })
const get = (project: string, path: string, query: object) =>
  app.api(`/projects/${project}/${path}?${new URLSearchParams(query as any)}`)
const contents = (records: any[]) => records.map(({ content, type }) => content ?? type)

describe('search', () => {
  let project: string
  const find = async (q: string, more = {}) => (await get(project, 'people', { q, ...more })).people

  beforeAll(async () => {
    project = await app.newProject()
    const crowd = (userId: string, count: number) =>
      Array.from({ length: count }, (_, n) => log('x', { userId, customerKey: `${userId}-key-${n}` }))
    await app.upload(project, [
      log('a', { userId: '123', nickname: 'Ann Lee', customerKey: 'abcdef123456', happenTime: NOW - 3 * DAY }),
      log('b', { userId: '123', nickname: 'Ann Lee', customerKey: 'phone', happenTime: NOW - 7_200_000 }),
      log('c', { userId: '1234', nickname: '张三丰', customerKey: 'other' }),
      ...crowd('undefined', 2),
      ...crowd('fifty', 50),
      ...crowd('site-guest', 51),
    ])
  })

  test.each(['123', ' １２３ ', 'ann lee', 'ABCDEF123456'])('"%s" names the user in full', async (q) => {
    expect((await find(q))[0]).toMatchObject({ key: { user: '123' }, nickname: 'Ann Lee', exact: true })
  })

  test('parts of ids and nicknames match too, and signs are only text', async () => {
    expect((await find('123')).map(({ key, exact }: any) => [key.user, exact])).toEqual([
      ['123', true],
      ['1234', false],
    ])
    expect(await find('三丰')).toMatchObject([{ key: { user: '1234' } }])
    expect(await find("%' OR 1 --")).toEqual([])
  })

  test('a time of day means the latest day on which they were active around it', async () => {
    expect((await find('123', { timeOfDay: NOW - 60_000 }))[0].at).toBe(NOW - 3 * DAY - 60_000)
    expect((await find('123', { timeOfDay: NOW - 20_000_000 }))[0].at).toBe(NOW - 20_000_000)
  })

  test('a list gives the most recently seen, each with their whole history in the range', async () => {
    const busy = await app.newProject()
    const seen = (n: number) => NOW - n * 1_000_000
    await app.upload(busy, [
      ...Array.from({ length: 150 }, (_, n) => log('x', { customerKey: `key-${n}`, happenTime: seen(n + 1) })),
      log('x', { userId: 'u', customerKey: 'new-phone', happenTime: seen(0) }),
      log('x', { userId: 'u', customerKey: 'old-phone', happenTime: seen(400) }),
      log('x', { userId: 'earlier-owner', customerKey: 'new-phone', happenTime: seen(300) }),
    ])
    const { people } = await get(busy, 'people', { from: 0 })
    const others = Array.from({ length: 49 }, (_, n) => ({ visitor: `key-${n}` }))
    expect(people.map(({ key }: any) => key)).toEqual([{ user: 'u' }, ...others])
    expect(people[0]).toMatchObject({ firstSeen: seen(400), lastSeen: seen(0) })
  })

  test('people are never merged on a placeholder, known or not', async () => {
    expect(await find('fifty')).toMatchObject([{ key: { user: 'fifty' } }])
    for (const user of ['undefined', 'site-guest']) {
      expect((await find(user)).every(({ key }: any) => key.visitor.startsWith(user))).toBe(true)
      expect((await get(project, 'timeline', { user, visitor: `${user}-key-1` })).records).toHaveLength(1)
      expect((await app.request('POST', `/projects/${project}/debug`, { user })).json().error.code).toBe('placeholder')
    }
  })
})

describe('the timeline', () => {
  test("joins both clients, all of a user's browsers and their time before signing in, but no other user", async () => {
    const project = await app.newProject()
    const at = (seconds: number) => ({ happenTime: NOW - 100_000 + seconds * 1000 })
    await app.upload(project, [
      { type: 'CUSTOMER_PV', ...at(0) },
      { type: 'EVENT', pointId: 271, ...at(1) },
      { type: 'ELE_BEHAVIOR', tagName: 'a', userId: '123', ...at(2) },
      { type: 'EVENT', pointId: '$click', userId: '123', ...at(2) },
      { type: 'EVENT', pointId: '$heartbeat', userId: '123', ...at(3) },
      { type: 'EVENT', pointId: 'paid', userId: '123', ...at(4) },
      { type: 'JS_ERROR', errorMessage: 'boom', userId: '123', customerKey: 'phone', sessionId: 's2', ...at(5) },
      log('a flatmate', { userId: '456', ...at(6) }),
    ])
    const shown = async (show: string) =>
      (await get(project, 'timeline', { user: '123', show })).records.map(({ type, pointId }: any) => pointId ?? type)
    expect(await shown('steps')).toEqual(['CUSTOMER_PV', 'ELE_BEHAVIOR', 'paid', 'JS_ERROR'])
    expect(await shown('failures')).toEqual(['JS_ERROR'])
    expect(await shown('all')).toHaveLength(7)
    expect((await get(project, 'timeline', { user: '123' })).person).toMatchObject({ sessions: 2, failures: 1 })
    expect(await get(project, 'timeline', { user: 'nobody' })).toMatchObject({ person: null, records: [] })
  })

  test('within one millisecond, a click comes after the load and before what it caused', async () => {
    const project = await app.newProject()
    const steps = [
      { id: 'd', type: 'CUSTOMER_PV', loadType: 'load' },
      { id: 'c', type: 'ELE_BEHAVIOR' },
      { id: 'b', type: 'CUSTOMER_PV', loadType: 'route' },
      { id: 'a', type: 'HTTP_LOG', httpUrl: '/pay' },
    ]
    await app.upload(project, steps, { customerKey: 'quick' })
    for (const at of [NOW - DAY, NOW + DAY]) {
      const { records } = await get(project, 'timeline', { visitor: 'quick', at })
      expect(records.map(({ id }: any) => id)).toEqual(['d', 'c', 'b', 'a'])
    }
  })

  test('gives 150 records on each side of its moment', async () => {
    const project = await app.newProject()
    await app.upload(
      project,
      Array.from({ length: 301 }, (_, n) => log(`${n}`, { happenTime: NOW - 1000 + n })),
    )
    const { records, ...rest } = await get(project, 'timeline', { visitor: 'v1', at: NOW - 850 })
    expect([records[0].content, records.at(-1).content]).toEqual(['0', '299'])
    expect(rest).toMatchObject({ hasEarlier: false, hasLater: true })
  })
})

describe('erasure', () => {
  const CHECKOUT = 'https://shop.example.com/orders/17?step=2'
  const erase = (project: string, body: object) => app.api(`/projects/${project}/erasures`, body)

  /** Each content says who and where; every view also has a picture and a replay. */
  async function fill(project: string) {
    const views = [
      ['ann signed out', { customerKey: 'laptop', sessionId: 's1', happenTime: NOW - 9000 }],
      ['ann orders', { customerKey: 'laptop', sessionId: 's1', userId: 'ann', completeUrl: CHECKOUT }],
      ['ann phone', { customerKey: 'phone', sessionId: 's2', userId: 'ann' }],
      [
        'bob orders',
        { customerKey: 'laptop', sessionId: 's3', userId: 'bob', completeUrl: CHECKOUT, happenTime: NOW - 9000 },
      ],
    ] as const
    const records = views.flatMap(([name, who]) =>
      [
        log(name),
        { type: 'SCREEN_SHOT', description: name, screenInfo: 'AAAA' },
        { type: 'VIDEOS_EVENT', videoId: name, logContent: 'AAAA' },
      ].map((record) => ({ id: `${name} ${record.type}`, happenTime: NOW - 1000, ...record, ...who })),
    )
    await app.upload(project, records, { resent: true })
  }

  const left = async (project: string) => {
    const rows = await app.store.rows<any>('SELECT id FROM records WHERE project = {project:String}', { project })
    const names = rows.map(({ id }) => id.replace(/ [A-Z_]+$/, ''))
    expect(names).toHaveLength(3 * new Set(names).size)
    return [...new Set(names)].sort()
  }

  test.each([
    [{ session: 's1' }, ['ann phone', 'bob orders']],
    [{ user: ' ａnn ' }, ['bob orders']],
    [{ visitor: 'laptop' }, ['ann phone']],
    [{ page: '/orders/99', from: -2000, to: 0 }, ['ann phone', 'ann signed out', 'bob orders']],
  ])(
    '%j takes records, pictures and replays, and a resent queue does not bring them back',
    async (given: any, kept) => {
      const target = given.page ? { ...given, from: NOW + given.from, to: NOW + given.to } : given
      const project = await app.newProject()
      await fill(project)
      const gone = 4 - kept.length
      const counts = { records: 2 * gone, replays: gone, screenshots: gone }
      expect(await erase(project, { ...target, dryRun: true })).toEqual(counts)
      expect(await left(project)).toHaveLength(4)

      expect(await erase(project, target)).toEqual(counts)
      expect(await left(project)).toEqual(kept)
      await fill(project)
      expect(await left(project)).toEqual(kept)
      const entries = (await app.api('/audit')).entries.filter((entry: any) => entry.project === project)
      expect(entries.map(({ action }: any) => action)).toEqual([`erase.${Object.keys(given)[0]}`, 'project.create'])
    },
  )

  test('takes records that were still on their way to the store', async () => {
    const project = await app.newProject()
    const busy = await startApp({ store: app.store, clock: app.clock, settings: { commitSpacingMs: 250 } })
    await busy.upload(project, [log('stored')])
    const waiting = busy.upload(project, [log('waiting')])
    await expect.poll(() => busy.app.services.ingest.state().waitingRecords, { timeout: 30_000 }).toBe(1)
    expect(await busy.api(`/projects/${project}/erasures`, { session: 's1' })).toMatchObject({ records: 2 })
    await waiting
    expect(await busy.records(project)).toEqual([])
    await busy.stop()
  })

  test('leaves other projects alone, and records what the person does afterwards', async () => {
    const [project, other] = [await app.newProject(), await app.newProject()]
    await fill(project)
    await erase(project, { user: 'ann' })
    await fill(other)
    expect(await left(other)).toHaveLength(4)
    await app.clock.advance(5000)
    await app.upload(project, [log('back again', { userId: 'ann', customerKey: 'phone' })])
    expect(contents((await get(project, 'timeline', { user: 'ann' })).records)).toEqual(['back again'])
  })

  test.each([
    [{}, 'exactly one'],
    [{ user: 'ann', session: 's1' }, 'exactly one'],
    [{ session: ' ' }, 'exactly one'],
    [{ page: '/' }, '"from" before "to"'],
    [{ user: 'ann', from: 1, to: 2 }, 'nothing else takes them'],
    [{ user: 'ann', dryrun: true }, 'dryrun'],
    [{ user: 'null' }, 'shared by many'],
  ])('refuses %j', async (body, cause) => {
    const reply = await app.request('POST', '/projects/monitor0/erasures', body)
    expect([reply.statusCode, reply.json().error.message]).toEqual([400, expect.stringContaining(cause)])
  })

  test('is for admins', async () => {
    const request = { method: 'POST', url: '/api/v1/projects/monitor0/erasures', payload: { user: 'ann' } } as const
    expect((await app.app.inject({ ...request, headers: await app.signIn('viewer') })).statusCode).toBe(403)
  })
})

test('two users of one browser each have their own failures, replay and timeline', async () => {
  const project = await app.newProject()
  for (const [index, userId] of ['u1', 'u2'].entries()) {
    const chunk = { type: 'VIDEOS_EVENT', videoId: `of-${userId}`, seq: 0, hasSnapshot: true, logContent: 'W10=' }
    const own = { userId, sessionId: `s-${userId}`, happenTime: NOW - 10_000 + 1000 * index }
    const records = [chunk, { type: 'JS_ERROR', errorMessage: `by ${userId}` }, { type: 'CUSTOMER_PV', userId: '' }]
    await app.upload(
      project,
      records.map((record) => ({ ...own, ...record })),
    )
  }
  const { records } = await get(project, 'timeline', { user: 'u2', show: 'all' })
  expect(records.map(({ sessionId }: any) => sessionId)).toEqual(['s-u2', 's-u2'])
  expect((await get(project, 'replays', { user: 'u2' })).replays).toMatchObject([{ id: 'of-u2', failures: 1 }])
  await app.api(`/projects/${project}/erasures`, { user: 'u2' })
  expect((await app.records(project)).map(({ sessionId }) => sessionId)).toEqual(['s-u1', 's-u1'])
})
