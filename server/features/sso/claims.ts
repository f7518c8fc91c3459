/** Who the provider says that someone is, and whether the operator's lists let them in. */
import { domainToUnicode } from 'node:url'
import { digestOf } from '../../platform/secrets.js'
import type { SsoSettings } from '../../platform/settings.js'
import { username } from '../admin/accountInput.js'
import type { Identity } from '../admin/accounts.js'
import { quoted, Refusal } from './refusal.js'

export type Claims = Record<string, unknown>
export type IdClaims = Claims & { iss: string; sub: string }
export type Rules = Pick<SsoSettings, 'domains' | 'groups' | 'groupsClaim' | 'trustEmail'>

export interface Person {
  identity: Identity
  email?: string
  /** Absent when the provider says neither. */
  isVerified?: boolean
  handle?: string
  groups?: string[]
  /** The address was proved once, but the organisation at its domain does not manage the account. */
  isPersonal: boolean
}

const GOOGLE = 'https://accounts.google.com'

const textOf = (value: unknown): string | undefined => (typeof value === 'string' && value ? value : undefined)

/** Amazon Cognito sends it as text. Microsoft Entra has an optional claim of its own instead. */
function verifiedIn(claims: Claims): boolean | undefined {
  const said = claims.email_verified ?? claims.xms_edov
  return said == null ? undefined : said === true || said === 'true'
}

/** The claim's name may itself hold dots, as an address does, or be a path like `realm_access.roles`. */
function groupsIn(claims: Claims, name: string): string[] | undefined {
  const value = claims[name] ?? name.split('.').reduce<unknown>((inner, key) => (inner as Claims | null)?.[key], claims)
  if (typeof value === 'string') return value.split(',').map((group) => group.trim())
  return Array.isArray(value) ? value.filter((group) => typeof group === 'string') : undefined
}

/** The ID token comes first, and the userinfo endpoint fills in what it leaves out. */
export function personOf(rules: Rules, token: IdClaims, userinfo: Claims = {}): Person {
  const email = textOf(token.email) ?? textOf(userinfo.email)
  const saidOfIt = (claims: Claims): boolean | undefined => (claims.email === email ? verifiedIn(claims) : undefined)
  return {
    identity: { issuer: token.iss, subject: token.sub },
    email,
    isVerified: saidOfIt(token) ?? saidOfIt(userinfo) ?? (rules.trustEmail || undefined),
    handle: textOf(token.preferred_username) ?? textOf(userinfo.preferred_username),
    groups: groupsIn(token, rules.groupsClaim) ?? groupsIn(userinfo, rules.groupsClaim),
    // Anyone can open a Google account with their work address, and keep it after they leave.
    isPersonal: token.iss === GOOGLE && !token.hd && !email?.endsWith('@gmail.com'),
  }
}

export function needsUserinfo(rules: Rules, { email, isVerified, groups }: Person): boolean {
  return !email || (!!rules.domains && isVerified === undefined) || (!!rules.groups && !groups)
}

function addressRefusal(domains: string[], { identity, email, isVerified, isPersonal }: Person): Refusal | undefined {
  if (!email) return new Refusal('unverified', `the provider gave no address for ${quoted(identity.subject)}`)
  // Only A to Z are folded, since the lower case of some other letters is one of those.
  const domain = /^[^@]+@([^@]+)$/.exec(email)?.[1]?.replace(/[A-Z]/g, (letter) => letter.toLowerCase())
  if (!domains.some((allowed) => domain === allowed || domain === domainToUnicode(allowed))) {
    return new Refusal('domain', `${quoted(email)} is not at ${domains.join(' or ')}`)
  }
  if (isPersonal) return new Refusal('domain', `${quoted(email)} is a personal Google account`)
  if (isVerified) return undefined
  const cause = isVerified === false ? 'is not verified' : 'came without email_verified; see --oidc-trust-email'
  return new Refusal('unverified', `${quoted(email)} ${cause}`)
}

function groupRefusal({ groups: allowed, groupsClaim }: Rules, person: Person): Refusal | undefined {
  if (!allowed || person.groups?.some((group) => allowed.includes(group))) return undefined
  const cause = person.groups
    ? `is only in ${quoted(person.groups)}`
    : `came without the claim "${groupsClaim}"; see --oidc-groups-claim and --oidc-scopes`
  return new Refusal('group', `${quoted(person.email ?? person.identity.subject)} ${cause}`)
}

/** Why the person may not come in, if there is a reason. Where both lists are given, both must be met. */
export function refusalOf(rules: Rules, person: Person): Refusal | undefined {
  return (rules.domains && addressRefusal(rules.domains, person)) ?? groupRefusal(rules, person)
}

/** What a new account is called. */
export function usernameOf({ identity, email, isVerified, handle }: Person): string {
  const names = (isVerified ? [email, handle] : [handle, email]).map((name) => username.safeParse(name).data)
  return names.find(Boolean) ?? `sso-${digestOf(identity.subject).slice(0, 12)}`
}
