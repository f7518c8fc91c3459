import { SECOND_MS } from '../../protocol/limits.js'
import { ofDocument } from '../dom.js'
import type { KeyValues } from '../platform.js'

/** Some servers refuse a cookie whose name has a colon. */
const nameOf = (key: string) => key.replace(/:/g, '_')

export function cookiesOf(typedDomain: string): KeyValues {
  // People also write `https://example.com/` and `*.example.com`.
  const domain = typedDomain.normalize('NFKC').replace(/^.*\/\/|\*\.|[\s;]|[:/].*/g, '')
  const secure = location.protocol === 'https:' ? ';secure' : ''

  const setItem = (key: string, value: string, keepMs = 0) => {
    const scope = `domain=${domain};path=/;samesite=lax${secure}`
    const cookie = `${nameOf(key)}=${encodeURIComponent(value)};max-age=${keepMs / SECOND_MS};${scope}`
    Reflect.set(Document.prototype, 'cookie', cookie, document)
  }

  return {
    setItem,
    removeItem: (key) => setItem(key, ''),
    getItem: (key) =>
      decodeURIComponent(RegExp(`(?:^|; )${nameOf(key)}=([^;]*)`).exec(ofDocument('cookie'))?.[1] || ''),
  }
}
