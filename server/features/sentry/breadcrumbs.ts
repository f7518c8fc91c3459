import { ERROR_BREADCRUMBS_MAX, LABEL_MAX, RECORD_MAX_AGE_MS, TEXT_MAX } from '../../../protocol/limits.js'
import { isPrivate } from '../../../protocol/privateRoutes.js'
import { createSecretFinder, maskEvident } from '../../../protocol/secrets.js'
import { redact } from '../../../protocol/redact.js'
import { cut } from '../../../protocol/text.js'
import { objectIn, objectsIn, textIn, timeIn, unlessEmpty, without, type Raw } from './loose.js'

/** Twice what the SDKs keep by default. */
const READ_MAX = 200

/** The Node SDK gives a call's query and fragment apart, under these names. */
const QUERIES = ['url.query', 'http.query']
const FRAGMENTS = ['url.fragment', 'http.fragment']

/** Redaction and private routes know a query only as part of an address. */
function withWholeUrl(crumb: Raw): Raw {
  const data = objectIn(crumb.data)
  const part = (mark: string, names: string[]): string => {
    const text = names.map((name) => textIn(data[name])).find(Boolean) ?? ''
    return !text || text.startsWith(mark) ? text : mark + text
  }
  const rest = part('?', QUERIES) + part('#', FRAGMENTS)
  if (!rest) return crumb
  return { ...crumb, data: { ...without(data, [...QUERIES, ...FRAGMENTS]), url: textIn(data.url) + rest } }
}

const isNavigation = ({ category }: Raw): boolean => category === 'navigation'

/** Leaves out what was done on a private route, the ways to and from one, and calls to a private address. */
function publicOnly(crumbs: Raw[], privateRoutes: string[]): Raw[] {
  const hides = (address: unknown): boolean => typeof address === 'string' && isPrivate(address, privateRoutes)
  let isHidden = hides(objectIn(crumbs.find(isNavigation)?.data).from)
  return crumbs.filter((crumb) => {
    const { url, from, to } = objectIn(crumb.data)
    if (isNavigation(crumb)) isHidden = hides(to)
    return !isHidden && ![url, from].some(hides)
  })
}

/** The line that tells a breadcrumb, and what of its data that line leaves untold. */
function told(crumb: Raw): [line: string, rest: Raw] {
  const [message, data] = [cut(textIn(crumb.message), TEXT_MAX), objectIn(crumb.data)]
  const words = (...names: string[]): string[] => names.map((name) => cut(textIn(data[name]), TEXT_MAX)).filter(Boolean)
  // Its data is the same line again, as the objects that were logged.
  if (crumb.category === 'console') return [createSecretFinder().mask(message), {}]
  // It repeats an earlier event's message, which may have been a console line.
  if (crumb.category === 'sentry.event') return [maskEvident(message), data]
  if (message) return [message, data]
  if (isNavigation(crumb)) return [words('from', 'to').join(' → '), without(data, ['from', 'to'])]
  const ofCall = ['status_code', 'method', 'http.method', 'http.request.method', 'url']
  return data.url ? [words(...ofCall).join(' '), without(data, ofCall)] : ['', data]
}

/** An event's latest breadcrumbs, as its record carries them. */
export function breadcrumbsOf(event: Raw, privateRoutes: string[]): Raw[] | undefined {
  const read = objectsIn(event.breadcrumbs).slice(-READ_MAX).map(withWholeUrl)
  const crumbs = publicOnly(read, privateRoutes).slice(-ERROR_BREADCRUMBS_MAX)
  const end = timeIn(event.timestamp) ?? 0
  const kept = crumbs.map((crumb) => {
    const [line, rest] = told(crumb)
    // A word like `auth` before a colon would be read as a secret's name.
    const message = [cut(textIn(crumb.category), LABEL_MAX), redact(line)].filter(Boolean).join(' · ')
    return {
      before: Math.min(Math.max(end - (timeIn(crumb.timestamp) ?? end), 0), RECORD_MAX_AGE_MS),
      message: cut(message, LABEL_MAX),
      data: unlessEmpty(rest),
    }
  })
  return kept.length ? kept : undefined
}
