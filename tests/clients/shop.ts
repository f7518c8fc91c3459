import { readFileSync } from 'node:fs'
import { listen } from '../support/http.js'

const FILES: Record<string, string> = {
  '/pkg/': '../../dist/browser/',
  '/zone/': '../../node_modules/zone.js/bundles/',
  '/web-vitals/': '../../node_modules/web-vitals/dist/',
}

/** A customer's site: pages added by the test, a few API routes, and the browser package under /pkg/. */
export async function startShop() {
  const pages = new Map<string, { html: string; headers: object; status?: number }>()
  const server = await listen(async (request, response) => {
    const path = request.url!.split('?')[0]
    const body = Buffer.concat(await request.toArray()).toString()
    const page = pages.get(path)
    const prefix = Object.keys(FILES).find((each) => path.startsWith(each))
    if (page)
      response
        .writeHead(page.status ?? 200, { 'content-type': 'text/html; charset=utf-8', ...page.headers })
        .end(page.html)
    else if (prefix) {
      const file = readFileSync(new URL(path.replace(prefix, FILES[prefix]), import.meta.url))
      response.writeHead(200, { 'content-type': 'text/javascript' }).end(file)
    } else if (path === '/api/echo')
      response.end(`${request.headers['content-type']}\n${request.headers.traceparent}\n${body}`)
    else if (path === '/api/drop') response.destroy()
    else if (path !== '/api/hang') response.writeHead(path === '/api/fail' ? 500 : 404).end('{"msg":"no"}')
  })
  return {
    ...server,
    redirect: (path: string, location: string) => pages.set(path, { html: '', headers: { location }, status: 302 }),
    /** Adds a page, and gives its address. */
    page(path: string, head: string, body = '<p>Tea</p>', headers = {}) {
      pages.set(path, {
        html: `<!doctype html><html><head><title>Shop</title>${head}</head><body>${body}</body></html>`,
        headers,
      })
      return server.origin + path
    },
  }
}
