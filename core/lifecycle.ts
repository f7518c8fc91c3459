import { EARLY_CALLS_MAX, STORED_NAMES, type ClientName } from '../protocol/clients.js'
import { ID_MAX } from '../protocol/limits.js'
import { isPrivate as isListed } from '../protocol/privateRoutes.js'
import { cleanProjectId } from '../protocol/projectId.js'
import type { User } from '../protocol/records.js'
import { cut } from '../protocol/text.js'
import { overlayToken } from './address.js'
import type { Client } from './client.js'
import { setTags } from './context.js'
import { realMember } from './dom.js'
import { USER_FIELDS } from './encode.js'
import { attempt } from './guard.js'
import { createLifetime } from './lifetime.js'
import { joined } from './lists.js'
import type { ClientOptions, Linked, Resolved, UserInput } from './options.js'
import type { Page } from './page.js'
import type { Platform } from './platform.js'
import { registry } from './registry.js'
import { isTabSealed, sealTab } from './seal.js'
import { forget } from './store.js'

/** An initialised client. It runs only while it has consent, and on a page that somebody has opened. */
export interface Instance<Run extends Client> {
  project?: string
  run?: Run
  /** While the page is being prerendered, the calls that are to be made once it is opened. */
  early?: ((run: Run) => unknown)[]
  setUser(user: UserInput | null): void
  setConsent(granted: boolean): void
  stop(): void
}

/** What differs between starting the agent and starting the tracker. */
export interface Starter<Options extends ClientOptions, Run extends Client> {
  name: ClientName
  platform(): Platform
  linked: Linked
  start(options: Resolved<Options>): Run
  checkProject?(id: string): string
  /** Added to the warning that a second project is ignored. */
  advice?: string
  /** Is handed each `error` and `unhandledrejection` event of a prerendered page, once the page is opened. */
  captureEarly?(run: Run, event: Event, address: string): void
}

/** An attribute with no value gives an empty string, which also means yes. */
const isOn = (option?: boolean) => (option ?? false) !== false

function cleanUser(given: UserInput | null): User {
  const user: User = {}
  for (const field of USER_FIELDS) user[field] = cut(`${given?.[field] ?? ''}`.trim(), ID_MAX) || undefined
  return user
}

/** Whether this tab is sealed, or is so from now on because it has opened on a sealed route. */
function staysSilent({ platform, project, sealedRoutes }: Resolved<ClientOptions>): boolean {
  if (overlayToken()) return false
  if (isListed(location.href, joined(sealedRoutes))) sealTab(platform)
  else if (!isTabSealed(platform)) return false
  attempt(() => registry<Page>()[project]?.seal('earlier'))
  return true
}

/** Deletes what a client stored, on this page or an earlier one. When the other is not running, its part goes too. */
function forgetStored(name: ClientName, options: Resolved<ClientOptions>): void {
  const { monitor, tracker, shared } = STORED_NAMES
  forget(options, registry()[options.project] ? STORED_NAMES[name] : [...monitor, ...tracker, ...shared])
}

/** Makes a client, and starts it unless it is to wait for consent. `onStop` takes it off the page. */
export function createInstance<Options extends ClientOptions, Run extends Client>(
  { name, platform, linked, start, checkProject = (id) => id, captureEarly }: Starter<Options, Run>,
  given: Options,
  onStop: () => void,
): Instance<Run> {
  if (isOn(given.debug)) registry().debug = true
  const options = {
    ...given,
    linked,
    platform: given.platform || platform(),
    project: checkProject(cleanProjectId(`${given.project}`)),
    collector: (given.collector || location.origin).trim().replace(/\/$/, ''),
  }
  let { user } = given
  let stopWaiting: (() => void) | undefined

  const begin = () => {
    if (!instance.run && !staysSilent(options)) instance.run = start(options)
    if (user !== undefined) instance.setUser(user)
    // Once handed over, the user is the page's, where the other client may change it.
    user = undefined
  }

  const beginWhenOpened = () => {
    const waiting = createLifetime(options.platform.clock)
    const early: Instance<Run>['early'] = (instance.early = [])
    stopWaiting = waiting.stop
    waiting.onStop(() => (instance.early = undefined))
    waiting.listen('error unhandledrejection', (event) => {
      const { href } = location
      withRun(instance, (run) => captureEarly?.(run, event, href))
    })
    waiting.listen('prerenderingchange', () => {
      waiting.stop()
      begin()
      for (const call of early) withRun(instance, call)
    })
  }

  const instance: Instance<Run> = {
    project: options.project,
    setUser(next) {
      user = next
      instance.run?.page.setUser(cleanUser(user))
    },
    setConsent(granted) {
      if (!granted) {
        stopWaiting?.()
        instance.run?.end(true)
        instance.run = undefined
        forgetStored(name, options)
      } else if (!realMember(document as { prerendering?: boolean }, 'prerendering')) begin()
      else if (!instance.early) beginWhenOpened()
    },
    stop() {
      stopWaiting?.()
      attempt(() => instance.run?.end())
      onStop()
    },
  }
  if (!isOn(given.waitForConsent)) instance.setConsent(true)
  return instance
}

/** Starts the page's one agent or one tracker. On a server, or if it has one, this does nothing. */
export function launch<Options extends ClientOptions, Run extends Client>(
  starter: Starter<Options, Run>,
  options: Options,
): void {
  attempt(() => {
    const { name, advice = '' } = starter
    const shared = registry<Instance<Run>>()
    const present = shared[name]
    if (present) {
      // Frameworks run set-up code twice, so only a second project is worth a warning.
      const isOther = present.project !== cleanProjectId(`${options.project}`)
      if (isOther) console.warn(`Watchpost: a ${name} is already running, so ${options.project} is ignored.${advice}`)
      return
    }
    setTags(options.tags || {})
    shared[name] = createInstance(starter, options, () => {
      delete shared[name]
      // Tests start and stop many times on one page, and each begins with a clean slate.
      if (!shared.monitor && !shared.tracker) for (const key of ['context', 'beacons', 'debug']) delete shared[key]
    })
  })
}

/** Calls the client of this name, if there is one, and keeps any fault of ours from the caller. */
export function withInstance<Run extends Client, T>(name: string, use: (instance: Instance<Run>) => T): T | undefined {
  return attempt(() => {
    const instance = registry<Instance<Run>>()[name]
    return instance && use(instance)
  })
}

/** Calls a running client. On a prerendered page the call waits, and without consent it is dropped. */
export function withRun<Run extends Client, T>({ run, early }: Instance<Run>, use: (run: Run) => T): T | undefined {
  if (run) return attempt(() => use(run))
  if (early && early.length < EARLY_CALLS_MAX) early.push(use)
}
