import { expect, onTestFinished, test } from 'vitest'
import { openInFirefox } from '../support/firefox.js'
import { listen } from '../support/http.js'
import { serve } from '../support/serve.js'
import { startShop } from './shop.js'

test('both clients work in Firefox', async () => {
  const [server, shop] = await Promise.all([serve(), startShop()])
  onTestFinished(async () => void (shop.stop(), await server.stop()))
  const project = await server.api('/projects', { name: 'Shop' })
  const tag = `<script src="${server.origin}/sdk/watchpost.js" data-project="${project.id}"></script>`
  const script = `<script>
    onload = async () => {
      setTimeout(() => { throw new Error('支付失败', { cause: new RangeError('root') }) })
      await fetch('/api/fail', { method: 'POST', body: '{"password":"p"}' })
      location.hash = '#/next'
      document.querySelector('button').click()
      for (let i = 0; i < 30; i++) WatchpostMonitor.captureError('enough to be gzipped ' + i)
      const seesAll = () => performance.getEntriesByType('resource').some(({ name }) => name.endsWith('points.js'))
      while (!seesAll()) await new Promise((done) => setTimeout(done, 100))
      await new Promise((done) => setTimeout(done, 500))
      await Promise.all([WatchpostMonitor.flush(), WatchpostTracker.flush()])
      WatchpostTracker.track('by beacon')
      location.href = '/away'
    }
  </script>`
  shop.page('/away', '')
  const address = shop.page(
    '/firefox',
    tag + script,
    '<button>Buy</button><img src="/gone.png" data-wp-exposure="banner">',
  )
  const closeFirefox = await openInFirefox(address)
  try {
    const kinds = async () => (await server.records(project.id)).map(({ type, pointId }) => `${pointId ?? type}`)
    const wanted = 'CUSTOMER_PV PAGE_LOAD JS_ERROR HTTP_LOG RESOURCE_LOAD ELE_BEHAVIOR WEB_VITAL CUS_LEAVE 271 $click'
    await expect
      .poll(kinds, { timeout: 150_000, interval: 300 })
      .toEqual(expect.arrayContaining([...wanted.split(' '), 'by beacon']))
    const errors = await server.records(project.id, 'JS_ERROR')
    expect(errors).toHaveLength(31)
    expect(errors.find(({ errorMessage }) => errorMessage === '支付失败')).toMatchObject({
      browserName: 'Firefox',
      errorStack: expect.stringMatching(/\/firefox:\d+:\d+[^]*Caused by: RangeError: root/),
    })
    expect(await server.records(project.id, 'HTTP_LOG')).toMatchObject([
      { status: 500, requestText: '{"password":"***"}' },
    ])
  } finally {
    await closeFirefox()
  }
})

test('what leaving breaks off in Firefox is no failure, and opens no issue', async () => {
  // Firefox breaks calls off when it asks for the next page, and the old page lives on until that comes.
  const slowSite = await listen((_request, reply) => setTimeout(() => reply.end('Away'), 1000))
  const [server, shop] = await Promise.all([serve(), startShop()])
  onTestFinished(async () => void (slowSite.stop(), shop.stop(), await server.stop()))
  const project = await server.api('/projects', { name: 'Shop' })
  const tag = `<script src="${server.origin}/sdk/monitor.js" data-project="${project.id}"></script>`
  const script = `<script>
    onload = async () => {
      fetch('/api/hang?fetch')
      const xhr = new XMLHttpRequest()
      xhr.open('GET', '/api/hang?xhr')
      xhr.send()
      for (const name of ['img', 'script']) document.body.appendChild(document.createElement(name)).src = '/api/hang?' + name
      import('/api/hang?module')
      await WatchpostMonitor.flush()
      location.href = '${slowSite.origin}'
    }
  </script>`
  onTestFinished(await openInFirefox(shop.page('/leaving', tag + script)))
  await expect.poll(() => server.records(project.id, 'CUS_LEAVE'), { timeout: 150_000, interval: 300 }).toHaveLength(1)
  const calls = await server.records(project.id, 'HTTP_LOG')
  // Firefox need not tell the page what became of its XHR.
  expect(new Set(calls.map(({ statusResult }) => statusResult))).toEqual(new Set(['cancelled']))
  expect((await server.api(`/projects/${project.id}/issues`)).issues).toEqual([])
})
