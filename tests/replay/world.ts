import type { BrowserContextOptions, Page } from 'playwright-core'
import { expect } from 'vitest'
import { launchChromium, newVisitor } from '../support/browser.js'
import { listen } from '../support/http.js'
import { serve } from '../support/serve.js'

export const PATIENCE = { timeout: 60_000, interval: 150 }

/** The collector believes a clock that is up to a minute behind, so a visitor's has this much to jump forward in. */
const HEAD_START_MS = 40_000

const SHOP_FILES: Record<string, [status: number, type: string, body: string]> = {
  '/api/pay': [502, 'application/json', '{"error":"card gateway timed out","token":"SECRET"}'],
  '/shop.css': [200, 'text/css', 'h1 { color: rgb(1, 2, 3) } body { font-family: sans-serif; margin: 24px }'],
  '/logo.svg': [200, 'image/svg+xml', '<svg xmlns="http://www.w3.org/2000/svg" width="40" height="40"/>'],
}

/** The built server, a browser, and a customer's shop on another origin. */
export async function startWorld() {
  const [server, browser] = await Promise.all([serve(), launchChromium()])
  const files = { ...SHOP_FILES }
  const shop = await listen((request, response) => {
    const [status, type, body] = files[request.url!.split('?')[0]!] ?? [404, 'text/plain', '']
    response.writeHead(status, { 'content-type': `${type}; charset=utf-8`, 'cache-control': 'no-store' }).end(body)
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
    newVisit,
    /** A project, and a page of the shop that loads the agent for it. */
    async shopPage(path: string, html: string, project: object) {
      const { id } = await server.api('/projects', { name: 'Shop', ...project })
      const agent = `<script src="${server.origin}/sdk/monitor.js" data-project="${id}" data-version="2.4.1"></script>`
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
  await replayed(dashboard).locator('body > *').first().waitFor({ state: 'attached' })
  await dashboard.getByRole('slider', { name: 'Position' }).press('End')
}

/** The colour of a stored picture at a point given in the page's pixels. */
export function colorAt(page: Page, base64: string, x: number, y: number): Promise<number[]> {
  return page.evaluate(
    async ({ base64, x, y }) => {
      const image = Object.assign(new Image(), { src: `data:image/jpeg;base64,${base64}` })
      await image.decode()
      const context = new OffscreenCanvas(image.width, image.height).getContext('2d')!
      context.drawImage(image, 0, 0)
      return [...context.getImageData(x * 0.3, y * 0.3, 1, 1).data].slice(0, 3)
    },
    { base64, x, y },
  )
}
