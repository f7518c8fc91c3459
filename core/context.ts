/** What the page says about itself. It is the same for both clients, whichever is told and whenever they start. */
import { LABEL_MAX, TAGS_MAX, TAG_NAME_MAX } from '../protocol/limits.js'
import type { Tags } from '../protocol/records.js'
import { REDACTED, SECRET_NAME, redact } from '../protocol/redact.js'
import { cut } from '../protocol/text.js'
import { currentRoute } from './address.js'
import { attempt, explain } from './guard.js'
import { registry } from './registry.js'

/** `null` removes a tag. */
export type TagsInput = Record<string, string | number | boolean | null | undefined>

export interface Context {
  /** Replaced at each change, since queued records share it. */
  tags?: Tags
  /** By route. */
  pageNames: Record<string, string | undefined>
}

export function pageContext(): Context {
  return (registry<Context>().context ||= { pageNames: {} })
}

const cleanText = (text: string, max: number) => redact(cut(text.trim(), max))

export function withTags(tags: Tags | undefined, changes: TagsInput | undefined): Tags | undefined {
  const result = { ...tags }
  for (const [typed, value] of Object.entries(changes || {})) {
    const name = cleanText(typed, TAG_NAME_MAX)
    delete result[name]
    if (value == null) continue
    if (/string|number|boolean/.test(typeof value) && Object.keys(result).length < TAGS_MAX) {
      result[name] = SECRET_NAME.test(name) ? REDACTED : typeof value === 'string' ? cleanText(value, LABEL_MAX) : value
    } else explain(`The tag "${name}" is left out: up to ${TAGS_MAX} texts, numbers or booleans are kept.`)
  }
  return Object.keys(result).length ? result : undefined
}

/** Adds tags to every later record of both clients, until the page is left. `null` removes a tag. */
export function setTags(tags: TagsInput): void {
  attempt(() => (pageContext().tags = withTags(pageContext().tags, tags)))
}

/** Names the page at the current address, as in `/product/:slug`, for both clients. Call it after each navigation. */
export function setPageName(name: string | null): void {
  attempt(() => (pageContext().pageNames[currentRoute()] = cleanText(name || '', LABEL_MAX) || undefined))
}
