import { t } from 'i18next'
import type { KeyboardEvent, ReactNode } from 'react'
import type { SectionId } from '../../../protocol/siteRoutes.js'
import { currentLanguage } from '../i18n/language.js'
import { siteSettings, titleOf } from '../i18n/packs.js'
import { Link } from '../routing/Link.js'
import { useVisit } from '../routing/visit.js'
import { Logo } from '../ui/Logo.js'
import { SearchForm } from '../ui/SearchForm.js'
import { LanguagePicker } from './LanguagePicker.js'
import { MenuGroups } from './MenuGroups.js'
import { MenuLink } from './MenuLink.js'
import { MobileMenu } from './MobileMenu.js'
import { HEADER_SECTIONS, coCreationItem, firstPathOf, sectionTitle } from './menu.js'
import { useHiddenOnScroll } from './useHiddenOnScroll.js'
import { useHoverPreview } from './useHoverPreview.js'

export function Header(): ReactNode {
  const visit = useVisit()
  const active = visit.route?.section
  const { previewed, hover, cancel, show } = useHoverPreview<SectionId>()
  const hidden = useHiddenOnScroll(siteSettings().hideHeaderOnScroll)

  function onKeyDown(event: KeyboardEvent<HTMLElement>, section: SectionId) {
    if (event.key !== 'ArrowDown' && event.key !== 'Escape') return
    event.preventDefault()
    show(event.key === 'ArrowDown' ? section : undefined)
    if (event.key === 'Escape') event.currentTarget.querySelector('a')?.focus()
  }

  return (
    <header className="site-header" data-hidden={hidden} onMouseLeave={() => show()}>
      <div className="header-strip">
        <div className="frame">
          <span className="header-motto">{t('nav:motto')}</span>
          <MenuLink item={coCreationItem()} className="co-creation" />
          <Link to="/contactUs">{titleOf('/contactUs')}</Link>
          <LanguagePicker />
        </div>
      </div>
      <div className="header-row frame">
        <Logo />
        <nav className="top-nav" aria-label={t('nav:main')}>
          <ul>
            {HEADER_SECTIONS.map((section) => (
              <li
                key={section}
                onMouseEnter={() => hover(section)}
                onMouseLeave={cancel}
                onKeyDown={(event) => onKeyDown(event, section)}
                onBlur={(event) => event.relatedTarget && !event.currentTarget.contains(event.relatedTarget) && show()}
                onClick={() => show()}
              >
                <Link
                  to={firstPathOf(section)}
                  data-lit={section === (previewed ?? active)}
                  aria-current={section === active || undefined}
                >
                  {sectionTitle(section)}
                </Link>
                {section === previewed && section !== 'home' && <Preview section={section} />}
              </li>
            ))}
          </ul>
        </nav>
        {currentLanguage() !== 'en' && <SearchForm key={visit.id} label={t('nav:search')} />}
        <MobileMenu />
      </div>
    </header>
  )
}

function Preview({ section }: { section: SectionId }): ReactNode {
  return (
    <div className="nav-preview">
      <div className="frame">
        <p className="nav-preview-about">
          <strong>{sectionTitle(section)}</strong>
          {t(`nav:about.${section}`)}
        </p>
        <MenuGroups section={section} />
      </div>
    </div>
  )
}
