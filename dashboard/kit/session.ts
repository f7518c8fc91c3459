import { useQuery, type UseQueryResult } from '@tanstack/react-query'
import { may, type Access, type Account, type SessionState } from '../../protocol/access.js'
import { BUILT_IN_NAMES, type Project } from '../../protocol/admin.js'
import { api } from './api.js'
import { useWords } from './words.js'

export const SESSION_KEY = ['/session']
export const PROJECTS_KEY = ['/projects']

/** With `refreshMs`, it also asks whenever the tab comes back into view. */
export function useSession(refreshMs?: number): UseQueryResult<SessionState> {
  return useQuery({
    queryKey: SESSION_KEY,
    queryFn: () => api.get<SessionState>('/session'),
    staleTime: refreshMs ?? Infinity,
    refetchInterval: refreshMs,
  })
}

export function useAccount(): Account | undefined {
  return useSession().data?.account ?? undefined
}

/** Whether the server would let the account make a call that needs this access. */
export function useMay(access: Access): boolean {
  const account = useAccount()
  return !!account && may(account, access)
}

/** Never asked for a compliance account, which may not list projects. */
export function useProjects(): UseQueryResult<Project[]> {
  return useQuery({
    queryKey: PROJECTS_KEY,
    queryFn: async () => (await api.get<{ projects: Project[] }>('/projects')).projects,
    enabled: useMay('viewer'),
    staleTime: 60_000,
  })
}

export function useProjectName(): (project: Pick<Project, 'id' | 'name'>) => string {
  const { builtInProjects } = useWords()
  return ({ id, name }) => (name === BUILT_IN_NAMES[id] ? builtInProjects[id]! : name)
}
