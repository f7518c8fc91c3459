import type { Page } from 'playwright-core'
import { expect, test } from 'vitest'
import { PATIENCE, go, settled, useSite } from '../site/site.js'

const site = useSite()

/** Ids, and whatever is a time or was measured with a clock. */
const VARIES = /^(id|customerKey|sessionId|pageKey|videoId|happenTime|receivedTime)$/
const TIMES =
  /^(value|loadTime|stayTime|duration|dns|tcp|ssl|response|conTrans|dom\w+|resourceLoaded|firstByte\w*|pageCompleteLoaded|age|timeToFirstByte|\w+(Delay|Duration))$/

/** Reads a page until its recording runs, clicks on it, and rests the pointer on the way into the integrity section. */
async function browse() {
  const page = await site.newPage({ reducedMotion: 'reduce' })
  // Time stands still while the page loads, so that its first view has its title and height however slow the machine is.
  await page.clock.install({ time: Date.now() - 600_000 })
  await page.clock.pauseAt(Date.now())
  await page.goto('/en/#/contact')
  await expect.poll(() => page.title(), PATIENCE).toContain('Business enquiries')
  await settled(page)
  await page.waitForLoadState('networkidle')
  await page.clock.resume()
  const visitor = () => page.evaluate(() => JSON.parse(localStorage['watchpost:monitor1:visitor'] ?? '[[]]')[0][0])
  await expect.poll(visitor, PATIENCE).toBeTruthy()
  const key: string = await visitor()
  const records = async () => (await site.server().records('monitor1')).filter(({ customerKey }) => customerKey === key)
  const replays = async () => (await site.server().api(`/projects/monitor1/replays?visitor=${key}`)).replays

  const asTimePasses = (read: () => Promise<unknown>) => expect.poll(() => page.clock.runFor(1000).then(read), PATIENCE)
  await page.clock.runFor(20_000)
  await asTimePasses(replays).toHaveLength(1)
  // A heartbeat reports the depth so far. Waiting for it before scrolling gives every visitor the same two depths.
  await asTimePasses(records).toContainEqual(expect.objectContaining({ pointId: '$scroll' }))
  await page.getByRole('heading', { level: 1 }).click()
  const link = page.locator('footer a[href*="/honest"]').first()
  await link.hover()
  await page.clock.runFor(3000)

  /** Everything stored about the visitor, without what varies. */
  async function stored() {
    const plain = (record: object) =>
      JSON.stringify(record, (name, value) => (VARIES.test(name) || TIMES.test(name) ? undefined : value))
    const [{ id, views, failures }] = await replays()
    const { events } = await site.server().api(`/projects/monitor1/replays/${id}/events`)
    const steps = events.map(({ type, data }: any) =>
      [type, data.source, data.type, data.tag, data.payload?.reason].join(),
    )
    const all = await records()
    // Whether a click is slow enough to give an INP is up to the machine. So is whether text is painted before the
    // banner, and is for a moment the view's LCP.
    const isOvertaken = ({ name, pageKey, value }) =>
      name === 'LCP' && all.some((other) => other.name === name && other.pageKey === pageKey && other.value > value)
    const kept = all
      .filter((record) => record.type !== 'VIDEOS_EVENT' && record.name !== 'INP' && !isOvertaken(record))
      .map(plain)
    return {
      records: [...new Set(kept)].sort(),
      views,
      failures,
      steps: [...new Set(steps)].sort(),
      lastStep: steps.at(-1),
    }
  }
  const hasLeft = () =>
    expect.poll(async () => (await records()).map(({ type }) => type), PATIENCE).toContain('CUS_LEAVE')
  return { page, link, stored, hasLeft }
}

async function use(page: Page) {
  await settled(page)
  await page.getByRole('heading', { level: 1 }).click()
  await page.evaluate(() => void setTimeout(() => Promise.reject(new Error('boom'))))
  await page.clock.runFor(20_000)
}

test('a reporter’s records are those of someone who closed the tab there, also after a reload and Back', async () => {
  const closer = await browse()
  await closer.page.close({ runBeforeUnload: true })
  await closer.hasLeft()

  const reporter = await browse()
  const { page } = reporter
  await reporter.link.click()
  await reporter.hasLeft()
  const calls: string[] = []
  page.on('request', (request) => /\/wf[A-Z]/.test(request.url()) && calls.push(request.url()))
  await go(page, '/honest/report')
  await use(page)
  await page.locator('footer a[href*="#/introduction"]').first().click()
  await use(page)
  await page.reload()
  await use(page)
  for (let step = 0; step < 3; step++) await page.goBack().then(() => use(page))
  expect(page.url()).toContain('#/contact')
  await page.close({ runBeforeUnload: true })

  expect(calls).toEqual([])
  const expected = await closer.stored()
  expect(expected.records.join()).toMatch(/(?=.*CUSTOMER_PV)(?=.*ELE_BEHAVIOR)(?=.*\$click)(?=.*WEB_VITAL)/)
  await expect.poll(reporter.stored, PATIENCE).toEqual(expected)
})
