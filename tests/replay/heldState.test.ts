import type { Page } from 'playwright-core'
import { afterAll, afterEach, beforeAll, expect, test } from 'vitest'
import { PATIENCE, replayed, shadesAt, startWorld, type World } from './world.js'

let world: World
beforeAll(async () => void (world = await startWorld()))
afterEach(() => world.closePages())
afterAll(() => world.stop())

const RECORDED = { replay: { mode: 'all' } }

/** What the elements marked `data-wp-look` look like, in shadow roots too. It runs in the page and in the player. */
function looks(body: HTMLElement) {
  const names = 'padding margin border-top border-left font-size font-weight color background-color background-size'
  const found: Record<string, string[]> = {}
  const visit = (root: ParentNode) => {
    for (const element of root.querySelectorAll('*')) {
      if (element.shadowRoot) visit(element.shadowRoot)
      if (!element.hasAttribute('data-wp-look')) continue
      const style = getComputedStyle(element, element.getAttribute('data-wp-look'))
      found[element.id] = names.split(' ').map((name) => style.getPropertyValue(name))
    }
  }
  visit(body)
  return found
}

const boxes = (...classes: string[]) =>
  classes.map((name) => `<p id="${name}" class="${name}" data-wp-look>x</p>`).join('')
const GAP = 'padding:var(--gap);padding-bottom:4px'

const STYLED = `<link rel="stylesheet" href="/kit.css"><style>:root { --gap: 12px } .written { ${GAP} }</style>
  <style id="ruled"></style><style id="off">.off { color: red }</style>
  ${boxes('written', 'linked', 'imported', 'border', 'font', 'background', 'ruled', 'adopted', 'inline', 'off', 'pushed', 'grown')}
  <p id="wide" class="linked" style="--gap:30px" data-wp-look>x</p><p id="beaten" class="linked" data-wp-look>x</p>
  <p id="mark" data-wp-look="::before">x</p><div class="outer">${boxes('nested')}</div>
  <div id="card" data-wp-look></div><div id="bare"></div><script>
    const sheetOf = (text) => { const sheet = new CSSStyleSheet(); sheet.replaceSync(text); return sheet }
    document.querySelector('style#ruled').sheet.insertRule('.ruled { ${GAP} }')
    document.querySelector('style#off').sheet.disabled = true
    document.adoptedStyleSheets = [sheetOf('.adopted { ${GAP} }')]
    Object.assign(inline.style, { margin: 'var(--gap)', marginTop: '1px' })
    card.attachShadow({ mode: 'open' }).innerHTML = '<link rel="stylesheet" href="/card.css">${boxes('inner', 'tinted')}'
    card.shadowRoot.adoptedStyleSheets = [sheetOf(':host, .inner { ${GAP} }')]
    bare.attachShadow({ mode: 'open' }).innerHTML = '${boxes('stripped')}'
    bare.shadowRoot.adoptedStyleSheets = [sheetOf('p { color: red }')]
  </script>`

function serveSheets() {
  const sheets = {
    '/base.css': `.imported { ${GAP} }`,
    '/card.css': '.tinted { color: rgb(9, 8, 7) }',
    '/kit.css': `@import "base.css"; :root { --line: 3px solid blue; --font: 21px serif; --fill: teal }
      @media (min-width: 1px) { .linked { ${GAP} } } #beaten { padding-top: 2px }
      .border { border: var(--line) !important; border-top-width: 1px !important }
      .font { font: var(--font); font-weight: 700 } .background { background: var(--fill); background-size: 5px }
      #mark { ${GAP} } #mark::before { content: "!"; --gap: 7px; ${GAP} } .outer { color: green; & .nested { ${GAP} } }`,
  }
  for (const [path, css] of Object.entries(sheets)) world.files[path] = [200, 'text/css', css]
  return () => Object.keys(sheets).forEach((path) => delete world.files[path])
}

test('a replay has the styles that the browser does not give back as text', async () => {
  const redeploy = serveSheets()
  const { project, url } = await world.shopPage('/styled', STYLED, RECORDED)
  const visitor = await world.record(url, project)
  await visitor.evaluate(`
    document.body.insertAdjacentHTML('beforeend', '<p id="late" class="linked" data-wp-look>x</p>')
    document.adoptedStyleSheets.push(sheetOf('.pushed { color: rgb(4, 5, 6) }'))
    bare.shadowRoot.adoptedStyleSheets = []
    Object.assign(document.querySelector('#grown').style, { padding: 'var(--gap)', paddingLeft: '1px' })
    document.documentElement.style.setProperty('--gap', '17px')`)
  const seen = await visitor.locator('body').evaluate(looks)
  expect([seen.written![0], seen.wide![0], seen.mark![0]]).toEqual(['17px 17px 4px', '30px 30px 4px', '7px 7px 4px'])
  redeploy()

  const player = await world.playToEnd(project, visitor, 'rgb(4, 5, 6)', 'padding-top":"17px')
  expect(await replayed(player).locator('body').evaluate(looks)).toEqual(seen)
})

test('so has a heat map’s backdrop', async () => {
  const redeploy = serveSheets()
  const { project, url } = await world.shopPage('/backdrop', STYLED, {}, 'watchpost')
  const visitor = await world.newPage()
  await visitor.goto(url)
  await visitor.locator('#inner').click()
  const map = await world.heatMap(project, visitor, redeploy)
  const seen = await visitor.locator('body').evaluate(looks)
  expect(await map.frameLocator('.heat-frame iframe').locator('body').evaluate(looks)).toEqual(seen)
})

test('a page’s own call of insertRule still throws on a bad rule', async () => {
  const { project, url } = await world.shopPage('/rules', '<p>Rules</p><style></style>', RECORDED)
  const visitor = await world.record(url, project)
  await expect(visitor.evaluate(`document.styleSheets[0].insertRule('::-moz-nothing {}')`)).rejects.toThrow(
    'SyntaxError',
  )
})

const LAYERS = `<p>Page</p><input type="checkbox" id="all"><div id="host"></div><div id="film">Film</div>
  <dialog id="confirm">Sure?</dialog><dialog id="editor">Edit <div id="menu" popover>Menu</div></dialog>
  <div id="toast" popover="manual">Saved</div><script>
    host.attachShadow({ mode: 'open' }).innerHTML = '<div id="tip" popover="manual">Tip</div><dialog id="inner">In</dialog>'
    const $ = (id) => document.getElementById(id) ?? host.shadowRoot.getElementById(id)
  </script>`

function layers(body: HTMLElement) {
  const roots = [body, body.querySelector('#host')!.shadowRoot!]
  const ids = (selector: string) => roots.flatMap((root) => [...root.querySelectorAll(selector)].map(({ id }) => id))
  const front = body.ownerDocument.elementFromPoint(1, 1)!.id
  return { modal: ids('dialog:modal'), popover: ids(':popover-open'), mixed: ids(':indeterminate'), front }
}

test('dialogs, popovers and mixed checkboxes play as they were, forwards and backwards', async () => {
  const opening = `<script>$('editor').showModal(); $('confirm').showModal(); $('toast').showPopover()
    $('all').indeterminate = true</script>`
  const { project, url } = await world.shopPage('/layers', LAYERS + opening, RECORDED)
  const visitor = await world.record(url, project)
  const stops: [number, object][] = []
  for (const step of [
    '',
    `$('confirm').close(); $('menu').showPopover(); $('toast').hidePopover(); $('all').indeterminate = false`,
    `$('editor').close(); $('menu').hidePopover(); $('inner').showModal(); $('tip').showPopover()`,
  ]) {
    await visitor.evaluate(step)
    // The state is read within 2 s.
    await visitor.evaluate('new Promise((resolve) => setTimeout(resolve, 2200))')
    stops.push([await visitor.evaluate<number>('Date.now()'), await visitor.locator('body').evaluate(layers)])
    await visitor.waitForTimeout(200)
  }
  expect(stops[0]![1]).toEqual({ modal: ['confirm', 'editor'], popover: ['toast'], mixed: ['all'], front: 'confirm' })

  const player = await world.playToEnd(project, visitor)
  const [{ timestamp }] = await world.events(project)
  for (const [time, seen] of [...stops].reverse().concat(stops)) {
    await player.getByRole('slider').fill(String(time - timestamp))
    expect(await replayed(player).locator('body').evaluate(layers)).toEqual(seen)
    // A dialog that opens takes the focus, and the keys must stay with the player.
    expect(await player.evaluate('document.activeElement.type')).toBe('range')
  }
})

test('the overlay can be used above a modal dialog, and after it', async () => {
  const { project, url } = await world.shopPage('/picked', LAYERS, {}, 'tracker')
  const page = await world.overlay(project, url)
  await page.evaluate(`$('editor').showModal()`)
  await page.getByRole('button', { name: 'Pick an element' }).click()
  await page.locator('#editor').click({ position: { x: 5, y: 5 } })
  await page.getByText('//dialog[@id="editor"]').waitFor()
  await page.evaluate(`$('editor').close()`)
  await page.getByRole('button', { name: 'Cancel' }).click()
  expect(await page.getByRole('button', { name: 'Pick an element' }).isVisible()).toBe(true)
})

test('an element in full screen fills the player', async () => {
  const { project, url } = await world.shopPage('/film', LAYERS, RECORDED)
  const visitor = await world.record(url, project)
  await visitor.evaluate('film.requestFullscreen()')
  const player = await world.playToEnd(project, visitor, 'fullscreen')
  const size = (film: HTMLElement) => [film.offsetWidth, film.offsetHeight]
  expect(await replayed(player).locator('#film').evaluate(size)).toEqual([1440, 900])
})

test('a screenshot shows the top layer, shadow roots and adopted sheets', async () => {
  const black = 'margin:0;border:0;padding:0;width:100px;height:100px;background:#000'
  const html = `<style>body { margin: 0 } dialog, [popover] { ${black}; inset: 0 auto auto 200px } [popover] { left: 400px }
      ::backdrop { background: none } p { margin: 0; height: 100px; width: 100px }</style>
    <div style="height:2000px"></div><p class="adopted"></p><div id="host"></div><p></p><div style="height:2000px"></div>
    <div style="position:fixed;z-index:9;inset:0 0 0 150px;background:#fff"></div>
    <dialog id="ask"></dialog><div id="tip" popover="manual"></div><script>
      const sheet = new CSSStyleSheet()
      sheet.replaceSync('.adopted { --fill: #000; background: var(--fill); background-size: 5px }')
      document.adoptedStyleSheets = [sheet]
      host.attachShadow({ mode: 'open' }).innerHTML = '<style>p { ${black} }</style><p></p>'
      ask.showModal(); tip.showPopover(); scrollTo(0, 2000)</script>`
  const { project, url } = await world.shopPage('/pictured', html, {})
  const visitor = await world.newPage()
  await visitor.goto(url)
  const picture = await world.screenshot(project, visitor)
  const points = { adopted: [50, 50], shadow: [50, 150], outside: [50, 250], dialog: [250, 50], popover: [450, 50] }
  expect(await shadesAt(visitor, picture, points)).toEqual({
    adopted: 'black',
    shadow: 'black',
    outside: 'white',
    dialog: 'black',
    popover: 'black',
  })
})

const COMPONENTS = `<x-button id="buy"><b>Buy now</b></x-button><x-button id="plain">Save</x-button>
  <button id="close"><x-icon></x-icon></button><x-icon id="logo"></x-icon>
  <x-private id="slotted">Wang Fang</x-private><x-private id="wrapped"><u>Wang Lei</u></x-private>
  <x-form data-wp-mask id="outer"></x-form><x-form id="open"></x-form><script>
    const define = (name, html) => customElements.define(name, class extends HTMLElement {
      constructor() { super().attachShadow({ mode: 'open' }).innerHTML = html }
    })
    define('x-button', '<button><slot></slot></button>')
    define('x-icon', '<svg width="30" height="30"><rect width="30" height="30"/></svg>')
    define('x-private', '<style>:host { display: block; padding: 20px }</style><p data-wp-mask><slot></slot></p>')
    define('x-form', '<p></p><input value="Wang Wei"><i data-wp-block>Wang Na</i>')
    outer.shadowRoot.firstChild.append('Wang Min')
  </script>`

const clicksOf = async (project: string, visitor: Page) => {
  await visitor.evaluate('WatchpostMonitor.flush()')
  const clicks = await world.server.records(project, 'ELE_BEHAVIOR')
  return clicks.sort((a, b) => a.happenTime - b.happenTime).map(({ xPath, innerText }) => [xPath, innerText])
}

test('clicks in web components name the control, keep to the masks, and are placed on the heat map', async () => {
  const { project, url } = await world.shopPage('/components', COMPONENTS, RECORDED, 'watchpost')
  const visitor = await world.record(url, project)
  for (const target of ['#buy b', '#plain button', '#close rect', '#logo rect', '#wrapped u', '#outer p']) {
    await visitor.locator(target).click()
  }
  await visitor.locator('#slotted').click({ position: { x: 5, y: 5 } })
  await visitor.locator('#open input').fill('Wang Jing')
  await expect.poll(() => clicksOf(project, visitor), PATIENCE).toHaveLength(7)
  expect(await clicksOf(project, visitor)).toEqual([
    ['//x-button[@id="buy"] >> /button[1]', 'Buy now'],
    ['//x-button[@id="plain"] >> /button[1]', 'Save'],
    ['//button[@id="close"]', undefined],
    ['//x-icon[@id="logo"]', undefined],
    ['//x-private[@id="wrapped"]/u[1]', '***'],
    ['//x-form[@id="outer"] >> /p[1]', '***'],
    ['//x-private[@id="slotted"]', '***'],
  ])

  const player = await world.playToEnd(project, visitor)
  expect(await replayed(player).locator('#buy button').isVisible()).toBe(true)
  const map = await world.heatMap(project, visitor)
  await map.getByRole('row', { name: /Buy now/ }).waitFor()
  expect(await map.getByText('Not drawn').count()).toBe(0)
  const stored = [
    await world.events(project),
    await world.server.records(project),
    await world.backdrop(project, visitor),
  ]
  expect(JSON.stringify(stored)).not.toContain('Wang')
})

test.each([
  ['an open root', `app.attachShadow({ mode: 'open' }).innerHTML = PAGE`, []],
  ['the body’s root', `document.body.attachShadow({ mode: 'open' }).innerHTML = PAGE`, []],
  [
    'a closed root',
    `customElements.define('app-root', class extends HTMLElement {}); app.attachShadow({ mode: 'closed' }).innerHTML = PAGE`,
    [],
  ],
  ['an empty root', `app.attachShadow({ mode: 'open' }).innerHTML = '<div></div>'`, ['likely']],
])('the white-screen check looks into %s', async (_name, draw, levels) => {
  const html = `<app-root id="app"></app-root><script>const PAGE = '<h1>Orders</h1><p>None yet</p>'; ${draw}; fail()</script>`
  const { project, url } = await world.shopPage('/drawn', html, {})
  const visitor = await world.newVisit()
  await visitor.goto(url)
  await visitor.clock.runFor(10_000)
  await visitor.evaluate('WatchpostMonitor.flush()')
  const found = async (type: string) => (await world.server.records(project, type)).map(({ level }) => level)
  await expect.poll(() => found('JS_ERROR'), PATIENCE).toHaveLength(1)
  await expect.poll(() => found('WHITE_SCREEN'), PATIENCE).toEqual(levels)
})
