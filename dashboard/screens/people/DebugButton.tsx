import { BugOutlined } from '@ant-design/icons'
import { Button, Checkbox, Form, Segmented } from 'antd'
import { useState, type ReactNode } from 'react'
import { DEBUG_DEFAULT_MINUTES, DEBUG_MAX_MINUTES } from '../../../protocol/debug.js'
import { MINUTE_MS } from '../../../protocol/limits.js'
import type { PersonKey } from '../../../protocol/people.js'
import { api, FormDialog, useFormat } from '../../kit/index.js'
import { useDebugText } from './debugMessages.js'
import { useDebug } from './useDebug.js'

const LENGTHS = [10, DEBUG_DEFAULT_MINUTES, 60, DEBUG_MAX_MINUTES]

/** Switches remote debug on, after saying what that means. */
export function DebugButton({ person }: { person: PersonKey }): ReactNode {
  const text = useDebugText()
  const format = useFormat()
  const { path, active } = useDebug(person)
  const [isOpen, setOpen] = useState(false)
  const lengths = LENGTHS.map((value) => ({ value, label: format.duration(value * MINUTE_MS) }))
  return (
    <>
      {!active && (
        <Button type="primary" icon={<BugOutlined aria-hidden />} onClick={() => setOpen(true)}>
          {text.debug}
        </Button>
      )}
      {isOpen && (
        <FormDialog
          title={text.question}
          submitLabel={text.start}
          initialValues={{ minutes: DEBUG_DEFAULT_MINUTES, record: false, consolePanel: false }}
          submit={(values) => api.post(path, { ...person, ...values })}
          onClose={() => setOpen(false)}
        >
          <p className="people-explain">{text.explanation}</p>
          <p className="people-explain">
            <b>{text.bestEffort}</b>
          </p>
          <Form.Item name="minutes" label={text.length}>
            <Segmented options={lengths} />
          </Form.Item>
          <Form.Item name="record" valuePropName="checked" extra={text.recordHint}>
            <Checkbox>{text.record}</Checkbox>
          </Form.Item>
          <Form.Item name="consolePanel" valuePropName="checked">
            <Checkbox>{text.consolePanel}</Checkbox>
          </Form.Item>
        </FormDialog>
      )}
    </>
  )
}
