import { createHash } from 'node:crypto'
import type { RefusalReason } from '../../protocol/admin.js'
import { BLOB_MAX, SHORT_MESSAGE_MAX } from '../../protocol/limits.js'
import type { CommonFields, RecordDraft, RecordStamp, RecordType } from '../../protocol/records.js'
import { cut } from '../../protocol/text.js'
import { isObject } from '../http/json.js'
import type { Rule } from './fieldRules.js'
import { COMMON_RULES, FIELD_RULES, STAMP_RULES } from './fieldTable.js'

type Raw = Record<string, unknown>
type Rules = [field: string, rule: Rule][]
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

const COMMON = Object.entries(COMMON_RULES)
const STAMP = Object.entries(STAMP_RULES)
const RULES_BY_TYPE = new Map<unknown, Rules>(
  Object.entries(FIELD_RULES).map(([type, rules]) => [type, Object.entries(rules)]),
)

function applyRules(rules: Rules, raw: Raw, onRepair: OnRepair): Raw {
  const clean: Raw = {}
  let field = ''
  const repaired = (): void => onRepair(field)
  for (const [name, rule] of rules) {
    field = name
    const given = raw[name] ?? undefined
    const value = given === undefined ? undefined : rule.clean(given, repaired)
    if (value === undefined && given !== undefined && !rule.required) repaired()
    if ((value ?? rule.fallback) !== undefined) clean[name] = value ?? rule.fallback
  }
  return clean
}

export function cleanCommon(raw: Raw, onRepair: OnRepair): Partial<CommonFields> {
  return applyRules(COMMON, raw, onRepair)
}

/** Fills the fields that follow from others. */
function complete(draft: RecordDraft): RecordDraft {
  if (draft.type === 'JS_ERROR') draft.simpleErrorMessage ||= cut(draft.errorMessage, SHORT_MESSAGE_MAX)
  if (draft.type === 'HTTP_LOG') {
    draft.method = draft.method.toUpperCase()
    draft.statusResult ??= draft.status === 0 ? 'network' : draft.status >= 400 ? 'error' : 'ok'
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
  const rules = RULES_BY_TYPE.get(raw.type)
  if (!rules) return { refused: 'unknown-type', detail: typeof raw.type === 'string' ? raw.type : '' }

  const own = applyRules(rules, raw, onRepair)
  const [missing] = rules.find(([field, rule]) => rule.required && (own[field] ?? '') === '') ?? []
  if (missing) {
    const given = raw[missing]
    const tooLarge = typeof given === 'string' && given.length > BLOB_MAX
    return { refused: tooLarge ? 'field-too-large' : 'missing-field', detail: `${raw.type as RecordType}.${missing}` }
  }
  own.type = raw.type

  const hasCommon = COMMON.some(([field]) => raw[field] !== undefined)
  const common = hasCommon ? { ...inherited, ...cleanCommon(raw, onRepair) } : inherited
  const stamp = applyRules(STAMP, raw, onRepair)
  stamp.id ||= idFromContent(raw, common)
  return { draft: complete(own as RecordDraft), stamp: stamp as CleanRecord['stamp'], common }
}
