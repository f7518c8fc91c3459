/** The server may be under a path, so every address of its own starts from here. */
import { BASE_META, pathBelow } from '../../../protocol/basePath.js'

/** Like `/watchpost`, and empty at the root. */
export const BASE_PATH = document.querySelector<HTMLMetaElement>(`meta[name=${BASE_META}]`)?.content ?? ''

/** The server's own port also gives the site at `/`, and some proxies give it at the base without a slash. */
export function moveUnderBase(): void {
  const { pathname, search, hash } = location
  const path = pathBelow(BASE_PATH, pathname) ?? pathname
  if (BASE_PATH) history.replaceState(history.state, '', BASE_PATH + (path || '/') + search + hash)
}
