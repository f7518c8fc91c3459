import type { FastifyInstance, FastifyRequest } from 'fastify'
import type { Settings } from '../settings.js'

/** Counts a call. For one too many, it gives how long the address must wait. */
export type AddressLimit = (request: FastifyRequest) => Promise<{ ttl: number; ttlInSeconds: number } | undefined>

/** Allows each address `max` calls in `timeWindow` ms, unless rate limits are lifted. The counts are held in memory only. */
export function limitByAddress(
  scope: FastifyInstance,
  { rateLimit }: Settings,
  allowance: { max: number; timeWindow: number },
): AddressLimit {
  if (rateLimit === 0) return async () => undefined
  const count = scope.createRateLimit(allowance)
  return async (request) => {
    const limit = await count(request)
    return !limit.isAllowed && limit.isExceeded ? limit : undefined
  }
}
