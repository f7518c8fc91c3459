/** Reads values of any shape without failing, since a `beforeSend` hook can make an event anything. */
import { SECOND_MS } from '../../../protocol/limits.js'
import { isObject } from '../../platform/http/json.js'

export type Raw = Record<string, unknown>

export const objectIn = (value: unknown): Raw => (isObject(value) ? value : {})

export const textIn = (value: unknown): string =>
  typeof value === 'string' || typeof value === 'number' ? String(value) : ''

export const wholeIn = (value: unknown): number => (Number.isSafeInteger(value) ? Math.max(value as number, 0) : 0)

/** Sentry's lists come bare, or as `{ values }`. */
export function objectsIn(value: unknown): Raw[] {
  const list = isObject(value) ? value.values : value
  return Array.isArray(list) ? list.filter(isObject) : []
}

/** Tags and headers come as an object, or as pairs. */
export function pairsIn(value: unknown): Raw {
  if (!Array.isArray(value)) return objectIn(value)
  return Object.fromEntries(value.filter(Array.isArray).map(([name, own]: unknown[]) => [textIn(name), own]))
}

export function headerOf(event: Raw, name: string): string {
  const headers = Object.entries(pairsIn(objectIn(event.request).headers))
  return textIn(headers.find(([given]) => given.toLowerCase() === name)?.[1])
}

/** In milliseconds, from seconds or an ISO date. A date without a zone is in UTC. */
export function timeIn(value: unknown): number | undefined {
  const text = textIn(value)
  const time =
    typeof value === 'number' ? value * SECOND_MS : Date.parse(/T[\d:.]{1,30}$/.test(text) ? `${text}Z` : text)
  return Number.isSafeInteger(Math.round(time)) ? Math.round(time) : undefined
}

export function without(fields: Raw, names: string[]): Raw {
  return Object.fromEntries(Object.entries(fields).filter(([name]) => !names.includes(name)))
}

export const unlessEmpty = (fields: Raw): Raw | undefined => (Object.keys(fields).length ? fields : undefined)
