import { ConfigProvider, Form, Switch } from 'antd'
import type { ReactNode } from 'react'
import type { Project } from '../../../protocol/admin.js'
import { CodeBlock, SettingsSection, useFieldNames } from '../../kit/index.js'
import { useText } from './messages.js'

const snippet = (dsn: string): string => `Sentry.init({\n  dsn: '${dsn}',\n  release: '1.0.0',\n})`

function Dsn({ dsn }: { dsn: string }) {
  const text = useText()
  // Those who may not change the settings may still copy.
  return (
    <ConfigProvider componentDisabled={false}>
      <Form.Item label="DSN">
        <CodeBlock code={dsn} />
      </Form.Item>
      <Form.Item label={text.snippet} extra={text.snippetHint}>
        <CodeBlock code={snippet(dsn)} />
      </Form.Item>
    </ConfigProvider>
  )
}

export default function SentrySettings({ project }: { project: Project }): ReactNode {
  const text = useText()
  const { labels } = useFieldNames()
  const dsn = project.sentry?.dsn
  return (
    <SettingsSection project={project} title={text.title} hint={text.hint}>
      <Form.Item name="sentry.enabled" label={labels['sentry.enabled']} extra={!dsn && text.beforeSaving}>
        <Switch />
      </Form.Item>
      {dsn && <Dsn dsn={dsn} />}
    </SettingsSection>
  )
}
