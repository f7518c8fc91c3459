import type { Clock } from '../../platform/clock.js'
import { cached, type Cached } from '../../platform/storage/cached.js'

export function cachedByProject<Value>(
  clock: Clock,
  load: (project: string) => Promise<Value>,
): (project: string) => Cached<Value> {
  const caches = new Map<string, Cached<Value>>()
  return (project) => {
    const cache = caches.get(project) ?? cached(clock, () => load(project))
    caches.set(project, cache)
    return cache
  }
}
