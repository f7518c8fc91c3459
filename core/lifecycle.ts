import { STORED_NAMES, type ClientName } from '../protocol/clients.js'
import { ID_MAX } from '../protocol/limits.js'
import { isPrivate as isListed } from '../protocol/privateRoutes.js'
import { cleanProjectId } from '../protocol/projectId.js'
import type { User } from '../protocol/records.js'
import { cut } from '../protocol/text.js'
import { overlayToken } from './address.js'
import type { Client } from './client.js'
import { USER_FIELDS } from './encode.js'
import { attempt } from './guard.js'
import type { ClientOptions, Resolved, UserInput } from './options.js'
import type { Page } from './page.js'
import type { Platform } from './platform.js'
import { registry } from './registry.js'
import { isTabSealed, sealTab } from './seal.js'
import { forget } from './store.js'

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

/** Whether this tab is sealed, or is so from now on because it has opened on a sealed route. */
function staysSilent({ platform, project, sealedRoutes = [] }: Resolved<ClientOptions>): boolean {
  if (overlayToken()) return false
  if (isListed(location.href, [sealedRoutes].flat())) sealTab(platform)
  else if (!isTabSealed(platform)) return false
  attempt(() => registry<Page>()[project]?.seal('earlier'))
  return true
}

/** Deletes what a client stored, on this page or an earlier one. When the other is not running, its part goes too. */
function forgetStored(name: ClientName, { platform, project }: Resolved<ClientOptions>): void {
  forget(platform, project, registry()[project] ? STORED_NAMES[name] : Object.values(STORED_NAMES).flat())
}

/** Starts a client, unless there is no page (on a server) or one of this name is already on it. */
export function launch<Options extends ClientOptions, Run extends Client>(
  name: ClientName,
  given: Options,
  platform: Platform,
  start: (options: Resolved<Options>) => Run,
  checkProject = (id: string): string => id,
): void {
  attempt(() => {
    if (registry()[name]) return
    const options = {
      ...given,
      platform: given.platform ?? platform,
      project: checkProject(cleanProjectId(`${given.project}`)),
      collector: (given.collector || location.origin).trim().replace(/\/$/, ''),
    }
    let { user } = given

    const instance: Instance<Run> = {
      setUser(next) {
        user = next
        instance.run?.page.setUser(cleanUser(user))
      },
      setConsent(granted) {
        if (granted) {
          if (!instance.run && !staysSilent(options)) instance.run = start(options)
          if (user !== undefined) instance.setUser(user)
          // Once handed over, the user is the page's, where the other client may change it.
          user = undefined
        } else {
          instance.run?.end(true)
          instance.run = undefined
          forgetStored(name, options)
        }
      },
      stop() {
        registry()[name] = undefined
        instance.run?.end()
      },
    }
    registry()[name] = instance
    // An attribute with no value gives an empty string, which also means to wait.
    if ((given.waitForConsent ?? false) === false) instance.setConsent(true)
  })
}

/** Calls the client of this name, if there is one, and keeps any fault of ours from the caller. */
export function withInstance<Run extends Client, T>(name: string, use: (instance: Instance<Run>) => T): T | undefined {
  return attempt(() => {
    const instance = registry<Instance<Run>>()[name]
    return instance && use(instance)
  })
}
