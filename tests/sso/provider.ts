import { generateKeyPairSync } from 'node:crypto'
import type { IncomingMessage, RequestListener, ServerResponse } from 'node:http'
import { text } from 'node:stream/consumers'
import Provider from 'oidc-provider'
import { listen } from '../support/http.js'

export const CLIENT = { clientId: 'watchpost', clientSecret: 'a s3cret/with+signs' }

const KEY = generateKeyPairSync('rsa', { modulusLength: 2048 }).privateKey.export({ format: 'jwk' })
const FORM = `<!doctype html><title>Provider</title><form method="post">
  <label>Subject <input name="subject"></label><button>Allow</button><button name="cancel" value="1">Cancel</button></form>`

/** A real OpenID provider on loopback. The client is registered later, since its address needs this one. */
export async function startProvider() {
  const self = {
    /** Claims by subject. */
    people: {} as Record<string, object>,
    /** Answers in the provider's place, and may call `real` to let it answer after all. */
    fault: undefined as undefined | ((request: IncomingMessage, reply: ServerResponse, real: () => void) => void),
    paths: [] as string[],
  }
  let answer: RequestListener
  const server = await listen((request, reply) => {
    self.paths.push(request.url!.split('?')[0]!)
    const real = () => answer(request, reply)
    return self.fault ? self.fault(request, reply, real) : real()
  })

  /** By default, as the standard has it, claims other than the subject are given only at the userinfo endpoint. */
  function register(redirectUris: string[], options: object = {}) {
    const provider = new Provider(server.origin, {
      clients: [{ client_id: CLIENT.clientId, client_secret: CLIENT.clientSecret, redirect_uris: redirectUris }],
      jwks: { keys: [KEY] },
      cookies: { keys: ['test'] },
      claims: { email: ['email', 'email_verified'], profile: ['preferred_username'], groups: ['groups'] },
      pkce: { required: () => true },
      features: { devInteractions: { enabled: false } },
      ttl: { AccessToken: 600, Grant: 600, IdToken: 600, Interaction: 600, Session: 600 },
      findAccount: (_: unknown, sub: string) => ({ accountId: sub, claims: () => ({ ...self.people[sub], sub }) }),
      ...options,
    })

    async function interact(request: IncomingMessage, reply: ServerResponse) {
      if (request.method === 'GET') return void reply.setHeader('content-type', 'text/html').end(FORM)
      const form = new URLSearchParams(await text(request))
      const declined = { error: 'access_denied', error_description: '<img src=x> declined' }
      if (form.has('cancel')) return provider.interactionFinished(request, reply, declined)
      const accountId = form.get('subject')
      const grant = new provider.Grant({ accountId, clientId: CLIENT.clientId })
      grant.addOIDCScope((await provider.interactionDetails(request, reply)).params.scope)
      const result = { login: { accountId }, consent: { grantId: await grant.save() } }
      return provider.interactionFinished(request, reply, result)
    }
    const handle = provider.callback()
    answer = (request, reply) => (request.url!.startsWith('/interaction/') ? interact : handle)(request, reply)
  }

  return Object.assign(self, { issuer: server.origin, register, stop: server.stop })
}

export type TestProvider = Awaited<ReturnType<typeof startProvider>>

export const verified = (email: string, more: object = {}) => ({ email, email_verified: true, ...more })
