import { attempt, notify } from './guard.js'
import type { Clock, Stop } from './platform.js'

/** Owns timers, listeners and subscriptions: it guards their callbacks, and ends them all on `stop`. */
export interface Lifetime {
  after(ms: number, callback: () => unknown): Stop
  every(ms: number, callback: () => unknown): Stop
  /** Listens in the capture phase, on `window` by default. `types` is separated by spaces. */
  listen<E extends Event>(types: string, listener: (event: E) => unknown, target?: EventTarget): Stop
  /** Keeps `member` in `set` until stopped. */
  join<T>(set: Set<T>, member: T): Stop
  /** The result runs `undo` early. Either way it runs once. */
  onStop(undo: Stop): Stop
  isLive(): boolean
  stop: Stop
}

export function createLifetime(clock: Clock): Lifetime {
  const stops = new Set<Stop>()
  let live = true

  const onStop = (undo: Stop): Stop => {
    const stop = () => stops.delete(stop) && attempt(undo)
    stops.add(stop)
    if (!live) stop()
    return stop
  }

  const after: Lifetime['after'] = (ms, callback) => {
    const cancel = onStop(
      clock.after(ms, () => {
        cancel()
        attempt(callback)
      }),
    )
    return cancel
  }

  return {
    after,
    onStop,
    every(ms, callback) {
      const tick = () => {
        cancel = after(ms, tick)
        callback()
      }
      let cancel = after(ms, tick)
      return () => cancel()
    },
    listen(types, listener, target = window) {
      const guarded = (event: Event) => attempt(() => listener(event as never))
      const each = (method: 'addEventListener' | 'removeEventListener') =>
        types.split(' ').forEach((type) => target[method](type, guarded, true))
      each('addEventListener')
      return onStop(() => each('removeEventListener'))
    },
    join(set, member) {
      set.add(member)
      return onStop(() => set.delete(member))
    },
    isLive: () => live,
    stop() {
      live = false
      notify(stops, undefined)
    },
  }
}
