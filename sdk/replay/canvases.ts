import { record } from '@rrweb/record'
import { attempt } from '../../core/guard.js'
import { isTextMasked } from '../../core/mask.js'
import { unshadowed } from '../../core/unshadowed.js'
import { CANVAS_ATTRIBUTE } from '../../protocol/replay.js'
import { attributeChanges, type EventData } from './maskEvent.js'

const QUALITY = 0.5

/**
 * Gives a function that returns a change for the opted-in canvases with a new picture. The picture travels
 * as a background, since rrweb's own way needs a player that lets the page run script.
 */
export function watchCanvases(): () => EventData[] {
  const sent = new WeakMap<Element, string>()
  return () => {
    const changes: EventData['attributes'] = []
    for (const canvas of unshadowed(document).querySelectorAll<HTMLCanvasElement>(`canvas[${CANVAS_ATTRIBUTE}]`)) {
      const id = record.mirror.getId(canvas)
      // A canvas that has drawn another origin's image cannot be read.
      const picture = id > 0 && !isTextMasked(canvas) && attempt(() => canvas.toDataURL('image/webp', QUALITY))
      if (!picture || picture === sent.get(canvas)) continue
      sent.set(canvas, picture)
      const style = { 'background-image': `url("${picture}")`, 'background-size': '100% 100%' }
      changes.push({ id, attributes: { style } })
    }
    return attributeChanges(changes)
  }
}
