/** In this order. Migration 0005 applied the same to the records before it, so a new step needs a migration too. */
const STEPS: [pattern: RegExp, replacement: string][] = [
  [/;jsessionid=[^/#]*/g, ''],
  [/\/\/+/g, '/'],
  [/(\/(index\.html?)?|#)+$/, ''],
  // Before a hash route the slash stays as it is, since `/en/#/news` and `/help#/returns` are how such pages are known.
  [/(\/index\.html?)+\/?#/g, '/#'],
  [/^$/, '/'],
]

/**
 * The one way to write a page that has several: `/pricing/`, `//pricing` and `/pricing/index.html` are `/pricing`.
 * The case of letters stays, since most servers tell it apart. So does a page name that is no path.
 */
export function oneSpelling(page: string): string {
  if (!page.startsWith('/')) return page
  const path = STEPS.reduce((text, [pattern, replacement]) => text.replace(pattern, replacement), page)
  return path.replace(/%[\da-f]{2}/gi, (escape) => escape.toUpperCase())
}
