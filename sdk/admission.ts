import { holdsAny } from '../core/lists.js'
import type { Page } from '../core/page.js'
import type { Platform } from '../core/platform.js'
import type { Store } from '../core/store.js'
import { isFailedCall } from '../protocol/failure.js'
import { DAY_MS } from '../protocol/limits.js'
import type { ClientRecord, RecordFields } from '../protocol/records.js'
import type { ClientSettings } from '../protocol/settings.js'

type AnyFields = Partial<RecordFields['HTTP_LOG'] & RecordFields['JS_ERROR'] & RecordFields['CSP_VIOLATION']>

/** A reply that fails by its own code may also hold what was asked for, so only its code and message are kept. */
export function keepsBodies({ httpBodies }: ClientSettings, { status, statusResult }: AnyFields): boolean {
  return httpBodies === 'all' || (httpBodies === 'failed' && isFailedCall(statusResult) && (!status || status >= 400))
}

/** Applies the ignore lists and private routes to a record, and removes bodies that the settings do not allow. */
export function passesSettings(record: ClientRecord, settings: ClientSettings, page: Page): boolean {
  const fields = record as AnyFields
  if (fields.statusResult && !keepsBodies(settings, fields)) {
    fields.requestText = fields.responseText = fields.responseHead = undefined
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
