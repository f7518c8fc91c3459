import { chromium, type Page } from 'playwright-core'
import { BROWSERS, findBrowser } from '../browsers.mjs'

export const FONTS = "'Noto Sans CJK SC', 'PingFang SC', 'Microsoft YaHei', sans-serif"

/** Without a Chinese font, every character is drawn as the same empty box. */
async function drawsChinese(page: Page): Promise<boolean> {
  const drawings = await page.evaluate(
    (fonts) =>
      ['猪', '粮'].map((character) => {
        const canvas = document.createElement('canvas')
        const pen = canvas.getContext('2d')!
        pen.font = `40px ${fonts}`
        pen.fillText(character, 0, 50)
        return canvas.toDataURL()
      }),
    FONTS,
  )
  return drawings[0] !== drawings[1]
}

/** Lends a page of a Chromium that can draw Chinese. */
export async function withPage(work: (page: Page) => Promise<void>): Promise<void> {
  const executablePath = findBrowser('chromium')
  if (!executablePath) throw new Error(`Chromium was not found. Put it on PATH, or set ${BROWSERS.chromium.variable}.`)
  // Hinting fits letters to a screen's pixels, which spaces them unevenly on paper.
  const browser = await chromium.launch({ executablePath, args: ['--font-render-hinting=none'] })
  try {
    const page = await browser.newPage({ offline: true })
    if (!(await drawsChinese(page))) {
      throw new Error("No Chinese font is installed. Install Noto Sans CJK (Debian's fonts-noto-cjk), and try again.")
    }
    await work(page)
  } finally {
    await browser.close()
  }
}
