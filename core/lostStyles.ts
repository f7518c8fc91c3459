/**
 * Once a shorthand that holds `var()` is partly overridden, the browser cannot write it out again:
 * `padding: var(--gap); padding-bottom: 4px` reads back as `padding-top: ; …`. A copy of the page takes such values
 * from the sheet's own text where there is one, and otherwise from the elements that the rule applies to.
 */
import { unshadowed } from './unshadowed.js'

/** Further elements take the values of the first. */
const MEASURED_MAX = 200

const MAY_BE_LOST = /: +(!important)?;/
const LOST = /^\s*(-?[a-z][\w-]*): +(!important)?$/
/** Strings and escapes are matched so that the marks inside them are passed over. */
const TOKEN = /"[^"\\]*(?:\\.[^"\\]*)*"|\\.|[{};]/g
const PSEUDO_ELEMENT = /::[\w-]+$/

export type Root = Document | ShadowRoot
export type Styles = Record<string, string>

export interface LostRule {
  selector: string
  /** The variable that stands in for each lost property. */
  variables: Styles
  /** As last measured, which is the best guess for the next element to appear. */
  usual?: Styles
}

/** The elements that match, or none if the browser does not know the selector. */
export function matching(root: Root, selector: string): Element[] {
  try {
    return [...unshadowed(root).querySelectorAll(selector)]
  } catch {
    return []
  }
}

export function textOfRules({ cssRules }: CSSStyleSheet): string {
  return [...cssRules].map((rule) => rule.cssText).join('')
}

/** A style element's own text, if `readBack` has lost something and no script has changed the rules since. */
export function textAsWritten({ sheet, textContent }: HTMLStyleElement, readBack: string | null): string | undefined {
  if (!readBack || !MAY_BE_LOST.test(readBack) || !sheet!.replaceSync || textContent.includes('@import')) return
  const parsed = new CSSStyleSheet()
  parsed.replaceSync(textContent)
  return textOfRules(parsed) === textOfRules(sheet!) ? textContent : undefined
}

/** The selector that holds inside a block, or null inside keyframes. */
function selectorIn(prelude: string, outer: string | null | undefined): string | null | undefined {
  if (outer === null || /^@[\w-]*keyframes/.test(prelude)) return null
  if (prelude.startsWith('@')) return outer
  return prelude.replace(/&/g, () => (outer ? `:is(${outer})` : ':root'))
}

/** Gives a function that puts a variable in the place of each lost value, and lists the rules concerned. */
export function createStyleMender(): (css: string) => { css: string; rules: LostRule[] } {
  const known = new Map<string, LostRule & { prefix: string }>()

  return (css) => {
    if (!MAY_BE_LOST.test(css)) return { css, rules: [] }
    const rules = new Set<LostRule>()
    const blocks: ReturnType<typeof selectorIn>[] = []
    let start = 0
    const mended = css.replace(TOKEN, (token, at: number) => {
      if (token.length > 1) return token
      const before = css.slice(start, at)
      const selector = blocks[blocks.length - 1]
      start = at + 1
      if (token === '{') blocks.push(selectorIn(before.replace('/* rr_split */', '').trim(), selector))
      if (token === '}') blocks.pop()
      const [, name, priority] = (token === ';' && LOST.exec(before)) || []
      if (!name || !selector) return token
      const rule = known.get(selector) ?? { selector, variables: {}, prefix: `--wp${known.size}-` }
      known.set(selector, rule)
      rules.add(rule)
      rule.variables[name] = rule.prefix + name
      return `; ${name}: var(${rule.variables[name]})${priority ?? ''};`
    })
    return { css: mended, rules: [...rules] }
  }
}

/** The present values of some properties, each under the name given for it. */
function measure(element: Element, names: Styles, pseudo?: string): Styles {
  const computed = getComputedStyle(element, pseudo)
  const values: Styles = {}
  for (const name in names) values[names[name]!] = computed.getPropertyValue(name)
  return values
}

function measureRule({ selector, variables }: LostRule, root: Root, host?: Element): [Element, Styles][] {
  const measured: [Element, Styles][] = []
  // The commas between brackets are those of `:is()` and its like.
  for (const part of selector.split(/,\s*(?![^(]*\))/)) {
    const own = part.replace(PSEUDO_ELEMENT, '').replace(/(^|\s)$/, '$1*')
    const elements = host && /^:host(\(.*\))?$/.test(own) ? [host] : matching(root, own).slice(0, MEASURED_MAX)
    const pseudo = PSEUDO_ELEMENT.exec(part)?.[0]
    for (const element of elements) measured.push([element, measure(element, variables, pseudo)])
  }
  return measured
}

/** Tells `set` the inline styles that make a copy of `root` look as it does, given the rules lost from its sheets. */
export function measureLost(
  root: Root,
  rules: Iterable<LostRule>,
  set: (element: Element, styles: Styles) => void,
): void {
  const host = unshadowed(root).nodeType === Node.DOCUMENT_NODE ? undefined : (root as ShadowRoot).host
  for (const rule of rules) {
    const measured = measureRule(rule, root, host)
    const usual = (rule.usual = measured[0]?.[1] ?? rule.usual)
    // Variables are inherited, so where all agree the top element holds them for everyone.
    if (usual) set(host ?? unshadowed(root as Document).documentElement, usual)
    const differs = ([, values]: [Element, Styles]) => Object.keys(values).some((name) => values[name] !== usual![name])
    if (measured.some(differs)) for (const [element, values] of measured) set(element, values)
  }
  for (const element of matching(root, '[style*=": ;"],[style*=":  !important"]').slice(0, MEASURED_MAX)) {
    const names: Styles = {}
    for (const declaration of unshadowed(element).getAttribute('style')!.split(';')) {
      const name = LOST.exec(declaration)?.[1]
      if (name) names[name] = name
    }
    set(element, measure(element, names))
  }
}
