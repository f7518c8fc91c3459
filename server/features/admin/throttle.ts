import type { FastifyInstance, FastifyRequest } from 'fastify'
import { MINUTE_MS } from '../../../protocol/limits.js'
import { HttpError } from '../../platform/http/failures.js'
import { cleanUsername } from './accounts.js'

const WINDOW_MS = 15 * MINUTE_MS
const FAILURES_PER_ADDRESS_AND_ACCOUNT = 5
const FAILURES_PER_ADDRESS = 30
/** High, so that one stranger cannot lock a person out. */
const FAILURES_PER_ACCOUNT = 100

/** Runs a password check, unless too many have failed. A check that gives an account is not held against anyone. */
export type Throttle = <Found>(
  request: FastifyRequest,
  username: string,
  check: () => Promise<Found | undefined>,
) => Promise<Found | undefined>

export function createThrottle(app: FastifyInstance): Throttle {
  const usernames = new WeakMap<FastifyRequest, string>()
  const limiter = (max: number, keyGenerator: (request: FastifyRequest) => string) =>
    app.createRateLimit({ max, timeWindow: WINDOW_MS, keyGenerator })
  const limiters = [
    limiter(FAILURES_PER_ADDRESS_AND_ACCOUNT, (request) => `both ${request.ip} ${usernames.get(request)}`),
    limiter(FAILURES_PER_ADDRESS, (request) => `address ${request.ip}`),
    limiter(FAILURES_PER_ACCOUNT, (request) => `account ${usernames.get(request)}`),
  ]

  return async (request, username, check) => {
    usernames.set(request, cleanUsername(username))
    // Counted before the check, so that guesses sent side by side are counted too.
    for (const count of limiters) {
      const limit = await count(request)
      if (limit.isAllowed || !limit.isExceeded) continue
      const minutes = Math.ceil(limit.ttl / MINUTE_MS)
      throw new HttpError(429, 'throttled', `Too many failed sign-ins. Try again in ${minutes} min.`, {
        retryAfter: limit.ttlInSeconds,
        params: { reason: 'throttled', minutes },
      })
    }
    const found = await check()
    if (found) for (const count of limiters) await count(request, { refund: true })
    return found
  }
}
