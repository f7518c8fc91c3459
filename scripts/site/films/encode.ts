import { spawnSync } from 'node:child_process'
import { copyFileSync, mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import type { Page } from 'playwright-core'
import { FRAME, PICTURE, type Film } from './compose.js'

const FRAMES_A_SECOND = 24
const FADE_SECONDS = 0.5

/** Each scene moves down its picture under a still caption, and fades into the next. */
function filtersOf({ scenes, sceneSeconds }: Film): string {
  const length = sceneSeconds + FADE_SECONDS
  const pan = `crop=${FRAME.width}:${FRAME.height}:0:'(ih-oh)*t/${length}':exact=1`
  const still = `loop=-1:1,trim=duration=${length},fps=${FRAMES_A_SECOND}`
  const steps = scenes.flatMap((_, at) => [
    `[${2 * at}]${still},${pan}[picture${at}]`,
    `[picture${at}][${2 * at + 1}]overlay[${at ? 'scene' : 'upTo'}${at}]`,
    ...(at ? [`[upTo${at - 1}][scene${at}]xfade=duration=${FADE_SECONDS}:offset=${at * sceneSeconds}[upTo${at}]`] : []),
  ])
  return [...steps, `[upTo${scenes.length - 1}]format=yuv420p`].join(';')
}

function ffmpeg(words: string[]): void {
  const { error, status, stderr } = spawnSync('ffmpeg', ['-v', 'error', ...words], { encoding: 'utf8' })
  if (error) throw new Error(`ffmpeg could not be run. Install it and put it on PATH. (${error.message})`)
  if (status !== 0) throw new Error(`ffmpeg failed: ${stderr}`)
}

export async function encodeFilm(page: Page, film: Film): Promise<void> {
  const folder = mkdtempSync(join(tmpdir(), 'watchpost-film-'))
  try {
    const inputs: string[] = []
    await page.setViewportSize(PICTURE)
    for (const [at, html] of film.scenes.flatMap(({ picture, caption }) => [picture, caption]).entries()) {
      const path = join(folder, `${at}.png`)
      await page.setContent(html)
      await page.screenshot({ path, omitBackground: true })
      inputs.push('-framerate', String(FRAMES_A_SECOND), '-i', path)
    }
    const made = join(folder, 'film.mp4')
    ffmpeg([
      ...inputs,
      ...['-filter_complex', filtersOf(film)],
      ...['-c:v', 'libx264', '-profile:v', 'main', '-preset', 'slow', '-tune', 'animation', '-crf', '28'],
      // With its index at the start, the film plays while it downloads.
      ...['-movflags', '+faststart', '-metadata', `comment=${film.fingerprint}`, made],
    ])
    copyFileSync(made, film.path)
  } finally {
    rmSync(folder, { recursive: true })
  }
}
