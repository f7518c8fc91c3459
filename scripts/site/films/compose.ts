/** Puts each film's scenes together as HTML. Needs neither a browser nor ffmpeg. */
import { createElement } from 'react'
import { renderToStaticMarkup } from 'react-dom/server'
import { z } from 'zod'
import { MEDIA_PREFIX, media, positive, text } from '../../../server/website/files/values.js'
import { FONTS } from '../browser.js'
import { fingerprintOf, type Output } from '../fingerprint.js'
import { embedded, mediaPath, readSource, sourceNames } from '../sources.js'

export const FRAME = { width: 960, height: 540 }
/** A 3:2 picture is taller than the frame, which moves across it. */
export const PICTURE = { width: FRAME.width, height: 640 }

export interface Film extends Output {
  sceneSeconds: number
  scenes: { picture: string; caption: string }[]
}

const filmSchema = z.strictObject({
  sceneSeconds: positive.refine((seconds) => seconds >= 1, 'must be 1 or more').default(4),
  scenes: z.array(z.strictObject({ picture: media, caption: text })).min(1, 'needs at least one item'),
})

const STYLE = `<style>
  body { margin: 0 }
  img { display: block; width: 100vw; height: 100vh; object-fit: cover }
  p { position: absolute; top: 28px; left: 32px; margin: 0 32px 0 0; padding: 10px 22px 12px; font: 19px/1.5 ${FONTS};
      color: #dfe8dc; background: #14301f; border-left: 5px solid #8fc31f }
  b { display: block; font-size: 28px; color: #fff }
</style>`

const pictureHtml = (path: string) => `<!doctype html>${STYLE}<img src="${embedded(path)}">`

/** One film serves both languages, so each caption has both. */
function captionHtml(zh: string, en = ''): string {
  const caption = createElement('p', { lang: 'en' }, createElement('b', { lang: 'zh-CN' }, zh), en)
  return `<!doctype html>${STYLE}${renderToStaticMarkup(caption)}`
}

export function composeFilms(root: string): Promise<Film[]> {
  const films = sourceNames(root, 'films').map(async (name) => {
    const { zh, en } = await readSource(root, `films/${name}`, filmSchema)
    const scenes = zh.scenes.map(({ picture, caption }, index) => ({
      picture: pictureHtml(mediaPath(root, picture)),
      caption: captionHtml(caption, en.scenes[index]?.caption),
    }))
    const film = { sceneSeconds: zh.sceneSeconds, scenes }
    const address = `${MEDIA_PREFIX}video/${encodeURIComponent(name)}.mp4`
    return { ...film, address, path: mediaPath(root, address), fingerprint: fingerprintOf(JSON.stringify(film)) }
  })
  return Promise.all(films)
}
