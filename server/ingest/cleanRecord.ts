import { createHash } from 'node:crypto'
import type { RefusalReason } from '../../protocol/admin.js'
import { BLOB_MAX, SHORT_MESSAGE_MAX } from '../../protocol/limits.js'
import type { CommonFields, RecordDraft, RecordStamp, RecordType } from '../../protocol/records.js'
import { createSecretFinder, maskEvident } from '../../protocol/secrets.js'
import { cut } from '../../protocol/text.js'
import { isObject } from '../platform/http/json.js'
import type { Rule } from './fieldRules.js'
import { COMMON_RULES, FIELD_RULES, STAMP_RULES } from './fieldTable.js'

type Raw = Record<string, unknown>
export type OnRepair = (field: string) => void

export interface Refused {
  refused: RefusalReason
  detail: string
}

export interface CleanRecord {
  draft: RecordDraft
  stamp: Partial<RecordStamp> & { id: string }
  /** The same object as the run's, unless the record has common fields of its own. */
  common: Partial<CommonFields>
}

/** Where a field's value goes: among the record's own, into its stamp, or among the common ones. */
type Parts = [own: Raw, stamp: Raw, common: Raw]
type Fields = Map<string, { rule: Rule; part: number }>

function fieldsOf(...parts: Record<string, Rule>[]): Fields {
  return new Map(parts.flatMap((rules, part) => Object.entries(rules).map(([field, rule]) => [field, { rule, part }])))
}

const COMMON_FIELDS = fieldsOf(COMMON_RULES)
const TYPES = new Map<unknown, { fields: Fields; needed: [field: string, rule: Rule][] }>(
  Object.entries<Record<string, Rule>>(FIELD_RULES).map(([type, rules]) => [
    type,
    {
      fields: fieldsOf(rules, STAMP_RULES, COMMON_RULES),
      needed: Object.entries(rules).filter(([, rule]) => rule.required || rule.fallback !== undefined),
    },
  ]),
)

/** Walks the record's keys rather than the rules, since looking for a field that is not there is slow. */
function applyRules(fields: Fields, raw: Raw, onRepair: OnRepair): Parts {
  const parts: Parts = [{}, {}, {}]
  let current = ''
  const repaired = (): void => onRepair(current)
  for (const field in raw) {
    const given = raw[field]
    const known = fields.get(field)
    if (!known || given === undefined || given === null) continue
    current = field
    const value = known.rule.clean(given, repaired)
    if (value !== undefined) parts[known.part]![field] = value
    else if (!known.rule.required) repaired()
  }
  return parts
}

export function cleanCommon(raw: Raw, onRepair: OnRepair): Partial<CommonFields> {
  return applyRules(COMMON_FIELDS, raw, onRepair)[0]
}

function isEmpty(part: Raw): boolean {
  for (const _ in part) return false
  return true
}

/** Pages log what they would never put in an address or an error, so console text is masked further. */
function maskConsole(draft: RecordDraft): void {
  if (draft.type === 'CONSOLE_LOG') draft.content = createSecretFinder().mask(draft.content)
  if (draft.type !== 'JS_ERROR' || draft.infoType !== 'console_error') return
  draft.innerErrors &&= draft.innerErrors.map((stack) => stack.replace(/^.*/, maskEvident))
  const masked = maskEvident(draft.errorMessage)
  if (masked === draft.errorMessage) return
  draft.errorMessage = masked
  draft.simpleErrorMessage = undefined
  draft.errorStack &&= draft.errorStack.replace(/^.*/, maskEvident)
}

/** Fills the fields that follow from others. */
function complete(draft: RecordDraft): RecordDraft {
  maskConsole(draft)
  if (draft.type === 'JS_ERROR') draft.simpleErrorMessage ||= cut(draft.errorMessage, SHORT_MESSAGE_MAX)
  if (draft.type === 'HTTP_LOG') {
    draft.method = draft.method.toUpperCase()
    const isRefused = draft.status >= 400 || draft.apiCode || draft.graphqlErrors
    draft.statusResult ??= draft.status === 0 ? 'network' : isRefused ? 'error' : 'ok'
  }
  return draft
}

/** The same record gives the same id, so that one sent without an id is still counted once. */
function idFromContent(raw: Raw, common: Partial<CommonFields>): string {
  return createHash('sha256')
    .update(JSON.stringify([raw, common]))
    .digest('base64url')
    .slice(0, 22)
}

/** Checks one decoded record against the field table. What can be repaired is, and is reported to `onRepair`. */
export function cleanRecord(raw: unknown, inherited: Partial<CommonFields>, onRepair: OnRepair): CleanRecord | Refused {
  if (!isObject(raw)) return { refused: 'not-a-record', detail: '' }
  const type = TYPES.get(raw.type)
  if (!type) return { refused: 'unknown-type', detail: typeof raw.type === 'string' ? raw.type : '' }

  const [own, stamp, ownCommon] = applyRules(type.fields, raw, onRepair)
  for (const [field, rule] of type.needed) {
    if (!rule.required) own[field] ??= rule.fallback
    else if ((own[field] ?? '') === '') {
      const given = raw[field]
      const tooLarge = typeof given === 'string' && given.length > BLOB_MAX
      return { refused: tooLarge ? 'field-too-large' : 'missing-field', detail: `${raw.type as RecordType}.${field}` }
    }
  }
  own.type = raw.type

  const common = isEmpty(ownCommon) ? inherited : { ...inherited, ...ownCommon }
  stamp.id ||= idFromContent(raw, common)
  return { draft: complete(own as RecordDraft), stamp: stamp as CleanRecord['stamp'], common }
}
