declare const Zone: { root?: { run?<T>(work: () => T): T } } | undefined

/**
 * Under zone.js, each timer, listener and promise that is set up in the app's zone makes the app redraw when it fires.
 * Those that `work` sets up belong to the root zone.
 */
export function outsideZone<T>(work: () => T): T {
  const root = typeof Zone === 'undefined' ? undefined : Zone?.root
  return root?.run ? root.run(work) : work()
}
