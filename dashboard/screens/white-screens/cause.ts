import type { BlankCause } from '../../../protocol/reports/monitoring.js'
import { readableAddress } from '../../../protocol/text.js'
import { useText } from './messages.js'

function fileName(url: string): string {
  return url.split('/').findLast(Boolean) ?? url
}

/** Gives a function that puts a cause into plain words, like "main.3f2a.js returned 404". */
export function useCauseText(): (cause: BlankCause) => string {
  const { causes } = useText()
  return ({ kind, status, ...cause }) => {
    const subject = readableAddress(cause.subject)
    switch (kind) {
      case 'resource':
        return status >= 400 ? causes.returned(fileName(subject), status) : causes.notLoaded(fileName(subject))
      case 'request':
        return status ? causes.returned(subject, status) : causes.noAnswer(subject)
      case 'csp':
        return causes.blocked(fileName(subject))
      case 'error':
        return causes.threw(subject)
      case 'cover':
      case 'unknown':
        return causes[kind]
    }
  }
}
