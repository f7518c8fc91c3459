// Usage: node scripts/installBrowsers.mjs [BROWSER...]. Installs Debian's build of each that cannot be found.
import { existsSync } from 'node:fs'
import { BROWSERS, findBrowser } from './browsers.mjs'
import { run } from './run.mjs'

const wanted = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(BROWSERS)
const missing = wanted.filter((browser) => !findBrowser(browser))
if (!missing.length) process.exit(0)
if (!existsSync('/usr/bin/apt-get')) {
  const hints = missing.map((browser) => `${browser} (or set ${BROWSERS[browser].variable})`)
  console.error(`The tests need ${hints.join(' and ')}.`)
  process.exit(1)
}
const apt = [...(process.getuid?.() === 0 ? [] : ['sudo']), 'env', 'DEBIAN_FRONTEND=noninteractive', 'apt-get', '-qq']
run(...apt, 'update')
run(...apt, 'install', '-y', '--no-install-recommends', ...missing.flatMap((browser) => BROWSERS[browser].debian))
