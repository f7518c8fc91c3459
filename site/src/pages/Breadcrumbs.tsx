import { t } from 'i18next'
import type { ReactNode } from 'react'
import { titleOf } from '../i18n/packs.js'
import { firstPathOf, sectionTitle } from '../navigation/menu.js'
import { Link } from '../routing/Link.js'
import { parseHash } from '../routing/visit.js'

/** The way from the home page to the route at `path`. */
export function Breadcrumbs({ path }: { path: string }): ReactNode {
  const section = parseHash(path).route?.section
  return (
    <nav className="breadcrumbs" aria-label={t('nav:breadcrumbs')}>
      <Link to="/">{sectionTitle('home')}</Link>
      {section && <Link to={firstPathOf(section)}>{sectionTitle(section)}</Link>}
      <Link to={path}>{titleOf(path)}</Link>
    </nav>
  )
}
