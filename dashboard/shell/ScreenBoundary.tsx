import { WarningOutlined } from '@ant-design/icons'
import { Button } from 'antd'
import type { ReactNode } from 'react'
import { useLocation } from 'react-router-dom'
import { ErrorBoundary } from '../../sdk/entries/react.js'
import { EmptyState } from '../kit/Loaded.js'
import { useText } from './messages.js'

function Crashed() {
  const text = useText()
  return (
    <div role="alert" className="tone-bad">
      <EmptyState title={text.crashed} icon={<WarningOutlined />}>
        <p>{text.crashedHint}</p>
        <Button onClick={() => location.reload()}>{text.reload}</Button>
      </EmptyState>
    </div>
  )
}

/** Keeps the menu usable when a screen throws, or its code is gone after an upgrade. */
export function ScreenBoundary({ children }: { children: ReactNode }): ReactNode {
  return (
    <ErrorBoundary fallback={<Crashed />} resetKey={useLocation().pathname}>
      {children}
    </ErrorBoundary>
  )
}
