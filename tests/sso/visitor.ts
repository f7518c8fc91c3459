import type { InjectOptions } from 'fastify'
import type { TestApp } from '../support/app.js'

/** Signs in at the provider, or cancels there, and gives the path and query that it sends the browser back to. */
export async function atProvider(address: string, form: Record<string, string>): Promise<string> {
  const cookies = new Map<string, string>()
  let url = new URL(address)
  for (const { origin } = url; url.origin === origin;) {
    const reply = await fetch(url, {
      redirect: 'manual',
      headers: { cookie: [...cookies.values()].join('; ') },
      ...(url.pathname.startsWith('/interaction/') && { method: 'POST', body: new URLSearchParams(form) }),
    })
    if (!reply.headers.has('location')) throw new Error(`The provider answered ${await reply.text()}`)
    for (const cookie of reply.headers.getSetCookie()) cookies.set(cookie.split('=')[0]!, cookie.split(';')[0]!)
    url = new URL(reply.headers.get('location')!, url)
  }
  return url.pathname + url.search
}

/** One browser's cookies, and the steps of a sign-on, against a server in this process. */
export function visitorOf(home: TestApp) {
  const cookies: Record<string, string> = {}

  async function open(url: string, { app } = home, options: InjectOptions = {}) {
    const reply = await app.inject({ url, cookies, ...options })
    for (const { name, value } of reply.cookies) {
      if (value) cookies[name] = value
      else delete cookies[name]
    }
    return reply
  }
  const follow = async (url: string, on = home) => (await open(url, on)).headers.location!
  const begin = (next = '/') => follow(`/api/v1/session/sso?${new URLSearchParams({ next })}`)
  const callbackFor = async (subject: string, next?: string) => atProvider(await begin(next), { subject })

  return {
    cookies,
    open,
    follow,
    begin,
    callbackFor,
    /** Gives the page that it ends on. */
    signOn: async (subject: string, next?: string) => follow(await callbackFor(subject, next)),
    account: async () => (await open('/api/v1/session')).json().account,
  }
}
