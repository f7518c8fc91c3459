/** The agents that are compared. Each has a collector, the tag that starts it, and the texts of the errors that arrived. */
import { buffer } from 'node:stream/consumers'
import { gunzipSync } from 'node:zlib'
import { build } from 'esbuild'
import { listen } from '../../tests/support/http.js'
import { serve } from '../../tests/support/serve.js'

export interface Contender {
  origin: string
  tag(collector: string): string
  errors(): Promise<string[]>
  stop(): unknown
}

export async function startWatchpost(): Promise<Contender> {
  const server = await serve({ args: ['--no-site'] })
  const { id } = await server.api('/projects', { name: 'Shop' })
  return {
    origin: server.origin,
    tag: (collector) => `<script src="${collector}/sdk/monitor.js" data-project="${id}"></script>`,
    errors: async () => (await server.records(id, 'JS_ERROR')).map((record) => record.errorMessage),
    stop: server.stop,
  }
}

/** Faro is told to watch what the agent does: resources, navigation and clicks. Its collector only keeps the errors. */
export async function startFaro({ gzip }: { gzip: boolean }): Promise<Contender> {
  const contents = `
    import { initializeFaro } from '@grafana/faro-web-sdk'
    initializeFaro({
      url: new URL('/collect', document.currentScript.src).href,
      app: { name: 'shop' },
      requestCompression: ${gzip},
      trackResources: true,
      experimental: { trackNavigation: true },
    })`
  const { outputFiles } = await build({
    stdin: { contents, resolveDir: import.meta.dirname },
    bundle: true,
    minify: true,
    legalComments: 'none',
    write: false,
  })

  const errors: string[] = []
  const collector = await listen(async (request, response) => {
    response.setHeader('access-control-allow-origin', '*')
    response.setHeader('access-control-allow-headers', '*')
    response.setHeader('access-control-max-age', 600)
    if (request.url === '/faro.js')
      return response.setHeader('content-type', 'text/javascript').end(outputFiles[0]!.text)
    if (request.method === 'POST') {
      const body = await buffer(request)
      const { exceptions = [] } = JSON.parse(String(request.headers['content-encoding'] ? gunzipSync(body) : body))
      errors.push(...exceptions.map(({ value }: { value: string }) => value))
    }
    response.writeHead(202).end()
  })
  return { ...collector, tag: (origin) => `<script src="${origin}/faro.js"></script>`, errors: async () => errors }
}
