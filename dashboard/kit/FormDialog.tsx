import { Button, Form, Modal } from 'antd'
import type { ReactNode } from 'react'
import { useSaving, type SavingOptions } from './useSaving.js'
import { useWords } from './words.js'

type FormDialogProps<Values, Result> = SavingOptions<Values, Result> & {
  title: string
  /** Default: "Save". */
  submitLabel?: string
  danger?: boolean
  onClose: () => void
  /** antd `Form.Item`s. */
  children: ReactNode
}

/** A form in a dialog, open for as long as it is rendered. */
export function FormDialog<Values extends object, Result>(props: FormDialogProps<Values, Result>): ReactNode {
  const { title, submitLabel, danger, onDone, onClose, children } = props
  const words = useWords()
  const saving = useSaving<Values, Result>({
    ...props,
    onUnchanged: onClose,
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
      <Form {...saving.form} className="dialog-form">
        {children}
        {saving.failure}
        <div className="dialog-buttons">
          <Button onClick={onClose}>{words.cancel}</Button>
          <Button type="primary" htmlType="submit" danger={danger} loading={saving.isPending}>
            {submitLabel ?? words.save}
          </Button>
        </div>
      </Form>
    </Modal>
  )
}
