// Usage: node scripts/installBrowsers.mjs [BROWSER...]. Installs Debian's build of each that cannot be found.
import { existsSync } from 'node:fs'
import { BROWSERS, findBrowser, HAS_WEBKIT, whereToGet } from './browsers.mjs'
import { run } from './run.mjs'

const asked = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(BROWSERS)
const wanted = asked.filter((browser) => HAS_WEBKIT || !['webkit', 'xvfb'].includes(browser))
if (wanted.length < asked.length) console.warn("WebKit's driver exists only for Linux, so the tests leave WebKit out.")
const missing = wanted.filter((browser) => !findBrowser(browser))
if (!missing.length) process.exit(0)
if (!existsSync('/usr/bin/apt-get')) {
  console.error(missing.map(whereToGet).join('\n'))
  process.exit(1)
}
const apt = [...(process.getuid?.() === 0 ? [] : ['sudo']), 'env', 'DEBIAN_FRONTEND=noninteractive', 'apt-get', '-qq']
run(...apt, 'update')
run(...apt, 'install', '-y', '--no-install-recommends', ...missing.flatMap((browser) => BROWSERS[browser].debian))
