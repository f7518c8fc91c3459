import { attempt, explain } from './guard.js'
import type { Lifetime } from './lifetime.js'

type Method = (...args: never[]) => unknown

/**
 * Runs `before` ahead of each call of a method. It may change the arguments in place, and may return a function
 * that sees the result and can replace it. The page's call keeps its `this`, result and exceptions whatever ours does.
 * The second function runs in the caller's zone, so that a promise that it returns is the page's. Its own work belongs
 * in `attempt`.
 */
export function patch<Target, Name extends keyof Target>(
  lifetime: Lifetime,
  target: Target,
  name: Name,
  before: (args: unknown[], self: Target) => ((result: unknown) => unknown) | void,
): void {
  const original = target[name]
  const wrapper = function (this: Target, ...args: unknown[]) {
    const afterwards = lifetime.isLive() && attempt(() => before(args, this))
    const result = (original as Method).apply(this, args as never[])
    try {
      return (afterwards && afterwards(result)) || result
    } catch (fault) {
      explain(fault)
      return result
    }
  } as Target[Name]
  // A frozen or missing method is left alone.
  attempt(() => original && (target[name] = wrapper))
  // Under someone else's later wrapper, ours stays and passes calls through.
  lifetime.onStop(() => target[name] === wrapper && (target[name] = original))
}
