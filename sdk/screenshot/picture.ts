import html2canvas from 'html2canvas'
import { unshadowed } from '../../core/unshadowed.js'
import { SCREENSHOT_FRAME_CLASS, SCREENSHOT_SCALE } from '../../protocol/replay.js'
import { flattenColors } from './colors.js'
import { startCopying } from './copy.js'
import { paintDrawings } from './drawings.js'
import { hideSecrets, maskedBoxes } from './masking.js'

const QUALITY = 0.7
const IMAGE_WAIT_MS = 3000
const MASK_COLOR = '#c5c9d0'

/** A masked JPEG of the viewport, as base64. It is empty for a frame that has no size. */
export async function takePicture(): Promise<string | undefined> {
  const boxes = maskedBoxes()
  const frames = () => [...unshadowed(document).querySelectorAll(`.${SCREENSHOT_FRAME_CLASS}`)]
  const others = frames()
  const drawing = html2canvas(unshadowed(document).documentElement, {
    ...startCopying(),
    scale: SCREENSHOT_SCALE,
    x: scrollX,
    y: scrollY,
    width: innerWidth,
    height: innerHeight,
    logging: false,
    imageTimeout: IMAGE_WAIT_MS,
    onclone(copy) {
      hideSecrets(copy)
      flattenColors(copy)
      paintDrawings(copy)
    },
  })
  // html2canvas leaves its frame in the page when it fails.
  const ours = frames().filter((frame) => !others.includes(frame))
  const canvas = await drawing.finally(() => ours.forEach((frame) => frame.remove()))

  const context = canvas.getContext('2d')!
  context.setTransform(SCREENSHOT_SCALE, 0, 0, SCREENSHOT_SCALE, 0, 0)
  context.fillStyle = MASK_COLOR
  for (const { x, y, width, height } of boxes) context.fillRect(x, y, width, height)
  return canvas.toDataURL('image/jpeg', QUALITY).split(',')[1]
}
