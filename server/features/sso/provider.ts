/** The OpenID Connect code flow, with PKCE, state and nonce. */
import * as oidc from 'openid-client'
import type { SsoRefusal } from '../../../protocol/sso.js'
import type { Clock } from '../../platform/clock.js'
import type { SsoSettings } from '../../platform/settings.js'
import type { Attempt } from './attempts.js'
import { needsUserinfo, personOf, type Person } from './claims.js'
import { isLoopback } from './loopback.js'
import { providerFetch } from './providerFetch.js'
import { quoted, Refusal } from './refusal.js'

const SCOPES = ['openid', 'email', 'profile']

/** The provider's error codes that are no fault of the set-up. */
const REASONS = new Map<string | undefined, SsoRefusal>([
  ['access_denied', 'cancelled'],
  ['invalid_grant', 'expired'],
  ['server_error', 'unavailable'],
  ['temporarily_unavailable', 'unavailable'],
])

/** Each call fails with a `Refusal`. */
export interface Provider {
  /** Where to send the browser. With `afresh`, the provider asks who they are even if it knows. */
  addressFor(attempt: Attempt, redirectUri: string, afresh: boolean): Promise<string>
  /** `callback` is the redirect URI with the query that the browser brought back. */
  identify(attempt: Attempt, callback: URL): Promise<Person>
}

/** What the library's errors, and the replies that it gives as their causes, may have. */
interface Fault {
  message?: string
  error?: string
  error_description?: string
  status?: number
  cause?: Fault
}

const chainOf = (fault?: Fault): Fault[] => (fault ? [fault, ...chainOf(fault.cause)] : [])

export function openProvider(sso: SsoSettings, clock: Clock): Provider {
  const issuer = new URL(sso.issuer)
  let discovering: Promise<oidc.Configuration> | undefined

  function refuse(step: string, fault: Fault, otherwise: SsoRefusal): never {
    const chain = chainOf(fault)
    const said = chain.flatMap((each) => [each.message, each.status, each.error, each.error_description])
    const cause = [...new Set(said.filter(Boolean))].join(': ').replaceAll(sso.clientSecret, '***')
    throw (
      chain.find((each) => each instanceof Refusal) ??
      new Refusal(REASONS.get(fault.error) ?? otherwise, `${step}: ${quoted(cause)}`)
    )
  }

  /** The form is preferred because providers disagree on how a secret is escaped in the header. */
  const authenticate: oidc.ClientAuth = (server, ...rest) => {
    const takesForm = server.token_endpoint_auth_methods_supported?.includes('client_secret_post')
    return (takesForm ? oidc.ClientSecretPost : oidc.ClientSecretBasic)(sso.clientSecret)(server, ...rest)
  }

  /** Asked at each sign-on, so that nobody is sent on to a provider that is down, and no failure is remembered. */
  function discover(): Promise<oidc.Configuration> {
    discovering ??= oidc
      .discovery(issuer, sso.clientId, undefined, authenticate, {
        [oidc.customFetch]: providerFetch(clock),
        execute: [oidc.enableNonRepudiationChecks, ...(isLoopback(issuer) ? [oidc.allowInsecureRequests] : [])],
      })
      .catch((fault: Fault) => refuse(`reading the configuration of ${sso.issuer}`, fault, 'unavailable'))
      .finally(() => (discovering = undefined))
    return discovering
  }

  async function addressFor({ state, nonce, verifier }: Attempt, redirectUri: string, afresh: boolean) {
    return oidc.buildAuthorizationUrl(await discover(), {
      redirect_uri: redirectUri,
      scope: [...new Set([...SCOPES, ...sso.scopes])].join(' '),
      state,
      nonce,
      code_challenge: await oidc.calculatePKCECodeChallenge(verifier),
      code_challenge_method: 'S256',
      ...(afresh && { prompt: 'login' }),
    }).href
  }

  async function identify({ state, nonce, verifier }: Attempt, callback: URL): Promise<Person> {
    const config = await discover()
    const checks = { expectedState: state, expectedNonce: nonce, pkceCodeVerifier: verifier }
    const tokens = await oidc.authorizationCodeGrant(config, callback, checks)
    // With a nonce to check, the library insists on an ID token.
    const claims = tokens.claims()!
    const person = personOf(sso, claims)
    if (!needsUserinfo(sso, person) || !config.serverMetadata().userinfo_endpoint) return person
    return personOf(sso, claims, await oidc.fetchUserInfo(config, tokens.access_token, claims.sub))
  }

  return {
    addressFor: (...given) =>
      addressFor(...given).catch((fault: Fault) => refuse("the provider's configuration", fault, 'unavailable')),
    identify: (...given) =>
      identify(...given).catch((fault: Fault) => refuse("the provider's answer", fault, 'failed')),
  }
}
