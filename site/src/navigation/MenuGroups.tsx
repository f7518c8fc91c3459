import type { ReactNode } from 'react'
import type { SectionId } from '../../../protocol/siteRoutes.js'
import { MenuList } from './MenuLink.js'
import { groupsOf } from './menu.js'

/** All of a section's items at once, under their headings if they have any. */
export function MenuGroups({ section }: { section: SectionId }): ReactNode {
  return groupsOf(section).map(({ title, items }) => (
    <div key={title ?? section} className="menu-group">
      {title && <p className="menu-heading">{title}</p>}
      <MenuList items={items} />
    </div>
  ))
}
