import type { z } from 'zod'
import type { FailureParams } from '../../../protocol/apiFailure.js'

/** The options of a `refine`, or the body of an `addIssue`, for a check of our own. */
export function because(message: string, params: FailureParams): { message: string; params: FailureParams } {
  return { message, params }
}

/** What a schema found wrong, as a reason that can be translated. */
export function explainIssue(issue: z.core.$ZodIssue): FailureParams {
  switch (issue.code) {
    case 'invalid_type':
      if (issue.input === undefined || issue.input === null) return { reason: 'required' }
      return { reason: issue.expected === 'int' ? 'notWhole' : issue.expected === 'number' ? 'notNumber' : 'wrongForm' }
    case 'too_small': {
      const min = Number(issue.minimum)
      if (issue.origin === 'string') return min === 1 ? { reason: 'required' } : { reason: 'tooShort', min }
      return issue.origin === 'array'
        ? { reason: 'tooFew', min }
        : { reason: 'tooSmall', min, inclusive: !!issue.inclusive }
    }
    case 'too_big': {
      const reason = issue.origin === 'string' ? 'tooLong' : issue.origin === 'array' ? 'tooMany' : 'tooLarge'
      return { reason, max: Number(issue.maximum) }
    }
    case 'invalid_value':
      return { reason: 'notChoice', choices: issue.values.map(String) }
    case 'invalid_format':
      if (issue.format === 'url') return { reason: 'notAddress', scheme: 'http' }
      return { reason: issue.format === 'email' ? 'notEmail' : 'wrongForm' }
    case 'custom':
      return (issue.params as FailureParams | undefined) ?? { reason: 'wrongForm' }
    case 'not_multiple_of':
    case 'unrecognized_keys':
    case 'invalid_union':
    case 'invalid_key':
    case 'invalid_element':
      return { reason: 'wrongForm' }
  }
}
