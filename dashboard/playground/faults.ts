import { BASE_PATH, DASHBOARD_ROOT } from '../kit/addresses.js'
import { addToPage, type Clients } from './clients.js'

/** Answers 404. Elsewhere under `/admin/` an unknown path gets the dashboard's page. */
const NOWHERE = `${DASHBOARD_ROOT}/assets/playground`
const HEALTH = `${BASE_PATH}/healthz`
const STORM_SIZE = 100
const SLOW_CLICK_MS = 600
/** A digest that no response has, so the browser reports a network failure without leaving this server. */
const WRONG_DIGEST = `sha256-${'A'.repeat(43)}=`

export function throwLater(error: Error): void {
  setTimeout(() => {
    throw error
  })
}

const call = (path: string, init?: RequestInit) => fetch(path, init).catch(() => {})

export const missingScript = (): unknown => addToPage('script', { src: `${NOWHERE}/main.3f2a.js` })

function blank(mode: 'stuck' | 'slow') {
  const address = new URL(location.href)
  address.searchParams.set('blank', mode)
  location.assign(address)
}

export const FAULTS = {
  errors: {
    uncaught: () =>
      throwLater(new TypeError('Playground: the cart has no total', { cause: new Error('No price list') })),
    rejection: () => void Promise.reject(new Error('Playground: the payment was rejected')),
    consoleError: () => console.error('Playground: something was logged'),
    storm: () =>
      Array.from({ length: STORM_SIZE }, () => throwLater(new RangeError('Playground: the same error again'))),
  },
  requests: {
    ok: () => call(HEALTH),
    notFound: () => call(`${NOWHERE}/orders/1234`, { method: 'POST', body: '{"item":"tea","password":"open sesame"}' }),
    network: () => call(HEALTH, { integrity: WRONG_DIGEST }),
    timeout() {
      const request = new AbortController()
      void call(HEALTH, { signal: request.signal })
      request.abort(new DOMException('The request took too long', 'TimeoutError'))
    },
    cancelled() {
      const request = new AbortController()
      void call(HEALTH, { signal: request.signal })
      request.abort()
    },
  },
  page: {
    image: () => addToPage('img', { src: `${NOWHERE}/banner.png` }),
    script: missingScript,
    csp: () => addToPage('script', { text: 'void 0' }),
    whiteScreen: () => blank('stuck'),
    slowRender: () => blank('slow'),
  },
  visit: {
    route: () => (location.hash = location.hash === '#/checkout' ? '#/cart' : '#/checkout'),
    event: ({ WatchpostTracker }: Clients) => WatchpostTracker.track('playground_order', { item: 'tea', quantity: 2 }),
    slowClick() {
      const end = performance.now() + SLOW_CLICK_MS
      while (performance.now() < end);
    },
  },
} satisfies Record<string, Record<string, (clients: Clients) => unknown>>
