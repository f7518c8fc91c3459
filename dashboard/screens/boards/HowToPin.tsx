import { AppstoreOutlined } from '@ant-design/icons'
import type { ReactNode } from 'react'
import { Link } from 'react-router-dom'
import { EmptyState, Panel, useMay, useScope } from '../../kit/index.js'
import { useText } from './messages.js'

export function HowToPin({ title }: { title: string }): ReactNode {
  const text = useText()
  const scope = useScope()
  return (
    <Panel>
      <EmptyState title={title} icon={<AppstoreOutlined />}>
        {useMay('member') ? (
          <>
            {text.noneHint} <Link to={scope.link('explore')}>{text.explore}</Link>
          </>
        ) : (
          text.askMember
        )}
      </EmptyState>
    </Panel>
  )
}
