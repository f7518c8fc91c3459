import { t } from 'i18next'
import type { AnchorHTMLAttributes, ReactNode } from 'react'
import { siteSettings } from '../i18n/packs.js'
import { hrefOf } from './visit.js'

interface LinkProps extends AnchorHTMLAttributes<HTMLAnchorElement> {
  /** A route, the name of an outside link, or a full address. */
  to: string
  newTab?: boolean
}

export function Link({ to, newTab = !to.startsWith('/'), children, ...rest }: LinkProps): ReactNode {
  const href = to.startsWith('/') ? hrefOf(to) : /^https?:/i.test(to) ? to : siteSettings().links[to]
  return (
    <a href={href} {...(newTab && { target: '_blank', rel: 'noopener noreferrer', title: t('newTab') })} {...rest}>
      {children}
    </a>
  )
}
