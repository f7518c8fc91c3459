import { Form, Input } from 'antd'
import type { ReactNode } from 'react'
import { LABEL_MAX } from '../../../protocol/limits.js'
import type { EventPoint } from '../../../protocol/reports/analytics.js'
import { api, FormDialog, useScope, useWords } from '../../kit/index.js'
import { useText } from './messages.js'

export function RenameDialog({ point, onClose }: { point: EventPoint; onClose: () => void }): ReactNode {
  const text = useText()
  const words = useWords()
  const { projectId } = useScope()
  return (
    <FormDialog<{ name: string }, unknown>
      title={text.rename}
      stored={{ name: point.name }}
      save={(edit) => api.put(`/projects/${projectId}/event-names`, { pointId: point.pointId, ...edit })}
      done={words.saved}
      onClose={onClose}
    >
      <Form.Item
        name="name"
        label={text.displayName}
        extra={text.renameHint}
        rules={point.kind === 'visual' ? [{ required: true, whitespace: true, message: words.required }] : []}
      >
        <Input autoFocus maxLength={LABEL_MAX} placeholder={point.pointId} />
      </Form.Item>
    </FormDialog>
  )
}
