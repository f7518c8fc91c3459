import { Alert } from 'antd'
import type { ComponentType, ReactNode } from 'react'
import type { Project } from '../../../protocol/admin.js'
import { CopyButton, Page, useMay, useProject, useWords } from '../../kit/index.js'
import { defineSlot } from '../../kit/Slot.js'
import { CallResults } from './CallResults.js'
import { DeleteProject } from './DeleteProject.js'
import { GoalSection } from './GoalSection.js'
import { Linkable } from './Linkable.js'
import { useText } from './messages.js'
import { QuotaSection } from './QuotaSection.js'
import { Collection, General, Location, Privacy, Tracing } from './sections.js'
import { UrlTemplates } from './UrlTemplates.js'
import './settings.css'

const OtherSections = defineSlot(
  import.meta.glob<{ default: ComponentType<{ project: Project }> }>('../*/ProjectSettings.tsx'),
)

export default function SettingsPage(): ReactNode {
  const text = useText()
  const words = useWords()
  const project = useProject()
  const isAdmin = useMay('admin')
  return (
    <Page
      narrow
      title={text.title}
      description={
        <>
          {text.projectId} <code>{project.id}</code> <CopyButton text={project.id} />
        </>
      }
    >
      {!isAdmin && <Alert type="info" showIcon title={words.adminOnly} />}
      <General project={project} />
      <Linkable name="goal">
        <GoalSection project={project} />
      </Linkable>
      <Collection project={project} />
      <Linkable name="quota">
        <QuotaSection project={project} />
      </Linkable>
      <CallResults project={project} />
      <Privacy project={project} />
      <Linkable name="location">
        <Location project={project} />
      </Linkable>
      <Tracing project={project} />
      <UrlTemplates project={project} />
      <OtherSections project={project} />
      {isAdmin && <DeleteProject project={project} />}
    </Page>
  )
}
