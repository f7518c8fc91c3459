import { useQuery, type UseQueryResult } from '@tanstack/react-query'
import type { Account, Project, SessionState } from '../../protocol/admin.js'
import { api } from './api.js'

export const SESSION_KEY = ['/session']
export const PROJECTS_KEY = ['/projects']

export function useSession(): UseQueryResult<SessionState> {
  return useQuery({ queryKey: SESSION_KEY, queryFn: () => api.get<SessionState>('/session'), staleTime: 60_000 })
}

export function useAccount(): Account | undefined {
  return useSession().data?.account ?? undefined
}

export function useIsAdmin(): boolean {
  return useAccount()?.role === 'admin'
}

/** Never asked for a compliance account, which may not list projects. */
export function useProjects(): UseQueryResult<Project[]> {
  const role = useAccount()?.role
  return useQuery({
    queryKey: PROJECTS_KEY,
    queryFn: async () => (await api.get<{ projects: Project[] }>('/projects')).projects,
    enabled: role === 'admin' || role === 'viewer',
    staleTime: 60_000,
  })
}
