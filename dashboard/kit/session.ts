import { useQuery, type UseQueryResult } from '@tanstack/react-query'
import { may, type Account, type SessionState } from '../../protocol/access.js'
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

export function useIsAdmin(): boolean {
  return useAccount()?.role === 'admin'
}

/** Never asked for a compliance account, which may not list projects. */
export function useProjects(): UseQueryResult<Project[]> {
  const account = useAccount()
  return useQuery({
    queryKey: PROJECTS_KEY,
    queryFn: async () => (await api.get<{ projects: Project[] }>('/projects')).projects,
    enabled: !!account && may(account, 'viewer'),
    staleTime: 60_000,
  })
}

export function useProjectName(): (project: Pick<Project, 'id' | 'name'>) => string {
  const { builtInProjects } = useWords()
  return ({ id, name }) => (name === BUILT_IN_NAMES[id] ? builtInProjects[id]! : name)
}
