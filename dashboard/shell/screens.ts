import { lazy, type ComponentType } from 'react'
import { may, type Grant } from '../../protocol/access.js'
import type { AnyDimension } from '../../protocol/reports/dimensions.js'
import { NAV_GROUPS, type NavGroup, type Screen, type ScopeUse } from '../kit/screen.js'

export interface MountedRoute {
  screen: Screen
  path: string
  scopeAt(search: string): ScopeUse
  ignores: AnyDimension[]
  Component: ComponentType
}

export interface MenuEntry extends Pick<Screen, 'title' | 'icon'> {
  group: NavGroup
  /** It leads to the first, and with more than one they are its tabs. */
  screens: [Screen, ...Screen[]]
}

const groupRank = ({ group }: Screen) => (group ? NAV_GROUPS.indexOf(group) : NAV_GROUPS.length)

const SCREENS = Object.values(
  import.meta.glob<Screen>('../screens/*/screen.{ts,tsx}', { eager: true, import: 'default' }),
).sort((a, b) => groupRank(a) - groupRank(b) || a.order - b.order)

export const ROUTES: MountedRoute[] = SCREENS.flatMap((screen) =>
  screen.routes.map(({ path, load, scope = screen.scope, ignores = [] }) => ({
    screen,
    path,
    scopeAt: (search: string) => (typeof scope === 'function' ? scope(new URLSearchParams(search)) : scope),
    ignores,
    Component: lazy(load),
  })),
)

export const pathOf = (screen: Screen): string => screen.routes[0].path

/** Those with a menu entry come first, in its order. */
export function screensFor(grant: Grant): Screen[] {
  return SCREENS.filter(({ access = 'viewer' }) => may(grant, access))
}

export function menuOf(screens: Screen[]): MenuEntry[] {
  return screens.flatMap((screen): MenuEntry[] => {
    const { group, icon, title, menuTitle = title } = screen
    const tabs = screens.filter(({ parent }) => parent === pathOf(screen))
    return group ? [{ group, icon, title: menuTitle, screens: [screen, ...tabs] }] : []
  })
}
