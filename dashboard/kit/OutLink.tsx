import { ExportOutlined } from '@ant-design/icons'
import type { ReactNode } from 'react'

/** A link to another tool. An editor's address opens no page, so it would leave a new tab empty. */
export function OutLink({ href, label, children }: { href: string; label?: string; children: ReactNode }): ReactNode {
  return (
    <a href={href} target={/^https?:/i.test(href) ? '_blank' : undefined} rel="noreferrer" aria-label={label}>
      {children} <ExportOutlined aria-hidden />
    </a>
  )
}
