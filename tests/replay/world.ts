import type { BrowserContextOptions, Page } from 'playwright-core'
import { expect } from 'vitest'
import { launchChromium, newVisitor } from '../support/browser.js'
import { listen } from '../support/http.js'
import { serve } from '../support/serve.js'

export const PATIENCE = { timeout: 60_000, interval: 150 }

/** The collector believes a clock that is up to a minute behind, so a visitor's has this much to jump forward in. */
const HEAD_START_MS = 40_000

const SHOP_FILES: Record<string, [status: number, type: string, body: string, headers?: object]> = {
  '/api/pay': [502, 'application/json', '{"error":"card gateway timed out","token":"SECRET"}'],
  '/shop.css': [200, 'text/css', 'h1 { color: rgb(1, 2, 3) } body { font-family: sans-serif; margin: 24px }'],
  '/logo.svg': [200, 'image/svg+xml', '<svg xmlns="http://www.w3.org/2000/svg" width="40" height="40"/>'],
}

/** The built server, a browser, and a customer's shop on another origin. */
export async function startWorld() {
  const [server, browser] = await Promise.all([serve(), launchChromium()])
  const files = { ...SHOP_FILES }
  const shop = await listen((request, response) => {
    const [status, type, body, headers] = files[request.url!.split('?')[0]!] ?? [404, 'text/plain', '']
    response
      .writeHead(status, { 'content-type': `${type}; charset=utf-8`, 'cache-control': 'no-store', ...headers })
      .end(body)
  })

  async function newPage(options?: BrowserContextOptions) {
    const context = await newVisitor(browser, { locale: 'en-GB', timezoneId: 'Asia/Shanghai', ...options })
    context.setDefaultTimeout(PATIENCE.timeout)
    return context.newPage()
  }

  async function newVisit(options?: BrowserContextOptions) {
    const page = await newPage(options)
    // The fake clock empties the timings, which hold the time of the load event and a failed script's status.
    await page.addInitScript('window.realPerformance = performance')
    await page.clock.install({ time: Date.now() - HEAD_START_MS })
    for (const name of ['getEntriesByName', 'getEntriesByType']) {
      await page.addInitScript(`performance.${name} = (...args) => realPerformance.${name}(...args)`)
    }
    return page
  }

  return {
    server,
    shop,
    files,
    newPage,
    newVisit,
    /** A project, and a page of the shop that loads the agent for it. */
    async shopPage(path: string, html: string, project: object, client = 'monitor') {
      const { id } = await server.api('/projects', { name: 'Shop', ...project })
      const agent = `<script src="${server.origin}/sdk/${client}.js" data-project="${id}" data-version="2.4.1"></script>`
      files[path] = [200, 'text/html', `<!doctype html><html lang="en"><title>Shop</title>${agent}${html}`]
      return { project: id as string, url: shop.origin + path }
    },
    /** Signed in as the admin. */
    async dashboard(path: string, options?: BrowserContextOptions) {
      const page = await newPage(options)
      await server.signIn(page.context())
      await page.goto(`${server.origin}/admin/${path}`)
      return page
    },
    async replays(project: string): Promise<any[]> {
      return (await server.api(`/projects/${project}/replays`)).replays
    },
    /** Of the project's latest replay. */
    async events(project: string): Promise<any[]> {
      const [replay] = await this.replays(project)
      return replay ? (await server.api(`/projects/${project}/replays/${replay.id}/events`)).events : []
    },
    /** Jumps over the wait after load, and waits until a snapshot is stored. */
    async skipToRecording(page: Page, project: string) {
      await page.clock.fastForward(10_000)
      await expect.poll(async () => (await this.replays(project)).length, PATIENCE).toBeGreaterThan(0)
    },
    /** Opens a page on the real clock. A failure begins its recording without the wait after load. */
    async record(url: string, project: string, watch?: (page: Page) => void) {
      const visitor = await newPage()
      watch?.(visitor)
      await visitor.goto(url)
      await visitor.evaluate(`WatchpostMonitor.captureError(new Error('Begin'))`)
      await expect.poll(async () => (await this.replays(project)).length, PATIENCE).toBeGreaterThan(0)
      return visitor
    },
    /** Waits until the replay holds each text and all that came before, and opens it paused at its end. */
    async playToEnd(project: string, visitor: Page, ...texts: string[]) {
      await visitor.evaluate(`document.querySelector('html').setAttribute('lang', 'en-x-over')`)
      const lacking = async () => {
        const recorded = JSON.stringify(await this.events(project))
        return ['en-x-over', ...texts].filter((text) => !recorded.includes(text))
      }
      await expect.poll(lacking, PATIENCE).toEqual([])
      const [{ id }] = await this.replays(project)
      const player = await this.dashboard(`replays/${id}?project=${project}`)
      await seekToEnd(player)
      await expect.poll(() => player.evaluate('frames[0].document.lastChild.lang'), PATIENCE).toBe('en-x-over')
      return player
    },
    /** The picture that `screenshot()` stores, as base64. */
    async screenshot(project: string, visitor: Page): Promise<string> {
      await visitor.evaluate(`WatchpostMonitor.screenshot('Now')`)
      await expect.poll(() => server.records(project, 'SCREEN_SHOT'), PATIENCE).toHaveLength(1)
      return (await server.records(project, 'SCREEN_SHOT'))[0].screenInfo
    },
    async backdrop(project: string, visitor: Page) {
      const { pathname } = new URL(visitor.url())
      return (await server.api(`/projects/${project}/heatmap-backdrop?page=${pathname}&width=desktop`)).backdrop
    },
    /** Waits until the tracker has sent a backdrop of the visitor's page, and opens the page's heat map. */
    async heatMap(project: string, visitor: Page, beforeOpening?: () => void) {
      // Only a view that comes after the collector's first answer is offered.
      const offer = `performance.getEntries().some(({ name }) => name.endsWith('/snapshot.js')) || WatchpostTracker.trackView()`
      const stored = async () => {
        await visitor.evaluate(`${offer}; WatchpostTracker.flush()`)
        return this.backdrop(project, visitor)
      }
      await expect.poll(stored, PATIENCE).toBeTruthy()
      beforeOpening?.()
      const map = await this.dashboard(`heatmaps/map?project=${project}&path=${new URL(visitor.url()).pathname}`)
      await map.locator('.heat-frame iframe').waitFor()
      return map
    },
    /** The page with the live overlay on it, as staff open it. */
    async overlay(project: string, url: string, watch?: (page: Page) => void) {
      const page = await newPage()
      watch?.(page)
      await page.goto((await server.api(`/projects/${project}/overlay-tokens`, { url })).url)
      return page
    },
    closePages: () => Promise.all(browser.contexts().map((context) => context.close())),
    async stop() {
      await browser.close()
      shop.stop()
      await server.stop()
    },
  }
}

export type World = Awaited<ReturnType<typeof startWorld>>

/** rrweb wraps this method while it runs. */
export async function untilRecording(visitor: Page) {
  await expect.poll(() => visitor.evaluate('!!Element.prototype.attachShadow.__rrweb_original__'), PATIENCE).toBe(true)
}

export const replayed = (dashboard: Page) => dashboard.frameLocator('.replay-screen iframe')

/** Pauses the player at its end. */
export async function seekToEnd(dashboard: Page) {
  const isDrawn = `!!frames[0]?.document.querySelector('body > *')`
  await expect.poll(() => dashboard.evaluate(isDrawn), PATIENCE).toBe(true)
  await dashboard.getByRole('slider', { name: 'Position' }).press('End')
}

/** The colour of a stored picture at a point given in the page's pixels. */
export function colorAt(page: Page, base64: string, x: number, y: number): Promise<number[]> {
  return page.evaluate(
    async ({ base64, x, y }) => {
      // Not by a `data:` address, which the page's policy may refuse.
      const bytes = Uint8Array.from(atob(base64), (character) => character.charCodeAt(0))
      const image = await createImageBitmap(new Blob([bytes]))
      const context = new OffscreenCanvas(image.width, image.height).getContext('2d')!
      context.drawImage(image, 0, 0)
      return [...context.getImageData(x * 0.3, y * 0.3, 1, 1).data].slice(0, 3)
    },
    { base64, x, y },
  )
}

/** The same for several named points, in words. Grey is the colour of a mask. */
export async function shadesAt(page: Page, base64: string, points: Record<string, number[]>) {
  const shades: Record<string, string | number> = {}
  for (const [name, [x, y]] of Object.entries(points)) {
    const red = (await colorAt(page, base64, x!, y!))[0]!
    shades[name] = red < 20 ? 'black' : red > 235 ? 'white' : Math.abs(red - 197) < 10 ? 'grey' : red
  }
  return shades
}
