import { unshadowed } from '../../core/unshadowed.js'
import { HEAT_KINDS, type HeatKind, type OverlayHeatmap, type WidthClass } from '../../protocol/heatmaps.js'
import { LABEL_MAX } from '../../protocol/limits.js'
import { isShown, rowsInside, type Anchored } from './anchor.js'
import type { Words } from './words.js'

const LISTED_ELEMENTS = 30

export interface Picked {
  xPath: string
  text: string
  element?: Element
}

export interface PanelState {
  kind: HeatKind
  width: WidthClass
  canTrack: boolean
  map?: OverlayHeatmap
  rows: Anchored[]
  /** Names of this page's tracked elements that match nothing. */
  unmatched: string[]
  folded?: boolean
  picking?: boolean
  picked?: Picked
  notice?: { text: string; isFailure?: boolean }
}

export interface PanelActions {
  change(state: Partial<PanelState>): void
  choose(row: Anchored): void
  track(picked: Picked, form: { name: string; allPages: boolean; exposure: boolean }): Promise<void>
  saveBackdrop(): void
  close(): void
}

type Child = Node | string | false | undefined

/** Builds with nodes, never with HTML: the texts are visitors', and the page may require Trusted Types. */
export function el<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Record<string, string> = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const element = unshadowed(document).createElement(tag)
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value)
  element.append(...(children.filter(Boolean) as (Node | string)[]))
  return element
}

function button(onclick: () => void, attributes: Record<string, string>, ...children: Child[]): HTMLButtonElement {
  return Object.assign(el('button', { type: 'button', ...attributes }, ...children), { onclick })
}

function pickedForm(picked: Picked, state: PanelState, actions: PanelActions, words: Words): HTMLElement {
  const inside = rowsInside(picked.xPath, state.rows)
  const tracked = state.map?.tracked.find(({ xPath }) => xPath === picked.xPath)
  const name = el('input', { value: picked.text, required: '', pattern: '.*\\S.*', maxlength: `${LABEL_MAX}` })
  const allPages = el('input', { type: 'checkbox' })
  const exposure = el('input', { type: 'checkbox' })
  const submit = el('button', { type: 'submit' }, words.track)
  const fields = [
    el('label', {}, words.name, name),
    el('label', {}, allPages, words.allPages),
    el('label', {}, exposure, words.exposure),
  ]
  const cancel = button(() => actions.change({ picked: undefined }), {}, words.cancel)
  const form = el(
    'form',
    {},
    el('code', { class: 'quiet' }, picked.xPath),
    inside.length === 1 && el('p', {}, words.figures(inside[0]!.count, inside[0]!.userCount)),
    tracked && el('p', { class: 'notice' }, words.trackedAs(tracked.name)),
    ...(state.canTrack ? fields : []),
    el('div', { class: 'row' }, state.canTrack && submit, cancel),
  )
  form.onsubmit = async (event) => {
    event.preventDefault()
    submit.disabled = true
    await actions.track(picked, { name: name.value, allPages: allPages.checked, exposure: exposure.checked })
    submit.disabled = false
  }
  return form
}

function ranking({ rows, unmatched }: PanelState, actions: PanelActions, words: Words): Child[] {
  const absent = rows.reduce((sum, row) => sum + (isShown(row.element) ? 0 : row.count), 0)
  const item = (row: Anchored) =>
    button(
      () => actions.choose(row),
      { title: row.xPath },
      el('span', {}, row.text || row.xPath),
      el('span', { class: 'quiet' }, isShown(row.element) ? words.figures(row.count, row.userCount) : words.absent),
      el('b', {}, `${row.percentage.toFixed(1)}%`),
    )
  return [
    rows.length > 0 && el('ol', {}, ...rows.slice(0, LISTED_ELEMENTS).map((row) => el('li', {}, item(row)))),
    absent > 0 && el('p', { class: 'quiet' }, words.absentTotal(absent)),
    unmatched.length > 0 && el('p', { class: 'notice warning' }, words.unmatched(unmatched.join(', '))),
  ]
}

export function renderPanel(state: PanelState, actions: PanelActions, words: Words): HTMLElement {
  const { kind, width, map, folded, picking, picked, notice, canTrack } = state
  const { change } = actions
  const panel = (...children: Child[]) => el('section', { 'aria-label': words.title }, ...children)
  if (picking)
    return panel(
      el('p', {}, words.picking),
      button(() => change({ picking: false }), {}, words.cancel),
    )

  const header = el(
    'header',
    {},
    el('strong', {}, words.title),
    button(() => change({ folded: !folded }), {}, folded ? words.unfold : words.fold),
    button(actions.close, {}, words.close),
  )
  if (folded) return panel(header)
  const said = notice && el('p', { class: 'notice', role: notice.isFailure ? 'alert' : 'status' }, notice.text)
  if (picked) return panel(header, said, pickedForm(picked, state, actions, words))

  const tab = (name: HeatKind) =>
    button(() => change({ kind: name }), { 'aria-pressed': `${name === kind}` }, words.kinds[name])
  const summary = map ? words.summary(map.total, map.visitors, words.widths[width]) : !notice && words.loading
  const tools = el(
    'div',
    { class: 'row' },
    button(() => change({ picking: true, notice: undefined }), {}, words.pick),
    canTrack && button(actions.saveBackdrop, {}, words.backdrop),
  )
  return panel(
    header,
    el('div', { class: 'row' }, ...HEAT_KINDS.map(tab)),
    summary && el('p', { class: 'quiet' }, summary),
    said,
    ...ranking(state, actions, words),
    map && tools,
  )
}
