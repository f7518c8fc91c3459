import { SESSION_IDLE_MS, SESSION_TOUCH_MS, USER_KEEP_MS, VISITOR_KEEP_MS } from '../protocol/clients.js'
import { isPrivate as isListed } from '../protocol/privateRoutes.js'
import type { CommonFields, LoadType, NewStatus, User } from '../protocol/records.js'
import { cleanAddress, currentRoute, overlayToken } from './address.js'
import { notify, type Listeners } from './guard.js'
import { newId } from './ids.js'
import { patch } from './patch.js'
import type { Platform } from './platform.js'
import { createScope } from './scope.js'
import { createStore } from './store.js'

export interface View {
  common: Pick<CommonFields, 'customerKey' | 'sessionId' | 'pageKey' | 'completeUrl'>
  /** The raw address, for privacy checks. It is never sent. */
  href: string
  /** Path and hash route, not redacted. */
  route: string
  /** A reload counts as a load here. */
  loadType: LoadType
  newStatus: NewStatus
  /** Redacted. `emit` leaves it out if it is private. */
  referrer: string
  time: number
}

/** Visitor, session, user and views: one for both clients, so that history is patched once and their records join. */
export interface Page {
  /** The current view. A change of query alone gives a new object with the same page key. */
  view(): View
  viewListeners: Listeners<View>
  /** Each running client's private routes. A route that is private to one is private to both. */
  members: Set<() => string[]>
  /** Asks about the current address by default. */
  isPrivate(address?: string): boolean
  /** Whether the session has run out for lack of input. */
  isIdle(): boolean
  /** The title, or nothing while it is still that of a private route. */
  title(): string
  user(): User | undefined
  setUser(user: User): void
  /** With `forget`, visitor, session and user are deleted. */
  stop(forget?: boolean): void
}

export function startPage(platform: Platform, project: string): Page {
  const store = createStore(platform, project)
  const { clock } = platform
  const scope = createScope(clock)
  const viewListeners: Page['viewListeners'] = new Set()
  const members: Page['members'] = new Set()
  const inOverlay = !!overlayToken()
  let user = store.get<User>('user')
  let visitor: [customerKey: string, firstSessionId: string] | undefined
  let sessionId: string
  let activeAt = -Infinity
  let view: View
  let privateTitle: string | undefined

  const isIdle = () => clock.now() - activeAt >= SESSION_IDLE_MS
  const isPrivate = (address?: string) =>
    inOverlay || [...members].some((routes) => routes().length && isListed(address ?? location.href, routes()))

  const renewSession = () => {
    sessionId = store.get('session') ?? (isIdle() ? newId(platform) : sessionId)
    activeAt = clock.now()
    store.set('session', sessionId, SESSION_IDLE_MS)
  }

  const begin = (loadType: LoadType, referrer = '') => {
    renewSession()
    visitor = store.get('visitor') ?? visitor ?? [newId(platform), sessionId]
    store.set('visitor', visitor, VISITOR_KEEP_MS)
    const { href } = location
    view = {
      common: { customerKey: visitor[0], sessionId, pageKey: newId(platform), completeUrl: cleanAddress(href) },
      href,
      route: currentRoute(),
      loadType,
      newStatus: visitor[1] === sessionId ? 'new' : 'returning',
      referrer: isPrivate(referrer) ? '' : cleanAddress(referrer),
      time: activeAt,
    }
    notify(viewListeners, view)
  }

  const sync = () => {
    const { href } = location
    if (href !== view.href) {
      const wasPrivate = isPrivate(view.href)
      if (wasPrivate) privateTitle = document.title
      if (currentRoute() !== view.route || wasPrivate !== isPrivate()) begin('route', view.href)
      else view = { ...view, href, common: { ...view.common, completeUrl: cleanAddress(href) } }
    }
    return view
  }

  begin('load', document.referrer)
  for (const method of ['pushState', 'replaceState'] as const) patch(scope, history, method, () => () => void sync())
  scope.listen('popstate hashchange', sync)
  scope.listen<PageTransitionEvent>('pageshow', (event) => event.persisted && begin('restore'))
  scope.listen('pointerdown pointermove keydown', () => {
    if (clock.now() - activeAt < SESSION_TOUCH_MS) return
    renewSession()
    // A tab that wakes into a new session starts it with a view, as any other visit does.
    if (sessionId !== view.common.sessionId) begin('restore')
  })

  return {
    view: sync,
    viewListeners,
    members,
    isPrivate,
    isIdle,
    title: () => (isPrivate() || document.title === privateTitle ? '' : document.title),
    user: () => user,
    setUser(next) {
      user = next
      store.set('user', user, USER_KEEP_MS)
    },
    stop(forget) {
      scope.stop()
      if (forget) store.clear()
    },
  }
}
