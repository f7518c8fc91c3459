/** Telling a build's content hash from the rest of a file name. */

export interface Script {
  path: string
  debugId?: string
}

/** Rollup and Vite write eight characters of base64url, which may hold `-` and need not hold a digit. */
const BASE64_HASH = /(?<=[.-])[\w-]{8}(?=(\.[a-z]+)+$)/
const PLAIN_WORDS = /^[A-Z]?[a-z]+([_-][a-z]+)*$|^[a-z]+-\d{1,3}$/
/** webpack, esbuild and Parcel write hex or base32. */
const LONG_HASH = /(?<=[._-])(?=[a-z]*\d)[a-z\d]{6,}(?=[.-])|(?<=^|[._-])[a-f\d]{8,}(?=[.-]|$)/gi
const FILE_NAME_MAX = 255

/** `app-Bx3k9QaZ.js` gives `app-*.js`. */
export function withoutHash(name: string): string {
  if (name.length > FILE_NAME_MAX) return name
  const short = name.replace(BASE64_HASH, (hash) => (PLAIN_WORDS.test(hash) ? hash : '*'))
  return short.replace(LONG_HASH, '*')
}

export function isHashed(path: string): boolean {
  return path.split('/').some((name) => withoutHash(name) !== name)
}

/** An address without its origin, query and fragment. */
export function pathOf(url: string): string {
  const path = /^(?:[a-z][a-z\d+.-]*:\/\/[^/?#]*)?([^?#]*)/i.exec(url)![1]!
  try {
    return decodeURI(path)
  } catch {
    return path
  }
}

export function baseName(path: string): string {
  return path.slice(path.lastIndexOf('/') + 1)
}

/** `../../src/cart.ts` and `webpack://shop/./src/cart.ts?5d1c` both give `src/cart.ts`. */
export function tidySource(source: string): string {
  return source.replace(/^[a-z-]+:\/\/[^/]*/i, '').replace(/^(\.{0,2}\/)+|\?.*/g, '')
}

export const isScriptFile = (path: string): boolean => /\.[cm]?[jt]sx?$/.test(path)
