import { readFileSync } from 'node:fs'
import { afterAll, beforeAll, describe, expect, test } from 'vitest'
import { startApp, type TestApp } from '../support/app.js'
import { fakeClock } from '../support/clock.js'
import { CHROME } from '../support/wire.js'

const PROJECT = 'webfunny_20260101_120000'
const WEBFUNNY = {
  eventProjectId: 'event_20260101_120000',
  points: { browsing: 11, click: 12, mouseStop: 13, heatBeat: 14 },
}
const NOW = Date.parse('2026-12-25T03:30:00Z')

let t: TestApp
beforeAll(async () => void (t = await startApp({ clock: fakeClock(NOW) })))
afterAll(() => t.stop())

const load = (build: string): any[] =>
  JSON.parse(readFileSync(new URL(`fixtures/traffic-${build}.json`, import.meta.url), 'utf8'))
const replay = ({ path, headers, body }: any) => t.app.inject({ method: 'POST', url: path, headers, payload: body })
const post = (path: string, body: unknown) =>
  replay({ path, headers: { 'user-agent': CHROME }, body: JSON.stringify(body) })
const wrap = (text: string, layers = 1): string => (layers ? wrap(btoa(encodeURIComponent(text)), layers - 1) : text)
const pick = (from: any, names: string) =>
  Object.fromEntries(
    names.split(' ').flatMap((name) => ((from[name] ?? 'undefined') === 'undefined' ? [] : [[name, from[name]]])),
  )
const numbers = (fields: object) =>
  Object.fromEntries(Object.entries(fields).map(([name, value]) => [name, Number(value)]))
const marked = (body: string) => ({ 无内容: '[no content]', 内容太长: '[too long]' })[body] ?? body

/** The records that a captured one should become, as far as the two models share fields. */
function expectedOf(e: any): object[] {
  if ('pointId' in e) {
    const fields = pick(
      e,
      'project_name page_name feature_name count weXPath weTitle wePageX wePagePath replacePointIdKey',
    )
    if (e.type === 'heatBeat') fields.stayTime = e.stayTime * 1000
    if (e.type === 'click' || e.type === 'mouseStop')
      Object.assign(fields, { xPath: e.weXPath, ...pick(e, 'stayTime') })
    const who = { customerKey: e.weCustomerKey, userId: e.weUserId, nickname: e.weNickname, userLabel: e.weUserLabel }
    const completeUrl = e.weAccessAddress ?? e.weFullPath ?? e.wePath
    return [
      {
        type: 'EVENT',
        pointId: e.pointId,
        fields,
        completeUrl,
        ...who,
        ...(e.weHappenTime && { happenTime: e.weHappenTime }),
      },
    ]
  }
  const same = (names: string) =>
    pick(e, `type happenTime customerKey userId nickname completeUrl projectVersion env pageKey ${names}`)
  switch (e.type) {
    case 'CUSTOMER_PV':
      return [{ ...same('loadType deviceSize referrer'), newStatus: e.newStatus === 'n_uv' ? 'new' : 'returning' }]
    case 'PAGE_LOAD':
      return [
        {
          ...same('effectiveType'),
          ...numbers(pick(e, 'firstByte domReady pageCompleteLoaded dns tcp response conTrans')),
        },
      ]
    case 'HTTP_LOG': {
      const bodies = { requestText: marked(e.requestText), responseText: marked(e.responseText) }
      return e.statusResult === 'request'
        ? []
        : [{ ...same('method httpUrl statusText'), ...bodies, ...numbers(pick(e, 'status loadTime')) }]
    }
    case 'RESOURCE_LOAD':
      return e.sourceUrl ? [{ ...same('sourceUrl elementType'), status: Number(e.status) }] : []
    case 'RESOURCE_PERF':
      return [{ ...same(''), type: 'EVENT', pointId: 'RESOURCE_PERF', fields: pick(e, 'sourceUrl duration startTime') }]
    case 'SCREEN_SHOT':
      return [same('description screenInfo'), { ...same(''), type: 'WHITE_SCREEN', level: 'likely' }]
    case 'CONSOLE_LOG':
    case 'CONSOLE_WARN':
      return [{ ...same('content'), type: 'CONSOLE_LOG', level: e.type.slice(8).toLowerCase() }]
    case 'VIDEOS_EVENT':
      return []
    default:
      return [same('infoType errorMessage errorStack className placeholder inputValue tagName innerText leaveType')]
  }
}

describe.each(['2026', '2025-09', '2025-06'])('the clients of %s', (build) => {
  const requests = load(build)
  const uploads = requests.filter(({ path }) => /upLogs|upEvents/.test(path))
  const captured = uploads.flatMap((request) => request.expect)
  beforeAll(() => t.newProject({ id: PROJECT, webfunny: WEBFUNNY }))
  afterAll(() => t.api(`/projects/${PROJECT}`, undefined, 'DELETE'))

  test('are greeted in their own terms', async () => {
    const [agent, tracker] = (await Promise.all(requests.slice(0, 2).map(replay))).map((reply) => reply.json().data)
    expect(agent).toMatchObject({ connect: 'off', signature: expect.stringMatching(/^\w{32}$/) })
    expect(JSON.parse(agent.c)).toMatchObject({
      s: true,
      wc: 40,
      sc: { r: 100, c: 3 },
      je: { ia: [''] },
      hl: { rl: 1000 },
      rl: { ia: [''] },
    })
    expect(tracker).toMatchObject({ signature: agent.signature, marquee: [], sessionTime: 20 })
  })

  test('give each record once, with its values', async () => {
    for (const request of [...uploads, ...uploads]) {
      expect((await replay(request)).json()).toMatchObject({ code: 200, data: { refused: 0 } })
    }
    const stored = await t.records(PROJECT)
    const expected = captured.flatMap(expectedOf)
    for (const record of expected)
      expect(stored).toContainEqual(
        expect.objectContaining({
          ...record,
          ...('fields' in record && { fields: expect.objectContaining(record.fields) }),
        }),
      )
    expect(stored).toHaveLength(expected.length)
  })

  test('fill the screens', async () => {
    const agent = (await t.records(PROJECT)).filter(({ type }) => type !== 'EVENT')
    const views = agent.filter(({ type }) => type === 'CUSTOMER_PV')
    expect(new Set(agent.map(({ sessionId }) => sessionId)).size).toBe(1)
    const [shot] = agent.filter(({ type }) => type === 'SCREEN_SHOT')
    expect(shot.pageKey).toBe(views[0].pageKey)
    expect((await t.report(PROJECT, 'overviewTotals', { bots: true })).current).toMatchObject({
      views: views.length,
      visitors: 1,
    })
    const { issues } = await t.api(`/projects/${PROJECT}/issues?bots=true`)
    expect(issues.map(({ title }: any) => title)).toContainEqual(expect.stringMatching(/^TypeError: 库存不足/))

    const { replays } = await t.api(`/projects/${PROJECT}/replays`)
    const { events } = await t.api(`/projects/${PROJECT}/replays/${replays[0].id}/events`)
    const chunks = captured.filter(({ type }) => type === 'VIDEOS_EVENT')
    // The first event names the page, and takes the time of the snapshot after it.
    const [, ...times] = chunks.map(({ happenTime }) => happenTime)
    expect(events.map(({ timestamp }: any) => timestamp)).toEqual([times[0], ...times])
  })

  test('report storage only while an admin debugs that user', async () => {
    const report = requests.find(({ path }) => path.endsWith('upDLog'))
    const user = JSON.parse(report.body).userId
    expect((await replay(report)).json().data).toEqual({ connect: 'off' })
    await t.api(`/projects/${PROJECT}/debug`, { user })
    await t.clock.jump(5000)
    expect((await replay(report)).json().data).toMatchObject({ connect: 'on' })
    const { devices } = await t.api(`/projects/${PROJECT}/debug?user=${user}`)
    expect(devices[0].local.map(([name]: string[]) => name)).toContain('WF_CONFIG')
    await t.api(`/projects/${PROJECT}/debug?user=${user}`, undefined, 'DELETE')
    await t.clock.jump(5000)
  })

  test('get no heat-map data and create no points', async () => {
    for (const request of requests.filter(({ path }) => /buryPoint|screenShot/.test(path))) {
      const { code, msg } = (await replay(request)).json()
      expect([code, msg]).toEqual([expect.toBeOneOf([401, 403]), expect.stringMatching(/dashboard/i)])
    }
  })
})

describe('the dialect', () => {
  let project: string
  const record = (uploadType: string, fields: object) => ({
    uploadType,
    webMonitorId: project,
    happenTime: t.clock.now(),
    customerKey: wrap('key'),
    completeUrl: wrap('https://shop.example.com/pay'),
    ...fields,
  })

  test('is off until a project turns it on', async () => {
    project = await t.newProject()
    const reply = await post('/wfMonitor/upLogs', [record('CUSTOMER_PV', {})])
    expect(reply.json()).toMatchObject({ code: 403, msg: expect.stringContaining("does not take Webfunny's clients") })
    expect(await t.records(project)).toEqual([])
  })

  test('drops leaked secrets, echoes and nulls, and keeps the rest', async () => {
    project = await t.newProject({ webfunny: {} })
    const image = record('RESOURCE_LOAD', { sourceUrl: wrap('https://shop.example.com/a.png', 2) })
    const typing = { type: 3, timestamp: 1, data: { source: 5, text: 'hunter2' } }
    const reply = await post('/wfMonitor/upLogs', [
      null,
      record('ELE_BEHAVIOR', { placeholder: wrap('请输入密码', 2), inputValue: wrap('hunter2', 2) }),
      record('HTTP_LOG', {
        httpUrl: wrap('/login%3Fcode=hunter2', 2),
        headerText: wrap('{"Authorization":"Basic hunter2","x-app":"shop"}', 2),
        requestText: wrap('{"password":"hunter2"}', 2),
        status: 500,
      }),
      image,
      image,
      record('VIDEOS_EVENT', { videoId: wrap('v'), logContent: wrap(JSON.stringify(typing)) }),
      record('VIDEOS_EVENT', { videoId: wrap('v'), logContent: wrap('{broken') }),
    ])
    expect(reply.json().data).toEqual({ accepted: 4, refused: 2 })
    expect((await t.records(project)).reverse()).toMatchObject([
      { inputValue: '***' },
      { method: 'GET', httpUrl: 'https://shop.example.com/login?code=***', headerText: '{"x-app":"shop"}' },
      { type: 'RESOURCE_LOAD' },
    ])
    expect(JSON.stringify(await t.store.rows('SELECT *, tryBase64Decode(blob) FROM records'))).not.toContain('hunter2')
  })

  test('drops a harmless notice, which has no name before its colon', async () => {
    project = await t.newProject({ webfunny: {} })
    const errors = [': ResizeObserver loop limit exceeded', 'ReferenceError: ResizeObserver is not defined']
    await post(
      '/wfMonitor/upLogs',
      errors.map((message) => record('JS_ERROR', { infoType: wrap('on_error'), errorMessage: wrap(message, 2) })),
    )
    expect(await t.records(project)).toMatchObject([{ errorMessage: errors[1] }])
  })

  test('keeps the records beside one that names another project, wherever it stands', async () => {
    project = await t.newProject({ webfunny: {} })
    const stray = record('CUSTOMER_PV', { webMonitorId: 'monitor404' })
    const reply = await post('/wfMonitor/upLogs', [stray, record('CUSTOMER_PV', {}), stray])
    expect(reply.json().data).toEqual({ accepted: 1, refused: 2 })
    expect((await t.api(`/projects/${project}/ingest`)).counts).toContainEqual(
      expect.objectContaining({ reason: 'unknown-project', detail: 'monitor404', count: 2 }),
    )
    const statusOf = async (body: unknown[]) => (await post('/wfMonitor/upLogs', body)).statusCode
    expect(await Promise.all([[stray], [{ type: 'CUSTOMER_PV' }], [null], []].map(statusOf))).toEqual([
      404, 400, 200, 200,
    ])
  })

  test('stores uploads while the look-up of sessions fails or hangs', async () => {
    project = await t.newProject({ webfunny: {} })
    let fail = () => {}
    const hanging = new Promise<never>((_, reject) => (fail = () => reject(new Error('timed out'))))
    const rows: typeof t.store.rows = (sql, ...rest) =>
      sql.includes('viewedAt') ? hanging : t.store.rows(sql, ...rest)
    const other = await startApp({ store: { ...t.store, rows }, clock: t.clock })
    const replies = Array.from({ length: 51 }, async (_, n) => {
      const payload = [record('CUSTOMER_PV', { customerKey: wrap(`v${n}`) })]
      return other.app.inject({ method: 'POST', url: '/wfMonitor/upLogs', payload })
    })
    expect((await Promise.race(replies)).statusCode).toBe(200)
    fail()
    await Promise.all(replies)
    await other.stop()
    expect(await t.records(project)).toHaveLength(51)
  })

  test('ends a session after 20 idle minutes, across a restart, and corrects an impossible clock', async () => {
    project = await t.newProject({ webfunny: {} })
    const visit = (happenTime = t.clock.now()) => post('/wfMonitor/upLogs', [record('CUSTOMER_PV', { happenTime })])
    await visit()
    await t.clock.jump(20 * 60_000)
    const restarted = await startApp({ store: t.store, clock: t.clock })
    await restarted.app.inject({
      method: 'POST',
      url: '/wfMonitor/upLogs',
      payload: [record('CUS_LEAVE', { customerKey: 'key' })],
    })
    await restarted.stop()
    await t.clock.jump(20 * 60_000 + 1)
    await visit(86_400_000)
    const [third, second, first] = await t.records(project)
    expect([second.sessionId === first.sessionId, third.sessionId === first.sessionId]).toEqual([true, false])
    expect(third.happenTime).toBe(t.clock.now())
  })

  test('counts the views of a tracker that runs alone, each once', async () => {
    project = await t.newProject({ webfunny: { ...WEBFUNNY, eventProjectId: 'event_20260101_120000' } })
    for (const request of load('2025-09').filter(({ path }) => path.endsWith('upEvents'))) await replay(request)
    expect((await t.report(project, 'overviewTotals')).current).toMatchObject({ views: 2, visitors: 1 })
  })
})
