import type { ReactNode } from 'react'
import { reportMenuClick } from '../analytics/report.js'
import { Link } from '../routing/Link.js'
import { useVisit } from '../routing/visit.js'
import { Icon } from '../ui/Icon.js'
import { menuPathOf, type MenuItem } from './menu.js'

export function MenuLink({ item, className }: { item: MenuItem; className?: string }): ReactNode {
  const { route } = useVisit()
  if (item.type === 'jump') {
    return (
      <Link to={item.link} newTab className={className} onClick={() => reportMenuClick(item.title)}>
        {item.title}
        <Icon name="outward" />
      </Link>
    )
  }
  return (
    <Link
      to={item.link}
      className={className}
      aria-current={route && menuPathOf(route.path) === item.link ? 'page' : undefined}
    >
      {item.title}
    </Link>
  )
}

export function MenuList({ items }: { items: MenuItem[] }): ReactNode {
  return (
    <ul>
      {items.map((item) => (
        <li key={item.link}>
          <MenuLink item={item} />
        </li>
      ))}
    </ul>
  )
}
