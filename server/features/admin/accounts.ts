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

interface StoredAccount extends Account {
  passwordHash: string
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
  change(username: string, change: AccountChange, was?: FlatFields): Promise<Edited<StampedAccount>>
  /** Puts what `next` gives in the place of each account for which it gives anything. */
  changeAll(next: <Holder extends Grant>(account: Holder) => Holder | undefined): Promise<void>
  remove(username: string): Promise<Account>
  /** While there is no account, a token that makes the first admin. Each call replaces the last. */
  issueSetupToken(): Promise<string | undefined>
  setUp(token: string, account: Omit<NewAccount, keyof Grant>): Promise<StampedAccount>
}

export function cleanUsername(typed: string): string {
  return tidy(typed).toLowerCase().replace(/\s+/g, ' ')
}

export function toAccount({ username, role, projects, createdAt }: Account): Account {
  return { username, role, projects, createdAt }
}

function stamped(account: StoredAccount): StampedAccount {
  return { ...toAccount(account), stamp: digestOf(account.passwordHash).slice(0, 16) }
}

const isOwner = (account?: Account): boolean => !!account && may(account, 'installation')

export function openAccounts(store: Store, clock: Clock): Accounts {
  const documents = store.documents<StoredAccount>('account')
  const installation = store.documents<string>('installation')
  const all = cached(clock, () => documents.list())

  async function stored(username: string, maxAgeMs?: number): Promise<StoredAccount | undefined> {
    return (await all.get(maxAgeMs)).find((account) => account.username === cleanUsername(username))
  }

  /** Adds an account, unless `check` throws at the sight of those that there are. */
  async function add(
    { username: typed, password, ...grant }: NewAccount,
    check: (accounts: Map<string, StoredAccount>) => void,
  ): Promise<StampedAccount> {
    const username = cleanUsername(typed)
    const account = { username, ...grant, createdAt: clock.now(), passwordHash: await hashPassword(password) }
    await documents.updateAll((accounts) => {
      check(accounts)
      return [[username, account]]
    })
    all.forget()
    return stamped(account)
  }

  /** Replaces or removes an account, provided that an admin of all projects remains. Gives it as it was. */
  async function replace(
    typed: string,
    next: (account: StoredAccount) => StoredAccount | undefined,
  ): Promise<StoredAccount> {
    let account!: StoredAccount
    await documents.updateAll((accounts) => {
      account = existing(`account "${typed}"`)(accounts.get(cleanUsername(typed)))
      const replacement = next(account)
      if (isOwner(account) && !isOwner(replacement) && [...accounts.values()].filter(isOwner).length === 1) {
        throw new HttpError(409, 'last-admin', 'This is the only admin of all projects. Make another first.')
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
    create: (account) =>
      add(account, (accounts) => {
        const value = cleanUsername(account.username)
        if (!accounts.has(value)) return
        const extra = { field: 'username', params: { reason: 'taken', value } } as const
        throw new HttpError(409, 'exists', `The account ${value} already exists.`, extra)
      }),
    async change(username, { role, projects, password }, was = {}) {
      const newHash = password && (await hashPassword(password))
      let edited!: Edited<StampedAccount>
      await replace(username, (account) => {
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
    remove: async (username) => toAccount(await replace(username, () => undefined)),
    async issueSetupToken() {
      if ((await all.get(0)).length) return undefined
      const token = newSecret()
      await installation.put('setupToken', digestOf(token))
      return token
    },
    async setUp(token, account) {
      const usedUp = new HttpError(403, 'setup-token', 'This set-up link is used up, or is not the one printed last.')
      if (digestOf(token.trim()) !== (await installation.get('setupToken'))) throw usedUp
      const admin = await add({ ...account, role: 'admin' }, (accounts) => {
        if (accounts.size) throw usedUp
      })
      await installation.remove('setupToken')
      return admin
    },
  }
}
