import { Button, Form, Input } from 'antd'
import { useState, type ReactNode } from 'react'
import { useNavigate } from 'react-router-dom'
import type { Project } from '../../../protocol/admin.js'
import { cleanProjectId } from '../../../protocol/projectId.js'
import { api, FormDialog, Panel, useProjects, useWords } from '../../kit/index.js'
import { useText } from './messages.js'

export function DeleteProject({ project }: { project: Project }): ReactNode {
  const text = useText()
  const words = useWords()
  const navigate = useNavigate()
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
          title={text.deleteNamed(project.name)}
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
        </FormDialog>
      )}
    </Panel>
  )
}
