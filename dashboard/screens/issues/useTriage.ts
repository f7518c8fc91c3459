import type { IssueChange } from '../../../protocol/issues.js'
import { api, useAction, useScope } from '../../kit/index.js'

export function useIssuePath(): (id: string) => string {
  const { projectId } = useScope()
  return (id) => `/projects/${projectId}/issues/${encodeURIComponent(id)}`
}

/** Makes one change to some issues. */
export function useTriage(ids: string[], onDone?: () => void): ReturnType<typeof useAction<unknown, IssueChange>> {
  const pathOf = useIssuePath()
  return useAction<unknown, IssueChange>((change) => Promise.all(ids.map((id) => api.patch(pathOf(id), change))), {
    onDone,
  })
}
