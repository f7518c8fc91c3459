import { existsSync } from 'node:fs'
import { delimiter, join } from 'node:path'

export const BROWSERS = {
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
