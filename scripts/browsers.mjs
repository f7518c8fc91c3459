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
  webkit: { variable: 'WEBKIT_DRIVER_PATH', names: ['WebKitWebDriver'], debian: ['webkit2gtk-driver'] },
  // The display that WebKit draws on.
  xvfb: { variable: 'XVFB_PATH', names: ['Xvfb'], debian: ['xvfb'] },
}

/** WebKitGTK's driver is for Linux, and Safari's needs a person to allow it. Elsewhere the tests leave WebKit out. */
export const HAS_WEBKIT = process.platform === 'linux'

/** The path of one of `BROWSERS`, from its variable or PATH. */
export function findBrowser(browser) {
  const { variable, names, macOs } = BROWSERS[browser]
  const onPath = (process.env.PATH ?? '').split(delimiter).flatMap((dir) => names.map((name) => join(dir, name)))
  return process.env[variable] || [...onPath, macOs].filter(Boolean).find(existsSync)
}

/** What to tell someone who lacks it. */
export function whereToGet(browser) {
  const { variable, names, debian } = BROWSERS[browser]
  return `The tests need ${names[0]} (Debian's ${debian[0]}): put it on PATH, or set ${variable}.`
}
