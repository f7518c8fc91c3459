import { WarningOutlined } from '@ant-design/icons'
import { Button } from 'antd'
import { Component, type ReactNode } from 'react'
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
export class ScreenBoundary extends Component<{ children: ReactNode }> {
  override state = { crashed: false }

  static getDerivedStateFromError(): { crashed: boolean } {
    return { crashed: true }
  }

  override render(): ReactNode {
    return this.state.crashed ? <Crashed /> : this.props.children
  }
}
