import type { DebugSession, DebugStatus } from '../../../protocol/debug.js'
import { SECOND_MS } from '../../../protocol/limits.js'
import type { PersonKey } from '../../../protocol/people.js'
import { useApi, useScope } from '../../kit/index.js'

export const DEBUG_REFRESH_MS = 3 * SECOND_MS

interface Debug {
  path: string
  status?: DebugStatus
  /** The session, unless it has expired. */
  active?: DebugSession
}

export function useDebug(person: PersonKey, refreshMs?: number): Debug {
  const path = `/projects/${useScope().projectId}/debug`
  const { data, isPlaceholderData } = useApi<DebugStatus>(path, person, { refreshMs })
  const status = isPlaceholderData ? undefined : data
  return { path, status, active: status?.session && status.session.expiresAt > status.now ? status.session : undefined }
}
