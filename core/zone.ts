declare const Zone: ((() => void) & { root?: { run<T>(work: () => T): T } }) | undefined

/**
 * Under zone.js, each timer, listener and promise that is set up in the app's zone makes the app redraw when it fires.
 * Those that `work` sets up belong to the root zone.
 */
export function outsideZone<T>(work: () => T): T {
  return typeof Zone === 'function' && Zone.root ? Zone.root.run(work) : work()
}
