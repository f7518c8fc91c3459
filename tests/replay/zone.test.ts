import { readFileSync } from 'node:fs'
import { afterAll, beforeAll, expect, test } from 'vitest'
import { PATIENCE, replayed, startWorld, type World } from './world.js'

let world: World
beforeAll(async () => void (world = await startWorld()))
afterAll(() => world.stop())

const ZONE = readFileSync(new URL('../../node_modules/zone.js/bundles/zone.umd.min.js', import.meta.url), 'utf8')

/** As Angular does, the app redraws after each task of its zone. It schedules nothing itself. */
const APP = `<input type="checkbox" id="agree"><input id="note"><select id="size"><option>S<option>M</select>
  <textarea id="wish"></textarea><div id="card"></div><div id="more"></div><style id="rules"></style>
  <script src="/zone.js"></script><script>
    const scheduled = []
    const app = Zone.current.fork({
      name: 'app',
      onScheduleTask(delegate, current, target, task) {
        scheduled.push(task.source)
        return delegate.scheduleTask(target, task)
      },
      onInvokeTask(delegate, current, target, ...rest) {
        delegate.invokeTask(target, ...rest)
        if (scheduled.length < 200) app.run(() => (agree.checked = true))
      },
    })
  </script>`

test('nothing that the recorder or a screenshot schedules joins the zone of the app', async () => {
  world.files['/zone.js'] = [200, 'text/javascript', ZONE]
  const { project, url } = await world.shopPage('/angular', APP, { replay: { mode: 'all' } })
  const visitor = await world.record(url, project)
  await visitor.evaluate(`app.run(() => {
    agree.checked = true
    note.value = wish.value = 'typed'
    size.selectedIndex = 1
    card.attachShadow({ mode: 'open' }).innerHTML = '<p>Card</p><div style="height:9px;overflow:auto"><h1>Long</h1></div>'
    card.shadowRoot.adoptedStyleSheets = [new CSSStyleSheet()]
    rules.sheet.insertRule('p { padding: var(--gap); padding-top: 0 }')
    customElements.define('x-later', class extends HTMLElement {})
    more.innerHTML = '<link rel="stylesheet" href="/shop.css"><iframe srcdoc="Inner"></iframe>'
    card.shadowRoot.lastChild.scrollTop = 5
    agree.focus()
    note.dispatchEvent(new Event('input', { bubbles: true }))
    WatchpostMonitor.screenshot('In the zone')
  })`)
  await visitor.mouse.click(300, 300)
  await expect.poll(() => world.server.records(project, 'SCREEN_SHOT'), PATIENCE).toHaveLength(1)
  const player = await world.playToEnd(project, visitor, 'Inner')

  expect(await visitor.evaluate('[...new Set(scheduled)]')).toEqual([])
  expect(await replayed(player).locator('#agree').isChecked()).toBe(true)
})
