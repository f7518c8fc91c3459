import { ID_MAX } from '../protocol/limits.js'
import { DEFAULT_PROJECT_ID, PROJECT_ID_PATTERN, cleanProjectId } from '../protocol/projectId.js'
import { cut } from '../protocol/text.js'
import type { Client } from './client.js'
import { attempt } from './guard.js'
import type { ClientOptions, Resolved, UserInput } from './options.js'
import type { Platform } from './platform.js'
import { registry } from './registry.js'

const USER_FIELDS = ['userId', 'nickname', 'userType', 'userLabel', 'remark'] as const

/** An initialised client. It runs only while it has consent. */
export interface Instance<Run extends Client> {
  run?: Run
  setUser(user?: UserInput | null): void
  setConsent(granted: boolean): void
  stop(): void
}

/** Starts a client, unless there is no page (on a server) or one of this name is already on it. */
export function launch<Options extends ClientOptions, Run extends Client>(
  name: string,
  given: Options,
  platform: () => Platform,
  start: (options: Resolved<Options>) => Run,
): void {
  if (typeof document === 'undefined' || registry()[name]) return
  let project = cleanProjectId(`${given.project}`)
  if (!PROJECT_ID_PATTERN.test(project)) {
    console.warn(`Watchpost: "${given.project}" is not a project id; using ${(project = DEFAULT_PROJECT_ID)}.`)
  }
  const collector = (given.collector || location.origin).trim().replace(/\/$/, '')
  const options = { ...given, project, collector, platform: given.platform ?? platform() }
  let user = given.user

  const instance: Instance<Run> = {
    setUser(next) {
      user = next ?? null
      const known = USER_FIELDS.map((field) => [field, cut(`${next?.[field] ?? ''}`.trim(), ID_MAX)])
      instance.run?.page.setUser(next ? Object.fromEntries(known.filter(([, value]) => value)) : undefined)
    },
    setConsent(granted) {
      if (!granted) {
        instance.run?.end(true)
        instance.run = undefined
      } else if (!instance.run) {
        instance.run = start(options)
        if (user !== undefined) instance.setUser(user)
      }
    },
    stop() {
      registry()[name] = undefined
      instance.run?.end()
    },
  }
  registry()[name] = instance
  instance.setConsent(!given.waitForConsent)
}

/** Calls the client of this name, if there is one, and keeps any fault of ours from the caller. */
export function withInstance<Run extends Client, T>(name: string, use: (instance: Instance<Run>) => T): T | undefined {
  const instance = registry<Instance<Run>>()[name]
  return instance && attempt(() => use(instance))
}
