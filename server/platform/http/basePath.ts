/** Serving under the path of the public address. Routes are declared at the root, and answer in both places. */
import type { IncomingMessage } from 'node:http'
import type { FastifyInstance, HTTPMethods } from 'fastify'
import { BASE_META, pathBelow } from '../../../protocol/basePath.js'

/** Fastify's `rewriteUrl`: takes the base off a request, unless a proxy has done so already. */
export function withoutBase(base: string): (this: FastifyInstance, request: IncomingMessage) => string {
  return function ({ method, url = '' }) {
    const below = pathBelow(base, url)
    if (!below) return url
    const isRouted = (path: string): boolean => !!this.findRoute({ method: method as HTTPMethods, url: path })
    // Under the base `/api`, the address `/api/v1/projects` has lost its base already.
    return isRouted(url) && !isRouted(below) ? url : below
  }
}

/** Answers `path` with a redirect to the same place with a slash at its end. */
export function addSlash(app: FastifyInstance, path: string, target: string): void {
  app.get(path, ({ url }, reply) => reply.redirect(`${target}/${url.replace(/^[^?]*/, '')}`))
}

/** Call it after all routes are declared, since a base like `/healthz` must leave that route as it is. */
export function redirectBareBase(app: FastifyInstance, base: string): void {
  const url = decodeURI(base)
  if (base && !app.hasRoute({ method: 'GET', url })) addSlash(app, url, base)
}

/** A built page names its files from its own folder. This names them in full, since it is served at many depths. */
export function placePage(html: string, base: string, folder: string): string {
  const placed = html.replaceAll('="./', `="${base}${folder}`)
  return base ? placed.replace('<title>', `<meta name="${BASE_META}" content="${base}" />\n    <title>`) : placed
}
