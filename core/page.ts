import { HIDDEN_FRAME_CHECK_MS, SESSION_TOUCH_MS, VIEW_MERGE_MS, VISITOR_KEEP_MS } from '../protocol/clients.js'
import { isPrivate as isListed } from '../protocol/privateRoutes.js'
import type { CommonFields, LoadType, NewStatus, User } from '../protocol/records.js'
import { cleanAddress, currentRoute, overlayToken } from './address.js'
import { isInHiddenFrame, ofDocument } from './dom.js'
import { attempt, notify, type Listeners } from './guard.js'
import { newId } from './ids.js'
import { onNavigate, onNavigated } from './navigation.js'
import { patch } from './patch.js'
import { createLifetime } from './lifetime.js'
import { isTabSealed, sealTab, type WayIn } from './seal.js'
import { personOf, startSession } from './session.js'
import { createStore, type StoreOptions } from './store.js'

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
  /** Asks about the current address by default. A sealed route is private too. */
  isPrivate(address?: string): boolean
  /** Those of both clients. */
  sealedRoutes: string[]
  isSealed(address?: string): boolean
  /** Told once, on the way to a sealed route. From then on the page stands still at its last view. */
  sealListeners: Listeners<WayIn>
  seal(wayIn: WayIn): void
  /** True in a frame that has been hidden from the start. Its failures count, but it is nobody's view. */
  isUnseen(): boolean
  /** Whether the session has run out for lack of input. */
  isIdle(): boolean
  /** The title, or nothing while it is still that of a private route. */
  title(): string
  /** The present user or, given a view of a session that has ended, the one that it had. */
  user(view?: View): User | undefined
  setUser(user: User): void
  stop(): void
}

export function startPage(options: StoreOptions): Page {
  const { platform } = options
  const store = createStore(options)
  const { clock } = platform
  const lifetime = createLifetime(clock)
  const viewListeners: Page['viewListeners'] = new Set()
  const members: Page['members'] = new Set()
  const sealListeners: Page['sealListeners'] = new Set()
  const sealedRoutes: string[] = []
  const session = startSession(platform, store)
  const inOverlay = !!overlayToken()
  let visitor: [customerKey: string, firstSessionId: string] | undefined
  let view: View
  let privateTitle: string | undefined
  /** A router may name the next page before it changes the address. */
  let titleAtClick: string | undefined
  let isStill = false
  let hasNamedUser = false
  let isUnseen = isInHiddenFrame()

  const isSealed = (address = '') => isListed(address, sealedRoutes)
  const isPrivate = (address = isStill ? view.href : location.href) =>
    inOverlay || isSealed(address) || [...members].some((routes) => isListed(address, routes()))

  const seal = (wayIn: WayIn) => {
    if (isStill || inOverlay) return
    isStill = true
    sealTab(platform)
    notify(sealListeners, wayIn)
  }

  const begin = (loadType: LoadType, referrer = '') => {
    session.renew()
    const sessionId = session.id()
    visitor = store.get('visitor') || visitor || [newId(platform), sessionId]
    store.set('visitor', visitor, VISITOR_KEEP_MS)
    const { href } = location
    titleAtClick = undefined
    view = {
      common: { customerKey: visitor[0], sessionId, pageKey: newId(platform), completeUrl: cleanAddress(href) },
      href,
      route: currentRoute(),
      loadType,
      newStatus: visitor[1] === sessionId ? 'new' : 'returning',
      referrer: isPrivate(referrer) ? '' : cleanAddress(referrer),
      time: session.activeAt(),
    }
    notify(viewListeners, view)
  }

  const sync = () => {
    const { href } = location
    if (href !== view.href && isSealed(href)) seal('page')
    if (href !== view.href && !isStill) {
      const wasPrivate = isPrivate(view.href)
      if (wasPrivate) privateTitle = ofDocument('title')
      if (currentRoute() !== view.route || wasPrivate !== isPrivate()) begin('route', view.href)
      else view = { ...view, href, common: { ...view.common, completeUrl: cleanAddress(href) } }
    }
    return view
  }

  const beginWhenShown = () => {
    isUnseen = isInHiddenFrame()
    if (isUnseen) lifetime.after(HIDDEN_FRAME_CHECK_MS, beginWhenShown)
    else begin('load', ofDocument('referrer'))
  }

  begin('load', ofDocument('referrer'))
  if (isUnseen) beginWhenShown()
  // Sealing comes before the address changes where it can, since a beacon's Referer header names the page.
  onNavigate(lifetime, ({ destination, userInitiated, sourceElement }) => {
    if (isSealed(destination.url)) seal(userInitiated && sourceElement === null ? 'browser' : 'page')
  })
  for (const method of ['pushState', 'replaceState'] as const) {
    patch(lifetime, history, method, ([, , address]) => {
      if (isSealed(`${address || ''}`)) seal('page')
      return () => void attempt(sync)
    })
  }
  lifetime.listen('popstate hashchange', sync)
  onNavigated(lifetime, sync)
  // A page that comes back from the back/forward cache hears of it in either order.
  lifetime.listen('visibilitychange pageshow', () => isTabSealed(platform) && seal('earlier'))
  lifetime.listen<PageTransitionEvent>('pageshow', (event) => event.persisted && begin('restore'))
  lifetime.listen('click', () => (titleAtClick = ofDocument('title')))
  lifetime.listen('pointerdown pointermove keydown', () => {
    if (clock.now() - session.activeAt() < SESSION_TOUCH_MS) return
    session.renew()
    // A tab that wakes into a new session starts it with a view, as any other visit does.
    if (session.id() !== view.common.sessionId) begin('restore')
  })

  return {
    view: sync,
    viewListeners,
    members,
    isPrivate,
    sealedRoutes,
    isSealed,
    sealListeners,
    seal,
    isUnseen: () => isUnseen,
    isIdle: session.isIdle,
    title() {
      const title = (isStill && titleAtClick) || ofDocument('title')
      return isPrivate() || title === privateTitle ? '' : title
    },
    user: (of) => session.user(of?.common.sessionId),
    setUser(user) {
      sync()
      if (isStill) return
      session.setUser(user)
      if (session.id() !== view.common.sessionId) {
        // A page that has only just opened, and has not said otherwise, was this user's from the start.
        if (!hasNamedUser && clock.now() - view.time < VIEW_MERGE_MS) view.common.sessionId = session.id()
        else begin('restore')
      }
      hasNamedUser = !!personOf(user)
    },
    stop: lifetime.stop,
  }
}
