import type { ReactNode } from 'react'
import { Link } from 'react-router-dom'
import type { Account } from '../../protocol/admin.js'
import { useLanguage } from '../kit/messages.js'
import { useScope } from '../kit/scope.js'
import { NAV_GROUPS, type Screen } from '../kit/screen.js'
import { AccountMenu } from './AccountMenu.js'
import { Appearance } from './Appearance.js'
import { Brand } from './Brand.js'
import { useText } from './messages.js'

interface SidebarProps {
  account: Account
  screens: Screen[]
  current?: Screen
  onPick: () => void
}

export function Sidebar({ account, screens, current, onPick }: SidebarProps): ReactNode {
  const text = useText()
  const language = useLanguage()
  const scope = useScope()
  const link = (path: string) => (account.role === 'compliance' ? `/${path}` : scope.link(path))
  const groups = NAV_GROUPS.map((name) => ({ name, members: screens.filter(({ group }) => group === name) }))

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
              <div className="nav-heading">{text.groups[name]}</div>
              {members.map((screen) => (
                <Link
                  key={screen.routes[0].path}
                  to={link(screen.routes[0].path)}
                  aria-current={screen === current ? 'page' : undefined}
                  onClick={onPick}
                >
                  <span aria-hidden>
                    <screen.icon />
                  </span>
                  {screen.title[language]}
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
