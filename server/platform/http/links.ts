/** Addresses of this server, as people outside reach it. */
import type { FastifyRequest } from 'fastify'
import type { Settings } from '../settings.js'

/** Where the caller reached the dashboard. Links use it when the server has no public address. */
export const originOf = (request: FastifyRequest): string =>
  request.headers.origin ?? `${request.protocol}://${request.host}`

/** What every link to this server starts with. It may have a path, and has no slash at its end. */
export const publicAddress = ({ publicUrl }: Pick<Settings, 'publicUrl'>, request: FastifyRequest): string =>
  publicUrl ?? originOf(request)

/** The path of the public address, like `/watchpost`, and empty at the root. Redirects and cookies start from it. */
export const basePathOf = ({ publicUrl }: Pick<Settings, 'publicUrl'>): string =>
  publicUrl ? new URL(publicUrl).pathname.replace(/\/+$/, '') : ''

export function dashboardLink(address: string, screen: string, query: Record<string, string | undefined>): string {
  const given = Object.entries(query).filter((entry): entry is [string, string] => entry[1] !== undefined)
  return `${address}/admin/${screen}?${new URLSearchParams(given).toString()}`
}
