import { encode } from 'js-base64'
import { attempt } from '../../core/guard.js'
import { stringify } from '../../core/json.js'
import { unshadowed } from '../../core/unshadowed.js'
import { maskStored, parseCookies, type DebugUpload, type StoredValues } from '../../protocol/debug.js'
import { createSecretFinder, type SecretFinder } from '../../protocol/secrets.js'

/** Each may throw, where storage is blocked. */
export interface Storages {
  local(): Storage
  session(): Storage
}

/** Ours hold the user, the visitor key, records that are waiting to be sent, and the console panel's settings. */
const isOurs = (key: string) => /^(watchpost:|eruda-)/.test(key)
/** Where pages written for Webfunny name their user. */
const USER_INFO_KEY = 'wmUserInfo'

const pageKeys = (storage: Storage) =>
  [...Array(storage.length).keys()].map((index) => storage.key(index)!).filter((key) => !isOurs(key))

function readAll(storages: Storages): Record<'local' | 'session' | 'cookies', StoredValues> {
  const read = (open: () => Storage) =>
    attempt((): StoredValues => pageKeys(open()).map((key) => [key, open().getItem(key) ?? ''])) ?? []
  return {
    local: read(storages.local),
    session: read(storages.session),
    cookies: parseCookies(attempt(() => unshadowed(document).cookie) ?? ''),
  }
}

/** What the page holds, and what is secret in it. */
export interface Device {
  /** Knows the secrets that are in the storages, the cookies and the password fields now, or were at an earlier call. */
  secrets(): SecretFinder
  /** The page's storages and cookies, with secrets masked. */
  report(): Pick<DebugUpload, 'localInfo' | 'sessionInfo' | 'cookieInfo'>
}

export function watchDevice(storages: Storages): Device {
  const secrets = createSecretFinder()
  let learnt = new Map<string, string>()

  const learn = () => {
    const all = readAll(storages)
    const passwords = [...unshadowed(document).querySelectorAll<HTMLInputElement>('input[type=password]')]
    for (const { value } of passwords) secrets.learn('password', value)
    const entries = [...all.local, ...all.session, ...all.cookies]
    // A page's saved state can be megabytes of JSON, which is worth parsing only when it has changed.
    for (const [name, value] of entries) if (learnt.get(name) !== value) secrets.learn(name, value)
    learnt = new Map(entries)
    return all
  }

  return {
    secrets() {
      learn()
      return secrets
    },
    report() {
      const { local, session, cookies } = learn()
      const asJson = (values: StoredValues) => {
        // Without a prototype, a key named `__proto__` is a key like any other.
        const byName = Object.create(null) as Record<string, string>
        for (const [name, value] of maskStored(values, secrets)) byName[name] = value
        return encode(stringify(byName))
      }
      const pairs = maskStored(cookies, secrets).map(
        ([name, value]) => `${name}=${value.replace(/[%;]/g, encodeURIComponent)}`,
      )
      return { localInfo: asJson(local), sessionInfo: asJson(session), cookieInfo: encode(pairs.join('; ')) }
    },
  }
}

export function clearLocalStorage({ local }: Storages): void {
  attempt(() => pageKeys(local()).forEach((key) => key === USER_INFO_KEY || local().removeItem(key)))
}
