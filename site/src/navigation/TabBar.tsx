import type { ReactNode } from 'react'
import { Link } from '../routing/Link.js'
import { tabsOf } from './menu.js'

const MOBILE_AGENT = /Android|iPhone|iPod|Mobile|HarmonyOS/i

export function TabBar({ path }: { path: string }): ReactNode {
  const tabs = tabsOf(path)
  if (!tabs[0]) return null
  return (
    <nav className="tab-bar" data-mobile={MOBILE_AGENT.test(navigator.userAgent)} aria-label={tabs[0].title}>
      {tabs.map(({ link, title }) => (
        <Link key={link} to={link} aria-current={link === path ? 'page' : undefined}>
          {title}
        </Link>
      ))}
    </nav>
  )
}
