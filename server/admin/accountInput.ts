import { z } from 'zod'
import { PASSWORD_MIN_LENGTH } from '../../protocol/admin.js'
import { LABEL_MAX } from '../../protocol/limits.js'
import { cleanUsername } from './accounts.js'

export const role = z.enum(['admin', 'viewer', 'compliance'])

export const anyText = z.string().max(LABEL_MAX)

export const username = anyText
  .transform(cleanUsername)
  .refine((name) => /^[\p{L}\d][\p{L}\d._@+-]{0,63}$/u.test(name), 'use up to 64 letters, digits and . _ @ + -')

export const password = anyText.trim().min(PASSWORD_MIN_LENGTH, `needs at least ${PASSWORD_MIN_LENGTH} characters`)
