import { Alert, Button, Form, Modal } from 'antd'
import { useId, type ReactNode } from 'react'
import type { FailureWords } from './failures.js'
import { useAction } from './useAction.js'
import { useWords } from './words.js'

interface FormDialogProps<Values, Result> {
  title: string
  /** Default: "Save". */
  submitLabel?: string
  danger?: boolean
  initialValues?: Partial<Values>
  submit: (values: Values) => Promise<Result>
  done?: string
  failures?: FailureWords
  onDone?: (result: Result) => void
  onClose: () => void
  /** antd `Form.Item`s. */
  children: ReactNode
}

/** A form in a dialog, open for as long as it is rendered. A failure is shown in it, and what was typed is kept. */
export function FormDialog<Values extends object, Result>(props: FormDialogProps<Values, Result>): ReactNode {
  const { title, submitLabel, danger, initialValues, submit, done, failures, onDone, onClose, children } = props
  const words = useWords()
  const action = useAction(submit, {
    done,
    failures,
    inline: true,
    onDone(result) {
      onClose()
      onDone?.(result)
    },
  })
  return (
    <Modal
      open
      style={{ top: 'min(100px, 7dvh)' }}
      title={title}
      onCancel={onClose}
      footer={null}
      width={460}
      mask={{ closable: false }}
    >
      <Form<Values>
        name={useId()}
        className="dialog-form"
        layout="vertical"
        initialValues={initialValues}
        onFinish={action.mutate}
      >
        {children}
        {action.failure && <Alert type="error" showIcon title={action.failure} />}
        <div className="dialog-buttons">
          <Button onClick={onClose}>{words.cancel}</Button>
          <Button type="primary" htmlType="submit" danger={danger} loading={action.isPending}>
            {submitLabel ?? words.save}
          </Button>
        </div>
      </Form>
    </Modal>
  )
}
