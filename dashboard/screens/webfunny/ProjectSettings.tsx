import { Form, Input, Switch } from 'antd'
import type { ReactNode } from 'react'
import type { Project } from '../../../protocol/admin.js'
import { api, FormPanel } from '../../kit/index.js'
import { useText } from './messages.js'

const POINTS = ['browsing', 'click', 'mouseStop', 'heatBeat'] as const

function TrackerFields() {
  const text = useText()
  if (!Form.useWatch<boolean>('enabled')) return null
  return (
    <>
      <Form.Item name="eventProjectId" label={text.eventProjectId} extra={text.pointsHint}>
        <Input className="mono" placeholder="event_20260101_120000" />
      </Form.Item>
      <div className="field-pairs">
        {POINTS.map((point) => (
          <Form.Item key={point} name={['points', point]} label={text.points[point]}>
            <Input className="mono" />
          </Form.Item>
        ))}
      </div>
    </>
  )
}

export default function WebfunnySettings({ project }: { project: Project }): ReactNode {
  const text = useText()
  return (
    <FormPanel
      title={text.title}
      hint={text.hint}
      initialValues={{ enabled: Boolean(project.webfunny), ...project.webfunny }}
      submit={({ enabled, ...webfunny }) =>
        api.patch(`/projects/${project.id}`, { webfunny: enabled ? webfunny : null })
      }
    >
      <Form.Item name="enabled" label={text.enabled} extra={text.enabledHint(project.id)}>
        <Switch />
      </Form.Item>
      <TrackerFields />
    </FormPanel>
  )
}
