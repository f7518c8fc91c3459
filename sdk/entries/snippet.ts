import { EARLY_CALLS_MAX } from '../../protocol/clients.js'

export interface SnippetOptions {
  project: string
  /** The collector's address, like `https://watchpost.example.com`. */
  collector: string
  version?: string
  env?: string
  cookieDomain?: string
  privateRoutes?: string[]
  sealedRoutes?: string[]
  waitForConsent?: boolean
  /** For a page whose Content Security Policy uses nonces. */
  nonce?: string
}

/** Queues calls, errors and rejections until the script arrives, which takes `q` away. */
const STUB = `(function (w) {
  function stub(name, methods) {
    var s = (w[name] = w[name] || { q: [] })
    function queue(method, args) { s.q && s.q.length < ${EARLY_CALLS_MAX} && s.q.push([method, args]) }
    methods.concat('init', 'setUser', 'setTags', 'setPageName', 'setConsent', 'flush', 'stop').forEach(function (method) {
      s[method] = s[method] || function () { queue(method, arguments); return Promise.resolve() }
    })
    return queue
  }
  var loadedBefore = w.WatchpostMonitor, queue = stub('WatchpostMonitor', ['captureError', 'addBreadcrumb', 'screenshot'])
  stub('WatchpostTracker', ['track', 'trackView'])
  loadedBefore || ['error', 'unhandledrejection'].forEach(function (type) {
    w.addEventListener(type, function (event) { queue('captureEvent', [event, location.href]) }, true)
  })
})(window)`

function attribute(name: string, value?: string): string {
  return value ? ` ${name}="${value.replace(/[&"<>]/g, (character) => `&#${character.charCodeAt(0)};`)}"` : ''
}

/** The HTML that loads agent and tracker without blocking the page, and without missing what happens meanwhile. */
export function asyncSnippet(options: SnippetOptions): string {
  const nonce = attribute('nonce', options.nonce)
  const attributes = [
    attribute('src', `${options.collector.trim().replace(/\/$/, '')}/sdk/watchpost.js`),
    attribute('data-project', options.project),
    attribute('data-version', options.version),
    attribute('data-env', options.env),
    attribute('data-cookie-domain', options.cookieDomain),
    attribute('data-private-routes', options.privateRoutes?.join(',')),
    attribute('data-sealed-routes', options.sealedRoutes?.join(',')),
    options.waitForConsent ? ' data-wait-for-consent' : '',
  ]
  return `<script${nonce}>\n${STUB}\n</script>\n<script async crossorigin${attributes.join('')}${nonce}></script>`
}
