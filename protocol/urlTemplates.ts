/** A project's links to its other tools, written as addresses with placeholders like `{title}`. */
import { TRACE_MARGIN_MS } from './limits.js'
import { visible } from './markdown.js'
import type { OriginalPlace } from './sourcemaps.js'

export const PLACEHOLDERS = {
  ticket: ['title', 'body', 'link', 'issue', 'version'],
  trace: ['traceId', 'from', 'to'],
  source: ['file', 'line', 'column', 'version'],
} as const

export type TemplateKind = keyof typeof PLACEHOLDERS
export type UrlTemplates = Partial<Record<TemplateKind, string>>

/** Braces around anything but a name are left alone, since some tools take JSON in their addresses. */
export const PLACEHOLDER = /\{([^{}"':,]+)\}/g

/** A segment of dots, which a browser, a server or an editor would follow out of its folder. */
const CLIMBS = /(^|[/\\]|%2f|%5c)\.\.?($|[/\\]|%2f|%5c)/i

/** Nothing if a value that it needs is missing, or would lead out of the template's path. */
export function fill(template: string, values: Record<string, string | number | undefined>): string | undefined {
  if ([...template.matchAll(PLACEHOLDER)].some(([, name]) => values[name!] === undefined)) return undefined
  const address = template.replace(PLACEHOLDER, (_whole, name: string) => {
    const encoded = encodeURIComponent(visible(String(values[name]))).replaceAll("'", '%27')
    return name === 'file' ? encoded.replaceAll('%2F', '/') : encoded
  })
  return CLIMBS.test(address.split(/[?#]/)[0]!) ? undefined : address
}

/** `from` and `to` are for tools that search a period. */
export function traceUrl(template: string, traceId: string, time: number): string | undefined {
  // In a tool's JSON or query language, encoding alone would not keep other text in its place.
  if (!/^[\w.:=-]+$/.test(traceId)) return undefined
  return fill(template, { traceId, from: time - TRACE_MARGIN_MS, to: time + TRACE_MARGIN_MS })
}

export function sourceUrl(template: string, { file, line, column }: OriginalPlace, version = ''): string | undefined {
  const segments = file.split(/[/\\]/).filter((segment) => segment && segment !== '.')
  if (!segments.length || segments.includes('..') || CLIMBS.test(version)) return undefined
  return fill(template, { file: segments.join('/'), line, column, version: version || undefined })
}
