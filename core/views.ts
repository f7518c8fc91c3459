import { VIEW_MERGE_MS } from '../protocol/clients.js'
import type { Client } from './client.js'
import type { View } from './page.js'

/**
 * Gives a function that reports the current view after a wait, in which further reports of it are merged.
 * The first view is uploaded as soon as it is reported. A visitor who leaves during the wait is still counted.
 */
export function viewReporter(client: Client, firstWaitMs: number, report: (view: View) => void): () => void {
  let reportNow: (() => void) | undefined
  let waitMs = 0
  client.onView(() => reportNow?.())
  return () => {
    if (client.page.isUnseen()) return
    const view = client.page.view()
    reportNow ||= client.defer(waitMs || firstWaitMs, () => {
      reportNow = undefined
      report(view)
    })
    if (!waitMs) client.after(firstWaitMs, client.queue.flush)
    waitMs = VIEW_MERGE_MS
  }
}
