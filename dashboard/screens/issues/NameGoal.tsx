import type { ReactNode } from 'react'
import { Link } from 'react-router-dom'
import { useMay, useScope } from '../../kit/index.js'
import { useText } from './messages.js'

/** Stands in for an estimate in a project without a goal. */
export function NameGoal(): ReactNode {
  const { cost: text } = useText()
  const scope = useScope()
  const isAdmin = useMay('admin')
  return (
    <p className="muted">
      {text.needsGoal}{' '}
      {isAdmin ? <Link to={scope.link('settings', { section: 'goal' })}>{text.nameGoal}</Link> : text.askAdmin}
    </p>
  )
}
