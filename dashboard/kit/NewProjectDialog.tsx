import { useQueryClient } from '@tanstack/react-query'
import { Form, Input } from 'antd'
import type { ReactNode } from 'react'
import { useNavigate } from 'react-router-dom'
import type { NewProject, Project } from '../../protocol/admin.js'
import { cleanProjectId, PROJECT_ID_PATTERN } from '../../protocol/projectId.js'
import { api } from './api.js'
import { useFailureMessages } from './failureMessages.js'
import { FormDialog } from './FormDialog.js'
import { defineMessages } from './messages.js'
import { PROJECTS_KEY } from './session.js'
import { useWords } from './words.js'

const useText = defineMessages({
  en: {
    title: 'New project',
    example: 'Online shop',
    id: 'Project id (optional)',
    idHint: 'Leave it empty for the next free one. Set it to keep an id that your pages already use.',
  },
  zh: {
    title: '新建项目',
    example: '在线商城',
    id: '项目 ID（可选）',
    idHint: '留空则自动分配。如果页面已在使用某个 ID，可以在此沿用。',
  },
})

/** Creates a project and opens its set-up screen. */
export function NewProjectDialog({ onClose }: { onClose: () => void }): ReactNode {
  const text = useText()
  const words = useWords()
  const { reasons } = useFailureMessages()
  const queries = useQueryClient()
  const navigate = useNavigate()

  async function create({ name, id = '' }: NewProject) {
    const project = await api.post<Project>('/projects', { name: name.trim(), id: cleanProjectId(id) || undefined })
    await queries.invalidateQueries({ queryKey: PROJECTS_KEY })
    return project
  }

  return (
    <FormDialog
      title={text.title}
      submitLabel={words.create}
      submit={create}
      onDone={({ id }) => navigate(`/setup?project=${id}`)}
      onClose={onClose}
    >
      <Form.Item name="name" label={words.name} rules={[{ required: true, whitespace: true, message: words.required }]}>
        <Input placeholder={text.example} autoFocus />
      </Form.Item>
      <Form.Item
        name="id"
        label={text.id}
        extra={text.idHint}
        validateTrigger="onBlur"
        rules={[
          {
            pattern: PROJECT_ID_PATTERN,
            transform: (id = '') => cleanProjectId(id),
            message: reasons.notProjectId({}),
          },
        ]}
      >
        <Input autoCapitalize="none" />
      </Form.Item>
    </FormDialog>
  )
}
