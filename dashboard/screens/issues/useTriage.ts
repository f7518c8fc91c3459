import type { Issue, IssueChange } from '../../../protocol/issues.js'
import { api, useAction, useScope } from '../../kit/index.js'
import type { Action } from '../../kit/useAction.js'
import { useText } from './messages.js'

export function useIssuePath(): (id: string) => string {
  const { projectId } = useScope()
  return (id) => `/projects/${projectId}/issues/${encodeURIComponent(id)}`
}

/** Makes one change to some issues, unless someone has decided otherwise since they were shown. */
export function useTriage(issues: Issue[], onDone?: () => void): Action<unknown, IssueChange> {
  const pathOf = useIssuePath()
  const save = (change: IssueChange) =>
    Promise.all(
      issues.map(({ id, status, assignee = '' }) => api.patch(pathOf(id), { ...change, was: { status, assignee } })),
    )
  return useAction<unknown, IssueChange>(save, { onDone, names: useText().views })
}
