import { Alert, Button, Checkbox, Form } from 'antd'
import type { ReactNode } from 'react'
import type { NewTrackedElement } from '../../../protocol/heatmaps.js'
import { REDACTED } from '../../../protocol/redact.js'
import { cut } from '../../../protocol/text.js'
import { api, useAction, useScope } from '../../kit/index.js'
import { useText } from './messages.js'
import { elementsPath } from './reports.js'
import { NameField } from './TrackedList.js'

const SUGGESTED_NAME_MAX = 40

interface TrackFormProps {
  page: string
  xPath: string
  /** The element's text, which is offered as the name. */
  label: string
  onDone: () => void
}

interface Values {
  name: string
  allPages?: boolean
  exposure?: boolean
}

export function TrackForm({ page, xPath, label, onDone }: TrackFormProps): ReactNode {
  const text = useText()
  const { projectId } = useScope()
  const track = useAction(
    ({ name, allPages, exposure }: Values) => {
      const eventType = exposure ? 'exposure' : 'click'
      const element: NewTrackedElement = { name, xPath, eventType, path: allPages ? undefined : page }
      return api.post(elementsPath(projectId), element)
    },
    { inline: true, onDone },
  )
  const name = label === REDACTED ? '' : cut(label, SUGGESTED_NAME_MAX)

  return (
    <Form<Values> key={name} className="heat-form" layout="vertical" initialValues={{ name }} onFinish={track.mutate}>
      <NameField />
      <Form.Item name="allPages" valuePropName="checked" noStyle>
        <Checkbox>{text.allPages}</Checkbox>
      </Form.Item>
      <Form.Item name="exposure" valuePropName="checked" noStyle>
        <Checkbox>{text.exposure}</Checkbox>
      </Form.Item>
      {track.failure && <Alert type="error" showIcon title={track.failure} />}
      <Button type="primary" htmlType="submit" loading={track.isPending}>
        {text.track}
      </Button>
    </Form>
  )
}
