import type { FastifyRequest } from 'fastify'

/** Whether the page that made this request was served by this same server. */
export function isOwnOrigin({ headers, host }: FastifyRequest): boolean {
  // Browsers send this header only to HTTPS and loopback, but there it holds even behind a proxy that rewrites Host.
  if (headers['sec-fetch-site']) return headers['sec-fetch-site'] === 'same-origin'
  return headers.origin?.replace(/^https?:\/\//, '') === host
}

/** An empty list allows all. `https://*.example.com` covers subdomains at any depth, and not the bare domain. */
export function isAllowedOrigin(origin: string, allowed: readonly string[]): boolean {
  return (
    allowed.length === 0 ||
    allowed.some((pattern) => {
      const [start = '', end] = pattern.split('*')
      return end === undefined ? origin === pattern : origin.startsWith(start) && origin.endsWith(end)
    })
  )
}
