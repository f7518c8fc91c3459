import { t } from 'i18next'
import type { ReactNode } from 'react'
import { titleOf } from '../i18n/packs.js'
import { MenuLink } from '../navigation/MenuLink.js'
import { jumpItem } from '../navigation/menu.js'
import { Link } from '../routing/Link.js'
import { Logo } from '../ui/Logo.js'

const COLUMNS = {
  company: ['/introduction', '/financial', '/companyDynamic', '/honest', '/contactUs'],
  business: ['/feedProcessing', '/valueBreeding', '/smartTechnology', '/pigSell', '/porkSales'],
  responsibility: ['/control', '/esgAdminister', '/environmentalManage', '/publicWelfare', '/reportDownload'],
  more: ['/airFiltration', '/pigFarmDesign', '/search', '/recruitConsulting'],
}
const SISTER_LINK_ROUTE = '/environmentalManage'

export function Footer({ path }: { path: string }): ReactNode {
  return (
    <footer className="site-footer">
      <div className="frame footer-top">
        <div className="footer-about">
          <Logo />
          <p>{t('footer:about')}</p>
          <p className="footer-phone">{t('footer:phone')}</p>
          <p>{t('footer:address')}</p>
        </div>
        {Object.entries(COLUMNS).map(([column, paths]) => (
          <nav key={column} aria-label={t('footer:columnLabel', { column: t(`footer:columns.${column}`) })}>
            <h2>{t(`footer:columns.${column}`)}</h2>
            {paths.map((to) => (
              <Link key={to} to={to}>
                {titleOf(to)}
              </Link>
            ))}
            {column === 'more' && <MenuLink item={jumpItem('campusJobs')} />}
          </nav>
        ))}
      </div>
      <div className="frame footer-legal">
        {path === SISTER_LINK_ROUTE && (
          <p className="footer-sister">
            {t('footer:friendlyLink')} <Link to="sisterCompany">{t('footer:sisterCompany')}</Link>
          </p>
        )}
        <p>{t('footer:sample')}</p>
        <p>
          <span>{t('footer:copyright')}</span>
          <Link to="industryFiling">{t('footer:industryFiling')}</Link>
          <Link to="policeFiling">{t('footer:policeFiling')}</Link>
        </p>
      </div>
    </footer>
  )
}
