import { EnvironmentOutlined } from '@ant-design/icons'
import type { ReactNode } from 'react'
import { Link } from 'react-router-dom'
import { EmptyState, useMay, useProject, useScope } from '../../kit/index.js'
import { useText } from './messages.js'

export function NoPlaces(): ReactNode {
  const text = useText()
  const scope = useScope()
  const isAdmin = useMay('admin')
  const { location } = useProject()
  return (
    <EmptyState title={location ? text.noPlaces : text.placesOff} icon={<EnvironmentOutlined />}>
      {location ? text.noPlacesHint : text.placesOffHint}{' '}
      {!location && isAdmin && <Link to={scope.link('settings')}>{text.settings}</Link>}
    </EmptyState>
  )
}
