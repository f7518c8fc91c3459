import { PlusOutlined } from '@ant-design/icons'
import { Button, Select } from 'antd'
import { useState, type ReactNode } from 'react'
import { useNavigate } from 'react-router-dom'
import type { AnyDimension } from '../../protocol/reports/dimensions.js'
import { Badge } from '../kit/Badge.js'
import { NewProjectDialog } from '../kit/NewProjectDialog.js'
import { useScope } from '../kit/scope.js'
import type { ScopeUse } from '../kit/screen.js'
import { useMay, useProjectName, useProjects } from '../kit/session.js'
import { FilterPicker } from './FilterPicker.js'
import { useText } from './messages.js'
import { RangePicker } from './RangePicker.js'
import { ScopeChips } from './ScopeChips.js'
import { pathOf, type MountedRoute } from './screens.js'

function ProjectPicker({ route }: { route: MountedRoute }) {
  const text = useText()
  const scope = useScope()
  const navigate = useNavigate()
  const canCreate = useMay('installation')
  const nameOf = useProjectName()
  const projects = useProjects().data ?? []
  const chosen = projects.find(({ id }) => id === scope.projectId)
  const [creating, setCreating] = useState(false)

  return (
    <div className="project-picker">
      <Select
        aria-label={text.project}
        placeholder={text.project}
        value={chosen?.id}
        options={projects.map((project) => ({ value: project.id, label: nameOf(project) }))}
        optionRender={({ label, value }) => (
          <span className="project-option">
            <span className="truncate">{label}</span> <code>{value}</code>
          </span>
        )}
        showSearch={projects.length > 8 && { optionFilterProp: ['label', 'value'] }}
        popupMatchSelectWidth={300}
        // Another project has other versions, pages and ids, so filters and detail pages are left behind.
        onChange={(project) => navigate(scope.link(pathOf(route.screen), { filters: undefined, project }))}
      />
      {canCreate && (
        <Button
          type="text"
          icon={<PlusOutlined />}
          aria-label={text.newProject}
          title={text.newProject}
          onClick={() => setCreating(true)}
        />
      )}
      {chosen?.sample && <Badge tone="warn">{text.sample}</Badge>}
      {creating && <NewProjectDialog onClose={() => setCreating(false)} />}
    </div>
  )
}

export function ScopeBar({ route, use }: { route: MountedRoute; use: ScopeUse }): ReactNode {
  const allow = (by: AnyDimension) => !route.ignores.includes(by)
  const { projectId } = useScope()
  const isFull = useProjects().data?.some(({ id }) => id === projectId) && use === 'full'
  return (
    <>
      <ProjectPicker route={route} />
      {isFull && <ScopeChips allow={allow} />}
      {isFull && (
        <div className="scope-controls">
          <RangePicker />
          <FilterPicker allow={allow} />
        </div>
      )}
    </>
  )
}
