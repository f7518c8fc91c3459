import type { RefusalReason } from '../../protocol/admin.js'
import { HttpError, RETRY_AFTER_SECONDS } from '../platform/http/failures.js'

/** A whole upload turned away. It is counted under its project, where that is known. */
export class Refusal extends HttpError {
  constructor(
    status: number,
    reason: RefusalReason,
    message: string,
    readonly about: { project?: string; detail?: string; retryAfter?: number } = {},
  ) {
    super(status, reason, message, { retryAfter: about.retryAfter })
  }
}

/** The 503 that tells a client to keep its records and send them again. */
export function unavailable(cause: string, about: { detail: 'behind' | 'down'; project?: string }): Refusal {
  return new Refusal(503, 'unavailable', `${cause}. Send this again shortly.`, {
    ...about,
    retryAfter: RETRY_AFTER_SECONDS,
  })
}
