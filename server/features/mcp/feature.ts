import { bearerOf, guardApi } from '../admin/access.js'
import type { Feature } from '../host.js'
import { described } from '../../platform/http/described.js'
import { HttpError } from '../../platform/http/failures.js'

const BODY_MAX_BYTES = 65_536
const JSON_TYPE = 'application/json'
const NOTE = 'The Model Context Protocol over Streamable HTTP. It takes only a bearer token.'

export const mcpFeature: Feature = async (host) => {
  await host.app.register(async (scope) => {
    scope.addHook('onRequest', async (request) => {
      // The guard would also take a sign-in's cookie.
      if (request.method === 'POST' && !bearerOf(request)) {
        throw new HttpError(401, 'unauthorized', 'Send "Authorization: Bearer TOKEN", with a viewer token.')
      }
    })
    scope.addHook('onError', async (_request, reply, error) => {
      if (error instanceof HttpError && error.status === 401) reply.header('www-authenticate', 'Bearer')
    })
    guardApi(scope, host)

    scope.post(
      '/mcp',
      {
        ...described('callMcp', { access: 'viewer', note: NOTE, takes: JSON_TYPE, gives: JSON_TYPE }),
        bodyLimit: BODY_MAX_BYTES,
      },
      async (request, reply): Promise<object> => {
        // The SDK takes a tenth of a second to load, which most servers never need to spend.
        const { answerMcp } = await import('./server.js')
        return answerMcp(host, request, reply)
      },
    )

    // No session is kept, so there is no stream to open and none to end.
    scope.route({
      method: ['GET', 'DELETE'],
      url: '/mcp',
      config: { access: 'public' },
      handler(_request, reply) {
        reply.header('allow', 'POST')
        throw new HttpError(405, 'malformed', 'This MCP endpoint takes only POST.')
      },
    })
  })
}
