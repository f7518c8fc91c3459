import { t } from 'i18next'
import { useEffect, useRef, useState, type ReactNode } from 'react'
import type { SectionId } from '../../../protocol/siteRoutes.js'
import { useVisit } from '../routing/visit.js'
import { Icon } from '../ui/Icon.js'
import { MenuGroups } from './MenuGroups.js'
import { MenuLink, MenuList } from './MenuLink.js'
import { EXPANDABLE_SECTIONS, SECTIONS_WITHOUT_JOBS_ENTRY, groupsOf, jumpItem, sectionTitle } from './menu.js'

/** Slides in beside the page on a wide screen. On a narrow one it waits behind a button. */
export function SideNav({ section }: { section: SectionId }): ReactNode {
  const visit = useVisit()
  const [shown, setShown] = useState(false)
  const [openDuring, setOpenDuring] = useState<number>()
  const open = openDuring === visit.id
  const toggle = useRef<HTMLButtonElement>(null)

  useEffect(() => {
    const frame = requestAnimationFrame(() => setShown(true))
    return () => cancelAnimationFrame(frame)
  }, [])

  return (
    <div
      className="side"
      onKeyDown={(event) => {
        if (event.key !== 'Escape' || !open) return
        setOpenDuring(undefined)
        toggle.current?.focus()
      }}
    >
      <button
        ref={toggle}
        type="button"
        className="side-toggle"
        aria-expanded={open}
        onClick={() => setOpenDuring(open ? undefined : visit.id)}
      >
        {t('nav:inSection', { section: sectionTitle(section) })}
        <Icon name="down" />
      </button>
      <nav className="side-nav" data-shown={shown} data-open={open} aria-label={sectionTitle(section)}>
        <p className="side-title">{sectionTitle(section)}</p>
        {EXPANDABLE_SECTIONS.includes(section) ? (
          groupsOf(section).map(({ title, items }) => (
            <details key={title} open={items.some((item) => item.link === visit.path)}>
              <summary>
                {title}
                <Icon name="down" />
              </summary>
              <MenuList items={items} />
            </details>
          ))
        ) : (
          <MenuGroups section={section} />
        )}
        {!SECTIONS_WITHOUT_JOBS_ENTRY.includes(section) && <MenuLink item={jumpItem('jobs')} className="jobs-entry" />}
      </nav>
    </div>
  )
}
