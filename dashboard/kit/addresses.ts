/** Where this server is. It may be under a path, so every address of its own starts from one of these. */
import { BASE_META, pathBelow } from '../../protocol/basePath.js'

/** Like `/watchpost`, and empty at the root. */
export const BASE_PATH = document.querySelector<HTMLMetaElement>(`meta[name=${BASE_META}]`)?.content ?? ''

export const API_ROOT = `${BASE_PATH}/api/v1`
export const DASHBOARD_ROOT = `${BASE_PATH}/admin`

/** The server's full address, for snippets and commands. It has no slash at its end. */
export const COLLECTOR = location.origin + BASE_PATH

/** The server's own port also gives this page at `/admin/`, where neither the router nor the session cookie applies. */
export function moveUnderBase(): void {
  const { pathname, search, hash } = location
  const screen = pathBelow(DASHBOARD_ROOT, pathname) ?? pathBelow('/admin', pathname)
  if (BASE_PATH) history.replaceState(history.state, '', DASHBOARD_ROOT + screen + search + hash)
}
