import type { ClientOptions, Resolved } from './options.js'

/**
 * Gives a function that fetches `/sdk/NAME.js` once and hands `host` to its default export, resolving to what that
 * returns. A bundle that fails to load is fetched again when next wanted.
 */
export function lazyBundle<Host extends { isLive(): boolean }, Result>(
  { platform, collector }: Resolved<ClientOptions>,
  name: string,
  host: Host,
): () => Promise<Result | undefined> {
  let started: Promise<Result | undefined> | undefined
  return () =>
    (started ??= platform
      .load(`${collector}/sdk/${name}.js`)
      .then((start) => (host.isLive() ? (start as (host: Host) => Result)(host) : undefined))
      .catch(() => (started = undefined)))
}
