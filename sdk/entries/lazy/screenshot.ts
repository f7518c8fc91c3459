/** `/sdk/screenshot.js`: takes the picture for a white screen or a call of `screenshot()`. */
import { outsideZone } from '../../../core/zone.js'
import type { ScreenshotBundle } from '../../host.js'
import { takePicture } from '../../screenshot/picture.js'

const start: ScreenshotBundle = (host) => async (description, view) => {
  const happenTime = host.clock.now()
  const screenInfo = await outsideZone(takePicture)
  if (!screenInfo) return
  host.emit({ type: 'SCREEN_SHOT', description, screenInfo, imgType: 'jpeg', happenTime }, view)
  // Someone who is looking at a blank page will not stay for the next upload.
  void host.queue.flush()
}

export default start
