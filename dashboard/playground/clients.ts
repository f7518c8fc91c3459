import { PLAYGROUND_ENV } from '../../protocol/reports/monitoring.js'
import type * as monitor from '../../sdk/entries/index.js'
import type * as tracker from '../../tracker/entries/index.js'
import { BASE_PATH } from '../kit/addresses.js'

export interface Clients {
  WatchpostMonitor: typeof monitor
  WatchpostTracker: typeof tracker
}

export function addToPage<Tag extends 'script' | 'img'>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]>,
): HTMLElementTagNameMap[Tag] {
  return document.body.appendChild(Object.assign(document.createElement(tag), { hidden: true }, properties))
}

/** Loads the script that a real page would, with the tag that the set-up screen shows. */
export function loadClients(project: string): Promise<Clients> {
  return new Promise((resolve, reject) => {
    const script = addToPage('script', {
      src: `${BASE_PATH}/sdk/watchpost.js`,
      onload: () => resolve(window as unknown as Clients),
      onerror: reject,
    })
    Object.assign(script.dataset, { project, env: PLAYGROUND_ENV, storageScope: BASE_PATH })
  })
}

/** Gives a fault time to be noticed, then sends without waiting for the clients' timers. */
const SETTLE_MS = 400

export async function sendSoon({ WatchpostMonitor, WatchpostTracker }: Clients): Promise<void> {
  await new Promise((resolve) => setTimeout(resolve, SETTLE_MS))
  await Promise.all([WatchpostMonitor.flush(), WatchpostTracker.flush()])
}
