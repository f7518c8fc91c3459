import type { CustomFetch } from 'openid-client'
import { Agent, EnvHttpProxyAgent, fetch, type RequestInit } from 'undici'
import { SECOND_MS } from '../../../protocol/limits.js'
import type { Clock } from '../../platform/clock.js'
import { isLoopback } from './loopback.js'
import { Refusal } from './refusal.js'

const TIMEOUT_MS = 10 * SECOND_MS
const LIMITS = { maxResponseSize: 2 ** 20 }

/** Calls the provider, through the proxy that the environment names. Without a whole, healthy answer it is unavailable. */
export function providerFetch(clock: Clock): CustomFetch {
  return async (url, options) => {
    const dispatcher = isLoopback(new URL(url)) ? new Agent(LIMITS) : new EnvHttpProxyAgent(LIMITS)
    const ending = new AbortController()
    const cancel = clock.after(TIMEOUT_MS, () => ending.abort(new Error(`no answer in ${TIMEOUT_MS / SECOND_MS} s`)))
    try {
      const reply = await fetch(url, { ...(options as RequestInit), dispatcher, signal: ending.signal })
      if (reply.status >= 500 || reply.status === 429) throw new Error(`status ${reply.status}`)
      return new Response(await reply.arrayBuffer(), { status: reply.status, headers: [...reply.headers] })
    } catch (error) {
      const { message, code } = ((error as Error).cause ?? error) as NodeJS.ErrnoException
      throw new Refusal('unavailable', `${url}: ${message || code}`)
    } finally {
      cancel()
      await dispatcher.destroy()
    }
  }
}
