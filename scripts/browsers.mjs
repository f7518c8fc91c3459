import { existsSync } from 'node:fs'
import { delimiter, join } from 'node:path'
import { run } from './run.mjs'

const BROWSERS = {
  chromium: {
    variable: 'CHROME_PATH',
    names: ['chromium', 'chromium-browser', 'google-chrome', 'chrome'],
    macOs: '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
    debian: ['chromium', 'fonts-noto-cjk'],
  },
  firefox: {
    variable: 'FIREFOX_PATH',
    names: ['firefox-esr', 'firefox'],
    macOs: '/Applications/Firefox.app/Contents/MacOS/firefox',
    debian: ['firefox-esr'],
  },
}

/** The path of `chromium` or `firefox`, from its variable or PATH. */
export function findBrowser(browser) {
  const { variable, names, macOs } = BROWSERS[browser]
  const onPath = (process.env.PATH ?? '').split(delimiter).flatMap((dir) => names.map((name) => join(dir, name)))
  return process.env[variable] || [...onPath, macOs].find(existsSync)
}

/** Installs Debian's build of each browser that is missing. */
export function installBrowsers() {
  const missing = Object.keys(BROWSERS).filter((browser) => !findBrowser(browser))
  if (!missing.length) return
  if (!existsSync('/usr/bin/apt-get')) {
    const hints = missing.map((browser) => `${browser} (or set ${BROWSERS[browser].variable})`)
    console.error(`The tests need ${hints.join(' and ')}.`)
    process.exit(1)
  }
  const apt = [...(process.getuid?.() === 0 ? [] : ['sudo']), 'env', 'DEBIAN_FRONTEND=noninteractive', 'apt-get', '-qq']
  run(...apt, 'update')
  run(...apt, 'install', '-y', '--no-install-recommends', ...missing.flatMap((browser) => BROWSERS[browser].debian))
}
