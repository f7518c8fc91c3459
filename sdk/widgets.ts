/** A widget has an agent of its own beside the page's. It reports views, and the errors of the scripts that it claims. */
import type { Client } from '../core/client.js'
import type { Instance } from '../core/lifecycle.js'
import { holdsAny, joined } from '../core/lists.js'
import { registry } from '../core/registry.js'
import { scriptsIn } from './describeError.js'
import type { AgentHost } from './host.js'
import { isOwnAddress } from './resources.js'

export interface Widget<Run extends Client = Client> extends Instance<Run> {
  scripts: string[]
}

/** By project. */
export function widgets<Run extends Client>(): Record<string, Widget<Run>> {
  return (registry<Record<string, Widget<Run>>>().widgets ||= {})
}

export function pageAgent<Run extends Client>(): Instance<Run> | undefined {
  return registry<Instance<Run>>().monitor
}

/** Whether a failure at this address is this agent's to report. What no widget claims is the page's. */
export function ownsAddress({ options }: AgentHost, address = ''): boolean {
  const claimant = Object.values(widgets()).find(({ scripts }) => holdsAny(address, scripts))
  return claimant?.project === (options.scripts && options.project)
}

/** An error belongs to the script that threw it, whoever called that. */
export function ownsStack(host: AgentHost, stack?: string): boolean {
  return ownsAddress(
    host,
    scriptsIn(stack).find((script) => !isOwnAddress(host, script)),
  )
}

/** The routes that are private to a widget because of the page. While the page's own agent is held back, all are. */
export function routesOfPage({ page }: Client): string[] {
  const agent = pageAgent()
  if (!agent || agent.run?.page === page) return []
  return agent.run?.isLive() ? joined(...[...agent.run.page.members].map((routes) => routes())) : [location.origin]
}
