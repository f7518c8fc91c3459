import type { FastifyRequest } from 'fastify'
import type { OverlayGrant } from '../../../protocol/heatmaps.js'
import type { Services } from '../host.js'
import { HttpError } from '../../platform/http/failures.js'
import { isObject } from '../../platform/http/json.js'
import type { Gate } from '../../ingest/gate.js'
import { sameText } from '../../platform/secrets.js'

export const NEEDS_TOKEN =
  'Heat maps and visual tracking need a token from the Watchpost dashboard: choose "Open on the live page" there.'

const seal = (gate: Gate, claims: string): string => `${claims}.${gate.mac(`overlay ${claims}`)}`

export function issueToken(gate: Gate, grant: OverlayGrant): string {
  return seal(gate, Buffer.from(JSON.stringify(grant)).toString('base64url'))
}

/** What the `token` in a request's body allows. Throws unless it is ours, fresh, and used from its own origin. */
export function grantOf({ gate, clock }: Services, { body, headers }: FastifyRequest): OverlayGrant {
  const token = isObject(body) && typeof body.token === 'string' ? body.token : ''
  const claims = token.split('.')[0]!
  if (!sameText(token, seal(gate, claims))) throw new HttpError(401, 'overlay-token', NEEDS_TOKEN)
  const grant = JSON.parse(Buffer.from(claims, 'base64url').toString()) as OverlayGrant
  if (clock.now() >= grant.expires) throw new HttpError(401, 'overlay-token', `The token has expired. ${NEEDS_TOKEN}`)
  if (headers.origin !== undefined && headers.origin !== grant.origin) {
    throw new HttpError(403, 'overlay-token', `The token was issued for ${grant.origin}.`)
  }
  return grant
}
