import { chromium, type Browser, type BrowserContext, type BrowserContextOptions } from 'playwright-core'
import { findBrowser, whereToGet } from '../../scripts/browsers.mjs'

export const OFFLINE_FLAGS = [
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
  '--disable-quic',
  '--no-first-run',
  '--no-proxy-server',
  '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost, EXCLUDE *.localhost',
]

export const DESKTOP = { width: 1440, height: 900 }
export const PHONE = { width: 390, height: 844 }

export function launchChromium(): Promise<Browser> {
  const executablePath = findBrowser('chromium')
  if (!executablePath) throw new Error(whereToGet('chromium'))
  return chromium.launch({ executablePath, args: OFFLINE_FLAGS, ignoreDefaultArgs: ['--disable-back-forward-cache'] })
}

/**
 * A fresh profile with a person's user agent: a headless one is labelled a bot and hidden from reports.
 * It asks for reduced motion. Before its animation, an antd list holds still for some frames, unseen and out of place,
 * so a click that began on one of its options could end on something else.
 */
export function newVisitor(browser: Browser, options: BrowserContextOptions = {}): Promise<BrowserContext> {
  const engine = `AppleWebKit/537.36 (KHTML, like Gecko) Chrome/${browser.version()} Safari/537.36`
  return browser.newContext({
    userAgent: `Mozilla/5.0 (X11; Linux x86_64) ${engine}`,
    viewport: DESKTOP,
    reducedMotion: 'reduce',
    ...options,
  })
}
