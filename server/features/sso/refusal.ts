import type { SsoRefusal } from '../../../protocol/sso.js'

const QUOTED_MAX = 500

/** The person is told `reason`. The message is for the operator's log. */
export class Refusal extends Error {
  constructor(
    readonly reason: SsoRefusal,
    message: string,
  ) {
    super(message)
  }
}

/** What a provider or a browser sent, kept to part of one line of the log. */
export const quoted = (value: unknown): string => JSON.stringify(value ?? null).slice(0, QUOTED_MAX)
