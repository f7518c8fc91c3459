import type { Client, Draft } from '../core/client.js'
import { stringify } from '../core/json.js'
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
  // Many older pages have a `Map` of their own.
  let seen: Record<string, Repeats> = {}
  let kinds = 0

  const release = () => {
    const all = Object.values(seen)
    seen = {}
    kinds = 0
    for (const { count, first } of all) if (first) emit({ ...first[0], count }, first[1])
  }

  return (draft, view = client.page.view()) => {
    if (client.page.isPrivate(view.href)) return
    if (!kinds) client.defer(STORM_WINDOW_MS, release)
    // These differ on every call.
    let key = view.common.pageKey + stringify({ ...draft, id: 0, callId: 0, loadTime: 0, traceId: 0, happenTime: 0 })
    if (!seen[key] && kinds >= STORM_DISTINCT_MAX) key = key.replace(/\d+/g, '')
    if (!seen[key] && kinds >= STORM_KINDS_MAX) key = draft.type
    const repeats = seen[key]
    if (repeats) {
      repeats.count++
      repeats.first ||= [{ happenTime: client.clock.now(), ...draft }, view]
    } else {
      seen[key] = { count: 0 }
      kinds++
      emit(draft, view)
    }
  }
}
