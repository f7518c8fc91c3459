import { Button } from 'antd'
import type { ReactNode } from 'react'
import { useHref, useLinkClickHandler } from 'react-router-dom'

interface LinkButtonProps {
  to: string
  icon: ReactNode
  size?: 'small'
  primary?: boolean
  children: ReactNode
}

/** Looks like a button, and can be opened in a new tab like any link. */
export function LinkButton({ to, primary, ...rest }: LinkButtonProps): ReactNode {
  const follow = useLinkClickHandler<HTMLElement>(to)
  return <Button type={primary ? 'primary' : 'default'} href={useHref(to)} onClick={follow} {...rest} />
}
