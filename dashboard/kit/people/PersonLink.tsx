import { UserOutlined } from '@ant-design/icons'
import type { ReactNode } from 'react'
import { useScope } from '../index.js'
import { LinkButton } from '../LinkButton.js'
import { usePeopleText } from './messages.js'

interface PersonLinkProps {
  visitor: string
  user?: string
  time?: number
  size?: 'small'
  children?: ReactNode
}

/** Opens a person's timeline at a moment. The visitor key stands in when the user id proves to be a placeholder. */
export function PersonLink({ visitor, user, time, size, children }: PersonLinkProps): ReactNode {
  const text = usePeopleText()
  const to = useScope().link('people/timeline', { user, visitor, at: time })
  return (
    <LinkButton to={to} size={size} icon={<UserOutlined aria-hidden />}>
      {children ?? text.timeline}
    </LinkButton>
  )
}
