import type { Page } from 'playwright-core'

/** Starts counting the CPU time of a page's main thread. The function that it gives reads the totals, in ms. */
export async function meterMainThread(page: Page) {
  const cdp = await page.context().newCDPSession(page)
  await cdp.send('Performance.enable', { timeDomain: 'threadTicks' })
  return async () => {
    const { metrics } = await cdp.send('Performance.getMetrics')
    const ms = (wanted: string) => 1000 * metrics.find(({ name }) => name === wanted)!.value
    return {
      all: ms('TaskDuration'),
      script: ms('ScriptDuration'),
      layout: ms('LayoutDuration') + ms('RecalcStyleDuration'),
    }
  }
}
