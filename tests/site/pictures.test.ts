import { describe, expect, test } from 'vitest'
import { article, contentCopy } from '../content/contentCopy.js'
import { useSite } from './site.js'

describe('the sample content', () => {
  const site = useSite()

  test('every item of the video centre has a poster and a film that plays', async () => {
    const page = await site.open('/#/opticCentre')
    const cards = await page.locator('main .card').all()
    expect(cards).toHaveLength(4)
    for (const card of cards) {
      expect(await card.locator('img').count()).toBe(1)
      await card.getByRole('button').click()
      await page.waitForFunction(() => {
        const film = document.querySelector<HTMLVideoElement>('dialog video')
        return film && film.currentTime > 0 && film.videoWidth === 960
      })
      await page.getByRole('button', { name: '关闭视频' }).click()
      await page.locator('dialog').waitFor({ state: 'detached' })
    }
  })
})

describe('content without pictures', () => {
  const folder = contentCopy({
    'collections/banners.yaml': { securities: [] },
    'articles/album.yaml': article({ type: 'video', isCollect: true }),
  })
  const site = useSite({ args: ['--content', folder] })

  test('a section without banners has a 360 px block with its name', async () => {
    const page = await site.open('/en/#/financial')
    const block = page.locator('.banner-empty')
    expect((await block.boundingBox())?.height).toBe(360)
    expect(await block.locator('h2').textContent()).toMatch(/^Investor/)
    expect(await block.locator('img').count()).toBe(0)
  })

  test('an item without a picture has the placeholder, and keeps its badge', async () => {
    const page = await site.open('/#/opticCentre')
    expect(await page.locator('.no-image, .collection-badge').allTextContents()).toEqual(['暂无图片', '合集'])
  })
})
