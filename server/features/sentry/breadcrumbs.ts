import { ERROR_BREADCRUMBS_MAX, LABEL_MAX, RECORD_MAX_AGE_MS, TEXT_MAX } from '../../../protocol/limits.js'
import { isPrivate } from '../../../protocol/privateRoutes.js'
import { createSecretFinder } from '../../../protocol/secrets.js'
import { redact } from '../../../protocol/redact.js'
import { cut } from '../../../protocol/text.js'
import { objectIn, objectsIn, textIn, timeIn, unlessEmpty, without, type Raw } from './loose.js'

/** Twice what the SDKs keep by default. */
const READ_MAX = 200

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
  if (message) return [message, data]
  if (isNavigation(crumb)) return [words('from', 'to').join(' → '), without(data, ['from', 'to'])]
  const ofCall = ['status_code', 'method', 'http.method', 'http.request.method', 'url']
  return data.url ? [words(...ofCall).join(' '), without(data, ofCall)] : ['', data]
}

/** An event's latest breadcrumbs, as its record carries them. */
export function breadcrumbsOf(event: Raw, privateRoutes: string[]): Raw[] | undefined {
  const crumbs = publicOnly(objectsIn(event.breadcrumbs).slice(-READ_MAX), privateRoutes).slice(-ERROR_BREADCRUMBS_MAX)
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
