/**
 * Finds secrets in what remote debug shows: by name, by shape, and by a value that is known to be secret.
 * It is best effort, and goes further than `redact`, which every record passes through.
 */
import { REDACTED, SECRET_NAME, redact } from './redact.js'

/** Storage and cookies hold credentials under more names than addresses and bodies do. */
const CREDENTIAL_NAME =
  /sess(?!ion.?storage|ment)|csrf|xsrf|remember|logged.?in|ticket|auth(?!or)|[_.-]key$|令牌|密钥|口令|验证码/i

/** A shorter value, like `true` or `zh-CN`, would be found where it is no secret. */
const KNOWN_MIN_LENGTH = 6
const KNOWN_MAX = 500

/** Keys that their issuers mark: Stripe, GitHub, GitLab, Slack, OpenAI, npm, Google, SendGrid, AWS, Alibaba, Tencent, us. */
const PREFIXED_KEY =
  /\b(?:(?:[sr]k_(?:live|test)_|whsec_|gh[pousr]_|github_pat_|glpat-|xox[a-z]-)[\w-]{4,}|tok_\w{4,}|(?:sk-|npm_|wp_|AIza|ya29\.|SG\.)(?=[a-zA-Z_.-]{0,99}\d)[\w.-]{24,}|(?:AKIA|ASIA|LTAI|AKID)[A-Za-z\d]{12,})|-----BEGIN [A-Z ]{0,30}PRIVATE KEY-----[^]*/g

/** 13 to 19 digits, whole or in groups, that are not part of a longer id or a fraction. */
const CARD_LIKE = /(^|[^\w.-])(\d{13,19}|\d{4}([ -])\d{4,6}\3\d{4,5}(?:\3\d{1,4}){0,2})(?![\w-]|\.\d)/g
/** How the card networks' numbers begin. Times in milliseconds and dated order numbers begin otherwise. */
const CARD_START = /^(2[2-7]|3[04-8]|4|5|6)/

const CODE = /^(?=.*\d)[\w.+=-]{6,}$/
/** A word and the word after it, as in `token abc123`. */
const LABELLED = /([\w\u4e00-\u9fff.-]{2,60})(["']?(?: ?[:=：] ?| )["']?)(?=([^\s"',;&}]{1,1000}))/g

export function isSecretName(name: string): boolean {
  return SECRET_NAME.test(name) || CREDENTIAL_NAME.test(name)
}

function isCard(digits: string): boolean {
  const doubled = (digit: number): number => ((2 * digit) % 10) + Math.floor(digit / 5)
  const luhnSum = [...digits].reverse().reduce((sum, digit, i) => sum + (i % 2 ? doubled(+digit) : +digit), 0)
  return digits.length >= 13 && digits.length <= 19 && CARD_START.test(digits) && luhnSum % 10 === 0
}

/** Whether a run of characters was drawn at random. UUIDs, database ids, slugs and names in camel case were not. */
function isRandom(run: string): boolean {
  if (!/\d/.test(run)) return false
  if (/[\da-f]{32}/i.test(run)) return true
  const mixed = /[a-z]/.test(run) && /[A-Z]/.test(run)
  if (!mixed) return run.split(/[\W_]/).some((part) => part.length > 24 && /\d[a-z]+\d+[a-z]/i.test(part))
  // Words make long stretches of one kind of character, and random text short ones.
  const stretches = run.match(/[A-Z]?[a-z]+|[A-Z]+|\d+/g)!
  return stretches.join('').length / stretches.length < 3.2
}

/** Masks what is surely secret, whatever its name: a card number, or a key with its issuer's prefix. */
function maskShapes(text: string): string {
  return text
    .replace(PREFIXED_KEY, REDACTED)
    .replace(CARD_LIKE, (all, before: string, number: string) =>
      isCard(number.replace(/\D/g, '')) ? before + REDACTED : all,
    )
}

/** Masks what follows a secret's name. After a space alone, that must look more like a code than a word or a count. */
function maskLabelled(text: string): string {
  let result = ''
  let done = 0
  for (const { 0: label, 1: name, 2: joint, 3: value, index } of text.matchAll(LABELLED)) {
    const isCode = /[:=：]/.test(joint!) ? !/^(true|false|null|undefined|[[{].*)$/.test(value!) : CODE.test(value!)
    if (index < done || !isCode || !isSecretName(name!)) continue
    result += text.slice(done, index + label.length) + REDACTED
    done = index + label.length + value!.length
  }
  return result + text.slice(done)
}

/** Masks by name and by sure shape, and makes no guess at what only looks random. */
export function maskEvident(text: string): string {
  return maskShapes(maskLabelled(text))
}

/** Every text and number inside a value that has a secret's name, at any depth of JSON. */
function namedInside(value: unknown, isSecret: boolean): string[] {
  if (value && typeof value === 'object') {
    return Object.entries(value).flatMap(([name, inner]) => namedInside(inner, isSecret || isSecretName(name)))
  }
  const own = isSecret && /string|number/.test(typeof value) ? [`${value}`] : []
  try {
    return typeof value === 'string' && /^[[{"]/.test(value)
      ? [...own, ...namedInside(JSON.parse(value), isSecret)]
      : own
  } catch {
    return own
  }
}

/** `encodeURIComponent` throws on half a surrogate pair, and secrets are ASCII. */
const inAddress = (secret: string): string => secret.replace(/[ -~]+/g, encodeURIComponent)

/** Secrets as text, in JSON and in an address. The longest come first, since one may hold another. */
function formsOf(secrets: Set<string>): string[] {
  const forms = [...secrets].flatMap((secret) => [secret, JSON.stringify(secret).slice(1, -1), inAddress(secret)])
  return [...new Set(forms)].sort((a, b) => b.length - a.length)
}

export interface SecretFinder {
  /** Remembers the secrets in a named value, so that they are masked wherever else they appear. */
  learn(name: string, value: string): void
  mask(text: string): string
}

export function createSecretFinder(): SecretFinder {
  const known = new Set<string>()
  let forms: string[] | undefined

  const remember = (secret: string): void => {
    if (secret.length < KNOWN_MIN_LENGTH || secret === 'undefined') return
    forms = undefined
    known.delete(secret)
    known.add(secret)
    if (known.size > KNOWN_MAX) known.delete(known.values().next().value!)
  }

  return {
    learn(name, value) {
      for (const secret of namedInside(value, isSecretName(name))) remember(secret.replace(/^bearer /i, ''))
    },
    mask(text) {
      forms ??= formsOf(known)
      const marked = forms.reduce((rest, form) => rest.replaceAll(form, '\0'), text)
      // The word around one goes with it.
      const unknown = marked.replace(/[\w\0+-]+/g, (word) => (word.includes('\0') ? REDACTED : word))
      return maskEvident(redact(unknown)).replace(/[\w+-]{20,}={0,2}/g, (run) => (isRandom(run) ? REDACTED : run))
    },
  }
}
