/** Runs our code where a throw must not reach the page. */
export function attempt<T>(work: () => T): T | undefined {
  try {
    return work()
  } catch {
    // Reporting this through the console or an error event would be recorded in turn.
  }
}

export type Listeners<T> = Set<(value: T) => unknown>

export function notify<T>(listeners: Listeners<T>, value: T): void {
  listeners.forEach((listener) => attempt(() => listener(value)))
}
