import { Alert, Button, Form, Input, Select } from 'antd'
import { useState, type ReactNode } from 'react'
import { useNavigate } from 'react-router-dom'
import { REPLY_MAX, REPORT_STATUSES, type Complaint, type ComplaintChange } from '../../../protocol/compliance.js'
import { STATUS_LABELS } from '../../../protocol/reportRules.js'
import { api, FormDialog, Panel, useAction, useLanguage, useScope, useWords } from '../../kit/index.js'
import { useText } from './messages.js'

export function Handling({ complaint: { id, status, reply } }: { complaint: Complaint }): ReactNode {
  const text = useText()
  const words = useWords()
  const language = useLanguage()
  const scope = useScope()
  const navigate = useNavigate()
  const [deleting, setDeleting] = useState(false)
  const path = `/complaints/${id}`
  const save = useAction((change: ComplaintChange) => api.patch(path, change), { done: words.saved, inline: true })

  return (
    <Panel title={text.handling}>
      <Form<ComplaintChange> name="handling" layout="vertical" initialValues={{ status, reply }} onFinish={save.mutate}>
        <Form.Item name="status" label={text.status}>
          <Select options={REPORT_STATUSES.map((value) => ({ value, label: STATUS_LABELS[value][language] }))} />
        </Form.Item>
        <Form.Item name="reply" label={text.reply} extra={text.replyHint} rules={[{ max: REPLY_MAX }]}>
          <Input.TextArea rows={6} />
        </Form.Item>
        <div className="stack">
          {save.failure && <Alert type="error" showIcon title={save.failure} />}
          <div className="row">
            <Button type="primary" htmlType="submit" loading={save.isPending}>
              {words.save}
            </Button>
            {status === 'dismissed' && (
              <Button danger onClick={() => setDeleting(true)}>
                {words.delete}
              </Button>
            )}
          </div>
        </div>
      </Form>
      {deleting && (
        <FormDialog
          danger
          title={text.deleteTitle}
          submitLabel={words.delete}
          submit={() => api.delete(path)}
          done={words.deleted}
          onDone={() => navigate(scope.link('inbox'))}
          onClose={() => setDeleting(false)}
        >
          <p>{text.deleteText}</p>
        </FormDialog>
      )}
    </Panel>
  )
}
