import { may, type Account, type Grant, type Role } from '../../../protocol/access.js'
import type { FlatFields } from '../../../protocol/changes.js'
import type { Clock } from '../../platform/clock.js'
import { checkedChanges, type Edited } from '../../platform/http/edits.js'
import { HttpError, existing } from '../../platform/http/failures.js'
import { tidy } from '../../platform/http/typed.js'
import { cached } from '../../platform/storage/cached.js'
import { changedOnly } from '../../platform/storage/documents.js'
import type { Store } from '../../platform/storage/store.js'
import { digestOf, hashPassword, isPassword, newSecret } from '../../platform/secrets.js'

/** The account that `WATCHPOST_ADMIN_PASSWORD` makes. No sign-on may take its name first. */
export const FIRST_ADMIN = 'admin'

/** Who someone is at a provider of single sign-on. Unlike an address, it never changes or passes to another. */
export interface Identity {
  issuer: string
  subject: string
}

/** It has either a password or an identity. */
interface StoredAccount extends Account {
  passwordHash?: string
  identity?: Identity
}

/** `stamp` changes with the password, which ends the sessions made under the old one. */
export type StampedAccount = Account & { stamp: string }

export interface NewAccount extends Grant<Role> {
  username: string
  password: string
}

/** `projects: null` lifts the limit. */
export interface AccountChange {
  role?: Role
  projects?: string[] | null
  password?: string
}

export interface Accounts {
  list(): Promise<Account[]>
  /** `maxAgeMs` overrides how old the copy in memory may be. */
  find(username: string, maxAgeMs?: number): Promise<StampedAccount | undefined>
  /** The account, if the password is its own. */
  verify(username: string, password: string): Promise<StampedAccount | undefined>
  create(account: NewAccount): Promise<StampedAccount>
  findSignedOn(identity: Identity): Promise<StampedAccount | undefined>
  /** Fails with `exists` if the name or the identity has an account. */
  createSignedOn(account: Omit<NewAccount, 'password'>, identity: Identity): Promise<StampedAccount>
  /** Whether an account of this identity was ever deleted. */
  wasRemoved(identity: Identity): Promise<boolean>
  change(username: string, change: AccountChange, was?: FlatFields): Promise<Edited<StampedAccount>>
  /** Puts what `next` gives in the place of each account for which it gives anything. */
  changeAll(next: <Holder extends Grant>(account: Holder) => Holder | undefined): Promise<void>
  remove(username: string): Promise<Account>
  /** While no account has a password, a token that makes the first admin. Each call replaces the last. */
  issueSetupToken(): Promise<string | undefined>
  setUp(token: string, account: Omit<NewAccount, keyof Grant>): Promise<StampedAccount>
}

export function cleanUsername(typed: string): string {
  return tidy(typed).toLowerCase().replace(/\s+/g, ' ')
}

export function toAccount({ username, role, projects, createdAt, sso }: Account): Account {
  return { username, role, projects, createdAt, sso }
}

/** People may sign on before the operator has used the set-up link, and must not use it up. */
export const needsSetup = (accounts: Account[]): boolean => accounts.every(({ sso }) => sso)

export function noPassword(username: string): HttpError {
  return new HttpError(409, 'no-password', `${username} uses single sign-on, and cannot have a password.`)
}

function taken(value: string): HttpError {
  const extra = { field: 'username', params: { reason: 'taken', value } } as const
  return new HttpError(409, 'exists', `The account ${value} already exists.`, extra)
}

const keyOf = ({ issuer, subject }: Identity): string => digestOf(JSON.stringify([issuer, subject]))

const holderOf = ({ issuer, subject }: Identity, accounts: StoredAccount[]): StoredAccount | undefined =>
  accounts.find(({ identity }) => identity?.issuer === issuer && identity.subject === subject)

function stamped(account: StoredAccount): StampedAccount {
  const proof = account.passwordHash ?? JSON.stringify([account.identity, account.createdAt])
  return { ...toAccount(account), stamp: digestOf(proof).slice(0, 16) }
}

const isOwner = (account?: Account): boolean => !!account && may(account, 'installation')
const isPasswordOwner = (account?: Account): boolean => isOwner(account) && !account?.sso

async function hashed({ password, ...account }: NewAccount): Promise<Omit<StoredAccount, 'createdAt'>> {
  return { ...account, passwordHash: await hashPassword(password) }
}

export function openAccounts(store: Store, clock: Clock): Accounts {
  const documents = store.documents<StoredAccount>('account')
  const installation = store.documents<string>('installation')
  const removedAt = store.documents<number>('removed-identity')
  const all = cached(clock, () => documents.list())

  async function stored(username: string, maxAgeMs?: number): Promise<StoredAccount | undefined> {
    return (await all.get(maxAgeMs)).find((account) => account.username === cleanUsername(username))
  }

  /** Adds an account, unless `check` throws at the sight of those that there are. */
  async function add(
    given: Omit<StoredAccount, 'createdAt'>,
    check: (accounts: Map<string, StoredAccount>) => void,
  ): Promise<StampedAccount> {
    const account = { ...given, username: cleanUsername(given.username), createdAt: clock.now() }
    await documents.updateAll((accounts) => {
      check(accounts)
      return [[account.username, account]]
    })
    all.forget()
    return stamped(account)
  }

  /** Replaces or removes an account, provided that an admin of all projects can still get in. Gives it as it was. */
  async function replace(
    typed: string,
    next: (account: StoredAccount) => StoredAccount | undefined,
  ): Promise<StoredAccount> {
    let account!: StoredAccount
    await documents.updateAll((accounts) => {
      account = existing(`account "${typed}"`)(accounts.get(cleanUsername(typed)))
      const replacement = next(account)
      const losesLast = (is: typeof isOwner): boolean =>
        is(account) && !is(replacement) && [...accounts.values()].filter(is).length === 1
      if (losesLast(isOwner)) {
        throw new HttpError(409, 'last-admin', 'This is the only admin of all projects. Make another first.')
      }
      if (losesLast(isPasswordOwner)) {
        const message = 'This is the only admin of all projects who can sign in while single sign-on is down.'
        throw new HttpError(409, 'last-password-admin', `${message} Make another with a password first.`)
      }
      return [[account.username, replacement]]
    })
    all.forget()
    return account
  }

  return {
    list: async () => (await all.get()).map(toAccount),
    async find(username, maxAgeMs) {
      const account = await stored(username, maxAgeMs)
      return account && stamped(account)
    },
    async verify(username, password) {
      const account = await stored(username, 0)
      return (await isPassword(password, account?.passwordHash)) && account ? stamped(account) : undefined
    },
    create: async (account) =>
      add(await hashed(account), (accounts) => {
        const name = cleanUsername(account.username)
        if (accounts.has(name)) throw taken(name)
      }),
    async findSignedOn(identity) {
      const account = holderOf(identity, await all.get(0))
      return account && stamped(account)
    },
    createSignedOn: (account, identity) =>
      add({ ...account, sso: true, identity }, (accounts) => {
        const name = cleanUsername(account.username)
        if (name === FIRST_ADMIN || accounts.has(name) || holderOf(identity, [...accounts.values()])) throw taken(name)
      }),
    wasRemoved: async (identity) => (await removedAt.get(keyOf(identity))) !== undefined,
    async change(username, { role, projects, password }, was = {}) {
      const newHash = password && (await hashPassword(password))
      let edited!: Edited<StampedAccount>
      await replace(username, (account) => {
        if (password && account.sso) throw noPassword(account.username)
        const before = { role: account.role, projects: account.projects }
        const after = {
          role: role ?? account.role,
          projects: projects === undefined ? account.projects : (projects ?? undefined),
        }
        const next = { ...account, ...after, passwordHash: newHash || account.passwordHash }
        edited = { value: stamped(next), changes: checkedChanges(before, { ...after, password }, was) }
        return next
      })
      return edited
    },
    async changeAll(next) {
      await documents.updateAll(changedOnly(next))
      all.forget()
    },
    async remove(username) {
      // Noted first, so that no sign-on can come between the two.
      const identity = (await stored(username, 0))?.identity
      if (identity) await removedAt.put(keyOf(identity), clock.now())
      return toAccount(await replace(username, () => undefined))
    },
    async issueSetupToken() {
      if (!needsSetup(await all.get(0))) return undefined
      const token = newSecret()
      await installation.put('setupToken', digestOf(token))
      return token
    },
    async setUp(token, account) {
      const usedUp = new HttpError(403, 'setup-token', 'This set-up link is used up, or is not the one printed last.')
      if (digestOf(token.trim()) !== (await installation.get('setupToken'))) throw usedUp
      const admin = await add(await hashed({ ...account, role: 'admin' }), (accounts) => {
        const name = cleanUsername(account.username)
        if (!needsSetup([...accounts.values()])) throw usedUp
        if (accounts.has(name)) throw taken(name)
      })
      await installation.remove('setupToken')
      return admin
    },
  }
}
