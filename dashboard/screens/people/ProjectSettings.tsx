import { Button, Form, Input } from 'antd'
import { useState, type ReactNode } from 'react'
import { DAY_MS, MINUTE_MS } from '../../../protocol/limits.js'
import type { ErasureRequest } from '../../../protocol/people.js'
import { fromWallClock, offsetLabel, Panel, toWallClock, useMay, useScope, useWords } from '../../kit/index.js'
import { EraseDialog } from '../../kit/people/EraseButton.js'
import { useText } from './messages.js'

interface Values {
  page: string
  from: string
  to: string
}

/** Erases a page's time range. Sessions and people are erased from their timelines. */
export default function ProjectSettings(): ReactNode {
  const { erase: text } = useText()
  const words = useWords()
  const { tz } = useScope()
  const [target, setTarget] = useState<ErasureRequest>()
  const [now] = useState(Date.now)
  if (!useMay('admin')) return null

  const minuteOf = (time: number) => toWallClock(time, tz).slice(0, 16)
  const required = [{ required: true, whitespace: true, message: words.required }]
  // The last minute is included.
  const ask = ({ page, from, to }: Values) =>
    setTarget({ page, from: fromWallClock(from, tz), to: fromWallClock(to, tz) + MINUTE_MS })

  return (
    <Panel title={text.pageTitle} hint={text.pageHint}>
      <Form<Values>
        name="erase"
        className="panel-form"
        layout="vertical"
        initialValues={{ from: minuteOf(now - DAY_MS), to: minuteOf(now) }}
        onFinish={ask}
      >
        <Form.Item name="page" label={words.filters.page} extra={text.pageHelp} rules={required}>
          <Input placeholder="/checkout" />
        </Form.Item>
        <div className="field-row">
          {(['from', 'to'] as const).map((name) => (
            <Form.Item key={name} name={name} label={`${text[name]} (${offsetLabel(now, tz)})`} rules={required}>
              <Input type="datetime-local" />
            </Form.Item>
          ))}
        </div>
        <Button danger htmlType="submit">
          {text.labels.page}
        </Button>
      </Form>
      {target && <EraseDialog target={target} onClose={() => setTarget(undefined)} />}
    </Panel>
  )
}
