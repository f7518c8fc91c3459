import { Button, Modal } from 'antd'
import type { ReactNode } from 'react'
import { CodeBlock, CopyButton } from '../../kit/index.js'
import { useText } from './messages.js'

interface ShownOnceProps {
  title: string
  secret: string
  copyLabel: string
  onClose: () => void
  /** How to use it. */
  children: ReactNode
}

export function ShownOnce({ title, secret, copyLabel, onClose, children }: ShownOnceProps): ReactNode {
  const text = useText()
  const footer = (
    <div className="dialog-buttons">
      <Button onClick={onClose}>{text.secretSaved}</Button>
      <CopyButton primary text={secret} label={copyLabel} />
    </div>
  )
  return (
    <Modal open title={title} onCancel={onClose} footer={footer} mask={{ closable: false }}>
      <div className="stack">
        <p>{text.shownOnce}</p>
        <CodeBlock code={secret} />
        {children}
      </div>
    </Modal>
  )
}
