import type { FastifyReply, FastifyRequest } from 'fastify'
import { z } from 'zod'
import { MINUTE_MS } from '../../../protocol/limits.js'
import { SSO_CALLBACK_PATH, SSO_PATH, SSO_REFUSAL_PARAM } from '../../../protocol/sso.js'
import { limitByAddress } from '../../platform/http/addressLimit.js'
import { described } from '../../platform/http/described.js'
import { parse } from '../../platform/http/failures.js'
import { basePathOf, publicAddress } from '../../platform/http/links.js'
import { forEveryone } from '../../platform/storage/caller.js'
import { signIn } from '../admin/signIn.js'
import type { Feature } from '../host.js'
import { admit, defaultProjects } from './admit.js'
import { dashboardPage, openAttempts } from './attempts.js'
import { Refusal } from './refusal.js'

/** From one address. Each makes this server call the provider, which has limits of its own. A sign-on takes two. */
const CALLS_PER_MINUTE = 120
const FOR_BROWSERS = { access: 'public', status: 302, note: 'A browser opens this, and is redirected.' } as const
// A person is looking at the answer, so nothing here fails with JSON.
const startQuery = z.object({ next: z.string().catch('/'), afresh: z.stringbool().catch(false) })
const callbackQuery = z.object({ state: z.string().catch('') })

export const redirectUriAt = (address: string): string => new URL(`${address}/api/v1${SSO_CALLBACK_PATH}`).href

export const ssoFeature: Feature = async (host) => {
  const { api, clock, log, settings } = host
  const { sso } = settings
  if (!sso) return
  const provider = (await import('./provider.js')).openProvider(sso, clock)
  const attempts = openAttempts(host)
  const dashboard = `${basePathOf(settings)}/admin`
  // A mistyped id is logged now, while the operator is looking.
  await defaultProjects(host, sso)

  const count = limitByAddress(api, settings, { max: CALLS_PER_MINUTE, timeWindow: MINUTE_MS })

  async function limitRate(request: FastifyRequest): Promise<void> {
    if (await count(request))
      throw new Refusal('throttled', `over ${CALLS_PER_MINUTE} calls in a minute from one address`)
  }

  function turnBack(reply: FastifyReply, page: string, error: unknown): FastifyReply {
    const reason = error instanceof Refusal ? error.reason : 'failed'
    log(`Single sign-on was refused (${reason})`, error instanceof Refusal ? error.message : error)
    const { pathname, searchParams, hash } = new URL(`http://localhost${page}`)
    searchParams.set(SSO_REFUSAL_PARAM, reason)
    return reply.redirect(`${dashboard}${pathname}?${searchParams.toString()}${hash}`)
  }

  api.get(SSO_PATH, described('beginSignOn', { ...FOR_BROWSERS, query: startQuery }), async (request, reply) => {
    const { next, afresh } = parse(startQuery, request.query)
    const page = dashboardPage(next)
    try {
      await limitRate(request)
      const redirectUri = redirectUriAt(publicAddress(settings, request))
      return reply.redirect(await provider.addressFor(attempts.begin(reply, page), redirectUri, afresh))
    } catch (error) {
      return turnBack(reply, page, error)
    }
  })

  api.get(
    SSO_CALLBACK_PATH,
    described('finishSignOn', { ...FOR_BROWSERS, query: callbackQuery }),
    async (request, reply) => {
      const attempt = attempts.take(reply, parse(callbackQuery, request.query).state)
      try {
        if (!attempt) throw new Refusal('expired', 'this browser did not begin the attempt, or has finished it already')
        if (attempt.isLate) throw new Refusal('expired', 'the attempt took too long')
        await limitRate(request)
        const callback = new URL(redirectUriAt(publicAddress(settings, request)))
        callback.search = request.url.replace(/^[^?]*/, '')
        const person = await provider.identify(attempt, callback)
        // An account and its entry in the audit log are both written, even if the browser leaves.
        await forEveryone(async () => signIn(host, reply, await admit(host, sso, person)))
        return reply.redirect(dashboard + attempt.page)
      } catch (error) {
        return turnBack(reply, attempt?.page ?? '/', error)
      }
    },
  )
}
