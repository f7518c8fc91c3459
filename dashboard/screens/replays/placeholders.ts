import { CANVAS_ATTRIBUTE, FULL_SNAPSHOT, SCREENSHOT_FRAME_CLASS, type ReplayEvent } from '../../../protocol/replay.js'

interface RecordedNode {
  id: number
  tagName?: string
  attributes?: Record<string, unknown>
  childNodes?: RecordedNode[]
}

interface RecordedData {
  node?: RecordedNode
  adds?: { parentId: number; node?: RecordedNode }[]
  isAttachIframe?: boolean
}

export type PlaceholderLabels = Record<'canvas' | 'frame' | 'blocked', string>

const MARK = 'data-wp-missing'

/** Marks, in place, blocked elements and the frames whose content the recording lacks. */
export function markMissing(events: ReplayEvent[]): void {
  let frames = new Map<number, Record<string, unknown>>()

  function visit({ id, tagName, attributes, childNodes }: RecordedNode): void {
    if (attributes?.rr_width) {
      if (attributes.rr_width !== '0px') attributes[MARK] = 'blocked'
    } else if (attributes && tagName === 'iframe') {
      attributes[MARK] = 'frame'
      frames.set(id, attributes)
    }
    childNodes?.forEach(visit)
  }

  for (const event of events) {
    const { node, adds = [], isAttachIframe } = event.data as RecordedData
    // Ids begin again with each page load.
    if (event.type === FULL_SNAPSHOT) frames = new Map()
    if (node) visit(node)
    for (const added of adds) {
      if (isAttachIframe) delete frames.get(added.parentId)?.[MARK]
      if (added.node) visit(added.node)
    }
  }
}

/** A picture, since frames and images cannot hold generated text. */
function labelled(label: string): string {
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="260" height="30"><text x="130" y="21"
    text-anchor="middle" font-family="sans-serif" font-size="16" fill="#475467">${label}</text></svg>`
  const stripes = 'repeating-linear-gradient(135deg, #eaecf0 0 10px, #f5f6f8 10px 20px)'
  return `background: url("data:image/svg+xml,${encodeURIComponent(svg)}") center no-repeat, ${stripes} !important`
}

/** Style rules for the replayed page. */
export function placeholderRules({ canvas, frame, blocked }: PlaceholderLabels): string[] {
  return [
    // Where script may not run, a canvas is laid out as an empty inline element.
    `:where(canvas) { display: inline-block; width: 300px; height: 150px;
      width: attr(width px, 300px); height: attr(height px, 150px) }`,
    `canvas:not([${CANVAS_ATTRIBUTE}]) { ${labelled(canvas)} }`,
    `[${MARK}=frame] { ${labelled(frame)} }`,
    `[${MARK}=blocked] { ${labelled(blocked)} }`,
    `.${SCREENSHOT_FRAME_CLASS} { display: none !important }`,
  ]
}
