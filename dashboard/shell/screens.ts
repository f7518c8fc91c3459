import { lazy, type ComponentType } from 'react'
import type { Role } from '../../protocol/admin.js'
import { NAV_GROUPS, type Screen, type ScopeUse } from '../kit/screen.js'

export interface MountedRoute {
  screen: Screen
  path: string
  scope: ScopeUse
  Component: ComponentType
}

const DEFAULT_ROLES: Role[] = ['admin', 'viewer']

const groupRank = ({ group }: Screen) => (group ? NAV_GROUPS.indexOf(group) : NAV_GROUPS.length)

const SCREENS = Object.values(
  import.meta.glob<Screen>('../screens/*/screen.{ts,tsx}', { eager: true, import: 'default' }),
).sort((a, b) => groupRank(a) - groupRank(b) || a.order - b.order)

export const ROUTES: MountedRoute[] = SCREENS.flatMap((screen) =>
  screen.routes.map(({ path, load, scope = screen.scope }) => ({ screen, path, scope, Component: lazy(load) })),
)

/** In menu order. */
export function screensFor(role: Role): Screen[] {
  return SCREENS.filter(({ roles = DEFAULT_ROLES }) => roles.includes(role))
}
