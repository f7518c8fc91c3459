/** What each route says of itself. The guard reads `access`, and the OpenAPI description all of it. */
import type { FastifyInstance } from 'fastify'
import type { z } from 'zod'
import type { Access } from '../../../protocol/access.js'

/** Several stand for the fields of them all. */
export type Schemas = z.ZodType | z.ZodType[]

export interface RouteDetails {
  /** Who may call it. `accessOf` has the default. */
  access?: Access | 'public'
  /** What its name does not say. */
  note?: string
  query?: Schemas
  body?: Schemas
  /** In place of `body`, for one that is read with `readEdit`. In a PATCH, any field may be left out. */
  edit?: Schemas
  /** The media types of a body and of a reply that are no JSON. */
  takes?: string
  gives?: string
  /** That of success, where it is not 200, or 204 for a handler that returns nothing but the reply. */
  status?: number
}

export interface Route extends RouteDetails {
  method: string
  url: string
  /** A route without one is not in the description. */
  name?: string
}

declare module 'fastify' {
  interface FastifyContextConfig extends RouteDetails {
    name?: string
  }
  interface FastifyInstance {
    routeTable: Route[]
  }
}

/**
 * A route's options. Generated clients name their functions after `name`, so a released one never changes. The build
 * finds these calls, and takes the shape of the reply from the type of the handler beside them.
 */
export function described(name: string, details: RouteDetails = {}): { config: RouteDetails & { name: string } } {
  return { config: { name, ...details } }
}

export function keepRouteTable(app: FastifyInstance): void {
  const routes: Route[] = []
  app.decorate('routeTable', routes)
  app.addHook('onRoute', ({ method, url, config }) => {
    for (const each of [method].flat()) routes.push({ ...config, method: each, url })
  })
}
