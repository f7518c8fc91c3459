import type { Client, Draft } from '../core/client.js'
import type { View } from '../core/page.js'
import { STORM_DISTINCT_MAX, STORM_KINDS_MAX, STORM_WINDOW_MS } from '../protocol/agent.js'

interface Repeats {
  count: number
  first?: [Draft, View]
}

/** Gives an `emit` that passes a failure on at once, and its repeats later as one record with their count. */
export function foldStorms(
  client: Client,
  emit: (draft: Draft, view: View) => void,
): (draft: Draft, view?: View) => void {
  const seen = new Map<string, Repeats>()

  const release = () => {
    const all = [...seen.values()]
    seen.clear()
    for (const { count, first } of all) if (first) emit({ ...first[0], count }, first[1])
  }

  return (draft, view = client.page.view()) => {
    if (client.page.isPrivate(view.href)) return
    if (!seen.size) client.defer(STORM_WINDOW_MS, release)
    // These differ on every call.
    let key = view.common.pageKey + JSON.stringify({ ...draft, loadTime: 0, traceId: 0, happenTime: 0 })
    if (!seen.has(key) && seen.size >= STORM_DISTINCT_MAX) key = key.replace(/\d+/g, '')
    if (!seen.has(key) && seen.size >= STORM_KINDS_MAX) key = draft.type
    const repeats = seen.get(key)
    if (repeats) {
      repeats.count++
      repeats.first ??= [{ happenTime: client.clock.now(), ...draft }, view]
    } else {
      seen.set(key, { count: 0 })
      emit(draft, view)
    }
  }
}
