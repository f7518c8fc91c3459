import type { Browser, BrowserContextOptions } from 'playwright-core'
import { afterAll, afterEach, beforeAll } from 'vitest'
import { launchChromium, newVisitor } from './browser.js'
import { serve, type Served } from './serve.js'

/** One server and one browser for the calling file. Each test's visitors are closed after it. */
export function useProduct(options?: Parameters<typeof serve>[0]) {
  let server: Served
  let browser: Browser
  beforeAll(async () => {
    ;[server, browser] = await Promise.all([serve(options), launchChromium()])
  })
  afterEach(() => Promise.all(browser.contexts().map((context) => context.close())))
  afterAll(() => Promise.all([browser?.close(), server?.stop()]))

  return {
    server: () => server,
    newVisitor: (options?: BrowserContextOptions) => newVisitor(browser, options),
  }
}
