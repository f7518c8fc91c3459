/** What a page can ask of the agent, other than to start. On a server every call does nothing. */
import { attempt } from '../../core/guard.js'
import { withInstance, withRun, type Instance } from '../../core/lifecycle.js'
import type { UserInput } from '../../core/options.js'
import { cleanProjectId } from '../../protocol/projectId.js'
import type { Agent } from '../agent.js'
import type { CaptureOptions } from '../errors.js'
import { allAgents, withEachRun } from '../launch.js'
import { widgets } from '../widgets.js'

export { setPageName, setTags } from '../../core/context.js'

const withAgent = <T>(use: (instance: Instance<Agent>) => T) => withInstance('monitor', use)

/** Names the signed-in user for both clients, for 30 days. `null` signs them out. */
export function setUser(user: UserInput | null): void {
  withAgent((instance) => instance.setUser(user))
}

/** `true` starts an agent that was waiting. `false` stops it and deletes what it had stored. Widgets follow. */
export function setConsent(granted: boolean): void {
  for (const instance of allAgents()) attempt(() => instance.setConsent(granted))
}

/** Reports an error that the page caught. */
export function captureError(error: unknown, options?: CaptureOptions): void {
  withEachRun((agent) => agent.captureError(error, options))
}

/** Notes a step, which is shown before any error that follows and on the visitor's timeline. */
export function addBreadcrumb(message: string, data?: Record<string, unknown>): void {
  withAgent((instance) => withRun(instance, (agent) => agent.addBreadcrumb(message, data)))
}

/** Takes a masked picture of the page and queues it. Never rejects. */
export async function screenshot(description: string): Promise<void> {
  await withAgent((instance) => instance.run?.screenshot(description))
}

/** Sends what is waiting. Resolves once the collector has it or the attempt has failed, and never rejects. */
export async function flush(): Promise<void> {
  await Promise.all(withEachRun((agent) => agent.flush()))
}

/**
 * Sends what is waiting by beacon, and removes the listeners, timers and wrappers of the page's agent and its widgets.
 * A widget gives its project, to stop only its own.
 */
export function stop(widget?: string): void {
  if (typeof widget === 'string') attempt(() => widgets()[cleanProjectId(widget)]?.stop())
  else for (const instance of allAgents()) attempt(instance.stop)
}
