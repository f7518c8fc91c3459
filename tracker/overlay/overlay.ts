import type { Reply } from '../../core/platform.js'
import { unshadowed } from '../../core/unshadowed.js'
import { resolveXPath } from '../../core/xPath.js'
import { widthClassOf } from '../../protocol/heatmaps.js'
import type { OverlayBundle } from '../host.js'
import { isShown, labelOf, pathOf, reveal } from './anchor.js'
import { overlayCalls } from './calls.js'
import { heatLayer } from './layer.js'
import { carryMarker, readGrant, unmarked } from './marker.js'
import { mount } from './mount.js'
import { el, renderPanel, type PanelActions, type PanelState } from './panel.js'
import { startPicker } from './picker.js'
import { WORDS } from './words.js'

/** How often elements are looked for again, since menus open and lists load. */
const FOLLOW_MS = 500

export const startOverlay: OverlayBundle = (host) => {
  const { language = navigator.language, canTrack = false } = readGrant(host.token!)
  const words = `${language}`.startsWith('zh') ? WORDS.zh : WORDS.en
  const calls = overlayCalls(host)
  const canvas = el('canvas')
  const frame = el('div', { lang: words === WORDS.zh ? 'zh-CN' : 'en' })
  const { own, raise } = mount(canvas, frame)
  const layer = heatLayer(canvas, window)
  const state: PanelState = { kind: 'click', width: widthClassOf(innerWidth), canTrack, rows: [], unmatched: [] }
  let hovered: Element | undefined
  let asked = 0
  let isPaintDue = false

  const paint = () => {
    if (isPaintDue) return
    isPaintDue = true
    requestAnimationFrame(() => {
      isPaintDue = false
      Object.assign(canvas.style, { width: `${innerWidth}px`, height: `${innerHeight}px` })
      layer.paint({ outlined: [state.picking ? hovered : state.picked?.element], reachLabel: words.reach })
    })
  }

  /** Gives a text that differs whenever the panel's list would. */
  const match = () => {
    const ownPoints = state.map?.tracked.filter(({ path }) => path) ?? []
    state.rows = layer.show(state.map)
    state.unmatched = ownPoints.filter(({ xPath }) => !resolveXPath(xPath)).map(({ name }) => name)
    return `${state.rows.map(({ element }) => isShown(element))}${state.unmatched}`
  }
  let matched = ''

  const change = (next: Partial<PanelState>) => {
    Object.assign(state, next)
    if (next.kind || next.width) return void load()
    matched = match()
    frame.firstChild?.remove()
    frame.append(renderPanel(state, actions, words))
    frame.querySelector('input')?.focus()
    paint()
  }

  const failure = ({ status }: Reply) => ({ text: words.failures[status] ?? words.failed, isFailure: true })

  const load = async (notice?: PanelState['notice']) => {
    const turn = ++asked
    change({ map: undefined, picked: undefined, notice })
    const reply = await calls.heatmap(state.kind, state.width)
    if (turn === asked) change(reply.data ? { map: reply.data } : { notice: failure(reply) })
  }

  const actions: PanelActions = {
    change,
    choose({ xPath, text, element }) {
      if (element) reveal(element)
      change({ picked: { xPath, text, element }, notice: undefined })
    },
    async track(picked, { name, allPages, exposure }) {
      const reply = await calls.createPoint({
        pointName: name,
        xPath: picked.xPath,
        eventType: exposure ? 'exposure' : 'click',
        happenPage: allPages ? 'all' : 'current',
      })
      const point = reply.data?.list[0]
      if (point) await load({ text: words.tracked(point.name, point.count) })
      else change({ picked: { ...picked, text: name }, notice: failure(reply) })
    },
    async saveBackdrop() {
      const reply = await calls.saveBackdrop(own)
      if (!reply) change({ notice: { text: words.privateRoute, isFailure: true } })
      else change({ notice: reply.data ? { text: words.backdropSaved } : failure(reply) })
    },
    close() {
      history.replaceState(history.state, '', unmarked(location.href))
      location.reload()
    },
  }

  startPicker(host, {
    own,
    isOn: () => !!state.picking,
    onHover(element) {
      hovered = element
      paint()
    },
    onPick(element) {
      hovered = undefined
      const picked = element && { xPath: pathOf(element, state.rows), text: labelOf(element), element }
      change({ picking: false, picked })
    },
  })
  carryMarker(host)
  host.onView(() => load())
  host.listen('scroll', paint)
  host.listen('toggle', () => raise(true))
  host.listen('resize', () =>
    widthClassOf(innerWidth) === state.width ? paint() : change({ width: widthClassOf(innerWidth) }),
  )
  host.every(FOLLOW_MS, () => {
    if (unshadowed(document).hidden) return
    raise()
    // Drawing the panel again would lose what is being typed.
    if (match() !== matched && !state.picked) change({})
    paint()
  })
  host.onStop(() => own.remove())
}
