/** The flags of `serve` that set up single sign-on. */
import { domainToASCII } from 'node:url'
import { InvalidArgumentError, type Command } from 'commander'
import { z } from 'zod'
import { ROLES } from '../../protocol/access.js'
import { cleanProjectId } from '../../protocol/projectId.js'
import { isLoopback } from '../features/sso/loopback.js'
import { tidy } from '../platform/http/typed.js'
import type { SsoSettings } from '../platform/settings.js'
import { flag, httpUrl } from './options.js'

const ANY = 'any'
const DEFAULT_ROLES = ROLES.filter((role) => role !== 'compliance')
const DOMAIN = /^[\p{L}\p{M}\p{N}-]+([.。][\p{L}\p{M}\p{N}-]+)+$/u

export interface SsoOptions {
  oidcIssuer?: string
  oidcClientId?: string
  oidcDomains?: string[] | typeof ANY
  oidcTrustEmail?: boolean
  oidcGroups?: string[]
  oidcGroupsClaim?: string
  oidcScopes?: string[]
  oidcRole?: SsoSettings['role']
  oidcProjects?: string[]
  oidcName?: string
}

/** An empty list would lift the limit that it was meant to set. */
function listOf(typed: string, separator: RegExp): string[] {
  const items = typed.split(separator).flatMap((item) => item.trim() || [])
  if (!items.length) throw new InvalidArgumentError('Give at least one, with commas between several.')
  return [...new Set(items)]
}

const words = (typed: string): string[] => listOf(tidy(typed), /[\s,、]/)

function issuer(typed: string): string {
  httpUrl(typed)
  // A slash at the end is part of an issuer's name, so it stays as it was given.
  const url = new URL(tidy(typed))
  if (url.protocol === 'http:' && !isLoopback(url)) {
    throw new InvalidArgumentError('Give an https:// address. Plain http:// is only for a provider on this machine.')
  }
  if (url.href !== url.origin + url.pathname) {
    throw new InvalidArgumentError('Give an address without a password, "?" or "#".')
  }
  return url.href
}

function domains(typed: string): SsoOptions['oidcDomains'] {
  if (tidy(typed).toLowerCase() === ANY) return ANY
  return words(typed).map((word) => {
    const name = word.replace(/^@/, '')
    const domain = DOMAIN.test(name) && domainToASCII(name)
    if (!domain) throw new InvalidArgumentError(`"${word}" is no domain. Give each in full, like example.com.`)
    return domain
  })
}

function role(typed: string): SsoSettings['role'] {
  const name = tidy(typed).toLowerCase()
  const found = DEFAULT_ROLES.find((each) => each === name)
  if (found) return found
  const why = name === 'compliance' ? ' An admin gives the compliance role to one person at a time.' : ''
  throw new InvalidArgumentError(`Give one of ${DEFAULT_ROLES.join(', ')}.${why}`)
}

function yesOrNo(typed: string): boolean {
  const { data } = z.stringbool().safeParse(tidy(typed))
  if (data === undefined) throw new InvalidArgumentError('Give yes or no.')
  return data
}

export function withSsoOptions(command: Command): Command {
  const add = (usage: string, description: string, read: (typed: string) => unknown): Command =>
    command.addOption(flag(usage, description).argParser(read).helpGroup('Single sign-on:'))
  const trimmed = (typed: string): string => typed.trim()

  add('--oidc-issuer <url>', 'the OpenID Connect provider', issuer)
  add('--oidc-client-id <id>', "this server's id there; its secret goes in WATCHPOST_OIDC_CLIENT_SECRET", tidy)
  add('--oidc-domains <list>', `admit verified addresses at these domains; "${ANY}" needs no address`, domains)
  add('--oidc-trust-email <yes|no>', 'count an address as verified when the provider does not say', yesOrNo)
  add('--oidc-groups <list>', 'admit only members of one of these groups', (typed) => listOf(typed, /[,，、]/))
  add('--oidc-groups-claim <name>', 'the claim that lists the groups; by default "groups"', trimmed)
  add('--oidc-scopes <list>', 'scopes to ask for besides openid, email and profile', words)
  add('--oidc-role <role>', `a new account's role: ${DEFAULT_ROLES.join(', ')}; by default viewer`, role)
  add('--oidc-projects <list>', "a new account's projects; by default all", (typed) =>
    [...new Set(words(typed).map(cleanProjectId))].sort(),
  )
  add('--oidc-name <name>', "the provider's name on the sign-in button", trimmed)
  return command
}

/** Nothing when no part of single sign-on is given. A set-up that is partial, or that would admit anyone, throws. */
export function ssoSettings(options: SsoOptions, clientSecret?: string): SsoSettings | undefined {
  if (!clientSecret && !Object.keys(options).some((name) => name.startsWith('oidc'))) return undefined
  const { oidcIssuer: issuer, oidcClientId: clientId, oidcDomains: domains, oidcGroups: groups } = options
  if (!issuer || !clientId || !clientSecret) {
    const needed = { '--oidc-issuer': issuer, '--oidc-client-id': clientId, WATCHPOST_OIDC_CLIENT_SECRET: clientSecret }
    const missing = Object.entries(needed).flatMap(([name, value]) => (value ? [] : name))
    throw new Error(`Single sign-on also needs ${missing.join(' and ')}.`)
  }
  if (!domains && !groups) {
    throw new Error(
      'Single sign-on needs --oidc-domains or --oidc-groups, to say who may come in. ' +
        `To admit everyone who has an account at the provider, give --oidc-domains ${ANY}.`,
    )
  }
  return {
    issuer,
    clientId,
    clientSecret,
    domains: domains === ANY ? undefined : domains,
    trustEmail: options.oidcTrustEmail ?? false,
    groups,
    groupsClaim: options.oidcGroupsClaim || 'groups',
    scopes: options.oidcScopes ?? [],
    role: options.oidcRole ?? 'viewer',
    projects: options.oidcProjects,
    name: options.oidcName || undefined,
  }
}
