import { request } from 'node:http'
import { buffer } from 'node:stream/consumers'
import { listen } from '../support/http.js'

export type ProxyKind = 'strips' | 'passes'

/** A host on which only `base` leads to the collector. The collector starts later, since it needs this address. */
export async function startPathProxy(kind: ProxyKind, base: string, collector: (url: string) => string) {
  /** All that arrived, beacons included. */
  const sent: { url: string; body: Buffer }[] = []
  /** Requests that left the base, or that the collector refused. */
  const faults: string[] = []
  const proxy = await listen(async (incoming, outgoing) => {
    const { url = '', method, headers } = incoming
    const body = await buffer(incoming).catch(() => undefined)
    if (!body) return
    sent.push({ url, body })
    if (url !== base && !url.startsWith(`${base}/`)) {
      faults.push(`outside the base: ${url}`)
      return void outgoing.writeHead(404).end()
    }
    const path = kind === 'strips' ? url.slice(base.length) || '/' : url
    const forward = request(collector(url) + path, { method, headers }, (reply) => {
      if (reply.statusCode! >= 400) faults.push(`${reply.statusCode}: ${url}`)
      reply.pipe(outgoing.writeHead(reply.statusCode!, reply.headers))
    })
    forward.on('error', () => outgoing.destroy()).end(body)
  })
  return { ...proxy, address: proxy.origin + base, sent, faults }
}
