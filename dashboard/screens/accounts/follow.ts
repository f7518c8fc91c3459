import { SECOND_MS } from '../../../protocol/limits.js'

/** An accepted invitation, its new account and a token's use show without a reload. */
export const FOLLOW = { refreshMs: 15 * SECOND_MS }
