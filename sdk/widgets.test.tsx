import { render } from '@testing-library/react'
import { expect, test, vi } from 'vitest'
import { clock, fire, go, startMonitor, stored, transport } from '../tests/clients/dom.js'
import * as monitor from './entries/index.js'
import { ErrorBoundary } from './entries/react.js'

const SHOP = 'https://shop.test/app.js'
const CHAT = 'https://cdn.test/chat/main.js'

const startWidget = (options = {}) =>
  startMonitor({ project: 'monitor8', version: '0.3', scripts: ['cdn.test/chat/'], ...options })

// Without a listener, Vitest takes the event for a fault of the test.
window.addEventListener('error', () => {})

function raise(message: string, ...scripts: string[]) {
  const stack = [`Error: ${message}`, ...scripts.map((script) => `    at f (${script}:1:2)`)].join('\n')
  fire('error', { message, error: Object.assign(new Error(message), { stack }) })
}

/** Each record of a type as its project, its version and one of its fields. */
async function sent(type = 'JS_ERROR', field = 'errorMessage') {
  await stored()
  const lines = transport
    .uploads()
    .flatMap(({ head, records }) =>
      records
        .filter((record) => record.type === type)
        .map((record: any) => `${head!.webMonitorId} ${record.projectVersion} ${record[field]}`),
    )
  return [...new Set(lines)].sort()
}

test.each(['page', 'widget'])('an error goes to whoever threw it, when the %s starts first', async (first) => {
  if (first === 'widget') startWidget()
  startMonitor({ version: '2.0' })
  if (first === 'page') startWidget()
  raise('shop', SHOP)
  raise('chat', CHAT, SHOP)
  raise('callback', SHOP, CHAT)
  monitor.captureError('no stack')
  monitor.captureError('named', { project: ' Monitor8 ' })
  expect(await sent()).toEqual([
    'monitor7 2.0 callback',
    'monitor7 2.0 no stack',
    'monitor7 2.0 shop',
    'monitor8 0.3 chat',
    'monitor8 0.3 named',
  ])
  expect(await sent('CUSTOMER_PV', 'loadType')).toEqual(['monitor7 2.0 load', 'monitor8 0.3 load'])
})

test("alone on a page, a widget reports nothing of the page's errors, calls, clicks or tags", async () => {
  vi.stubGlobal('fetch', async () => new Response('', { status: 500 }))
  startWidget({ tags: { skin: 'dark' } })
  monitor.setTags({ plan: 'pro' })
  raise('shop', SHOP)
  raise('chat', CHAT)
  await fetch('/api')
  document.body.click()
  expect((await stored()).map(({ type, tags }) => [type, tags]).sort()).toEqual([
    ['CUSTOMER_PV', { skin: 'dark' }],
    ['JS_ERROR', { skin: 'dark' }],
  ])
})

test("a widget that shares the page's project has its own version, and adds no view", async () => {
  startMonitor({ version: '2.0' })
  startWidget({ project: 'monitor7' })
  raise('chat', CHAT)
  expect(await sent()).toEqual(['monitor7 0.3 chat'])
  expect(await stored('CUSTOMER_PV')).toHaveLength(1)
})

test("a boundary can name the widget's project, since React's own frames are the page's", async () => {
  vi.spyOn(console, 'error').mockImplementation(() => {})
  startMonitor({ version: '2.0' })
  startWidget()
  const Broken = () => {
    throw new Error('render')
  }
  render(
    <ErrorBoundary project="monitor8">
      <Broken />
    </ErrorBoundary>,
  )
  await clock.advance(0)
  expect(await sent()).toEqual(['monitor8 0.3 render'])
})

test("a widget follows the page's consent and private routes", async () => {
  startMonitor({ waitForConsent: true, privateRoutes: ['/secret'] })
  startWidget()
  raise('before consent', CHAT)
  await clock.advance(10_000)
  expect(transport.requests).toEqual([])
  monitor.setConsent(true)
  go('/secret')
  raise('private', CHAT)
  go('/')
  raise('public', CHAT)
  expect(await sent()).toEqual(['monitor8 0.3 public'])
  expect(JSON.stringify(await stored())).not.toContain('secret')
})

test("stopping a widget leaves the page's agent, which gets its errors again", async () => {
  startMonitor({ version: '2.0' })
  startWidget()
  monitor.stop('monitor8')
  raise('chat', CHAT)
  expect(await sent()).toEqual(['monitor7 2.0 chat'])
})

test('a second `init` for another project says that it is ignored, and what to do', () => {
  const warn = vi.spyOn(console, 'warn').mockImplementation(() => {})
  startMonitor()
  startMonitor()
  expect(warn).not.toHaveBeenCalled()
  startMonitor({ project: 'monitor8' })
  expect(warn.mock.calls).toEqual([[expect.stringMatching(/monitor8 is ignored.*`scripts`/)]])
})
