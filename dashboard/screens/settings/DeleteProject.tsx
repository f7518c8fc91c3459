import { Alert, Button, Form, Input } from 'antd'
import { useState, type ReactNode } from 'react'
import { useNavigate } from 'react-router-dom'
import type { Project } from '../../../protocol/admin.js'
import { cleanProjectId } from '../../../protocol/projectId.js'
import { api, FormDialog, Panel, useFieldNames, useProjectName, useProjects, useWords } from '../../kit/index.js'
import { useUploadSources } from '../../kit/monitoring/useReport.js'
import { useText } from './messages.js'

function UsedBy({ id }: { id: string }) {
  const text = useText()
  const { comma } = useFieldNames()
  const sources = useUploadSources(id).data ?? []
  const sites = sources.length > 0 && text.sentFrom(sources.map(({ origin }) => origin).join(comma))
  const warning = text.usedBy[id] ?? sites
  return warning && <Alert type="warning" showIcon title={warning} />
}

export function DeleteProject({ project }: { project: Project }): ReactNode {
  const text = useText()
  const words = useWords()
  const navigate = useNavigate()
  const nameOf = useProjectName()
  const next = useProjects().data?.find(({ id }) => id !== project.id)
  const [asking, setAsking] = useState(false)
  const confirmed = async (_: unknown, typed = '') => {
    if (cleanProjectId(typed) !== project.id) throw new Error(text.typeId(project.id))
  }

  return (
    <Panel title={text.deleteProject} hint={text.deleteHint}>
      <Button danger onClick={() => setAsking(true)}>
        {text.deleteProject}
      </Button>
      {asking && (
        <FormDialog
          title={text.deleteNamed(nameOf(project))}
          submitLabel={words.delete}
          danger
          submit={() => api.delete(`/projects/${project.id}`)}
          done={words.deleted}
          onDone={() => navigate(next ? `/?project=${next.id}` : '/')}
          onClose={() => setAsking(false)}
        >
          <Form.Item
            name="id"
            label={text.typeId(project.id)}
            extra={text.deleteHint}
            validateTrigger="onSubmit"
            rules={[{ validator: confirmed }]}
          >
            <Input autoFocus autoComplete="off" />
          </Form.Item>
          <UsedBy id={project.id} />
        </FormDialog>
      )}
    </Panel>
  )
}
