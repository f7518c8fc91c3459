/** The redaction rules. Clients apply them before queuing, and the collector applies them again. */

export const REDACTED = '***'

/** Names of parameters, keys and headers whose values are secret. */
export const SECRET_NAME =
  /passw|passcode|pwd|secret|token|authoriz|cookie|credential|signature|sess(ion)?.?id|(api|access|private).?key|card.?n|cvv|密码|(^|[_.-])(pass|auth|jwt|otp|pin|sig|sid|ssn)$/i

/** In an address these carry sign-in codes. In a JSON body they are ordinary words. */
const SECRET_PARAMETER = /^(code|key|ticket|session)$/i

const NAMED_VALUE = /([\w.\u4e00-\u9fff-]{2,40})(\\?["']?\s?[:=]\s{0,9})(?=\S)/g
const VALUE = /\\".*?(\\"|$)|"(\\.|[^"\\])*"?|'[^']*'?|\[[^\]]*\]?|((bearer|basic) )?[^\s&#,;}"']*/iy

/** Masks secrets in an address, a body, a message or a stack, and leaves the rest as it was. */
export function redact(text: string): string {
  let result = ''
  let copied = 0
  NAMED_VALUE.lastIndex = 0
  for (let match; (match = NAMED_VALUE.exec(text));) {
    const name = match[1]!
    const inQuery = /[?&#]/.test(text[match.index - 1] ?? '')
    // `token.js:10:5` in a stack is a place, not a value.
    if ((SECRET_NAME.test(name) && !/\.[cm]?[jt]sx?$/.test(name)) || (inQuery && SECRET_PARAMETER.test(name))) {
      const start = (VALUE.lastIndex = NAMED_VALUE.lastIndex)
      const value = VALUE.exec(text)![0]
      const quote = /^\\?["']/.exec(value)?.[0] ?? ''
      result += text.slice(copied, start) + quote + REDACTED + quote
      copied = NAMED_VALUE.lastIndex = start + value.length
    }
  }
  return (result + text.slice(copied))
    .replace(/(\bbearer )[\w.~+/=-]{8,}|\beyJ[\w-]{8,}\.[\w.-]*/gi, '$1' + REDACTED)
    .replace(/(\/\/)[^/\s:@]+:[^/\s@]+@/g, '$1')
    .replace(
      /((reset|verify|confirm|invit|activat|token|magic)[\w-]{0,20}\/)(?=[a-z_-]{0,99}\d)[\w-]{12,}(?![\w.-])/gi,
      '$1' + REDACTED,
    )
}
