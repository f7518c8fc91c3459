/** The redaction rules. Clients apply them before queuing, and the collector applies them again. */

export const REDACTED = '***'

/** Names of parameters, keys and headers whose values are secret. */
export const SECRET_NAME =
  /passw|passcode|pwd|secret|token|authoriz|cookie|credential|signature|sess(?:ion)?.?id|(?:api|access|private).?key|card.?n|cv[vc]|密码|(?:\b|_)(?:pass|auth|jwt|otp|pin|sig|sid|ssn)(?![\w-])/i

// Every repeat below is bounded or cannot fail, which keeps the time linear.
const NAMED_SECRET = RegExp(
  // The name. In an address, four more words carry sign-in codes, though they are ordinary in JSON.
  `((?:(?:${SECRET_NAME.source})[\\w.%[\\]-]{0,30}|[?&#](?:code|key|ticket|session))` +
    // What joins it to its value, unless that is a port or a line number.
    `\\\\?["']?\\s?(?:[=>]|%3[AD]|:(?!\\d{1,9}[:/]))\\s{0,9})` +
    // The value: quoted, bracketed or bare.
    `(?:(\\\\?["'])(?:\\\\.|.)*?(?:\\2|$)|[[{][^\\]}]*.?|(?:bearer |basic )?(?:; |[^\\s&#,}"'])+)`,
  'gis',
)

/** Bearer tokens, JSON web tokens, and a code that follows a word like `reset` in a path. */
const UNNAMED_SECRET =
  /(bearer )[\w.~+/=-]{8,}|\beyJ[\w.-]{16,}|((?:reset|verify|confirm|invit|activat|token|magic)[\w-]{0,20}\/)(?=[a-z_-]{0,99}\d)[\w-]{12,200}(?![\w.-])/gi

/** Masks secrets in an address, a body, a message or a stack, and leaves the rest as it was. */
export function redact(text: string): string {
  return text
    .replace(/\/\/[^/\s:@]+:[^/\s@]+@/g, '//')
    .replace(NAMED_SECRET, `$1$2${REDACTED}$2`)
    .replace(UNNAMED_SECRET, `$1$2${REDACTED}`)
}
