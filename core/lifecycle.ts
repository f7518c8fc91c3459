import { ID_MAX } from '../protocol/limits.js'
import { cleanProjectId } from '../protocol/projectId.js'
import type { User } from '../protocol/records.js'
import { cut } from '../protocol/text.js'
import type { Client } from './client.js'
import { USER_FIELDS } from './encode.js'
import { attempt } from './guard.js'
import type { ClientOptions, Resolved, UserInput } from './options.js'
import type { Platform } from './platform.js'
import { registry } from './registry.js'

/** An initialised client. It runs only while it has consent. */
export interface Instance<Run extends Client> {
  run?: Run
  setUser(user: UserInput | null): void
  setConsent(granted: boolean): void
  stop(): void
}

function cleanUser(given: UserInput | null): User {
  const user: User = {}
  for (const field of USER_FIELDS) user[field] = cut(`${given?.[field] ?? ''}`.trim(), ID_MAX) || undefined
  return user
}

/** Starts a client, unless there is no page (on a server) or one of this name is already on it. */
export function launch<Options extends ClientOptions, Run extends Client>(
  name: string,
  given: Options,
  platform: Platform,
  start: (options: Resolved<Options>) => Run,
): void {
  attempt(() => {
    if (registry()[name]) return
    const options = {
      ...given,
      platform: given.platform ?? platform,
      project: cleanProjectId(`${given.project}`),
      collector: (given.collector || location.origin).trim().replace(/\/$/, ''),
    }
    let { user } = given

    const instance: Instance<Run> = {
      setUser(next) {
        user = next
        instance.run?.page.setUser(cleanUser(user))
      },
      setConsent(granted) {
        if (!granted) instance.run?.end(true)
        instance.run = granted ? (instance.run ?? start(options)) : undefined
        if (user !== undefined) instance.setUser(user)
        // Once handed over, the user is the page's, where the other client may change it.
        if (granted) user = undefined
      },
      stop() {
        registry()[name] = undefined
        instance.run?.end()
      },
    }
    registry()[name] = instance
    // An attribute with no value gives an empty string, which also means to wait.
    instance.setConsent((given.waitForConsent ?? false) === false)
  })
}

/** Calls the client of this name, if there is one, and keeps any fault of ours from the caller. */
export function withInstance<Run extends Client, T>(name: string, use: (instance: Instance<Run>) => T): T | undefined {
  return attempt(() => {
    const instance = registry<Instance<Run>>()[name]
    return instance && use(instance)
  })
}
