import { App, Form, Input } from 'antd'
import type { ReactNode } from 'react'
import type { Project } from '../../../protocol/admin.js'
import { RETENTION_KINDS, type Retention, type RetentionLoss } from '../../../protocol/operations.js'
import {
  api,
  FormPanel,
  Loaded,
  useApi,
  useConfirm,
  useFailureText,
  useFieldNames,
  useFormat,
  useWords,
} from '../../kit/index.js'
import { useText } from './messages.js'

/** Gives a function that says how much shorter periods would delete, and asks. */
function useLossQuestion(path: string): (days: Partial<Retention>) => Promise<boolean> {
  const text = useText()
  const { labels, colon } = useFieldNames()
  const format = useFormat()
  const confirm = useConfirm()
  const explain = useFailureText()
  const { message } = App.useApp()

  function ask({ loss }: { loss: RetentionLoss }) {
    if (!loss.length) return true
    const lines = loss.map(({ kind, count, before }) => (
      <li key={kind}>
        {kind === 'views' ? text.views : labels[kind]}
        {colon}
        {count ? <b>{text.willGo(format.number(count), format.short(before))}</b> : text.nothingYet}
      </li>
    ))
    const content = (
      <div className="stack">
        <ul className="plain-list">{lines}</ul>
        <p>{text.shortenWarning}</p>
      </div>
    )
    return confirm(text.shortenQuestion, content, text.shorten)
  }

  return (edit) => {
    const days = Object.fromEntries(RETENTION_KINDS.map((kind) => [kind, edit[kind]]))
    return api.get<{ loss: RetentionLoss }>(`${path}/preview`, days).then(ask, (error) => {
      void message.error(explain(error))
      return false
    })
  }
}

export default function RetentionSettings({ project }: { project: Project }): ReactNode {
  const text = useText()
  const words = useWords()
  const { labels } = useFieldNames()
  const path = `/projects/${project.id}/retention`
  const askAboutLoss = useLossQuestion(path)
  return (
    <Loaded report={useApi<Retention>(path)}>
      {(retention) => (
        <FormPanel
          title={text.retention}
          hint={text.retentionHint}
          stored={retention}
          confirm={askAboutLoss}
          save={(edit) => api.patch(path, edit)}
        >
          <div className="field-pairs">
            {RETENTION_KINDS.map((kind) => (
              <Form.Item
                key={kind}
                name={kind}
                label={labels[kind]}
                rules={[{ required: true, pattern: /\S/, message: words.required }]}
              >
                <Input
                  inputMode="numeric"
                  suffix={<span className="muted">{text.days}</span>}
                  style={{ maxWidth: 120 }}
                />
              </Form.Item>
            ))}
          </div>
        </FormPanel>
      )}
    </Loaded>
  )
}
