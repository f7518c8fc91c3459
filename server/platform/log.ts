/** Reports a fault to the operator. Requests are never logged: they would name visitors. */
export type Log = (what: string, error?: unknown) => void

const QUIET_MS = 60_000

/** Writes to standard error, and says the same thing at most once a minute, so that an outage cannot fill the disk. */
export function consoleLog(): Log {
  const lastSaid = new Map<string, number>()
  return (what, error) => {
    const now = Date.now()
    if (now - (lastSaid.get(what) ?? 0) < QUIET_MS) return
    lastSaid.set(what, now)
    const cause = error instanceof Error ? error.stack : error
    console.error(`${new Date(now).toISOString()} ${what}${cause ? `: ${String(cause)}` : ''}`)
  }
}
