import { Button, Form, Input, Select } from 'antd'
import { useState, type ReactNode } from 'react'
import { useNavigate } from 'react-router-dom'
import {
  REPLY_MAX,
  REPORT_STATUSES,
  type MisconductReport,
  type MisconductChange,
} from '../../../protocol/misconduct.js'
import { STATUS_LABELS } from '../../../protocol/misconductRules.js'
import {
  api,
  FormDialog,
  optionsOf,
  Panel,
  useFieldNames,
  useLanguage,
  useSaving,
  useScope,
  useWords,
} from '../../kit/index.js'
import { useText } from './messages.js'

export function Handling({ report: { id, status, reply } }: { report: MisconductReport }): ReactNode {
  const text = useText()
  const words = useWords()
  const language = useLanguage()
  const { labels } = useFieldNames()
  const scope = useScope()
  const navigate = useNavigate()
  const [deleting, setDeleting] = useState(false)
  const path = `/complaints/${id}`
  const states = Object.fromEntries(REPORT_STATUSES.map((value) => [value, STATUS_LABELS[value][language]]))
  const saving = useSaving<MisconductChange, unknown>({
    stored: { status, reply },
    save: (edit) => api.patch(path, edit),
    done: words.saved,
    names: states,
  })

  return (
    <Panel title={text.handling}>
      <Form {...saving.form} name="handling">
        <Form.Item name="status" label={text.status}>
          <Select options={optionsOf(states)} />
        </Form.Item>
        <Form.Item name="reply" label={labels.reply} extra={text.replyHint} rules={[{ max: REPLY_MAX }]}>
          <Input.TextArea rows={6} />
        </Form.Item>
        <div className="stack">
          {saving.failure}
          <div className="row">
            <Button type="primary" htmlType="submit" disabled={!saving.isChanged} loading={saving.isPending}>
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
