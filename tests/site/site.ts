import type { BrowserContextOptions, Page } from 'playwright-core'
import { expect } from 'vitest'
import { useProduct } from '../support/product.js'

export const PATIENCE = { timeout: 30_000 }

export const eventually = <Value>(read: () => Value) => expect.poll(read, PATIENCE)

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

/** Keeps the page's calls to `path`, which may be a glob, from the server until they are released. */
export async function holdCalls(page: Page, path: string) {
  let release: () => void
  let onAsked: () => void
  const released = new Promise<void>((resolve) => (release = resolve))
  const asked = new Promise<void>((resolve) => (onAsked = resolve))
  await page.route(`**${path}`, async (route) => {
    onAsked()
    await released
    await route.continue()
  })
  return { asked, release }
}

/** Opens the site's pages, each as a new visitor. */
export function useSite(serving?: Parameters<typeof useProduct>[0]) {
  const { server, newVisitor } = useProduct(serving)

  async function newPage(options?: BrowserContextOptions): Promise<Page> {
    const context = await newVisitor({ baseURL: server().origin, reducedMotion: 'no-preference', ...options })
    await context.route('https://example.com/**', (route) => route.fulfill({ body: 'Outside' }))
    return context.newPage()
  }

  return {
    server,
    newPage,
    async open(address: string, options?: BrowserContextOptions): Promise<Page> {
      const page = await newPage(options)
      await page.goto(address)
      await settled(page)
      return page
    },
  }
}
