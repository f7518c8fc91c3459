/** The path of the server's public address, like `/watchpost`, under which everything is served. */

/** The `<meta>` by which the server tells its pages that path. A server at the root sends none. */
export const BASE_META = 'watchpost-base'

function decoded(segment: string): string {
  try {
    return decodeURIComponent(segment)
  } catch {
    return segment
  }
}

/**
 * What follows `base` in a path: `/admin/` of `/watchpost/admin/`, and nothing of `/watchposts`.
 * Browsers and proxies differ in which characters they escape, and in the case of the escapes.
 */
export function pathBelow(base: string, path: string): string | undefined {
  const wanted = base.split('/')
  const segments = path.split('/', wanted.length)
  const isBelow =
    segments.length === wanted.length && segments.every((one, at) => decoded(one) === decoded(wanted[at]!))
  return isBelow ? path.slice(segments.join('/').length) : undefined
}

/** A link's server, and its screen with the query. The server's own path may hold `/admin/` too. */
export function splitDashboardLink(link: string): { address: string; screen: string } {
  const [, address = '', screen = ''] = /^([^?]*)\/admin(\/.*)$/s.exec(link) ?? []
  return { address, screen }
}
