import { t } from 'i18next'
import type { ReactNode } from 'react'
import { titleOf } from '../i18n/packs.js'
import { Link } from '../routing/Link.js'
import { SearchForm } from '../ui/SearchForm.js'

export function NotFound(): ReactNode {
  return (
    <div className="not-found">
      <p className="not-found-code">404</p>
      <h1>{t('notFound.title')}</h1>
      <p className="lead">{t('notFound.text')}</p>
      <SearchForm label={t('search.label')} />
      <p className="actions">
        <Link to="/" className="button">
          {t('notFound.home')}
        </Link>
        <Link to="/companyDynamic" className="button-quiet">
          {titleOf('/companyDynamic')}
        </Link>
      </p>
    </div>
  )
}
