import type { ClientOptions, Resolved } from './options.js'

interface Host {
  options: Resolved<ClientOptions>
  isLive(): boolean
}

/**
 * Gives a function that imports `/sdk/NAME.js` once and hands `host` to its default export. It resolves to what
 * that returns, or to nothing if the bundle could not be had.
 */
export function lazyBundle<Result>(name: string, host: Host): () => Promise<Result | undefined> {
  const { platform, collector } = host.options
  let started: Promise<Result | undefined> | undefined
  return () =>
    (started ??= platform
      .load(`${collector}/sdk/${name}.js`)
      .then((bundle) => (host.isLive() ? (bundle.default(host as never) as Result) : undefined))
      .catch(() => undefined))
}
