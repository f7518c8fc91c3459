import { z } from 'zod'
import { PASSWORD_MIN_LENGTH, USERNAME_MAX } from '../../../protocol/access.js'
import { LABEL_MAX } from '../../../protocol/limits.js'
import { because } from '../../platform/http/reasons.js'
import { cleanUsername } from './accounts.js'

export const anyText = z.string().max(LABEL_MAX)

/** A name in any script, as its owner writes it. It has no colon, which marks tokens in the audit log. */
const NAME = /^[\p{L}\p{N}][\p{L}\p{M}\p{N} ._@+'’·•・-]*$/u

export const username = anyText.transform(cleanUsername).refine(
  (name) => NAME.test(name) && [...name].length <= USERNAME_MAX,
  because(`use up to ${USERNAME_MAX} letters of any script, digits, spaces and . _ @ + - ' ·`, {
    reason: 'notUsername',
    max: USERNAME_MAX,
  }),
)

export const password = anyText.trim().min(PASSWORD_MIN_LENGTH, `needs at least ${PASSWORD_MIN_LENGTH} characters`)
