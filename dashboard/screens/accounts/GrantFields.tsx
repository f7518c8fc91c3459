import { Form, Radio, Select } from 'antd'
import type { ReactNode } from 'react'
import { ROLES, type TokenRole } from '../../../protocol/access.js'
import { useFieldNames, useProjectName, useProjects } from '../../kit/index.js'
import { useText } from './messages.js'

/** Misconduct reports belong to no project. */
export const hasProjects = (role: TokenRole): boolean => role !== 'compliance'

interface ProjectsInputProps {
  id?: string
  /** Without a list, it is all projects. */
  value?: string[] | null
  onChange?: (ids: string[] | null) => void
}

function ProjectsInput({ id, value, onChange }: ProjectsInputProps) {
  const text = useText()
  const { allProjects } = useFieldNames()
  const nameOf = useProjectName()
  const projects = useProjects().data ?? []
  return (
    <div className="accounts-projects">
      <Radio.Group
        name={id}
        value={!!value}
        options={[
          { value: false, label: allProjects },
          { value: true, label: text.someProjects },
        ]}
        onChange={({ target }) => onChange?.(target.value ? [] : null)}
      />
      {value ? (
        <Select
          id={id}
          mode="multiple"
          placeholder={text.chooseProjects}
          value={value}
          options={projects.map((project) => ({ value: project.id, label: nameOf(project) }))}
          optionRender={({ label, value }) => (
            <span className="project-option">
              <span className="truncate">{label}</span> <code>{value}</code>
            </span>
          )}
          showSearch={{ optionFilterProp: ['label', 'value'] }}
          // Above the field, the open list does not cover the dialog's buttons.
          placement="topLeft"
          // The server sorts the list, and the same choice must not count as a change.
          onChange={(ids: string[]) => onChange?.(ids.toSorted())}
        />
      ) : (
        <div className="panel-hint">{text.allProjectsHint}</div>
      )}
    </div>
  )
}

interface GrantFieldsProps {
  roles?: readonly TokenRole[]
  /** For someone whose projects have all been deleted, so that the rest of the form can still be saved. */
  mayBeEmpty?: boolean
}

/** The form fields `role` and `projects`. */
export function GrantFields({ roles = ROLES, mayBeEmpty }: GrantFieldsProps): ReactNode {
  const text = useText()
  const { labels, choices } = useFieldNames()
  const role = Form.useWatch<TokenRole>('role')
  const options = roles.map((value) => ({
    value,
    label: (
      <>
        {choices.role[value]} <div className="panel-hint">{text.roleHints[value]}</div>
      </>
    ),
  }))
  const someChosen = async (_: unknown, ids?: string[] | null) => {
    if (ids?.length === 0 && !mayBeEmpty) throw new Error(text.needsProject)
  }
  return (
    <>
      <Form.Item name="role" label={labels.role}>
        <Radio.Group vertical options={options} />
      </Form.Item>
      {hasProjects(role) && (
        <Form.Item
          name="projects"
          label={labels.projects}
          validateTrigger="onSubmit"
          rules={[{ validator: someChosen }]}
        >
          <ProjectsInput />
        </Form.Item>
      )}
    </>
  )
}
