/** A sign-on under way lives in a cookie of its own, so any collector can finish it and tabs do not disturb each other. */
import type { FastifyReply } from 'fastify'
import { MINUTE_MS, SECOND_MS } from '../../../protocol/limits.js'
import { SSO_PATH } from '../../../protocol/sso.js'
import { basePathOf, publicAddress } from '../../platform/http/links.js'
import { digestOf, newSecret } from '../../platform/secrets.js'
import type { Services } from '../host.js'

const ATTEMPT_MS = 15 * MINUTE_MS
const COOKIE_PREFIX = 'watchpost_sso_'
/** As a cookie it is a third longer, and nginx passes on 4 KB of a reply's headers. */
const PAGE_MAX = 2000
/** Abandoned attempts must not add up to the 8 KB of a request's cookies at which proxies refuse it. */
const COOKIES_MAX = 6000

export interface Attempt {
  state: string
  nonce: string
  verifier: string
  isLate: boolean
  /** Where the person was going, as `dashboardPage` gives it. */
  page: string
}

export interface Attempts {
  begin(reply: FastifyReply, page: string): Attempt
  /** This browser's attempt with that state, which it then no longer has. */
  take(reply: FastifyReply, state: string): Attempt | undefined
}

/** The path, query and fragment of a page below `/admin`. Whatever would lead elsewhere gives the start page. */
export function dashboardPage(asked: string): string {
  const { pathname, search, hash } = new URL(`http://localhost/admin${asked.startsWith('/') ? asked : '/'}`)
  if (!pathname.startsWith('/admin/')) return '/'
  const path = pathname.slice('/admin'.length)
  return [path + search + hash, path].find((page) => page.length <= PAGE_MAX) ?? '/'
}

const startOf = (cookie: string): number => parseInt(cookie, 10)

export function openAttempts({ clock, settings }: Services): Attempts {
  const path = `${basePathOf(settings)}/api/v1${SSO_PATH}`

  /** All three checks come from the whole cookie, so one that was altered passes none, and it needs no signature. */
  function read(cookie: string): Attempt {
    const [, , page = ''] = cookie.split('.')
    return {
      state: digestOf(`state ${cookie}`).slice(0, 32),
      nonce: digestOf(`nonce ${cookie}`),
      verifier: digestOf(`verifier ${cookie}`),
      isLate: !(clock.now() < startOf(cookie) + ATTEMPT_MS),
      page: dashboardPage(Buffer.from(page, 'base64url').toString()),
    }
  }

  function makeRoom(reply: FastifyReply, needed: number): void {
    const newestFirst = Object.entries(reply.request.cookies)
      .flatMap(([name, cookie = '']) => (name.startsWith(COOKIE_PREFIX) && /^\w+$/.test(name) ? { name, cookie } : []))
      .sort((a, b) => startOf(b.cookie) - startOf(a.cookie))
    let used = needed
    for (const { name, cookie } of newestFirst) {
      used += name.length + cookie.length
      if (used > COOKIES_MAX) reply.clearCookie(name, { path })
    }
  }

  return {
    begin(reply, page) {
      const cookie = [clock.now(), newSecret(), Buffer.from(page).toString('base64url')].join('.')
      const attempt = read(cookie)
      makeRoom(reply, cookie.length)
      reply.setCookie(COOKIE_PREFIX + attempt.state, cookie, {
        path,
        httpOnly: true,
        sameSite: 'lax',
        secure: /^https:/i.test(publicAddress(settings, reply.request)),
        // It outlasts the attempt, so that someone who comes back late keeps their page for the next try.
        maxAge: (4 * ATTEMPT_MS) / SECOND_MS,
      })
      return attempt
    },
    take(reply, state) {
      const cookie = reply.request.cookies[COOKIE_PREFIX + state]
      const attempt = cookie ? read(cookie) : undefined
      if (attempt?.state !== state) return undefined
      reply.clearCookie(COOKIE_PREFIX + state, { path })
      return attempt
    },
  }
}
