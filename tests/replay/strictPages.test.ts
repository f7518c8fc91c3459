import { createHash } from 'node:crypto'
import type { Page } from 'playwright-core'
import { afterAll, afterEach, beforeAll, expect, test } from 'vitest'
import { PATIENCE, replayed, shadesAt, startWorld, type World } from './world.js'

let world: World
beforeAll(async () => void (world = await startWorld()))
afterEach(() => world.closePages())
afterAll(() => world.stop())

const RECORDED = { replay: { mode: 'all' } }

async function saveBackdrop(overlay: Page) {
  await overlay.getByRole('button', { name: 'Save as backdrop' }).click()
  await overlay.getByText('Saved.').waitFor()
}

test('under the strictest policy everything works, and nothing is refused', async () => {
  const hashed = '.hashed{background:#000}'
  const hash = createHash('sha256').update(hashed).digest('base64')
  const css = `body { margin: 0 } p, svg { display: block; margin: 0; width: 100px; height: 100px }
    .linked::before { content: ""; display: block; height: 100px; background: #000 }`
  const html = `<link rel="stylesheet" href="/strict.css"><style>${hashed}</style><style nonce="n0nce" id="rules"></style>
    <p class="linked"></p><p class="hashed"></p><p class="ruled"></p><p id="moved"></p>
    <svg viewBox="0 0 10 10"><g transform="translate(5)"><circle cy="5" r="4"/></g></svg>
    <table><tr><td><img src="/logo.svg"><button>Pay</button></table><script nonce="n0nce">
      rules.sheet.insertRule('.ruled { background: #000 }'); moved.style.background = '#000'</script>`
  const { project, url } = await world.shopPage('/strict', html, RECORDED, 'watchpost')
  const { origin } = world.server
  const policy = `default-src 'none'; script-src ${origin} 'nonce-n0nce'; connect-src ${origin}; img-src 'self';
    style-src 'self' 'nonce-n0nce' 'sha256-${hash}'; require-trusted-types-for 'script'; trusted-types 'none'`
  world.files['/strict']![3] = { 'content-security-policy': policy.replace(/\s+/g, ' ') }
  world.files['/strict.css'] = [200, 'text/css', css]
  // The console also has what is refused in the frame that a screenshot is drawn from.
  const complaints: string[] = []
  const watch = (page: Page) =>
    page.on('console', (line) => /Policy|Trusted/i.test(line.text()) && complaints.push(line.text()))

  const visitor = await world.record(url, project, watch)
  await visitor.evaluate(`moved.style.width = '90px'`)
  await visitor.getByText('Pay').click()
  const player = await world.playToEnd(project, visitor)
  expect(
    await replayed(player)
      .locator('#moved')
      .evaluate((moved: HTMLElement) => moved.offsetWidth),
  ).toBe(90)
  expect.soft(complaints).toEqual([])
  await world.heatMap(project, visitor)
  await saveBackdrop(await world.overlay(project, url, watch))

  const picture = await world.screenshot(project, visitor)
  const points = { linked: [50, 50], hashed: [50, 150], ruled: [50, 250], inline: [50, 350], drawing: [50, 450] }
  expect(Object.values(await shadesAt(visitor, picture, points))).toEqual(Array(5).fill('black'))
  expect(await shadesAt(visitor, picture, { beside: [200, 450] })).toEqual({ beside: 'white' })
  expect(complaints).toEqual([])
  await visitor.evaluate('WatchpostMonitor.flush()')
  expect(await world.server.records(project, 'CSP_VIOLATION')).toEqual([])
})

test('styles that the policy refused are left out of the replay and the picture', async () => {
  const html = `<style>h1 { background: #000 }</style><h1>Sheet</h1><h2 style="background:#000">Attribute</h2>`
  const { project, url } = await world.shopPage('/refused', html, RECORDED)
  world.files['/refused']![3] = { 'content-security-policy': "style-src 'self'" }
  const visitor = await world.record(url, project)
  const complaints: string[] = []
  visitor.on('console', (line) => /Policy/.test(line.text()) && complaints.push(line.text()))
  const picture = await world.screenshot(project, visitor)
  expect(await shadesAt(visitor, picture, { h1: [700, 40], h2: [700, 95] })).toEqual({ h1: 'white', h2: 'white' })
  expect(complaints).toEqual([])

  const headings = replayed(await world.playToEnd(project, visitor)).locator('h1, h2')
  const fills = await headings.evaluateAll((all) => all.map((each) => getComputedStyle(each).backgroundColor))
  expect(fills).toEqual(['rgba(0, 0, 0, 0)', 'rgba(0, 0, 0, 0)'])
})

const FIELD_NAMES = `id name type value title style action tagName localName nodeName nodeType parentNode parentElement
  children childNodes firstChild firstElementChild nextSibling nextElementSibling attributes className classList
  textContent ownerDocument shadowRoot host mode matches closest contains getAttribute setAttribute hasAttribute
  querySelector querySelectorAll getBoundingClientRect getRootNode appendChild insertBefore removeChild cloneNode
  isConnected assignedSlot scrollTop`.split(/\s+/)
const IMAGE_NAMES = `body head title documentElement doctype defaultView styleSheets adoptedStyleSheets readyState
  createElement createTextNode createRange querySelectorAll elementFromPoint evaluate cookie hidden images`.split(/\s+/)

test.each([
  [
    'fields and images are named after the DOM’s own members',
    FIELD_NAMES.map((name) => `<input type="hidden" name="${name}">`).join(''),
    IMAGE_NAMES.map((name) => `<img name="${name}" alt="">`).join(''),
  ],
  [
    'arrays turn themselves into text',
    '',
    `<script>Array.prototype.toJSON = function () { return '[' + this.map((each) => JSON.stringify(each)) + ']' }</script>`,
  ],
])('clicks, replay, pictures and heat maps work where %s', async (_name, fields, rest) => {
  const html = `<body style="margin:0"><form style="height:100px;background:#000">${fields}<span>Order</span></form>
    <form data-wp-mask title="Wang" style="height:100px;background:#000">${fields}<span>Wang Fang</span></form>${rest}`
  const { project, url } = await world.shopPage('/form', html, RECORDED, 'watchpost')
  const visitor = await world.record(url, project)
  const errors: Error[] = []
  visitor.on('pageerror', (error) => errors.push(error))
  for (const [x, y] of [
    [10, 10],
    [700, 50],
    [10, 110],
  ])
    await visitor.mouse.click(x!, y!)
  await visitor.evaluate(`{
    const [form] = document.forms
    form.insertAdjacentHTML('beforeend', '<b>Added</b><u>Gone</u>')
    Element.prototype.setAttribute.call(form, 'style', 'height:100px;background:#000;color:#010203')
    form.insertAdjacentHTML('afterend', '<form hidden>${fields}<i>Later</i></form>')
    setTimeout(() => form.lastChild.remove())
  }`)

  const clicks = async () => {
    await visitor.evaluate('WatchpostMonitor.flush()')
    return (await world.server.records(project, 'ELE_BEHAVIOR')).map((each) => `${each.xPath} ${each.innerText}`).sort()
  }
  await expect
    .poll(clicks, PATIENCE)
    .toEqual([
      '/html[1]/body[1]/form[1] Order',
      '/html[1]/body[1]/form[1]/span[1] Order',
      '/html[1]/body[1]/form[2]/span[1] ***',
    ])
  const picture = await world.screenshot(project, visitor)
  const shades = await shadesAt(visitor, picture, { open: [700, 50], masked: [700, 150] })
  expect(shades).toEqual({ open: 'black', masked: 'grey' })

  const player = await world.playToEnd(project, visitor)
  const shown = () =>
    player.locator('.replay-screen iframe').evaluate(({ contentDocument, contentWindow }: any) => {
      const [form] = contentDocument.forms
      return [contentDocument.lastChild.innerText.split(/\s+/), contentWindow.getComputedStyle(form).color]
    })
  expect(await shown()).toEqual([['OrderAdded', '****', '****'], 'rgb(1, 2, 3)'])

  const map = await world.heatMap(project, visitor)
  await map.getByRole('row', { name: /Order/ }).first().waitFor()
  expect(JSON.stringify([await world.events(project), await world.backdrop(project, visitor)])).not.toContain('Wang')
  expect(await world.server.records(project, 'WHITE_SCREEN')).toEqual([])
  expect(errors).toEqual([])
})
