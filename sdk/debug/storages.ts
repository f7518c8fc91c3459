import { attempt } from '../../core/guard.js'
import { maskStored, parseCookies, type DebugUpload, type StoredValues } from '../../protocol/debug.js'
import { toBase64 } from '../replay/base64.js'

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
  Array.from({ length: storage.length }, (_, index) => storage.key(index)!).filter((key) => !isOurs(key))

const encode = (text: string) => toBase64(new TextEncoder().encode(text))

function encodeStorage(open: () => Storage): string {
  const values = attempt((): StoredValues => pageKeys(open()).map((key) => [key, open().getItem(key) ?? '']))
  return encode(JSON.stringify(Object.fromEntries(maskStored(values ?? []))))
}

/** The page's storages and cookies, with secrets masked. */
export function readStorages(storages: Storages): Pick<DebugUpload, 'localInfo' | 'sessionInfo' | 'cookieInfo'> {
  const cookies = maskStored(parseCookies(attempt(() => document.cookie) ?? ''))
  return {
    localInfo: encodeStorage(storages.local),
    sessionInfo: encodeStorage(storages.session),
    cookieInfo: encode(
      cookies.map(([name, value]) => `${name}=${value.replace(/[%;]/g, encodeURIComponent)}`).join('; '),
    ),
  }
}

export function clearLocalStorage({ local }: Storages): void {
  attempt(() => pageKeys(local()).forEach((key) => key === USER_INFO_KEY || local().removeItem(key)))
}
