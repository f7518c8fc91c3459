import type { Noise } from '../../protocol/issues.js'
import type { RecordFields } from '../../protocol/records.js'
import { pathOf, type Script } from './scriptNames.js'
import { parseStack, type RawSection } from './stack.js'
import { bareMessage, wordingOf, type Wording } from './wording.js'

export type ErrorFields = RecordFields['JS_ERROR']

/** What a JS error says about itself, before any source map. */
export interface Reading {
  sections: RawSection[]
  /** The index of the section that says where the bug is: the deepest cause with frames. -1 if there is none. */
  root: number
  /** Of the error, then of each cause. */
  wordings: Wording[]
  noise?: Noise
}

const EXTENSION = /^([a-z-]+-extension|webkit-masked-url):/
const AGENT = /\/sdk\/(monitor|tracker|watchpost)\.js/

/** A script that the page's team did not write, whatever a source map might say. */
export function isForeign(url: string): boolean {
  return EXTENSION.test(url) || AGENT.test(url)
}

export function scriptOf(url: string, { debugIds }: ErrorFields): Script {
  const debugId = debugIds?.[url]
  return { path: pathOf(url), debugId: typeof debugId === 'string' ? debugId.toLowerCase() : undefined }
}

function noiseOf(message: string, { frames }: RawSection, own: Wording): Noise | undefined {
  const urls = frames.map(({ url }) => url).filter((url) => !AGENT.test(url))
  // An extension that wraps `fetch` tops the stack of the page's own failed requests.
  const blamed = own.fault?.placeless ? urls : urls.slice(0, 1)
  if (blamed.length && blamed.every((url) => EXTENSION.test(url))) return 'extension'
  return /^script error\.?$/i.test(bareMessage(message)) && !frames.some(({ line }) => line) ? 'scriptError' : undefined
}

export function readError({ errorMessage, errorStack = '', innerErrors }: ErrorFields): Reading {
  const sections = parseStack(errorStack)
  // `Promise.any` gives one message everywhere, and no frames. Only its inner errors tell one bug from another.
  if (innerErrors?.[0] && !sections.some(({ frames }) => frames.length)) sections.push(...parseStack(innerErrors[0]))
  const wordings = [errorMessage, ...sections.slice(1).map(({ heading }) => heading)].map(wordingOf)
  return {
    sections,
    wordings,
    root: sections.findLastIndex(({ frames }, index) => frames.length && !wordings[index]!.fault?.placeless),
    noise: noiseOf(errorMessage, sections[0]!, wordings[0]!),
  }
}
