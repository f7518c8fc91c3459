import type { ReactNode } from 'react'
import { Link } from 'react-router-dom'
import { may, type Account } from '../../protocol/access.js'
import { useLanguage } from '../kit/messages.js'
import { useScope } from '../kit/scope.js'
import { NAV_GROUPS } from '../kit/screen.js'
import { AccountMenu } from './AccountMenu.js'
import { Appearance } from './Appearance.js'
import { Brand } from './Brand.js'
import { useText } from './messages.js'
import { pathOf, type MenuEntry } from './screens.js'

interface SidebarProps {
  account: Account
  menu: MenuEntry[]
  current?: MenuEntry
  onPick: () => void
}

export function Sidebar({ account, menu, current, onPick }: SidebarProps): ReactNode {
  const text = useText()
  const language = useLanguage()
  const scope = useScope()
  const link = (path: string) => (may(account, 'viewer') ? scope.link(path) : `/${path}`)
  const groups = NAV_GROUPS.map((name) => ({ name, members: menu.filter(({ group }) => group === name) }))

  return (
    <div className="sidebar">
      <Link to={link('')} onClick={onPick}>
        <Brand />
      </Link>
      <nav aria-label={text.menu}>
        {groups
          .filter(({ members }) => members.length > 0)
          .map(({ name, members }) => (
            <div key={name} className={`nav-group nav-${name}`}>
              {name !== 'manage' && <div className="nav-heading">{text.groups[name]}</div>}
              {members.map((entry) => (
                <Link
                  key={pathOf(entry.screens[0])}
                  to={link(pathOf(entry.screens[0]))}
                  aria-current={entry === current ? 'page' : undefined}
                  onClick={onPick}
                >
                  <span aria-hidden>
                    <entry.icon />
                  </span>
                  {entry.title[language]}
                </Link>
              ))}
            </div>
          ))}
      </nav>
      <footer className="sidebar-foot">
        <AccountMenu account={account} />
        <Appearance />
      </footer>
    </div>
  )
}
