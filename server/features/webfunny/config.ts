import type { Project } from '../../../protocol/admin.js'
import { SCREENSHOT_SCALE } from '../../../protocol/replay.js'

/** Their agent takes a list of one empty fragment for none. */
const fragments = (list: string[]): string[] => (list.length ? list : [''])

/** A project's settings as their agent reads them. It replaces its defaults whole, so every key must be there. */
export function agentConfig({ settings }: Project): string {
  const urls = fragments([...settings.ignoreUrls, ...settings.privateRoutes])
  const bodyLimit = settings.httpBodies === 'none' ? 0 : settings.bodyLimit
  return JSON.stringify({
    // Told once that this is off, their agent never asks again. A paused project's uploads are dropped here instead.
    s: true,
    ia: fragments(settings.privateRoutes),
    wc: settings.flushTicks,
    sc: { r: settings.sampleRate, c: settings.sampleDays },
    pv: { s: true, ia: [''] },
    je: { s: true, ia: fragments(settings.ignoreErrors) },
    hl: { s: true, ia: urls, uh: false, rl: bodyLimit, sl: bodyLimit },
    rl: { s: true, ia: urls },
    bl: { s: true },
    lc: { s: true },
    whiteS: { s: settings.whiteScreen, ignoreD: 100, sureW: 20, possW: 50, scale: SCREENSHOT_SCALE },
  })
}
