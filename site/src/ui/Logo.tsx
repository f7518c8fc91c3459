import { t } from 'i18next'
import type { ReactNode } from 'react'
import { Link } from '../routing/Link.js'
import { BASE_PATH } from '../routing/base.js'

export function Logo(): ReactNode {
  return (
    <Link to="/" className="logo">
      <img src={`${BASE_PATH}/favicon.svg`} alt="" width={34} height={34} />
      {t('company')}
    </Link>
  )
}
