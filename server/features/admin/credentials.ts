/** Sign-in sessions, API tokens and invitations. All are stored by digest, and cached for a few seconds. */
import type { ApiToken, Invitation } from '../../../protocol/access.js'
import { DAY_MS, HOUR_MS } from '../../../protocol/limits.js'
import type { Clock } from '../../platform/clock.js'
import { cached } from '../../platform/storage/cached.js'
import { changedOnly } from '../../platform/storage/documents.js'
import { createLock } from '../../platform/storage/pool.js'
import type { Store } from '../../platform/storage/store.js'
import { digestOf, newSecret } from '../../platform/secrets.js'
import { openTokenUse, type TokenUse } from './tokenUse.js'

export const SESSION_COOKIE = 'watchpost_session'
export const SESSION_MS = 14 * DAY_MS
/** The provider is asked only at sign-on, so this is how long someone keeps access after it has removed them. */
export const SSO_SESSION_MS = 12 * HOUR_MS
export const TOKEN_PREFIX = 'wp_'

export interface Session {
  username: string
  stamp: string
  expires: number
}

/** Enough to find a caller again, and not another who has the same name. */
export interface Issuer {
  name: string
  tokenId?: string
  /** When the account was made. */
  since?: number
}

export interface StoredInvitation extends Invitation {
  issuer: Issuer
}

export interface Keyring<Value> {
  /** Gives the secret, which cannot be had again. */
  issue(value: Value, prefix?: string): Promise<string>
  find(secret: string): Promise<Value | undefined>
  list(): Promise<Value[]>
  /** Revokes it, and gives what it stood for to one caller only, however many ask at once. */
  take(secret: string): Promise<Value | undefined>
  putBack(secret: string, value: Value): Promise<void>
  /** Puts what `next` gives in the place of each value for which it gives anything. */
  changeAll(next: (value: Value) => Value | undefined): Promise<void>
  revoke(secret: string): Promise<void>
  revokeWhere(test: (value: Value) => boolean): Promise<void>
}

export interface Credentials {
  sessions: Keyring<Session>
  tokens: Keyring<ApiToken>
  tokenUse: TokenUse
  invitations: Keyring<StoredInvitation>
}

function openKeyring<Value>(store: Store, clock: Clock, kind: string): Keyring<Value> {
  const documents = store.documents<Value>(kind)
  const all = cached(clock, async () => new Map(await documents.entries()))
  // Anyone can send made-up secrets, and a queue of their look-ups would hold up the commits of uploads.
  const oneAtATime = createLock()

  async function afterWrite(): Promise<void> {
    all.forget()
    // Read again at once, so that the scraper's token is known if the store should hang.
    await all.get().catch(() => {})
  }

  const write = (entries: [string, Value | undefined][]): Promise<void> => documents.putMany(entries).then(afterWrite)

  return {
    async issue(value, prefix = '') {
      const secret = prefix + newSecret()
      await write([[digestOf(secret), value]])
      return secret
    },
    // One that another collector has just issued is not in the cache yet.
    find: async (secret) =>
      (await all.get()).get(digestOf(secret)) ?? oneAtATime(() => documents.get(digestOf(secret))),
    list: async () => [...(await all.get(0)).values()],
    async take(secret) {
      let taken: Value | undefined
      await documents.update(digestOf(secret), (value) => void (taken = value)).then(afterWrite)
      return taken
    },
    putBack: (secret, value) => write([[digestOf(secret), value]]),
    changeAll: (next) => documents.updateAll(changedOnly(next)).then(afterWrite),
    revoke: (secret) => write([[digestOf(secret), undefined]]),
    async revokeWhere(test) {
      const keys = [...(await all.get(0))].filter(([, value]) => test(value)).map(([key]) => key)
      await write(keys.map((key) => [key, undefined]))
    },
  }
}

export function openCredentials(store: Store, clock: Clock): Credentials {
  return {
    sessions: openKeyring(store, clock, 'session'),
    tokens: openKeyring(store, clock, 'token'),
    tokenUse: openTokenUse(store, clock),
    invitations: openKeyring(store, clock, 'invitation'),
  }
}
