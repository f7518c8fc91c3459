import { useMemo } from 'react'
import { useLocation, useNavigate, useSearchParams } from 'react-router-dom'
import type { Project } from '../../protocol/admin.js'
import type { AnyDimension, Filter } from '../../protocol/reports/dimensions.js'
import type { ScopeQuery } from '../../protocol/reports/scope.js'
import { queryString } from './api.js'
import { defaultProjectId, lastProject } from './defaultProject.js'
import { withOnly } from './filters/filterList.js'
import { boundsOf } from '../../protocol/ranges.js'
import { endsNow, filtersBeside, readScope, SCOPE_PARAMS, writeScope } from './scopeParams.js'
import type { Bounds } from '../../protocol/ranges.js'
import type { ScopeState } from './scopeParams.js'
import { useAccount, useProjects } from './session.js'

export type LinkParams = Record<string, string | number | Filter[] | undefined>

export interface ScopeControls extends ScopeState {
  /** The range in epoch ms, as of this call. */
  bounds(): Bounds
  /** The scope as the API takes it, as of this call. */
  query(): ScopeQuery
  /** Changes the scope and keeps the screen's own parameters. */
  set(change: Partial<ScopeState>): void
  /** Replaces the filters on one dimension by one for `value`, or by none. */
  setFilter(by: AnyDimension, value: string | undefined): void
  /** An address for `<Link>` or `navigate` that keeps the scope. `params` add to it or override it, as `page` does the filters on pages. */
  link(path: string, params?: LinkParams): string
}

const BROWSER_ZONE = Intl.DateTimeFormat().resolvedOptions().timeZone

/** Project, range, time zone and filters, all read from the address. */
export function useScope(): ScopeControls {
  const { search } = useLocation()
  const navigate = useNavigate()
  // Until the projects are here, the account's own list keeps links off one that someone else last opened in this browser.
  const granted = useAccount()?.projects?.map((id) => ({ id, createdAt: 0 }))
  const fallbackId = defaultProjectId(useProjects().data ?? granted, lastProject.useValue())

  return useMemo(() => {
    const params = new URLSearchParams(search)
    const state = readScope(params, { projectId: fallbackId, tz: BROWSER_ZONE })
    const bounds = () => boundsOf(state.range, state.tz, Date.now())
    const set = (change: Partial<ScopeState>) => {
      const own = Object.fromEntries([...params].filter(([name]) => !SCOPE_PARAMS.includes(name)))
      void navigate({ search: queryString({ ...writeScope({ ...state, ...change }), ...own }) })
    }
    return {
      ...state,
      bounds,
      set,
      query() {
        const { from, to } = bounds()
        // The server's clock ends a live range, so a slow clock here hides no new records.
        const end = endsNow(state.range) ? {} : { to }
        return { from, ...end, tz: state.tz, filters: state.filters, bots: state.bots }
      },
      setFilter: (by, value) => set({ filters: withOnly(state.filters, by, value) }),
      link(path, extra = {}) {
        const replaced = extra.range ? { from: undefined, to: undefined } : extra.from ? { range: undefined } : {}
        const kept = writeScope({ ...state, filters: filtersBeside(extra, state.filters) })
        return `/${path.replace(/^\//, '')}${queryString({ ...kept, ...replaced, ...extra })}`
      },
    }
  }, [search, navigate, fallbackId])
}

/** The chosen project. Only for screens with a scope, which the shell renders once the project is known. */
export function useProject(): Project {
  const { projectId } = useScope()
  const project = useProjects().data?.find(({ id }) => id === projectId)
  if (!project) throw new Error(`useProject needs a screen with a scope; ${projectId} is not loaded`)
  return project
}

/** One of a screen's own parameters, kept in the address: a tab, a search, a selected row. */
export function useUrlParam(name: string, fallback = ''): [string, (value: string | undefined) => void] {
  const [params, setParams] = useSearchParams()
  function set(value: string | undefined) {
    // The address bar is ahead of `params` when two parameters are set in one event.
    const next = new URLSearchParams(location.search)
    if (value && value !== fallback) next.set(name, value)
    else next.delete(name)
    setParams(next, { replace: true })
  }
  return [params.get(name) ?? fallback, set]
}
