import { unescape } from 'node:querystring'
import { InvalidArgumentError } from 'commander'
import { basePathOf } from '../platform/http/links.js'
import type { Settings } from '../platform/settings.js'
import { httpUrl } from './options.js'

/** The path goes into pages, snippets, a cookie and a route, and none of these characters means anything there. */
const UNFIT = /[^\p{L}\p{M}\p{N} ._~@+-]/u

/** Reads `--public-url`, and spells its path as a browser will. */
export function servableUrl(typed: string): string {
  const address = httpUrl(typed)
  if (/[?#]/.test(address)) throw new InvalidArgumentError('Give an address without "?" or "#".')
  const segments = new URL(address).pathname.split('/').filter(Boolean)
  const names = segments.map((segment) => unescape(segment))
  const [unfit] = UNFIT.exec(names.join('')) ?? []
  if (unfit) {
    throw new InvalidArgumentError(
      `Its path cannot hold ${JSON.stringify(unfit)}. Use letters, digits and - . _ ~ @ +.`,
    )
  }
  const beforePath = address.replace(/(?<![:/])[/\\].*/s, '')
  return [beforePath, ...names.map(encodeURI)].join('/')
}

/** `/admin/` would be the site behind a proxy that passes the path on, and the dashboard behind one that strips it. */
export function checkSiteFits(settings: Partial<Settings>): void {
  if (settings.site && basePathOf(settings) === '/admin') {
    throw new Error(
      "The website cannot be served under /admin, which is the dashboard's own path. " +
        'Leave /admin out of --public-url, choose another path, or add --no-site.',
    )
  }
}
