interface Zone {
  run<T>(work: () => T): T
}

/**
 * Under zone.js, each timer, listener and promise that is set up in the app's zone makes the app redraw when it fires.
 * Those that `work` sets up belong to the root zone.
 */
export function outsideZone<T>(work: () => T): T {
  const root = (globalThis as { Zone?: { root?: Zone } }).Zone?.root
  return root ? root.run(work) : work()
}
