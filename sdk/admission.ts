import type { Page } from '../core/page.js'
import type { Platform } from '../core/platform.js'
import type { Store } from '../core/store.js'
import { isFailedCall } from '../protocol/failure.js'
import { DAY_MS } from '../protocol/limits.js'
import type { ClientRecord, HttpResult, RecordFields } from '../protocol/records.js'
import type { ClientSettings } from '../protocol/settings.js'

type AnyFields = Partial<RecordFields['HTTP_LOG'] & RecordFields['JS_ERROR'] & RecordFields['CSP_VIOLATION']>

export function keepsBodies({ httpBodies }: ClientSettings, result: HttpResult): boolean {
  return httpBodies === 'all' || (httpBodies === 'failed' && isFailedCall(result))
}

function holdsAny(text: string, fragments: string[]): boolean {
  return fragments.some((fragment) => fragment && text.includes(fragment))
}

/** Applies the ignore lists and private routes to a record, and removes bodies that the settings do not allow. */
export function passesSettings(record: ClientRecord, settings: ClientSettings, page: Page): boolean {
  const fields = record as AnyFields
  if (fields.statusResult && !keepsBodies(settings, fields.statusResult)) {
    fields.requestText = fields.responseText = undefined
  }
  if (fields.errorMessage) return !holdsAny(`${fields.errorName}: ${fields.errorMessage}`, settings.ignoreErrors)
  return [fields.httpUrl, fields.sourceUrl, fields.blockedUrl].every(
    (address) => !address || !(page.isPrivate(address) || holdsAny(address, settings.ignoreUrls)),
  )
}

/** The draw is kept rather than its outcome, so that a changed rate applies at once and moves the fewest visitors. */
export function isSampled({ sampleRate, sampleDays }: ClientSettings, store: Store, { random }: Platform): boolean {
  if (sampleRate >= 100) return true
  let draw = store.get<number>('draw')
  if (draw === undefined) store.set('draw', (draw = random() * 100), sampleDays * DAY_MS)
  return draw < sampleRate
}
