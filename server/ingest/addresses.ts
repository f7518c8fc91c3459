import { remembering } from './remembering.js'

const URL_PARTS = /^([a-z][a-z\d+.-]*:\/\/[^/?#]*)?([^?#]*)[^#]*(#!?\/[^?#]*)?/i

/** Whole segments only: `help-100-customers` is a name. */
const ID_SEGMENT = /^(\d+|[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}|(?=\D*\d)([\da-f]{16,}|[\da-z]{20,}))$/i

function split(url: string): { origin: string; path: string; route: string } {
  const [, origin = '', path = '', route = ''] = URL_PARTS.exec(url)!
  return { origin, path, route }
}

function readable(path: string): string {
  try {
    return decodeURI(path)
  } catch {
    return path
  }
}

/** `:name` stands for one segment, and a last `*` for all the rest. */
function matches(rule: string, segments: string[]): boolean {
  const parts = rule.split('/')
  const open = parts.at(-1) === '*'
  if (open ? segments.length < parts.length : segments.length !== parts.length) return false
  return parts.every((part, i) => part === '*' || (part.startsWith(':') ? segments[i] !== '' : part === segments[i]))
}

const parse = remembering((path) => {
  const segments = readable(path).split('/')
  return { segments, withoutIds: segments.map((segment) => (ID_SEGMENT.test(segment) ? ':id' : segment)).join('/') }
})

function fold(path: string, rules: readonly string[]): string {
  const { segments, withoutIds } = parse(path)
  return rules.find((candidate) => matches(candidate, segments)) ?? withoutIds
}

/** The address without its query or a plain anchor. A hash route stays. */
export function simpleUrlOf(url: string): string {
  const { origin, path, route } = split(url)
  return origin + path + route
}

/** The page that reports group by: path and hash route, with ids and the project's rules folded. */
export function pagePathOf(url: string, rules: readonly string[]): string {
  const { path, route } = split(url)
  const routePath = route.replace(/^#!?/, '')
  // `/` and `/#/` are the same home page.
  return fold(path || '/', rules) + (routePath.length > 1 ? `#${fold(routePath, rules)}` : '')
}

/** A request's folded path, after its host when that is not the page's own. */
export function endpointOf(requestUrl: string, pageUrl: string, rules: readonly string[]): string {
  const { origin, path } = split(requestUrl)
  const host = origin === split(pageUrl).origin ? '' : origin.replace(/^.*\/\//, '')
  return host + fold(path || '/', rules)
}
