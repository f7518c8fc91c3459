import type { ComponentType } from 'react'
import type { Role } from '../../protocol/admin.js'
import type { Language } from './messages.js'

export const NAV_GROUPS = ['monitor', 'analytics', 'sessions', 'manage'] as const

export type NavGroup = (typeof NAV_GROUPS)[number]

/** Which pickers the top bar shows: project, range and filters; project and range; the project alone; or none. */
export type ScopeUse = 'full' | 'range' | 'project' | 'none'

export interface ScreenRoute {
  /** Under `/admin/`, like `issues/:issueId`. */
  path: string
  load: () => Promise<{ default: ComponentType }>
  /** Overrides the screen's. */
  scope?: ScopeUse
}

/** The default export of `screens/NAME/screen.ts`. */
export interface Screen {
  title: Record<Language, string>
  icon: ComponentType
  /** Without a group it has no menu entry. */
  group?: NavGroup
  /** Place within its group, lowest first. */
  order: number
  /** Default: admins and viewers. */
  roles?: Role[]
  scope: ScopeUse
  /** The menu entry leads to the first. */
  routes: [ScreenRoute, ...ScreenRoute[]]
}
