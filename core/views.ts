import { VIEW_MERGE_MS } from '../protocol/clients.js'
import { cleanAddress } from './address.js'
import type { Client } from './client.js'
import type { View } from './page.js'

/**
 * Gives a function that reports the current view after a wait, in which further reports of it are merged.
 * The first view is uploaded as soon as it is reported. A visitor who leaves during the wait is still counted.
 */
export function viewReporter(client: Client, firstWaitMs: number, report: (view: View) => void): () => void {
  let reportNow: (() => void) | undefined
  let isFirst = true
  client.onView(() => reportNow?.())
  return () => {
    const view = client.page.view()
    if (reportNow) return
    reportNow = client.defer(isFirst ? firstWaitMs : VIEW_MERGE_MS, () => {
      reportNow = undefined
      report(view)
    })
    if (isFirst) client.after(firstWaitMs, client.queue.flush)
    isFirst = false
  }
}

/** The referrer as it may be recorded: a private route is never named. */
export function referrerOf({ page }: Client, { referrer }: View): string {
  return page.isPrivate(referrer) ? '' : cleanAddress(referrer)
}
