import { HAS_WEBKIT } from '../../scripts/browsers.mjs'
import { launchChromium, newVisitor } from './browser.js'
import { openInFirefox } from './firefox.js'
import { launchWebKit } from './webkit.js'

/** Opens a page, and gives a function that closes the browser. */
type Open = (url: string) => Promise<() => Promise<void>>

const openInChromium: Open = async (url) => {
  const browser = await launchChromium()
  await (await (await newVisitor(browser)).newPage()).goto(url)
  return () => browser.close()
}

const openInWebKit: Open = async (url) => {
  const webkit = await launchWebKit()
  await webkit.goto(url)
  return webkit.close
}

const OPENERS = { Chrome: openInChromium, Firefox: openInFirefox, ...(HAS_WEBKIT && { Safari: openInWebKit }) }

/** A browser for each engine that runs here, named as its records are. */
export const ENGINES = Object.keys(OPENERS)

/** Opens a page in each engine in turn, and keeps it open until `wait` is done. */
export async function inEachEngine(url: string, wait: (browser: string) => Promise<void>): Promise<void> {
  for (const [browser, open] of Object.entries(OPENERS)) {
    const close = await open(url)
    await wait(browser).finally(close)
  }
}
