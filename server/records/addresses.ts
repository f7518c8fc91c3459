import { oneSpelling } from '../../protocol/pageSpelling.js'
import { remembering } from '../platform/remembering.js'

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
  const segments = path.split('/')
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

const spelled = remembering(oneSpelling)
const spelledPath = remembering((path) => oneSpelling(readable(path || '/')))
const isFolder = remembering((path) => oneSpelling(`${path}#/route`).endsWith('/#/route'))

/** The page that reports group by: path and hash route in one spelling, with ids and the project's rules folded. */
export function pagePathOf(url: string, typedRules: readonly string[]): string {
  const parts = split(url)
  const [path, route] = [spelledPath(parts.path), spelledPath(parts.route.replace(/^#!?/, ''))]
  const rules = typedRules.map(spelled)
  // `/` and `/#/` are the same home page.
  if (route === '/') return fold(path, rules)
  const fitsBoth = (rule: string): boolean => {
    const [forPath, forRoute] = rule.split('#')
    return !!forRoute && matches(spelled(forPath!), parse(path).segments) && matches(forRoute, parse(route).segments)
  }
  const folded = fold(path, rules)
  const slash = isFolder(parts.path) && !folded.endsWith('*') ? '/' : ''
  return rules.find(fitsBoth) ?? spelled(`${folded}${slash}#${fold(route, rules)}`)
}

/** The page that a router's name stands for. A blank name is none. */
export function namedPage(name = ''): string | undefined {
  return name ? spelled(name.trim()) || undefined : undefined
}

/** A host before a path, or alone. `cart.html` is a file. */
const BARE_HOST =
  /^(localhost|[\d.]{7,15}|([\p{L}\d-]+\.)+(?!(s?html?|php|aspx?|jsp|do)\b)\p{L}{2,})(:\d+)?(?=$|[/?#])/iu

/** People paste a whole address, leave out its scheme, or type a path without its slash. */
export function typedAddress(typed: string): string {
  // A page that was chosen from a list may hold full-width characters of its own.
  if (typed.startsWith('/')) return typed
  const text = typed.normalize('NFKC')
  return /^(https?:\/)?\//i.test(text) ? text : `${BARE_HOST.test(text) ? 'https://' : '/'}${text}`
}

/** The page that someone typed or pasted. One of the project's page `names` is no address, and is not folded. */
export function typedPage(typed: string, rules: readonly string[], names: ReadonlySet<string>): string {
  return names.has(oneSpelling(typed)) ? oneSpelling(typed) : pagePathOf(typedAddress(typed), rules)
}

/** A rule as it is kept, or nothing if no address could match it. */
export function toPathRule(typed: string): string | undefined {
  if (!/^(\/|#!?\/|https?:\/\/)/i.test(typed) && !BARE_HOST.test(typed)) return undefined
  const address = typedAddress(typed)
  const { origin, path, route } = split(address)
  const rule = readable((path || '/') + route.replace(/^#!?\/$|!(?=\/)/, ''))
  const isWhole = origin.length + path.length + route.length === address.length
  return isWhole && !/[^/]\*|\*[^/#]|[{[<]\w+[}\]>]/.test(rule) ? rule : undefined
}

/** A request's folded path, after its host when that is not the page's own. */
export function endpointOf(requestUrl: string, pageUrl: string, rules: readonly string[]): string {
  const { origin, path } = split(requestUrl)
  const host = origin === split(pageUrl).origin ? '' : origin.replace(/^.*\/\//, '')
  return host + fold(readable(path || '/'), rules)
}
