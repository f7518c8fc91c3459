import { Button, Form } from 'antd'
import type { ReactNode } from 'react'
import type { FailureWords } from './failures.js'
import { Panel } from './Panel.js'
import { useMay } from './session.js'
import { useSaving, type Editing } from './useSaving.js'
import { useWords } from './words.js'

interface FormPanelProps<Values> extends Editing<Values, unknown>, FailureWords {
  title: string
  hint?: ReactNode
  /** antd `Form.Item`s. */
  children: ReactNode
}

/** A section of settings with its own save button. All but admins see it read-only. */
export function FormPanel<Values extends object>(props: FormPanelProps<Values>): ReactNode {
  const { title, hint, children } = props
  const words = useWords()
  const isAdmin = useMay('admin')
  const saving = useSaving({ ...props, done: words.saved })
  return (
    <Panel title={title} hint={hint}>
      <Form {...saving.form} className="panel-form" disabled={!isAdmin}>
        {children}
        {saving.failure}
        {isAdmin && (
          <Button type="primary" htmlType="submit" disabled={!saving.isChanged} loading={saving.isPending}>
            {words.save}
          </Button>
        )}
      </Form>
    </Panel>
  )
}
