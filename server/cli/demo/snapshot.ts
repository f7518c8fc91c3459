import type { SnapshotNode } from '../../../protocol/heatmaps.js'
import type { Box } from './layout.js'

const STYLE = `
body { position: relative; margin: 0; background: #fbfaf6; color: #26312b; font: 16px/1.5 system-ui, sans-serif; overflow-x: hidden }
body > * { position: absolute; box-sizing: border-box; display: flex; align-items: center; border: 0; font: inherit }
.bar { background: #21402f }
.menu { color: #fff; white-space: nowrap }
.title { font-size: 26px; font-weight: 700 }
.text { color: #66706a }
.hero { padding: 32px; border-radius: 14px; background: linear-gradient(120deg, #cfe3c4, #f2e8c9); font-size: 34px; font-weight: 700 }
.card { align-items: end; padding: 16px; border-radius: 12px; font-weight: 600 }
.button, .quiet { justify-content: center; border-radius: 24px; background: #2f6b49; color: #fff; font-weight: 600 }
.quiet { background: #e7ece2; color: #21402f }
.field { padding: 0 14px; border: 1px solid #c9cec4; border-radius: 8px; background: #fff; color: #8a928c }
.line { border-bottom: 1px solid #e2e2d8 }`

/** rrweb's kinds of node. */
const [DOCUMENT, DOCTYPE, ELEMENT, TEXT] = [0, 1, 2, 3]
const FIRST_BOX_ID = 100

export const DOCUMENT_ID = 1

export function nodeIdOf(boxIndex: number): number {
  return FIRST_BOX_ID + 2 * boxIndex
}

function element(id: number, tagName: string, attributes = {}, ...childNodes: SnapshotNode[]): SnapshotNode {
  return { type: ELEMENT, id, tagName, attributes, childNodes }
}

function draw({ look, text, control, hue, left, top, width, height }: Box, index: number): SnapshotNode {
  const id = nodeIdOf(index)
  const tint =
    hue === undefined
      ? ''
      : `background:radial-gradient(circle at 50% 42%,hsl(${hue} 38% 58%) 48px,hsl(${hue} 36% 86%) 49px);`
  const style = `${tint}left:${left}px;top:${top}px;width:${width}px;height:${height}px`
  const attributes = { class: look, style, ...(control && { id: control.id }) }
  if (control?.tag === 'input') return element(id, 'input', { ...attributes, placeholder: text })
  return element(id, control?.tag ?? 'div', attributes, { type: TEXT, id: id + 1, textContent: text })
}

/** The document as rrweb would have serialised it. Heat maps and replays both take this form. */
export function snapshotOf(boxes: Box[]): SnapshotNode {
  const height = Math.max(0, ...boxes.map((box) => box.top + box.height))
  const head = element(4, 'head', {}, element(5, 'style', { _cssText: STYLE }))
  const body = element(6, 'body', { style: `height:${height}px` }, ...boxes.map(draw))
  const doctype = { type: DOCTYPE, id: 2, name: 'html', publicId: '', systemId: '' }
  return { type: DOCUMENT, id: DOCUMENT_ID, childNodes: [doctype, element(3, 'html', { lang: 'en' }, head, body)] }
}
