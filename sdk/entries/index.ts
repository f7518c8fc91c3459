/** The agent as an ES module. Importing it does nothing, and on a server every call does nothing. */
import { browserPlatform } from '../../core/entries/browser.js'
import { launch, withInstance, type Instance } from '../../core/lifecycle.js'
import type { UserInput } from '../../core/options.js'
import { startAgent, validProject, type Agent } from '../agent.js'
import type { CaptureOptions } from '../errors.js'
import type { MonitorOptions } from '../options.js'
import { withGzip } from './gzip.js'

export type { ClientRecord } from '../../protocol/records.js'
export type { CaptureOptions, MonitorOptions, UserInput }

const withAgent = <T>(use: (instance: Instance<Agent>) => T) => withInstance('monitor', use)

/** Some pages replace `Math.random` with a seeded one, which would give every visitor the same ids. */
const random = () => crypto.getRandomValues(new Uint32Array(1))[0]! / 2 ** 32

/** Starts the agent. While one is on the page, from any script, this does nothing. */
export function init(options: MonitorOptions): void {
  launch('monitor', options, { ...withGzip(browserPlatform()), random }, startAgent, validProject)
}

/** Names the signed-in user for both clients, for 30 days. `null` signs them out. */
export function setUser(user: UserInput | null): void {
  withAgent((agent) => agent.setUser(user))
}

/** `true` starts an agent that was waiting. `false` stops it and deletes what it had stored. */
export function setConsent(granted: boolean): void {
  withAgent((agent) => agent.setConsent(granted))
}

/** Reports an error that the page caught. */
export function captureError(error: unknown, options?: CaptureOptions): void {
  withAgent((agent) => agent.run?.captureError(error, options))
}

/** Takes a masked picture of the page and queues it. Never rejects. */
export async function screenshot(description: string): Promise<void> {
  await withAgent((agent) => agent.run?.screenshot(description))
}

/** Sends what is waiting. Resolves once the collector has it or the attempt has failed, and never rejects. */
export async function flush(): Promise<void> {
  await withAgent((agent) => agent.run?.flush())
}

/** Sends what is waiting by beacon, and removes the agent's listeners, timers and wrappers. */
export function stop(): void {
  withAgent((agent) => agent.stop())
}
