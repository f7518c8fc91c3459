import { Alert, App, Form, Input } from 'antd'
import type { ReactNode } from 'react'
import type { Project } from '../../../protocol/admin.js'
import { RETENTION_KINDS, type Retention, type RetentionLoss } from '../../../protocol/operations.js'
import {
  api,
  ApiError,
  FormPanel,
  Loaded,
  useApi,
  useConfirm,
  useFailureText,
  useFieldNames,
  useFormat,
} from '../../kit/index.js'
import { useText } from './messages.js'

interface Preview {
  loss: RetentionLoss
}

function Loss({ loss }: Preview) {
  const text = useText()
  const { labels, colon } = useFieldNames()
  const format = useFormat()
  return (
    <ul className="plain-list">
      {loss.map(({ kind, count, before }) => (
        <li key={kind}>
          {kind === 'views' ? text.views : labels[kind]}
          {colon}
          {count ? <b>{text.willGo(format.number(count), format.dateTime(before))}</b> : text.nothingYet}
        </li>
      ))}
    </ul>
  )
}

/** Says what the periods in the form would delete, as they are typed. */
function LossSoFar({ path }: { path: string }) {
  const typed = Form.useWatch<Retention | undefined>([])
  const { data, error } = useApi<Preview>(`${path}/preview`, typed, { enabled: Boolean(typed) })
  if (error || !data?.loss.length) return null
  return <Alert type={data.loss.some(({ count }) => count) ? 'warning' : 'info'} title={<Loss {...data} />} />
}

/** Gives a function that counts again, and asks if anything would be deleted. */
function useLossQuestion(path: string): (days: Partial<Retention>) => Promise<boolean> {
  const text = useText()
  const confirm = useConfirm()
  const explain = useFailureText()
  const { message } = App.useApp()

  function ask({ loss }: Preview) {
    const content = (
      <div className="stack">
        <Loss loss={loss} />
        <p>{text.shortenWarning}</p>
      </div>
    )
    return loss.every(({ count }) => !count) || confirm(text.shortenQuestion, content, text.shorten)
  }

  function fail(error: unknown) {
    // Saving is refused for the same cause, and shows it in the form.
    if (error instanceof ApiError && error.code === 'invalid') return true
    void message.error(explain(error))
    return false
  }

  return (edit) => api.get<Preview>(`${path}/preview`, { ...edit, was: undefined }).then(ask, fail)
}

export default function RetentionSettings({ project }: { project: Project }): ReactNode {
  const text = useText()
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
          failures={{ invalid: text.wholeDays }}
          confirm={askAboutLoss}
          save={(edit) => api.patch(path, edit)}
        >
          <div className="field-pairs">
            {RETENTION_KINDS.map((kind) => (
              <Form.Item
                key={kind}
                name={kind}
                label={labels[kind]}
                rules={[{ required: true, message: text.wholeDays }]}
              >
                <Input
                  inputMode="numeric"
                  suffix={<span className="muted">{text.days}</span>}
                  style={{ maxWidth: 120 }}
                />
              </Form.Item>
            ))}
          </div>
          <LossSoFar path={path} />
        </FormPanel>
      )}
    </Loaded>
  )
}
