import type { RefusalReason } from '../../protocol/admin.js'
import { HttpError } from '../http/failures.js'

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
