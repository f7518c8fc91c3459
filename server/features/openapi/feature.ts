import { builtText } from '../../platform/http/built.js'
import { described } from '../../platform/http/described.js'
import { publicAddress } from '../../platform/http/links.js'
import type { Feature } from '../host.js'
import { describeRoutes, type ReplyShapes } from './document.js'

export const openApiFeature: Feature = ({ api, app, settings }) => {
  let description: object | undefined

  api.get(
    '/openapi.json',
    described('getDescription', { access: 'public', gives: 'application/json' }),
    async (request): Promise<object> => {
      description ??= describeRoutes(
        app.routeTable,
        JSON.parse(await builtText('openapi', 'replies.json')) as ReplyShapes,
      )
      return { ...description, servers: [{ url: publicAddress(settings, request) }] }
    },
  )
}
