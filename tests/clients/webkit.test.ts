import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest'
import { HAS_WEBKIT } from '../../scripts/browsers.mjs'
import { listen } from '../support/http.js'
import { serve, type Served } from '../support/serve.js'
import { launchWebKit, type WebKit } from '../support/webkit.js'
import { startShop } from './shop.js'

const PATIENT = { timeout: 60_000, interval: 200 }

describe.runIf(HAS_WEBKIT)('in WebKit', () => {
  let server: Served
  let webkit: WebKit

  beforeAll(async () => {
    server = await serve({ args: ['--no-site'] })
    webkit = await launchWebKit()
  })
  afterAll(() => Promise.all([webkit?.close(), server?.stop()]))

  /** Opens a page with both clients, for a new project. Its origin is new too, so it starts with empty storage. */
  async function visit(body: string, project: object = {}) {
    const shop = await startShop()
    onTestFinished(shop.stop)
    const { id } = await server.api('/projects', { name: 'Shop', ...project })
    const tag = `<script src="${server.origin}/sdk/watchpost.js" data-project="${id}" crossorigin></script>`
    await webkit.goto(shop.page('/tea', tag, body))

    const stored = async (type?: string) => (await server.records(id, type)).reverse()
    const flush = () => webkit.run('return Promise.all([WatchpostMonitor.flush(), WatchpostTracker.flush()])')
    return {
      shop,
      stored,
      flush,
      flushed: (type?: string) => flush().then(() => stored(type)),
      api: (path: string) => server.api(`/projects/${id}${path}`),
    }
  }

  test('views, timings and failed resources are recorded for one visitor, across routes and a reload', async () => {
    const { shop, flushed, stored } = await visit('<h1>Tea</h1><img src="/gone.png" data-wp-exposure="banner">')
    const kinds = async () => (await flushed()).map(({ type, pointId }) => `${pointId ?? type}`)
    await expect.poll(kinds, PATIENT).toEqual(expect.arrayContaining(['PAGE_LOAD', 'RESOURCE_LOAD', 'banner', '271']))
    expect(await stored('RESOURCE_LOAD')).toMatchObject([{ sourceUrl: `${shop.origin}/gone.png` }])

    const paths = async () => (await flushed('CUSTOMER_PV')).map(({ pagePath }) => pagePath)
    await webkit.run(`history.pushState(null, '', '/cart')`)
    await expect.poll(paths, PATIENT).toEqual(['/tea', '/cart'])
    await webkit.run(`location.hash = '#/pay'`)
    await expect.poll(paths, PATIENT).toEqual(['/tea', '/cart', '/cart#/pay'])
    await webkit.goto(`${shop.origin}/tea`)
    await expect.poll(paths, PATIENT).toEqual(['/tea', '/cart', '/cart#/pay', '/tea'])
    await expect.poll(kinds, PATIENT).toContain('WEB_VITAL')

    const identities = (await stored()).map((each) => `${each.browserName} ${each.customerKey} ${each.sessionId}`)
    expect([...new Set(identities)]).toEqual([expect.stringMatching(/^Safari \S+ \S+$/)])
  })

  test('errors, rejections and logged errors are recorded with their stacks, and a large batch arrives whole', async () => {
    const { flushed, stored } = await visit(`<script>
      setTimeout(function pay() { throw new Error('支付失败', { cause: new RangeError('root') }) })
      Promise.reject(new TypeError('refused'))
      console.error('Out of %s', 'stock')
      for (let i = 0; i < 30; i++) WatchpostMonitor.captureError('enough to be gzipped ' + i)
    </script>`)
    await expect.poll(() => flushed('JS_ERROR'), PATIENT).toHaveLength(33)
    const errors = (await stored('JS_ERROR')).filter(({ infoType }) => infoType !== 'captured')
    expect(errors.sort((a, b) => a.infoType.localeCompare(b.infoType))).toMatchObject([
      { infoType: 'console_error', errorMessage: 'Out of stock' },
      {
        infoType: 'on_error',
        errorMessage: '支付失败',
        errorStack: expect.stringMatching(/\npay@http:.*\/tea:2:\d+[^]*Caused by: RangeError: root/),
      },
      { infoType: 'unhandled_rejection', errorName: 'TypeError', errorStack: expect.stringMatching(/\/tea:3:\d+/) },
    ])
  })

  test('calls by fetch and XHR are logged by outcome, without secrets, and the page gets their replies', async () => {
    const { flushed } = await visit('<p>Tea</p>')
    const replies = await webkit.run(`
      const body = '{"password":"p"}'
      const byFetch = (url, signal) => fetch(url + '?fetch', { method: 'POST', body, signal })
        .then((reply) => reply.text(), (error) => error.name)
      const byXhr = (url, afterSend) => new Promise((resolve) => {
        const xhr = new XMLHttpRequest()
        xhr.onload = () => resolve(xhr.responseText)
        xhr.onerror = xhr.onabort = ({ type }) => resolve(type)
        xhr.open('POST', url + '?xhr')
        xhr.send(body)
        afterSend?.(xhr)
      })
      const controller = new AbortController()
      const calls = [
        byFetch('/api/fail'), byFetch('/api/drop'), byFetch('/api/hang', controller.signal),
        byXhr('/api/fail'), byXhr('/api/drop'), byXhr('/api/hang', (xhr) => xhr.abort()),
      ]
      controller.abort()
      return Promise.all([...calls, byFetch('/api/echo'), byXhr('/api/echo')])`)
    const [refusal, echo] = ['{"msg":"no"}', expect.stringContaining('{"password":"p"}')]
    expect(replies).toEqual([refusal, 'TypeError', 'AbortError', refusal, 'error', 'abort', echo, echo])

    await expect.poll(() => flushed('HTTP_LOG'), PATIENT).toHaveLength(8)
    const calls = (await flushed('HTTP_LOG')).sort((a, b) => a.httpUrl.localeCompare(b.httpUrl))
    const outcomes = [
      { status: 0, statusResult: 'network' },
      { status: 200, statusResult: 'ok' },
      { status: 500, statusResult: 'error', requestText: '{"password":"***"}', responseText: refusal },
      { status: 0, statusResult: 'cancelled' },
    ]
    expect(calls).toMatchObject(outcomes.flatMap((outcome) => [outcome, outcome]))
  })

  test('a click reaches both clients, and an event keeps its fields', async () => {
    const { flush, flushed } = await visit(
      `<button onclick="WatchpostTracker.track('buy', { tea: '龙井' })">Buy</button>`,
    )
    await flush()
    await webkit.click('button')
    await expect
      .poll(flushed, PATIENT)
      .toEqual(
        expect.arrayContaining([
          expect.objectContaining({ type: 'ELE_BEHAVIOR', innerText: 'Buy' }),
          expect.objectContaining({ pointId: '$click', fields: expect.objectContaining({ text: 'Buy' }) }),
          expect.objectContaining({ pointId: 'buy', fields: { tea: '龙井' } }),
        ]),
      )
  })

  test('what is queued on leaving is uploaded, and the calls that leaving breaks off are no failures', async () => {
    // WebKit breaks calls off when it asks for the next page, and the old page lives on until that comes.
    const slowSite = await listen((_request, reply) => setTimeout(() => reply.end('Away'), 1000))
    onTestFinished(slowSite.stop)
    const { api, flush, stored } = await visit(`<a href="${slowSite.origin}">Leave</a><script>
      fetch('/api/hang?fetch')
      const xhr = new XMLHttpRequest()
      xhr.open('GET', '/api/hang?xhr')
      xhr.send()
      document.querySelector('a').onclick = () => WatchpostTracker.track('by beacon')
    </script>`)
    await flush()
    await webkit.click('a')

    const kinds = async () => (await stored()).map(({ type, pointId }) => pointId ?? type)
    await expect.poll(kinds, PATIENT).toEqual(expect.arrayContaining(['CUS_LEAVE', 'by beacon']))
    await expect.poll(() => stored('HTTP_LOG'), PATIENT).toHaveLength(2)
    expect((await stored('HTTP_LOG')).map(({ statusResult }) => statusResult)).toEqual(['cancelled', 'cancelled'])
    expect((await api('/issues')).issues).toEqual([])
  })

  test('a harmless notice is not recorded, and an error sends a replay of what led up to it', async () => {
    const { api, flushed } = await visit('<p>Green tea</p><input value="hunter2">', { replay: { mode: 'onError' } })
    const fetched = () => webkit.run(`return performance.getEntriesByType('resource').map(({ name }) => name)`)
    await expect.poll(fetched, PATIENT).toContainEqual(expect.stringContaining('/sdk/recorder.js'))
    const notice = await webkit.run(`return new Promise((resolve) => {
      addEventListener('error', ({ message }) => resolve(message))
      const box = document.querySelector('p')
      const observer = new ResizeObserver(() => (box.style.height = '99px'))
      observer.observe(box)
    })`)
    expect(notice).toMatch(/^ResizeObserver loop/)
    expect(await flushed('JS_ERROR')).toEqual([])
    expect((await api('/replays')).replays).toEqual([])

    await webkit.run(`document.body.append('Sold out')`)
    await webkit.run(`WatchpostMonitor.captureError(new Error('No stock'))`)
    await expect.poll(() => flushed('JS_ERROR'), PATIENT).toMatchObject([{ errorMessage: 'No stock' }])
    const replayed = async () => {
      const [replay] = (await api('/replays')).replays
      return replay ? JSON.stringify(await api(`/replays/${replay.id}/events`)) : ''
    }
    await expect.poll(replayed, PATIENT).toMatch(/Green tea.*Sold out/)
    expect(await replayed()).not.toContain('hunter2')
  })
})
