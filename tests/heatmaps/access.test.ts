import fc from 'fast-check'
import { afterAll, beforeAll, describe, expect, test } from 'vitest'
import { cleanSnapshot } from '../../server/features/heatmaps/cleanSnapshot.js'
import { HttpError } from '../../server/platform/http/failures.js'
import { startApp, type TestApp } from '../support/app.js'
import { click, event, SHOP } from './seeded.js'

const FETCH = '/wfEvent/buryPointCard/getHeatMapPerData'
const PIXELS = '/wfEvent/buryPointCard/getHeatMapStatisticData'
const CREATE = '/wfEvent/buryPointVisualTracking/create'
const SCREENSHOT = '/wfEvent/screenShot/upload'
const MINUTE = 60_000
const BUY = '//button[@id="buy"]'

let app: TestApp
beforeAll(async () => void (app = await startApp()))
afterAll(() => app.stop())

const post = async (url: string, payload: object, headers = {}) =>
  (await app.app.inject({ method: 'POST', url, payload, headers })).json()
const init = async (projectId: string) => (await post('/wfEvent/initCf', { wp: 1, projectId })).data
const el = (tagName: string, attributes = {}, ...childNodes: object[]) => ({ type: 2, tagName, attributes, childNodes })
const page = (...body: object[]) => JSON.stringify({ type: 0, childNodes: [el('html', {}, el('body', {}, ...body))] })
const saying = (textContent: string) => page({ type: 3, textContent })
const VIEW = { completeUrl: `${SHOP}/#/cart`, width: 1440, height: 900 }
const backdrop = async (project: string, width = 'desktop', path = '/#/cart') =>
  (await app.api(`/projects/${project}/heatmap-backdrop?width=${width}&page=${encodeURIComponent(path)}`)).backdrop
const tokenFor = (project: string, url = SHOP) => app.api(`/projects/${project}/overlay-tokens`, { url })

describe('the live overlay', () => {
  let project: string
  const list = [{ pointName: ' 购买 ', xPath: BUY, path: `${SHOP}/#/cart` }]
  const body = { webfunnyCardId: `${SHOP}/#/cart`, list }
  beforeAll(async () => {
    project = await app.newProject()
    await app.upload(project, [click(BUY), click(BUY), click('/other')], { completeUrl: `${SHOP}/#/cart` })
  })

  test.each([FETCH, PIXELS, CREATE, SCREENSHOT])('%s is closed to a visitor, with a message', async (path) => {
    const { signature } = await init(project)
    const [claims, mac] = (await tokenFor(project)).token.split('.')
    const altered = JSON.stringify({ ...JSON.parse(Buffer.from(claims, 'base64url').toString()), project: 'monitor1' })
    for (const token of [undefined, '', 7, signature, claims, `${Buffer.from(altered).toString('base64url')}.${mac}`]) {
      const reply = await post(path, { ...body, projectId: project, token }, { 'wf-signature': signature })
      expect(reply).toEqual({
        code: 401,
        msg: expect.stringContaining('token from the Watchpost dashboard'),
        data: null,
      })
    }
    const asked = await app.app.inject({ method: 'POST', url: `/api/v1/projects/${project}/overlay-tokens` })
    expect(asked.statusCode).toBe(401)
  })

  test('a named page is read, picked on and saved under its name', async () => {
    const named = await app.newProject()
    const [address, pageName] = [`${SHOP}/product/cup`, '/product/:slug']
    await app.upload(named, [click(BUY)], { completeUrl: `${SHOP}/product/tea`, pageName })
    const { token } = await tokenFor(named)
    const call = async (path: string, more: object) => (await post(path, { token, ...more }, { origin: SHOP })).data
    await call(CREATE, { list: [{ ...list[0], path: address, pageName }] })
    await call(SCREENSHOT, { ...VIEW, completeUrl: address, pageName, dom: saying('Cup') })
    const map = await call(FETCH, { webfunnyCardId: address, pageName })
    expect(map).toMatchObject({ total: 1, tracked: [{ path: pageName }] })
    expect(await backdrop(named, 'desktop', pageName)).toMatchObject({ url: address })
  })

  test('a token reads pathList from its own origin for 30 minutes, whatever marker the address has', async () => {
    const { token, url } = await tokenFor(project, ` ${SHOP}/?a=b%20c&watchpost_overlay=old#/cart `)
    expect(url).toBe(`${SHOP}/?a=b%20c&watchpost_overlay=${token}#/cart`)
    const ask = (origin = SHOP, more = {}) => post(FETCH, { token, webfunnyCardId: url, ...more }, { origin })
    expect((await ask()).data.pathList).toMatchObject([
      { xPath: BUY, percentage: 66.67, count: 2, userCount: 1 },
      { xPath: '/other', percentage: 33.33, count: 1, userCount: 1 },
    ])
    expect((await ask(SHOP, { webfunnyEndTime: `${app.clock.now()}` })).data.pathList).toEqual([])
    expect((await ask('https://other.example.com')).code).toBe(403)
    await app.clock.jump(30 * MINUTE - 1)
    expect((await ask()).code).toBe(200)
    await app.clock.jump(1)
    expect(await ask()).toMatchObject({ code: 401, msg: expect.stringContaining('expired') })
  })

  test("a viewer's token reads, and changes nothing", async () => {
    const headers = await app.signIn('viewer')
    const { token } = await post(`/api/v1/projects/${project}/overlay-tokens`, { url: SHOP }, headers)
    const codes = await Promise.all(
      [FETCH, CREATE, SCREENSHOT].map(async (path) => (await post(path, { ...body, token })).code),
    )
    expect(codes).toEqual([200, 403, 403])
    const direct = await post(`/api/v1/projects/${project}/tracked-elements`, { name: 'x', xPath: BUY }, headers)
    expect(direct.error.code).toBe('forbidden')
  })

  test("an admin's token creates a point once, which trackers are told of without its name", async () => {
    const { token } = await tokenFor(project)
    const [point] = (await post(CREATE, { token, list })).data.list
    expect(point).toMatchObject({ name: '购买', path: '/#/cart', count: 2 })
    expect((await post(CREATE, { token, list })).code).toBe(412)
    const { pointId } = point
    expect((await init(project)).marquee).toEqual([{ pointId, xPath: BUY, eventType: 'click', path: '/#/cart' }])
    await app.request('DELETE', `/projects/${project}/tracked-elements/${pointId}`)
    expect((await init(project)).marquee).toEqual([])
  })

  test("no token is issued for an address outside the project's origins, or one that is no web address", async () => {
    await app.api(`/projects/${project}`, { origins: [SHOP] }, 'PATCH')
    for (const url of ['https://other.example.com/', 'javascript:void(0)', '']) {
      expect((await app.request('POST', `/projects/${project}/overlay-tokens`, { url })).json().error.field).toBe('url')
    }
  })
})

describe('snapshots from visitors', () => {
  async function send(projectId: string, more: object = {}, path = 'upload') {
    const headers = { 'wf-signature': (await init(projectId)).signature }
    return post(`/wfEvent/snapshot/${path}`, { projectId, ...VIEW, dom: saying('first'), ...more }, headers)
  }
  const isWanted = async (project: string, more = {}) => (await send(project, more, 'offer')).data.wanted

  test('one is kept for each page and width, renewed after a day or 10 minutes into a release', async () => {
    const project = await app.newProject()
    expect((await post('/wfEvent/snapshot/upload', { projectId: project, ...VIEW, dom: page() })).code).toBe(401)
    await send(project)
    expect((await send(project, { dom: saying('second') })).data.stored).toBe(false)
    expect(JSON.stringify(await backdrop(project))).toContain('first')
    expect([await backdrop(project, 'phone'), await isWanted(project, { width: 390 })]).toEqual([null, true])

    const release = { projectVersion: '2' }
    await app.clock.jump(10 * MINUTE - 1)
    expect(await isWanted(project, release)).toBe(false)
    await app.clock.jump(1)
    expect([await isWanted(project, release), await isWanted(project)]).toEqual([true, false])
    await app.clock.jump(1430 * MINUTE)
    await send(project, { dom: saying('second') })
    expect(JSON.stringify(await backdrop(project))).toContain('second')

    await app.clock.jump(1)
    await post(SCREENSHOT, { token: (await tokenFor(project)).token, ...VIEW, dom: saying('chosen') })
    await app.clock.jump(2 * 1440 * MINUTE)
    expect([await isWanted(project, release), (await backdrop(project)).pinned]).toEqual([false, true])
  })

  test('none is kept of a private route or while they are off, and busy projects ask seldom', async () => {
    const project = await app.newProject()
    await app.api(`/projects/${project}`, { settings: { privateRoutes: ['/cart'] } }, 'PATCH')
    expect((await send(project)).data.stored).toBe(false)
    expect((await post(SCREENSHOT, { token: (await tokenFor(project)).token, ...VIEW, dom: page() })).code).toBe(400)
    expect((await init(project)).snapshots).toBe(1)

    await app.upload(
      project,
      Array.from({ length: 1200 }, () => event(271, {})),
    )
    await app.clock.jump(MINUTE)
    expect((await init(project)).snapshots).toBe(0.1)
    await app.api(`/projects/${project}/heatmap-settings`, { snapshots: false }, 'PUT')
    expect([(await init(project)).snapshots, await isWanted(project, { completeUrl: SHOP })]).toEqual([0, false])
  })

  test('one that is too long, too deep, too wide or no page is refused with the cause', async () => {
    const project = await app.newProject()
    const refusal = async (dom: string) => (await send(project, { dom })).msg
    expect(await refusal(saying('x'.repeat(2_000_000)))).toContain('2000000 characters')
    expect(await refusal('['.repeat(1_000_000))).toContain('nest')
    expect(await refusal(page(...Array(50_000).fill({})))).toContain('50000 nodes')
    expect(await refusal('null')).toContain('HTML document')
    expect(await backdrop(project)).toBeNull()
  })

  test('erasing a session, a person or a page takes their snapshots and no others', async () => {
    const project = await app.newProject()
    const names = ['a', 'b', 'c', 'd', 'e']
    for (const name of names) {
      await send(project, {
        completeUrl: `${SHOP}/${name}`,
        sessionId: `s${name}`,
        customerKey: `v${name}`,
        userId: `u${name}`,
      })
    }
    const now = app.clock.now()
    const erasures = [{ session: 'sa' }, { visitor: 'vb' }, { user: 'uc' }, { page: '/d', from: now, to: now + 1 }]
    for (const erasure of [...erasures, { page: '/e', from: 0, to: now }])
      await app.api(`/projects/${project}/erasures`, erasure)
    const left = await Promise.all(names.map((name) => backdrop(project, 'desktop', `/${name}`)))
    expect(left.map((kept) => kept?.page)).toEqual([undefined, undefined, undefined, undefined, '/e'])
  })
})

describe('cleaning a snapshot', () => {
  test('leaves nothing that runs, navigates or embeds a page, and redacts secrets', () => {
    const dom = page(
      el('SCRIPT', {}, { type: 3, textContent: 'BAD' }),
      el('meta', { 'http-equiv': 'refresh', content: 'BAD' }),
      el('link', { rel: 'prefetch', href: `${SHOP}/BAD` }),
      el('iframe', { src: `${SHOP}/BAD`, srcdoc: 'BAD', width: 300 }),
      el('a', { href: `${SHOP}/BAD`, OnClick: 'BAD', id: 'kept' }),
      el('img', { src: ' javascript:BAD', rr_dataURL: 'BAD', srcset: `${SHOP}/a.png?token=BAD` }),
      el('img', { src: '/api/v1/BAD' }),
      el('form', { action: 'BAD' }, { type: 5, textContent: 'BAD' }, { type: 3, textContent: 'password=BAD' }),
    )
    const clean = JSON.stringify(cleanSnapshot(dom))
    expect(clean).not.toContain('BAD')
    for (const kept of ['"id":"kept"', '"width":"300"', '/a.png']) expect(clean).toContain(kept)
  })

  test('gives a document or a clear refusal for any input, and is settled after one pass', () => {
    const { node } = fc.letrec((tie) => ({
      node: fc.oneof(
        { maxDepth: 3 },
        fc.jsonValue({ maxDepth: 1 }),
        fc.record({
          type: fc.constantFrom(0, 1, 2, 2, 2, 3),
          tagName: fc.oneof(fc.constantFrom('div', 'a', 'script', 'iframe'), fc.string()),
          textContent: fc.oneof(fc.string(), fc.integer()),
          attributes: fc.dictionary(
            fc.constantFrom('href', 'onload', 'id', '__proto__'),
            fc.jsonValue({ maxDepth: 1 }),
          ),
          childNodes: fc.array(tie('node'), { maxLength: 3 }),
        }),
      ),
    }))
    const property = fc.property(node, (child: any) => {
      expect(() => cleanSnapshot(JSON.stringify(child))).toThrow(HttpError)
      const once = JSON.stringify(cleanSnapshot(page(child)))
      const withoutIds = (json: string) => json.replace(/"id":\d+/g, '')
      expect(once).not.toMatch(/"tagName":"script"|"onload"/)
      expect(withoutIds(JSON.stringify(cleanSnapshot(once)))).toBe(withoutIds(once))
    })
    fc.assert(property, { seed: 3, numRuns: 200 })
  })
})
