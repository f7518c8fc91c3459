import type { Browser, BrowserContextOptions, Page } from 'playwright-core'
import { afterAll, afterEach, beforeAll } from 'vitest'
import { launchChromium, newVisitor } from '../support/browser.js'
import { serve, type Served } from '../support/serve.js'

export const PATIENCE = { timeout: 30_000 }

/** Waits for the page's heading, its data and its lazy parts. */
export async function settled(page: Page): Promise<void> {
  await page.waitForFunction(() => document.querySelector('main h1') && !document.querySelector('[aria-busy=true]'))
}

/** Navigates by hash, as a link does. */
export async function go(page: Page, path: string): Promise<void> {
  await page.evaluate(async (hash) => {
    if (location.hash === hash) return
    const changed = new Promise((resolve) => addEventListener('hashchange', resolve, { once: true }))
    location.hash = hash
    await changed
  }, `#${path}`)
  await settled(page)
}

/** One server and one browser for the calling file. Each test's visitors are closed after it. */
export function useSite() {
  let server: Served
  let browser: Browser
  beforeAll(async () => {
    ;[server, browser] = await Promise.all([serve(), launchChromium()])
  })
  afterEach(() => Promise.all(browser.contexts().map((context) => context.close())))
  afterAll(() => Promise.all([browser?.close(), server?.stop()]))

  async function newPage(options?: BrowserContextOptions): Promise<Page> {
    const context = await newVisitor(browser, { baseURL: server.origin, ...options })
    await context.route('https://example.com/**', (route) => route.fulfill({ body: 'Outside' }))
    return context.newPage()
  }

  return {
    server: () => server,
    newPage,
    async open(address: string, options?: BrowserContextOptions): Promise<Page> {
      const page = await newPage(options)
      await page.goto(address)
      await settled(page)
      return page
    },
  }
}
