import { Form, Input, Switch } from 'antd'
import type { ReactNode } from 'react'
import type { Project } from '../../../protocol/admin.js'
import { SettingsSection, useFieldNames, useMay } from '../../kit/index.js'
import { useText } from './messages.js'

const POINTS = ['browsing', 'click', 'mouseStop', 'heatBeat'] as const

function TrackerFields() {
  const text = useText()
  const { labels } = useFieldNames()
  const mayName = useMay('installation')
  if (!Form.useWatch<object | null>('webfunny')) return null
  return (
    <>
      <Form.Item
        name={['webfunny', 'eventProjectId']}
        label={labels.eventProjectId}
        extra={mayName ? text.pointsHint : text.idIsFixed}
      >
        <Input className="mono" placeholder="event_20260101_120000" disabled={!mayName} />
      </Form.Item>
      <div className="field-pairs">
        {POINTS.map((point) => (
          <Form.Item key={point} name={['webfunny', 'points', point]} label={labels[point]}>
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
    <SettingsSection project={project} title={useFieldNames().labels.webfunny} hint={text.hint}>
      <Form.Item
        name="webfunny"
        label={text.enabled}
        extra={text.enabledHint(project.id)}
        getValueProps={(settings) => ({ checked: Boolean(settings) })}
        getValueFromEvent={(isOn: boolean) => (isOn ? (project.webfunny ?? {}) : null)}
      >
        <Switch />
      </Form.Item>
      <TrackerFields />
    </SettingsSection>
  )
}
