import type { Random } from '../../server/cli/demo/random.js'
import { CHROME } from '../support/wire.js'

export const MINUTE = 60_000
export const HOUR = 60 * MINUTE
export const DAY = 24 * HOUR
export const PAGES = ['/', '/cart', '/help', '/help/returns']

const BOT = 'Mozilla/5.0 (compatible; Googlebot/2.1; +http://www.google.com/bot.html)'
const EXTENSION_STACK = 'Error: x\n    at run (chrome-extension://abc/content.js:1:2)'

let serial = 0

/** One session's records. Many cross a midnight, some last for days, and some change version or user type on the way. */
export function makeVisit(random: Random, now: number): any[] {
  const person = random.between(1, 25)
  const sessionId = `s${++serial}`
  const [clients, newStatus] = [random.pick(['both', 'both', 'agent', 'tracker']), random.pick(['new', 'returning'])]
  const pauses = random.chance(0.2) ? [MINUTE, 4 * HOUR, 9 * HOUR] : [1, 2000, MINUTE, 5 * MINUTE]
  const midnight = Math.floor(now / DAY - random.between(0, 6)) * DAY
  let time = Math.min(
    now - MINUTE,
    midnight + random.pick([-7 * HOUR, -5 * MINUTE, -3000, 6 * HOUR - MINUTE, 12 * HOUR]),
  )
  let common: object = { projectVersion: random.pick(['1', '2']) }
  const records: any[] = []

  for (let view = 0; view === 0 || random.chance(0.6); view++) {
    const page = random.pick(PAGES)
    const add = (draft: object, chance = 1) => {
      if (!random.chance(chance)) return
      if (random.chance(0.05)) common = { ...common, ...random.pick([{ userType: 'paid' }, { projectVersion: '2' }]) }
      time += random.pick(pauses)
      const who = { customerKey: `v${person}`, sessionId, bot: person === 1, userAgent: person === 1 ? BOT : CHROME }
      const where = { page, pageKey: `${sessionId}p${view}`, completeUrl: `https://shop.example.com${page}` }
      if (time <= now) records.push({ ...who, ...where, ...common, ...draft, id: `r${++serial}`, happenTime: time })
    }
    if (clients !== 'tracker') add({ type: 'CUSTOMER_PV', newStatus })
    if (clients !== 'agent') {
      add({ type: 'EVENT', pointId: 271, fields: {}, newStatus })
      while (random.chance(0.5))
        add({ type: 'EVENT', pointId: '$heartbeat', fields: { stayTime: random.between(1, 15_000) } })
    }
    if (clients === 'tracker') continue
    add({ type: 'PAGE_LOAD', domReady: 300 }, 0.4)
    for (const name of ['LCP', 'CLS', 'LCP']) add({ type: 'WEB_VITAL', name, value: random.between(1, 5000) }, 0.4)
    add({ type: 'HTTP_LOG', httpUrl: '/api', status: random.pick([200, 500]) }, 0.3)
    // The record before it may be a failed call, a sound one, or none.
    add({ type: 'JS_ERROR', errorMessage: 'Request failed', callId: `r${serial}` }, 0.3)
    add({ type: 'JS_ERROR', errorMessage: 'Boom', count: random.between(1, 3) }, 0.15)
    add({ type: 'JS_ERROR', errorMessage: 'x', errorStack: EXTENSION_STACK, noise: true }, 0.1)
    add({ type: 'WHITE_SCREEN', level: 'likely' }, 0.25)
    add({ type: 'WHITE_SCREEN', level: 'likely', recovered: true }, 0.3)
  }
  return records
}
