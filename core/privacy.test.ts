import { expect, test, vi } from 'vitest'
import * as monitor from '../sdk/entries/index.js'
import * as tracker from '../tracker/entries/index.js'
import {
  $,
  MINUTE,
  clock,
  eventsOf,
  fire,
  go,
  platform,
  setHidden,
  startMonitor,
  startTracker,
  stored,
  transport,
} from '../tests/clients/dom.js'

const privateRoutes = ['/secret', '/api/tips']

function startBoth() {
  startMonitor({ privateRoutes })
  startTracker()
}

async function clickRecord(html: string, selector = '#x') {
  document.body.innerHTML = html
  startMonitor()
  $(selector).click()
  return (await stored('ELE_BEHAVIOR')).at(-1)
}

test('a visit to a private route leaves no trace, for either client', async () => {
  vi.stubGlobal('fetch', async () => new Response('', { status: 500 }))
  document.body.insertAdjacentHTML('beforeend', '<button id="tell">Tell us</button>')
  $('#tell').onclick = () => {
    tracker.track('tell')
    go('/#/secret?case=1')
    document.title = 'Secret form'
  }
  startBoth()
  await clock.advance(5000)
  fire('pointermove', { pointerType: 'mouse' }, $('#tell'))
  await clock.advance(500)
  fire('pointerdown', { pointerType: 'mouse' }, $('#tell'))
  $('#tell').click()
  const enteredAt = clock.now()
  await clock.advance(1)
  const requestsAtEntry = transport.requests.length

  tracker.trackView({ path: '/secret' })
  tracker.track('secret')
  monitor.captureError('secret')
  $('p').click()
  await fetch('/api/orders')
  await clock.advance(10 * MINUTE)
  setHidden(true)
  fire('pagehide')
  setHidden(false)
  expect(transport.requests).toHaveLength(requestsAtEntry)

  const leftAt = clock.now()
  go('/#/after')
  await fetch('/api/tips/1')
  const records = await stored()
  expect(JSON.stringify(records)).not.toMatch(/secret|tell|\/api\//i)
  expect(records.filter(({ happenTime }) => happenTime > enteredAt && happenTime < leftAt)).toEqual([])
  expect((await eventsOf('$heartbeat')).map(({ fields }) => fields.stayTime)).toEqual([5500])
  expect((await eventsOf(271)).map(({ fields }) => fields.page_code)).toEqual(['/', '/#/after'])
})

test('a page that opens on a private route calls nothing until it leaves it', async () => {
  go('/secret')
  startBoth()
  await clock.advance(10 * MINUTE)
  expect(transport.requests).toEqual([])
  go('/open')
  await clock.advance(0)
  expect(transport.requests.map(({ path }) => path)).toEqual(['/wfMonitor/initCf', '/wfEvent/initCf'])
})

test.each([
  [1999, 0],
  [2000, 1],
])('with a private route %i ms after a click, %i click is kept', async (wait, count) => {
  startBoth()
  $('p').click()
  await clock.advance(wait)
  go('/secret')
  go('/')
  expect([(await stored('ELE_BEHAVIOR')).length, (await eventsOf('$click')).length]).toEqual([count, count])
})

test('a link to a private route is not recorded, wherever it opens', async () => {
  document.body.innerHTML = '<a href="/secret" target="_blank"><b>Go</b></a><a id="x" href="/secrets">Other</a>'
  document.body.onclick = (event) => event.preventDefault()
  startBoth()
  $('b').click()
  $('#x').click()
  document.body.onclick = null
  expect((await stored('ELE_BEHAVIOR')).map(({ innerText }) => innerText)).toEqual(['Other'])
  expect(await eventsOf('$click')).toHaveLength(1)
})

test("the project's private routes cover records made before they were known", async () => {
  transport.settings.privateRoutes = ['/secret']
  go('/secret')
  startMonitor()
  monitor.captureError('there')
  go('/open')
  expect(await stored()).toMatchObject([{ type: 'CUSTOMER_PV', referrer: '' }])
})

test('secrets are masked in every address, and in storage too', async () => {
  vi.spyOn(document, 'referrer', 'get').mockReturnValue('https://mail.test/?token=MARK&watchpost_overlay=MARK&x=1')
  go('/reset/MARK12345678?access_token=MARK#/step?code=MARK')
  startBoth()
  monitor.captureError(new Error('GET /x?api_key=MARK failed'), { context: { form: { password: 'MARK' } } })
  tracker.track('login', { token: 'MARK', next: '/?otp=MARK' })
  await clock.advance(1000)
  expect(JSON.stringify([...platform.stored])).not.toContain('MARK')
  expect(JSON.stringify(await stored())).not.toContain('MARK')
  expect((await stored('CUSTOMER_PV'))[0]).toMatchObject({
    completeUrl: `${location.origin}/reset/***?access_token=***#/step?code=***`,
    referrer: 'https://mail.test/?token=***&x=1',
  })
})

test.each([
  ['<input id="x" value="Ann">', '***'],
  ['<textarea id="x">Ann</textarea>', '***'],
  ['<div data-wp-unmask><input id="x" value="Ann"></div>', 'Ann'],
  ['<div data-wp-unmask><div data-wp-mask><input id="x" value="Ann"></div></div>', '***'],
  ['<input id="x" data-wp-unmask type="password" value="Ann">', '***'],
  ['<input id="x" data-wp-unmask type="hidden" value="Ann">', '***'],
  ['<input id="x" data-wp-unmask autocomplete="cc-number" value="Ann">', '***'],
])('the value of %s is recorded as %s', async (html, value) => {
  expect((await clickRecord(html)).inputValue).toBe(value)
})

test('once a password, always masked', async () => {
  await clickRecord('<p id="x"></p><input data-wp-unmask type="password" value="hunter2">')
  $('input').type = 'text'
  await clock.advance(0)
  $('input').click()
  expect((await stored('ELE_BEHAVIOR')).at(-1)).toMatchObject({ tagName: 'input', inputValue: '***' })
})

test.each([
  '<div data-wp-mask><button id="x">Ann</button></div>',
  '<div data-wp-mask><button id="x" aria-label="Ann"></button></div>',
  '<input id="x" data-wp-mask placeholder="Ann">',
  '<button id="x">Hello <b data-wp-mask>Ann</b></button>',
  '<a id="x" href="mailto:ann@a.test" onclick="return false">Ann</a>',
  '<div contenteditable><p id="x">Ann</p></div>',
  '<div id="x"><textarea>Ann</textarea></div>',
])('no name leaves in a click on %s', async (html) => {
  const record = await clickRecord(html.replace('id="x"', 'class="x"'), '.x')
  expect(JSON.stringify(record)).toMatch(/^(?!.*ann).*\*\*\*/i)
})

test('a click in a blocked part is not recorded, even from a shadow root', async () => {
  document.body.innerHTML = '<div data-wp-block><div id="x"></div></div>'
  const root = $('#x').attachShadow({ mode: 'open' })
  root.innerHTML = '<button>Pay</button>'
  startBoth()
  root.firstChild.click()
  expect([await stored('ELE_BEHAVIOR'), await eventsOf('$click')]).toEqual([[], []])
})
