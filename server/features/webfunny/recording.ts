import { redact } from '../../../protocol/redact.js'
import { FULL_SNAPSHOT, INCREMENTAL, META } from '../../../protocol/replay.js'
import { isObject } from '../../platform/http/json.js'
import { unwrap, type Raw } from './layers.js'

/** rrweb's source number for a change of a form field. */
const INPUT_SOURCE = 5
const BUTTON_TYPE = /^(button|submit|reset|checkbox|radio)$/

const stars = (text: unknown): string => '*'.repeat(String(text).length)

/** Their recorder keeps what was typed into ordinary fields. Ours never does, so neither is it stored. */
function maskValues(_key: string, node: unknown): unknown {
  if (!isObject(node) || !isObject(node.attributes) || !('value' in node.attributes)) return node
  // A change of attributes names no tag, so any value that it sets is masked.
  const isField = node.tagName === undefined || node.tagName === 'input' || node.tagName === 'textarea'
  if (isField && !BUTTON_TYPE.test(String(node.attributes.type)))
    node.attributes.value = stars(node.attributes.value ?? '')
  return node
}

/** One rrweb event becomes a chunk of its own. */
export function translateRecording(raw: Raw): Raw {
  const once = unwrap(raw.logContent) ?? ''
  // Builds before 2025-05 wrap it twice.
  const event = JSON.parse(once.startsWith('{') ? once : unwrap(once)!, maskValues) as { type: number; data: Raw }
  if (event.type === META) event.data.href = redact(String(event.data.href))
  if (event.type === INCREMENTAL && event.data.source === INPUT_SOURCE) event.data.text = stars(event.data.text)
  return {
    type: 'VIDEOS_EVENT',
    videoId: unwrap(raw.videoId),
    logContent: Buffer.from(JSON.stringify([event])).toString('base64'),
    hasSnapshot: event.type === FULL_SNAPSHOT,
  }
}
