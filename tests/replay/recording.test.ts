import { readFileSync } from 'node:fs'
import { gzipSync } from 'node:zlib'
import type { Page } from 'playwright-core'
import { afterAll, beforeAll, expect, test } from 'vitest'
import { upload } from '../support/wire.js'
import { colorAt, PATIENCE, replayed, seekToEnd, startWorld, type World } from './world.js'

let world: World
beforeAll(async () => void (world = await startWorld()))
afterAll(() => world.stop())

const flush = (page: Page) => page.evaluate('__watchpost.monitor.run.flush()')
const gapsOf = (events: any[]) => events.flatMap(({ data }) => data.payload?.reason ?? [])

/** Waits until the replay holds a text, and opens it. */
async function play(project: string, visitor: Page, lastText: string) {
  const hasArrived = async () => (await flush(visitor), JSON.stringify(await world.events(project)).includes(lastText))
  await expect.poll(hasArrived, PATIENCE).toBe(true)
  const [{ id }] = await world.replays(project)
  return () => world.dashboard(`replays/${id}?project=${project}`)
}

test('the recorder is at most 30 KB gzipped', () => {
  const bundle = readFileSync(new URL('../../dist/sdk/recorder.js', import.meta.url))
  expect(gzipSync(bundle, { level: 9 }).length).toBeLessThanOrEqual(30_000)
})

test('a walk through the site replays to the same text, across a reload and a spell of failed uploads', async () => {
  const visitor = await world.newVisit()
  // While the banner fades, two slides count as visible.
  const look = (body: any) => {
    for (const motion of body.getAnimations({ subtree: true })) if (motion.transitionProperty) motion.finish()
    return { time: Date.now(), text: body.innerText.replace(/\s+/g, ' ') as string }
  }
  const stops: { time: number; text: string }[] = []
  async function arrive() {
    await visitor.locator('.side-nav[data-shown=true]').waitFor()
    await visitor.mouse.move(5, 500)
    let text = ''
    const isStill = async () => text === (text = (await visitor.locator('body').evaluate(look)).text)
    await expect.poll(isStill, { ...PATIENCE, interval: 400 }).toBe(true)
    // Far enough for any pause of the recorder's on a busy machine to be over.
    await visitor.clock.runFor(3000)
    stops.push(await visitor.locator('body').evaluate(look))
    await visitor.clock.runFor(500)
  }
  const follow = async (menu: string, place: number) => {
    await visitor.locator(`${menu} a[href*="#/"]:visible`).nth(place).click()
    await arrive()
  }

  await visitor.goto(world.server.origin)
  await world.skipToRecording(visitor, 'monitor1')
  await follow('.top-nav', 1)
  let refused = 0
  await visitor.route('**/upLogs', (route) => (refused++ % 2 ? route.abort() : route.fulfill({ status: 503 })))
  await follow('.side-nav', 2)
  await follow('.top-nav', 2)
  await visitor.reload()
  await arrive()
  await visitor.unroute('**/upLogs')
  await follow('.top-nav', 3)
  await follow('.side-nav', 1)
  // A stopped clock keeps the banner from moving on after the last look.
  await visitor.clock.pauseAt((await visitor.evaluate<number>('Date.now()')) + 5000)
  await visitor.evaluate(`document.body.dataset.walk = 'is over'`)
  stops.push(await visitor.locator('body').evaluate(look))
  const open = await play('monitor1', visitor, 'is over')
  await visitor.context().close()

  const events = await world.events('monitor1')
  expect(refused).toBeGreaterThan(1)
  expect(await world.replays('monitor1')).toHaveLength(1)
  expect(gapsOf(events)).not.toContain('lost')
  expect(new Set(stops.map(({ text }) => text)).size).toBeGreaterThanOrEqual(5)

  const page = await open()
  const shown = async () => (await replayed(page).locator('body').evaluate(look)).text
  await seekToEnd(page)
  await expect.poll(shown, PATIENCE).toBe(stops.at(-1)!.text)
  for (const { time, text } of stops.slice(0, -1).reverse()) {
    await page.getByRole('slider').fill(String(time - events[0].timestamp))
    await expect.poll(shown, PATIENCE).toBe(text)
  }
  await page.context().close()
})

test('a replay outlives a redeploy, labels what it lacks, and runs no script', async () => {
  const html = `<link rel="stylesheet" href="/shop.css"><h1>Sales</h1><img src="/logo.svg">
    <style>@font-face { font-family: Brand; src: url(/brand.woff2) } h2 { font-family: Brand; background: url(/tile.png) }</style>
    <h2>Chart</h2><canvas id="chart" width="400" height="120"></canvas><canvas id="opted" data-wp-canvas></canvas>
    <iframe id="foreign" sandbox srcdoc="another origin"></iframe><iframe id="own" srcdoc="<p>Inner page</p>"></iframe>
    <div id="blocked" data-wp-block>SECRET</div><script>opted.getContext('2d').fillRect(0, 0, 50, 50)</script>`
  const { project, url } = await world.shopPage('/sales', html, { replay: { mode: 'all' } })
  const visitor = await world.newVisit()
  await visitor.goto(url)
  await world.skipToRecording(visitor, project)
  await visitor.clock.runFor(2000)
  const open = await play(project, visitor, 'data:image/webp')
  const [{ id, sessionId }] = await world.replays(project)
  await visitor.context().close()
  delete world.files['/shop.css']
  delete world.files['/logo.svg']

  const page = await open()
  await seekToEnd(page)
  const style = (selector: string, name: string) =>
    replayed(page)
      .locator(selector)
      .evaluate((node, name) => decodeURIComponent(getComputedStyle(node).getPropertyValue(name)), name)
  expect(await style('h1', 'color')).toBe('rgb(1, 2, 3)')
  expect(await style('#chart', 'background-image')).toContain('Canvas not recorded')
  expect([await style('#chart', 'width'), await style('#chart', 'height')]).toEqual(['400px', '120px'])
  expect(await style('#opted', 'background-image')).toContain('data:image/webp')
  expect(await style('#foreign', 'background-image')).toContain('Frame not recorded')
  expect(await style('#own', 'background-image')).toBe('none')
  await replayed(page).frameLocator('#own').getByText('Inner page').waitFor()
  expect(await style('[data-wp-missing=blocked]', 'background-image')).toContain('Blocked from recording')
  const missing = () => page.locator('.replay-missing').textContent()
  for (const asset of ['/logo.svg', '@font-face Brand', '/tile.png'])
    await expect.poll(missing, PATIENCE).toContain(asset)
  expect(await missing()).not.toContain('shop.css')

  // Our recorder drops scripts and handlers, but anyone may upload a recording.
  const events = await world.events(project)
  const mark = 'top.document.title = "ran"'
  const element = (id: number, tagName: string, attributes: object) => ({
    parentId: events[1].data.node.childNodes[1].id,
    nextId: null,
    node: { type: 2, id, tagName, attributes, childNodes: [] },
  })
  const adds = [
    element(901, 'img', { src: 'data:,', onerror: mark }),
    element(902, 'iframe', { srcdoc: `<script>${mark}</script>` }),
  ]
  const timestamp = events.at(-1).timestamp + 1
  const added = { type: 3, data: { source: 0, adds, removes: [], texts: [], attributes: [] } }
  // With a snapshot of its own, since changes are left out after a gap, and a busy machine can end the recording on one.
  const tail = [events[0], events[1], added].map((event, i) => ({ ...event, timestamp: timestamp + i }))
  const logContent = Buffer.from(JSON.stringify(tail)).toString('base64')
  await upload(world.server.origin, project, [
    { type: 'VIDEOS_EVENT', videoId: id, sessionId, happenTime: timestamp, logContent },
  ])
  await page.reload()
  await seekToEnd(page)
  await replayed(page).locator('img[onerror]').waitFor({ state: 'attached' })
  expect(await page.locator('.replay-screen iframe').getAttribute('sandbox')).toBe('allow-same-origin')
  expect(await page.title()).not.toBe('ran')
  await page.context().close()
})

test('a 10,000-node redraw gives a marked gap, and the player seeks, skips and fills the screen', async () => {
  const html = `<h1>Prices</h1><table></table><script>
    const redraw = (round) => document.querySelector('table').innerHTML =
      ('<tr>' + ('<td>round ' + round + '</td>').repeat(10) + '</tr>').repeat(500)</script>`
  const { project, url } = await world.shopPage('/prices', html, { replay: { mode: 'all' } })
  const visitor = await world.newVisit()
  await visitor.goto(url)
  await world.skipToRecording(visitor, project)
  await visitor.evaluate(`(async () => { for (const round of [1, 2, 3]) await redraw(round) })()`)
  await visitor.keyboard.press('Shift')
  await visitor.clock.runFor(2000)
  await visitor.clock.fastForward(20_000)
  await visitor.evaluate(`WatchpostMonitor.captureError(new Error('Stale prices'))`)
  const open = await play(project, visitor, 'watchpost:mark')
  // A page that closes while recording ends its replay with one more gap, if its last upload happens to get out.
  await visitor.evaluate('WatchpostMonitor.stop()')
  await visitor.context().close()
  const events = await world.events(project)
  expect(gapsOf(events)).toEqual(['budget'])
  expect(JSON.stringify(events)).not.toContain('round 2')

  const page = await open()
  await page.getByText('8×').click()
  await page.getByRole('button', { name: 'Play', exact: true }).waitFor()
  expect(await replayed(page).locator('td').last().innerText()).toBe('round 3')
  expect(await page.locator('.replay-idle').count()).toBe(1)

  const gap = events.find(({ data }) => data.payload?.reason)
  await page.getByRole('slider').fill(String(gap.timestamp - events[0].timestamp + 100))
  await page.getByRole('status').getByText('The page changed too fast').waitFor()
  await page.locator('.replay-mark.replay-kind-errors').click()
  await page.locator('.record-row[aria-current]', { hasText: 'Stale prices' }).waitFor()
  await page.getByRole('button', { name: 'Full screen' }).click()
  await page.locator('.replay-player:fullscreen').waitFor()
  await page.context().close()
})

test('a screenshot through the API is described and masked, whatever its colours', async () => {
  const box = 'display:block;box-sizing:border-box;height:100px;width:400px;border:0;background:#000'
  const html = `<body style="margin:0;color:lab(50 20 20)"><div style="height:2000px"></div>
    <div style="${box};background:color-mix(in oklab, #000, #000);transition:all 9s"></div>
    <div style="${box};background:linear-gradient(to right in oklch, oklch(0 0 0), color(display-p3 0 0 0))"></div>
    <div data-wp-mask style="${box}"></div><user-card data-wp-mask style="${box}"></user-card><input style="${box}">
    <p data-wp-unmask style="margin:0"><input id="pin1" type="password" style="${box}"><input style="${box}"></p>
    <div style="height:2000px"></div><script>customElements.define('user-card', class extends HTMLElement {})</script>`
  const { project, url } = await world.shopPage('/account', html, {})
  const visitor = await world.newVisit()
  await visitor.goto(url)
  await visitor.evaluate(`pin1.type = 'text'; scrollTo(0, 2000)`)
  await visitor.evaluate(`WatchpostMonitor.screenshot('After saving')`)
  await expect
    .poll(() => world.server.records(project, 'SCREEN_SHOT'), PATIENCE)
    .toMatchObject([{ description: 'After saving' }])
  const [{ screenInfo }] = await world.server.records(project, 'SCREEN_SHOT')
  const seen = []
  for (let row = 0; row < 7; row++) {
    const [red] = await colorAt(visitor, screenInfo, 200, 100 * row + 50)
    seen.push(red! < 20 ? 'shown' : Math.abs(red! - 197) < 10 ? 'masked' : red)
  }
  expect(seen).toEqual(['shown', 'shown', 'masked', 'masked', 'masked', 'masked', 'shown'])
  await visitor.context().close()
})

test('a white screen is reported when its picture fails, and no frame is left behind', async () => {
  const html = `<div></div><script>CanvasRenderingContext2D.prototype.scale = () => { window.failed = true; throw 1 }</script>`
  const { project, url } = await world.shopPage('/broken', html, {})
  const visitor = await world.newVisit()
  await visitor.goto(url)
  await visitor.clock.runFor(7000)
  await expect.poll(() => visitor.evaluate('window.failed && frames.length'), PATIENCE).toBe(0)
  await flush(visitor)
  const types = (await world.server.records(project)).map(({ type }) => type)
  expect(types.filter((type) => /SCREEN|ERROR/.test(type))).toEqual(['WHITE_SCREEN'])
  await visitor.context().close()
})
