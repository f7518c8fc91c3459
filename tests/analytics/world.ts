/** Seeded events with the awkward cases crowded together: midnights, equal times, both clients, resends. */
import { seededRandom } from '../../server/cli/demo/random.js'
import type { TestApp } from '../support/app.js'
import { CHROME, IPHONE } from '../support/wire.js'

export const MINUTE = 60_000
export const HOUR = 60 * MINUTE
export const DAY = 24 * HOUR
/** Clocks in North America went forward two days before. */
export const NOW = Date.parse('2026-03-10T12:00:00Z')

export const PAY = '//button[@id="pay"]'

const WECHAT = IPHONE.replace(/Version.*/, 'Mobile/15E148 MicroMessenger/8.0.54')
const DEVICES = [
  { userAgent: CHROME, browser: 'Chrome', system: 'Windows', platform: 'desktop', bot: false },
  { userAgent: CHROME, browser: 'Chrome', system: 'Windows', platform: 'desktop', bot: false },
  { userAgent: IPHONE, browser: 'Safari', system: 'iOS', platform: 'mobile', bot: false },
  { userAgent: WECHAT, browser: 'WeChat', system: 'iOS', platform: 'mobile', bot: false },
  {
    userAgent: CHROME.replace('Chrome', 'HeadlessChrome'),
    browser: 'Chrome',
    system: 'Windows',
    platform: 'desktop',
    bot: true,
  },
]

const PAGES = [
  { address: '/', page: '/' },
  { address: '/item/17', page: '/item/:id' },
  { address: '/item/4321', page: '/item/:id' },
  { address: '/app#/cart', page: '/app#/cart' },
  { address: '/app#/pay/', page: '/app#/pay' },
]

const ARRIVALS = [
  { from: '', referrer: '', channel: 'direct' },
  { from: 'https://shop.example.com/old', referrer: '', channel: 'direct' },
  { from: 'https://m.baidu.com/s', referrer: 'Baidu', channel: 'search' },
  { from: 'https://link.zhihu.com/', referrer: 'Zhihu', channel: 'social' },
  { from: 'https://www.example.org/a', referrer: 'example.org', channel: 'referral' },
]

/** Local midnights of the zones under test, as times of day in UTC. */
const MIDNIGHTS = [0, 16 * HOUR, 18.5 * HOUR, 18.25 * HOUR, 2.5 * HOUR, 3.5 * HOUR, 4 * HOUR, 5 * HOUR]

/** `facts` are what a reader of the page would say happened. They are never uploaded. */
export function makeWorld(): { facts: any[]; records: any[] } {
  const random = seededRandom('world')
  const facts: any[] = []
  const records: any[] = []

  for (let v = 0; v < 260; v++) {
    const device = random.pick(DEVICES)
    const clients = random.pick(['agent', 'tracker', 'both', 'both'])
    const isOld = random.chance(0.2)
    let day = random.between(1, 16)
    for (let s = 0; day >= 0 && (s === 0 || random.chance(0.65)); s++, day -= random.between(1, 4)) {
      const start = random.chance(0.6) ? random.pick(MIDNIGHTS) - random.between(0, 4) * MINUTE : random.between(0, DAY)
      let time = NOW - 12 * HOUR - day * DAY + start
      const arrival = random.pick(ARRIVALS)
      const utm = random.chance(0.25) && {
        utmSource: 'mail',
        utmMedium: 'email',
        utmCampaign: random.pick(['春茶', 'a b']),
      }
      const inApp = !arrival.referrer && device.browser === 'WeChat'
      const session = {
        ...device,
        visitor: `v${v}`,
        session: `v${v}s${s}`,
        version: random.pick(['1.0', '1.1']),
        audience: s || isOld ? 'returning' : 'new',
        referrer: inApp ? 'WeChat' : arrival.referrer,
        channel: utm ? 'campaign' : inApp ? 'social' : arrival.channel,
        ...utm,
      }

      for (let n = 0; n === 0 || (n < 9 && random.chance(0.68)); n++) {
        const { address, page } = random.pick(PAGES)
        const query =
          utm && !n
            ? `?${new URLSearchParams({ utm_source: 'Mail', utm_medium: 'email', utm_campaign: utm.utmCampaign })}`
            : ''
        const common = {
          customerKey: session.visitor,
          sessionId: session.session,
          pageKey: `${session.session}p${n}`,
          completeUrl: `https://shop.example.com${address}${query}`,
          projectVersion: session.version,
          userId: ['anonymous', 'null', 'anonymous', `user${v}`][v % 4],
        }
        const happen = (fact: object, ...drafts: object[]) => {
          if (time > NOW) return
          facts.push({ ...session, view: common.pageKey, userId: common.userId, page, time, ...fact })
          for (const draft of drafts) {
            records.push({
              ...common,
              ...draft,
              id: `r${records.length}`,
              happenTime: time,
              userAgent: device.userAgent,
            })
          }
        }
        const track = (pointId: string, fields: object) =>
          happen(
            { is: pointId === '$heartbeat' ? 'heartbeat' : 'event', pointId, fields },
            { type: 'EVENT', pointId, fields },
          )

        const about = { newStatus: session.audience, referrer: n ? 'https://shop.example.com/' : arrival.from }
        const agent = { type: 'CUSTOMER_PV', loadType: 'load', ...about }
        const tracker = { type: 'EVENT', pointId: 271, fields: {}, ...about }
        happen({ is: 'view' }, ...(clients === 'both' ? [agent, tracker] : [clients === 'agent' ? agent : tracker]))
        if (clients !== 'agent') happen({ is: 'event', pointId: '271', fields: {} })

        const wait = () => (time += random.pick([0, 1, 15_000, MINUTE, 4 * MINUTE, 10 * MINUTE]))
        if (clients !== 'agent') {
          if (random.chance(0.4))
            track('add', { size: random.pick([1, '1', 2.5, '大', true, null, undefined]), sku: 'a' })
          wait()
          if (random.chance(0.5)) track('$click', { xPath: random.pick([PAY, `${PAY}/span[1]`, '//a[@id="home"]']) })
          while (random.chance(0.6)) track('$heartbeat', { stayTime: random.between(1, 15_000) })
        }
        while (clients !== 'tracker' && random.chance(0.3)) {
          wait()
          const call = { type: 'HTTP_LOG', method: 'POST', httpUrl: 'https://shop.example.com/api/pay' }
          const [title, draft] = random.pick<[string, any]>([
            ['Boom', { type: 'JS_ERROR', errorMessage: 'Boom', count: 3 }],
            ['POST /api/pay 502', { ...call, status: 502, statusResult: 'error' }],
            ['POST /api/pay timeout', { ...call, status: 0, statusResult: 'timeout' }],
            [page, { type: 'WHITE_SCREEN', level: 'likely' }],
            ['', { ...call, status: 0, statusResult: 'cancelled' }],
            ['', { ...call, status: 200, statusResult: 'ok' }],
            ['', { type: 'WHITE_SCREEN', level: 'likely', recovered: true }],
          ])
          happen({ is: title ? 'fault' : 'other', type: draft.type, title, recovered: draft.recovered }, draft)
        }
        time += random.pick([1, 30_000, MINUTE, 2 * MINUTE])
      }
    }
  }
  const drewLater = new Set(facts.flatMap(({ recovered, view }) => (recovered ? view : [])))
  for (const fact of facts) if (fact.type === 'WHITE_SCREEN' && drewLater.has(fact.view)) fact.is = 'other'
  return { facts: facts.sort((a, b) => a.time - b.time), records }
}

/** Uploads everything, then a third of it again as after a lost reply, with and without the `resent` mark. */
export async function uploadWorld(server: TestApp, project: string, records: any[]): Promise<void> {
  await server.store.run('SYSTEM STOP MERGES')
  const share = (remainder: number) => records.filter((_, index) => index % 6 === remainder)
  for (const [some, resent] of [
    [records, false],
    [share(0), false],
    [share(1), true],
  ] as const) {
    const userAgents = [...new Set(some.map(({ userAgent }) => userAgent))]
    const own = (agent: string) => some.filter(({ userAgent }) => userAgent === agent)
    await Promise.all(userAgents.map((userAgent) => server.upload(project, own(userAgent), { userAgent, resent })))
  }
}
