import { gzipSync } from 'node:zlib'
import { CLICK_POINT, type PointerFields } from '../../../protocol/points.js'
import { FULL_SNAPSHOT, INCREMENTAL, META, CUSTOM, MARK_TAG, type ReplayEvent } from '../../../protocol/replay.js'
import type { SampleDevice } from './audience.js'
import { layOut } from './layout.js'
import { xPathOf } from './shop.js'
import { DOCUMENT_ID, nodeIdOf, snapshotOf } from './snapshot.js'
import type { SampleRecord, SampleView } from './view.js'

/** rrweb's sources of incremental events, and its kind of mouse interaction. */
const [MOUSE_MOVE, MOUSE_INTERACTION, SCROLL, INPUT, CLICK] = [1, 2, 3, 5, 2]
const GLIDE_STEPS = 6
const GLIDE_STEP_MS = 80

function isFailure(record: SampleRecord): boolean {
  if (record.type === 'HTTP_LOG') return record.statusResult !== 'ok' && record.statusResult !== 'cancelled'
  return record.type === 'JS_ERROR' || record.type === 'WHITE_SCREEN'
}

function eventsOf({ page, product, common, records }: SampleView, { width, height }: SampleDevice): ReplayEvent[] {
  const start = records[0]!.happenTime
  const isBlank =
    records.some(({ type }) => type === 'WHITE_SCREEN') &&
    !records.some(({ type }) => type === 'PAGE_LOAD' || type === 'HTTP_LOG')
  const boxes = layOut(page, product, width).slice(0, isBlank ? 1 : undefined)
  const events: ReplayEvent[] = [
    { type: META, timestamp: start, data: { href: common.completeUrl, width, height } },
    { type: FULL_SNAPSHOT, timestamp: start, data: { node: snapshotOf(boxes), initialOffset: { left: 0, top: 0 } } },
  ]
  const add = (time: number, data: object): void =>
    void events.push({ type: INCREMENTAL, timestamp: Math.max(time, events.at(-1)!.timestamp), data })
  let pointer = { x: width / 2, y: height / 3 }

  for (const record of records) {
    if (record.type !== 'EVENT' || record.pointId !== CLICK_POINT) continue
    const click = record.fields as PointerFields
    const index = boxes.findIndex(({ control }) => control && xPathOf(control) === click.xPath)
    const box = boxes[index]
    if (!box) continue
    const id = nodeIdOf(index)
    const scrolled = Math.max(0, box.top + box.height - height)
    const aim = { x: box.left + click.x * box.width, y: box.top + click.y * box.height - scrolled }
    add(record.happenTime - 2 * GLIDE_STEPS * GLIDE_STEP_MS, { source: SCROLL, id: DOCUMENT_ID, x: 0, y: scrolled })
    for (let left = GLIDE_STEPS; left > 0; left--) {
      pointer = {
        x: Math.round(pointer.x + (aim.x - pointer.x) / left),
        y: Math.round(pointer.y + (aim.y - pointer.y) / left),
      }
      add(record.happenTime - left * GLIDE_STEP_MS, {
        source: MOUSE_MOVE,
        positions: [{ ...pointer, id, timeOffset: 0 }],
      })
    }
    add(record.happenTime, { source: MOUSE_INTERACTION, type: CLICK, id, ...pointer })
    if (box.control?.tag === 'input')
      add(record.happenTime, { source: INPUT, id, text: '************', isChecked: false })
  }
  events.push({ type: CUSTOM, timestamp: records.at(-1)!.happenTime, data: { tag: MARK_TAG, payload: {} } })
  return events
}

/** Adds a replay to a visit in which something failed: a chunk for each view that was over by `now`. */
export function withRecording(views: SampleView[], device: SampleDevice, now: number): SampleView[] {
  if (device.bot || !views.some(({ records }) => records.some(isFailure))) return views
  return views.map((view, seq) => {
    const events = eventsOf(view, device)
    const [start, end] = [events[0]!.timestamp, events.at(-1)!.timestamp]
    if (end >= now) return view
    const chunk: SampleRecord = {
      type: 'VIDEOS_EVENT',
      id: `${view.common.pageKey}r`,
      videoId: `${view.common.sessionId}v`,
      happenTime: start,
      duration: end - start,
      seq,
      hasSnapshot: true,
      logContent: gzipSync(JSON.stringify(events)).toString('base64'),
    }
    return { ...view, records: [...view.records, chunk] }
  })
}
