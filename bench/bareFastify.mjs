// The yardstick for ingest: it unzips and parses each body, drops it, and prints its address.
import { gunzipSync } from 'node:zlib'
import Fastify from 'fastify'

const app = Fastify()
app.removeAllContentTypeParsers()
app.addContentTypeParser('*', { parseAs: 'buffer' }, async (_request, body) =>
  JSON.parse((body[0] === 0x1f ? gunzipSync(body) : body).toString()),
)
app.post('/*', async () => ({ code: 200, msg: 'success', data: null }))
console.log(await app.listen({ port: 0, host: '127.0.0.1' }))
