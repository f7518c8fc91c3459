import { Checkbox, Form } from 'antd'
import type { ReactNode } from 'react'
import type { Project } from '../../../protocol/admin.js'
import type { HeatmapSettings } from '../../../protocol/heatmaps.js'
import { api, FormPanel, useApi, useFieldNames } from '../../kit/index.js'
import { useText } from './messages.js'

export default function ProjectSettings({ project }: { project: Project }): ReactNode {
  const text = useText()
  const { labels } = useFieldNames()
  const path = `/projects/${project.id}/heatmap-settings`
  const { data } = useApi<HeatmapSettings>(path)
  return (
    data && (
      <FormPanel key={path} title={text.title} stored={data} save={(edit) => api.put(path, edit)}>
        <Form.Item name="snapshots" valuePropName="checked" extra={text.snapshotsHint}>
          <Checkbox>{labels.snapshots}</Checkbox>
        </Form.Item>
      </FormPanel>
    )
  )
}
