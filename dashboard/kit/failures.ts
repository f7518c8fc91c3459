import type { FailureCode } from '../../protocol/apiFailure.js'
import type { Conflict } from '../../protocol/changes.js'
import { ApiError } from './api.js'
import { useFailureMessages } from './failureMessages.js'
import { useFieldNames } from './fieldNames.js'
import { useFieldText } from './fieldText.js'
import type { Names } from './messages.js'

export interface FailureWords {
  /** Where a screen can say more than the code does. */
  failures?: Partial<Record<FailureCode, string>>
  /** For the ids and states that a refused edit may show. */
  names?: Names
}

/** Reasons whose field is no box on the screen, or has its name for another use. */
const WITHOUT_FIELD = ['timeOrder', 'rangeTooLong', 'sharedUser']

/** The fields that someone else changed first, if that is why an edit was refused. */
export function conflictsOf(error: unknown): Conflict[] | undefined {
  return error instanceof ApiError && error.params.reason === 'changedMeanwhile' ? error.params.conflicts : undefined
}

/** Gives a function that puts a failure into the reader's language. The server's English is never shown. */
export function useFailureText({ failures = {}, names }: FailureWords = {}): (error: unknown) => string {
  const text = useFailureMessages()
  const fields = useFieldText(names)
  const { colon } = useFieldNames()

  const tell = ({ field, saved, yours }: Conflict) =>
    text.conflict(fields.label(field) ?? field, fields.value(field, saved), fields.value(field, yours))

  return (error) => {
    if (!(error instanceof ApiError)) return text.other
    const { params, field = '', status } = error
    const code = error.code as FailureCode
    if (failures[code]) return failures[code]
    if (!params.reason) return text.codes[code] ?? (status === 413 ? text.codes['too-large'] : text.status(status))
    if (params.reason === 'changedMeanwhile') return text.changedMeanwhile + params.conflicts.map(tell).join('')
    const reason = text.reasons[params.reason]?.(params as never) ?? text.codes.invalid
    const label = !WITHOUT_FIELD.includes(params.reason) && fields.label(field)
    return label ? label + colon + reason : reason
  }
}
