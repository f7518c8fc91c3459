import type { Account, Role } from '../../protocol/admin.js'
import type { Clock } from '../clock.js'
import { HttpError, notFound } from '../http/failures.js'
import { tidy } from '../http/typed.js'
import { cached } from '../storage/cached.js'
import { createLock } from '../storage/pool.js'
import type { Store } from '../storage/store.js'
import { digestOf, hashPassword, isPassword, newSecret } from './secrets.js'

interface StoredAccount extends Account {
  passwordHash: string
}

/** `stamp` changes with the password, which ends the sessions made under the old one. */
export type StampedAccount = Account & { stamp: string }

export interface NewAccount {
  username: string
  password: string
  role: Role
}

export interface Accounts {
  list(): Promise<Account[]>
  find(username: string): Promise<StampedAccount | undefined>
  /** The account, if the password is its own. */
  verify(username: string, password: string): Promise<StampedAccount | undefined>
  create(account: NewAccount): Promise<StampedAccount>
  change(username: string, change: { role?: Role; password?: string }): Promise<StampedAccount>
  remove(username: string): Promise<void>
  /** While there is no account, a token that makes the first admin. Each call replaces the last. */
  issueSetupToken(): Promise<string | undefined>
  setUp(token: string, account: Omit<NewAccount, 'role'>): Promise<StampedAccount>
}

export function cleanUsername(typed: string): string {
  return tidy(typed).toLowerCase()
}

export function toAccount({ username, role, createdAt }: Account): Account {
  return { username, role, createdAt }
}

function stamped(account: StoredAccount): StampedAccount {
  return { ...toAccount(account), stamp: digestOf(account.passwordHash).slice(0, 16) }
}

export function openAccounts(store: Store, clock: Clock): Accounts {
  const documents = store.documents<StoredAccount>('account')
  const installation = store.documents<string>('installation')
  const all = cached(clock, () => documents.list())
  const lock = createLock()

  async function stored(username: string, maxAgeMs?: number): Promise<StoredAccount | undefined> {
    return (await all.get(maxAgeMs)).find((account) => account.username === cleanUsername(username))
  }

  async function save(account: StoredAccount): Promise<StampedAccount> {
    await documents.put(account.username, account)
    all.forget()
    return stamped(account)
  }

  async function create({ username, password, role }: NewAccount): Promise<StampedAccount> {
    if (await stored(username, 0)) {
      throw new HttpError(409, 'exists', `The account ${username} already exists.`, { field: 'username' })
    }
    const passwordHash = await hashPassword(password)
    return save({ username: cleanUsername(username), role, createdAt: clock.now(), passwordHash })
  }

  /** The account, provided that an admin remains once it has the role `next`. */
  async function changeable(username: string, next: (account: Account) => Role | undefined): Promise<StoredAccount> {
    const account = await stored(username, 0)
    if (!account) throw notFound(`account "${username}"`)
    const admins = (await all.get()).filter(({ role }) => role === 'admin')
    if (account.role === 'admin' && next(account) !== 'admin' && admins.length === 1) {
      throw new HttpError(409, 'last-admin', 'This is the only admin. Make another first.')
    }
    return account
  }

  return {
    list: async () => (await all.get()).map(toAccount),
    async find(username) {
      const account = await stored(username)
      return account && stamped(account)
    },
    async verify(username, password) {
      const account = await stored(username, 0)
      return (await isPassword(password, account?.passwordHash)) && account ? stamped(account) : undefined
    },
    create: (account) => lock(() => create(account)),
    change: (username, { role, password }) =>
      lock(async () => {
        const account = await changeable(username, (current) => role ?? current.role)
        const passwordHash = password ? await hashPassword(password) : account.passwordHash
        return save({ ...account, role: role ?? account.role, passwordHash })
      }),
    remove: (username) =>
      lock(async () => {
        await documents.remove((await changeable(username, () => undefined)).username)
        all.forget()
      }),
    async issueSetupToken() {
      if ((await all.get(0)).length) return undefined
      const token = newSecret()
      await installation.put('setupToken', digestOf(token))
      return token
    },
    setUp: (token, account) =>
      lock(async () => {
        if ((await all.get(0)).length || digestOf(token.trim()) !== (await installation.get('setupToken'))) {
          throw new HttpError(403, 'setup-token', 'This set-up link is used up, or is not the one printed last.')
        }
        const admin = await create({ ...account, role: 'admin' })
        await installation.remove('setupToken')
        return admin
      }),
  }
}
