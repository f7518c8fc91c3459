import { SESSION_IDLE_MS, USER_KEEP_MS } from '../protocol/clients.js'
import { DAY_MS } from '../protocol/limits.js'
import { isPlaceholderId } from '../protocol/people.js'
import type { User } from '../protocol/records.js'
import { newId } from './ids.js'
import type { Platform } from './platform.js'
import type { Store } from './store.js'

/** The browser's session, which its tabs share, and who is signed in. No session has two users. */
export interface Session {
  id(): string
  /** When it was last renewed. */
  activeAt(): number
  /** Whether it has run out for lack of input. */
  isIdle(): boolean
  /** Keeps it alive, joins the one that another tab has begun, or begins the next. */
  renew(): void
  /** The present user or, for a session that has ended, the one that it had. */
  user(sessionId?: string): User | undefined
  /** Someone who takes over from another user gets a session of their own. */
  setUser(user: User): void
}

/** Nothing for nobody, and for an id like `guest`. */
export function personOf(user?: User): string | undefined {
  return isPlaceholderId(user?.userId || '') ? undefined : user!.userId
}

export function startSession(platform: Platform, store: Store): Session {
  const { clock } = platform
  /** By session. */
  const formerUsers: Record<string, { user?: User } | undefined> = {}
  let user = store.get<User>('user')
  let id = ''
  let activeAt = -Infinity

  const isIdle = () => clock.now() - activeAt >= SESSION_IDLE_MS

  const enter = (next: string) => {
    if (next !== id) {
      formerUsers[id] = { user }
      delete formerUsers[next]
      // The tab that began it may have named someone else.
      user = store.get<User>('user') || user
    }
    id = next
    activeAt = clock.now()
    store.set('session', id, SESSION_IDLE_MS)
  }

  const renew = () => enter(store.get('session') || (isIdle() ? newId(platform) : id))

  /** A session stays with its user after they have signed out. */
  const owner = () => {
    const [sessionId, userId] = store.get<[string, string]>('signedOut') || []
    return personOf(user) || (sessionId === id ? userId : undefined)
  }

  return {
    id: () => id,
    activeAt: () => activeAt,
    isIdle,
    renew,
    user: (sessionId = id) => (formerUsers[sessionId] || { user }).user,
    setUser(next) {
      const person = personOf(next)
      if (person && person !== personOf(user)) {
        renew()
        if ((owner() || person) !== person) enter(newId(platform))
        store.set('signedOut')
      } else if (!person && personOf(user)) store.set('signedOut', [id, personOf(user)], DAY_MS)
      user = next
      store.set('user', user, USER_KEEP_MS)
    },
  }
}
