import { attempt, explain } from './guard.js'
import type { ClientOptions, Resolved } from './options.js'

interface Host {
  options: Resolved<ClientOptions>
  isLive(): boolean
}

/**
 * Gives a function that starts a bundle once, by handing `host` to its default export. The bundle is `/sdk/NAME.js`,
 * unless the npm package has linked it in, and then it starts at once. `onStart` and the promise get what it returns.
 */
export function lazyBundle<Result>(
  name: string,
  host: Host,
  onStart?: (result: Result) => void,
): () => Promise<Result | undefined> {
  const { platform, collector, linked = {} } = host.options
  let started: Promise<Result | undefined> | undefined
  const start = async () => {
    const main = linked[name] || (await platform.load(`${collector}/sdk/${name}.js`)).default
    if (!host.isLive()) return
    return attempt(() => {
      const result = main(host as never) as Result
      if (onStart) onStart(result)
      return result
    })
  }
  return () => (started ||= start().catch((fault) => void explain(fault)))
}

/** Flushes now, and again after a bundle's `arrival`, since early clicks and the like are recorded only then. */
export async function flushAround(flush: () => Promise<unknown>, arrival?: Promise<unknown> | false): Promise<void> {
  await flush()
  if (arrival) await arrival.then(flush)
}
