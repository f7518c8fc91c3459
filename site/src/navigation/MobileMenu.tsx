import { t } from 'i18next'
import { useEffect, useRef, useState, type MouseEvent, type ReactNode } from 'react'
import { SECTION_IDS, type SectionId } from '../../../protocol/siteRoutes.js'
import { Link } from '../routing/Link.js'
import { closeOverlay, openOverlay } from '../routing/entries.js'
import { useOverlay } from '../routing/visit.js'
import { Icon } from '../ui/Icon.js'
import { MenuGroups } from './MenuGroups.js'
import { sectionTitle } from './menu.js'

export function MobileMenu(): ReactNode {
  const [section, setSection] = useState<SectionId>()
  const open = Boolean(useOverlay()?.menu)
  const toggle = useRef<HTMLButtonElement>(null)
  const panel = useRef<HTMLElement>(null)
  const close = () => open && closeOverlay()

  useEffect(() => {
    if (open) panel.current?.querySelector<HTMLElement>('a, button')?.focus({ preventScroll: true })
  }, [open, section])

  function onToggle() {
    if (open) return close()
    setSection(undefined)
    openOverlay({ menu: true })
  }

  return (
    <div
      className="mobile-nav"
      // A link that opens in this tab closes the menu by taking over its history entry.
      onClick={(event: MouseEvent) => (event.target as Element).closest('a[target]') && close()}
      onBlur={(event) => event.relatedTarget && !event.currentTarget.contains(event.relatedTarget) && close()}
      onKeyDown={(event) => {
        if (event.key !== 'Escape') return
        close()
        toggle.current?.focus()
      }}
    >
      <Link to="/search" className="icon-button" aria-label={t('nav:search')}>
        <Icon name="search" />
      </Link>
      <button
        ref={toggle}
        type="button"
        className="hamburger"
        aria-label={t('nav:menu')}
        aria-expanded={open}
        onClick={onToggle}
      >
        <span />
        <span />
        <span />
      </button>
      <nav ref={panel} className="mobile-menu" data-open={open} inert={!open} aria-label={t('nav:menu')}>
        {section ? (
          <>
            <button type="button" className="mobile-back" onClick={() => setSection(undefined)}>
              <Icon name="left" />
              {t('nav:backToMain')}
            </button>
            <p className="mobile-section">{sectionTitle(section)}</p>
            <MenuGroups section={section} />
          </>
        ) : (
          <ul className="mobile-sections">
            {SECTION_IDS.map((id) => (
              <li key={id}>
                {id === 'home' ? (
                  <Link to="/">{sectionTitle(id)}</Link>
                ) : (
                  <button type="button" onClick={() => setSection(id)}>
                    {sectionTitle(id)}
                    <Icon name="right" />
                  </button>
                )}
              </li>
            ))}
          </ul>
        )}
      </nav>
    </div>
  )
}
