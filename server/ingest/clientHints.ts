import type { IncomingHttpHeaders } from 'node:http'
import { isObject } from '../platform/http/json.js'
import type { Hints } from '../records/device.js'

const MODEL = /^[\p{L}\d][\p{L}\d ()+,./_-]{0,59}$/u
const PLATFORM = /^[A-Za-z ]{1,20}$/
const VERSION = /^\d{1,3}(\.\d{1,5}){0,3}$/

/** A header's value stands in quotes. */
function inForm(form: RegExp, value: unknown): string | undefined {
  const text = typeof value === 'string' ? value.replace(/^"|"$/g, '').trim() : ''
  return form.test(text) ? text : undefined
}

/** The hints of a batch's head, or else of the request's headers. One that no browser would give is left out. */
export function readHints(headers: IncomingHttpHeaders, sent?: unknown): Hints {
  const { model, platformVersion } = isObject(sent) ? sent : ({} as Record<string, unknown>)
  return {
    model: inForm(MODEL, model) ?? inForm(MODEL, headers['sec-ch-ua-model']),
    platform: inForm(PLATFORM, headers['sec-ch-ua-platform']),
    platformVersion: inForm(VERSION, platformVersion) ?? inForm(VERSION, headers['sec-ch-ua-platform-version']),
  }
}
