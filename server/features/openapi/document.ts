import { NEEDS, accessOf } from '../admin/access.js'
import { SESSION_COOKIE } from '../admin/credentials.js'
import type { Route } from '../../platform/http/described.js'
import { PACKAGE } from '../../platform/settings.js'
import { parametersOf, requestBodyOf } from './inputs.js'

/** What `scripts/replyShapes.mjs` reads from the types of the handlers. */
export interface ReplyShapes {
  /** By the route's name. A handler that returns nothing but the reply has none. */
  replies: Record<string, object | undefined>
  schemas: Record<string, object>
}

type Named = Route & { name: string }

const json = (schema: object): object => ({ 'application/json': { schema } })

/** `listIssues` reads "List issues". */
const inWords = (name: string): string =>
  name[0]!.toUpperCase() + name.slice(1).replace(/[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`)

/** The first part of the path that is particular to the route, like `issues`. */
const areaOf = (url: string): string => url.replace(/^(\/api\/v1(\/projects\/:id(?=\/))?)?\//, '').split('/')[0]!

function operationOf(route: Named, { replies }: ReplyShapes): object {
  const { name, method, url, note, gives } = route
  const access = accessOf(method, url, route.access)
  const content = gives ? { [gives]: {} } : replies[name] && json(replies[name])
  return {
    operationId: name,
    summary: inWords(name),
    description: [note, access === 'public' ? 'Anyone may call this.' : `This needs ${NEEDS[access]}.`]
      .join(' ')
      .trim(),
    tags: [areaOf(url)],
    ...(access === 'public' && { security: [] }),
    parameters: parametersOf(route),
    requestBody: requestBodyOf(route),
    responses: {
      [route.status ?? (content ? 200 : 204)]: { description: 'Success', content },
      default: { $ref: '#/components/responses/Failure' },
    },
  }
}

/** All but `servers`, which can depend on the request. */
export function describeRoutes(routes: Route[], shapes: ReplyShapes): object {
  const paths: Record<string, Record<string, object>> = {}
  for (const route of routes.filter((each): each is Named => !!each.name && each.method !== 'HEAD')) {
    const operations = (paths[route.url.replace(/:(\w+)/g, '{$1}')] ??= {})
    operations[route.method.toLowerCase()] = operationOf(route, shapes)
  }
  return {
    openapi: '3.1.0',
    info: {
      title: 'Watchpost',
      version: PACKAGE.version,
      description: "Times are milliseconds since 1970. In a path, `id` is a project's id.",
    },
    security: [{ token: [] }, { session: [] }],
    paths,
    components: {
      schemas: shapes.schemas,
      responses: { Failure: { description: 'Failure', content: json({ $ref: '#/components/schemas/ApiFailure' }) } },
      securitySchemes: {
        token: { type: 'http', scheme: 'bearer' },
        session: { type: 'apiKey', in: 'cookie', name: SESSION_COOKIE },
      },
    },
  }
}
