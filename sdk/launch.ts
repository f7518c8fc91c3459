import { attempt } from '../core/guard.js'
import { createInstance, launch, withRun, type Instance, type Starter } from '../core/lifecycle.js'
import { joined } from '../core/lists.js'
import type { Linked } from '../core/options.js'
import type { Platform } from '../core/platform.js'
import { DEFAULT_PROJECT_ID, PROJECT_ID_PATTERN, cleanProjectId } from '../protocol/projectId.js'
import { startAgent, type Agent } from './agent.js'
import type { MonitorOptions } from './options.js'
import { pageAgent, widgets } from './widgets.js'

function checkProject(id: string): string {
  if (PROJECT_ID_PATTERN.test(id)) return id
  console.warn(`Watchpost: "${id}" is not a project id, so records go to ${DEFAULT_PROJECT_ID}.`)
  return DEFAULT_PROJECT_ID
}

function launchWidget(starter: Starter<MonitorOptions, Agent>, options: MonitorOptions): void {
  const project = checkProject(cleanProjectId(`${options.project}`))
  const scripts = joined(options.scripts)
  const present = widgets()[project]
  if (present) return void (present.scripts = [...new Set([...present.scripts, ...scripts])])
  const page = pageAgent()
  // A visitor who has not given the page their consent has not given it to its widgets.
  const waitForConsent = (page && !page.run && !page.early) || options.waitForConsent
  const instance = createInstance(starter, { ...options, project, waitForConsent }, () => delete widgets()[project])
  widgets<Agent>()[project] = Object.assign(instance, { scripts })
}

/** Starts the page's agent or, given `scripts`, a widget's. */
export function launchAgent(options: MonitorOptions, platform: () => Platform, linked: Linked): void {
  const starter: Starter<MonitorOptions, Agent> = {
    name: 'monitor',
    platform,
    linked,
    start: startAgent,
    checkProject,
    captureEarly: (agent, event, address) => agent.captureEvent(event, address),
    advice: ' A widget gives its `scripts`.',
  }
  if (options?.scripts) attempt(() => launchWidget(starter, options))
  else launch(starter, options)
}

/** The page's agent and its widgets'. On a server there are none. */
export function allAgents(): Instance<Agent>[] {
  return attempt(() => joined<Instance<Agent>>(pageAgent(), Object.values(widgets<Agent>()))) || []
}

export function withEachRun<T>(use: (agent: Agent) => T): (T | undefined)[] {
  return allAgents().map((instance) => withRun(instance, use))
}
