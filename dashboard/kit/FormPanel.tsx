import { Alert, Button, Form } from 'antd'
import { useId, useState, type ReactNode } from 'react'
import type { FailureWords } from './failures.js'
import { Panel } from './Panel.js'
import { useIsAdmin } from './session.js'
import { useAction } from './useAction.js'
import { useWords } from './words.js'

interface FormPanelProps<Values> {
  title: string
  hint?: ReactNode
  initialValues: Values
  submit: (values: Values) => Promise<unknown>
  failures?: FailureWords
  /** antd `Form.Item`s. */
  children: ReactNode
}

/** A section of settings with its own save button. Viewers see it read-only. */
export function FormPanel<Values extends object>(props: FormPanelProps<Values>): ReactNode {
  const { title, hint, initialValues, submit, failures, children } = props
  const words = useWords()
  const isAdmin = useIsAdmin()
  const [changed, setChanged] = useState(false)
  const save = useAction(submit, { done: words.saved, failures, inline: true, onDone: () => setChanged(false) })
  return (
    <Panel title={title} hint={hint}>
      <Form<Values>
        name={useId()}
        className="panel-form"
        layout="vertical"
        disabled={!isAdmin}
        initialValues={initialValues}
        onValuesChange={() => setChanged(true)}
        onFinish={save.mutate}
      >
        {children}
        {save.failure && <Alert type="error" showIcon title={save.failure} />}
        {isAdmin && (
          <Button type="primary" htmlType="submit" disabled={!changed} loading={save.isPending}>
            {words.save}
          </Button>
        )}
      </Form>
    </Panel>
  )
}
