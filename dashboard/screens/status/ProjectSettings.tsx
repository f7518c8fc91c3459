import { Form, Input } from 'antd'
import type { ReactNode } from 'react'
import type { Project } from '../../../protocol/admin.js'
import { RETENTION_KINDS, type Retention } from '../../../protocol/operations.js'
import { api, FormPanel, Loaded, useApi } from '../../kit/index.js'
import { useText } from './messages.js'

export default function RetentionSettings({ project }: { project: Project }): ReactNode {
  const text = useText()
  const path = `/projects/${project.id}/retention`
  return (
    <Loaded report={useApi<Retention>(path)}>
      {(retention) => (
        <FormPanel
          title={text.retention}
          hint={text.retentionHint}
          initialValues={retention}
          failures={{ invalid: text.wholeDays }}
          submit={(values) => api.patch(path, values)}
        >
          <div className="field-pairs">
            {RETENTION_KINDS.map((kind) => (
              <Form.Item
                key={kind}
                name={kind}
                label={text.kinds[kind]}
                rules={[{ required: true, message: text.wholeDays }]}
              >
                <Input
                  inputMode="numeric"
                  suffix={<span className="muted">{text.days}</span>}
                  style={{ maxWidth: 120 }}
                />
              </Form.Item>
            ))}
          </div>
        </FormPanel>
      )}
    </Loaded>
  )
}
