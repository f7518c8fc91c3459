import { t } from 'i18next'
import type { AnchorHTMLAttributes, ReactNode } from 'react'
import { siteSettings } from '../i18n/packs.js'
import { BASE_PATH } from './base.js'
import { hrefOf } from './visit.js'

interface LinkProps extends AnchorHTMLAttributes<HTMLAnchorElement> {
  /** A route, a file under `/media/`, the name of a link in the settings, or a full address. */
  to: string
  newTab?: boolean
}

export function Link({ to, newTab, children, ...rest }: LinkProps): ReactNode {
  const address = /^\/|:/.test(to) ? to : siteSettings().links[to]
  // The link's line in the settings is missing or has a mistake.
  if (!address) return <a {...rest}>{children}</a>
  const isFile = address.startsWith('/media/')
  const href = isFile ? BASE_PATH + address : address.startsWith('/') ? hrefOf(address) : address
  newTab ??= isFile || /^http/i.test(address)
  return (
    <a href={href} {...(newTab && { target: '_blank', rel: 'noopener noreferrer', title: t('newTab') })} {...rest}>
      {children}
    </a>
  )
}
