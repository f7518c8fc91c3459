import { SECOND_MS } from '../../../../protocol/limits.js'
import type { StoredRecord } from '../../../../protocol/records.js'
import { REDACTED } from '../../../../protocol/redact.js'
import { literal } from './literal.js'

/** A page view this soon after the last step is taken to follow from it. */
const FOLLOWS_WITHIN_MS = 5 * SECOND_MS
const FIELD = /^(input|textarea|select)$/i

export interface Script {
  lines: string[]
  /** What the visitor entered, by the name that `lines` use. Masked values are empty. */
  values: Map<string, { name: string; value: string }>
}

export function originOf(url: string): string {
  return /^https?:\/\/[^/?#]*/i.exec(url)?.[0] ?? ''
}

/** The steps into a shadow root are searched for in turn, which Playwright does only with CSS. */
function selectorOf({ xPath, tagName, innerText }: StoredRecord<'ELE_BEHAVIOR'>): string {
  const tag = /^[a-z][\w-]*$/i.test(tagName) ? tagName : '*'
  const byText = innerText && innerText !== REDACTED ? `${tag}:has-text(${JSON.stringify(innerText)})` : tag
  if (!xPath) return `css=${byText}`
  const [outer, ...inner] = xPath.split(' >> ')
  if (!inner.length) return `xpath=${outer}`
  const [, attribute, value] = /^\/\/[\w*-]+\[@([\w-]+)="([^"]*)"\]$/.exec(inner.at(-1)!) ?? []
  return `xpath=${outer} >> css=${attribute ? `[${attribute}=${JSON.stringify(value)}]` : byText}`
}

/** Turns a session's page views and clicks, oldest first, into the body of a test. */
export function scriptOf(steps: StoredRecord[], error: StoredRecord): Script {
  const origin = originOf(error.completeUrl)
  const script: Script = { lines: [], values: new Map() }
  const address = (url: string): string =>
    originOf(url) === origin ? `SITE_URL + ${literal(url.slice(origin.length) || '/')}` : literal(url)
  let last: StoredRecord | undefined

  function click(step: StoredRecord<'ELE_BEHAVIOR'>): string {
    const selector = selectorOf(step)
    const element = `page.locator(${literal(selector)}).first()`
    if (!FIELD.test(step.tagName)) return `await ${element}.click()`
    const field = script.values.get(selector) ?? { name: `field${script.values.size + 1}`, value: '' }
    if (step.inputValue && step.inputValue !== REDACTED) field.value = step.inputValue
    script.values.set(selector, field)
    return `await enter(${element}, VALUES.${field.name})`
  }

  for (const step of [...steps, error].filter(({ completeUrl }) => originOf(completeUrl))) {
    const target = address(step.completeUrl)
    const isView = step.type === 'CUSTOMER_PV'
    if (isView && step.pageKey === last?.pageKey) continue
    if (!last) script.lines.push(`await page.goto(${target})`)
    else if (isView && step.loadType === 'reload' && step.simpleUrl === last.simpleUrl)
      script.lines.push('await page.reload()')
    else if (isView || step.simpleUrl !== last.simpleUrl) {
      const follows = last.type === 'ELE_BEHAVIOR' || step.happenTime - last.happenTime <= FOLLOWS_WITHIN_MS
      script.lines.push(follows ? `await arrive(page, ${target})` : `await page.goto(${target})`)
    }
    if (step.type === 'ELE_BEHAVIOR') script.lines.push(click(step))
    last = step
  }
  return script
}
