import type { ComponentType } from 'react'
import type { Access } from '../../protocol/access.js'
import type { AnyDimension } from '../../protocol/reports/dimensions.js'
import type { Language } from './messages.js'

export const NAV_GROUPS = ['monitor', 'analytics', 'sessions', 'manage'] as const

export type NavGroup = (typeof NAV_GROUPS)[number]

/** Which pickers the top bar shows: project, range and filters; the project alone; or none. */
export type ScopeUse = 'full' | 'project' | 'none'

export interface ScreenRoute {
  /** Under `/admin/`, like `issues/:issueId`. */
  path: string
  load: () => Promise<{ default: ComponentType }>
  /** Overrides the screen's, perhaps by the page's own parameters. */
  scope?: ScopeUse | ((search: URLSearchParams) => ScopeUse)
  /** Dimensions that the page chooses for itself. The top bar neither shows nor offers filters on them. */
  ignores?: AnyDimension[]
}

/**
 * The default export of `screens/NAME/screen.ts`. That file is loaded at start-up, so it should import only its icon.
 * The menu has to fit a small window, so make a new screen a tab where you can. With the scope `full`, a page must pass
 * the filters to all that it asks for. A `compliance` account may not list projects, so its screens have the scope `none`.
 */
export interface Screen {
  title: Record<Language, string>
  icon: ComponentType
  /** Gives it a menu entry. */
  group?: NavGroup
  /** What that entry is called, where its tabs make `title` too narrow. */
  menuTitle?: Record<Language, string>
  /** In place of a group: the path of the screen whose menu entry it is a tab of. */
  parent?: string
  /** Place within its group or among its fellow tabs, lowest first. */
  order: number
  /** What someone needs to open it. The default is `viewer`. */
  access?: Access
  scope: ScopeUse
  /** The menu entry leads to the first. */
  routes: [ScreenRoute, ...ScreenRoute[]]
}
