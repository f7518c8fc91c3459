import type { ReactNode } from 'react'
import type { Project } from '../../protocol/admin.js'
import { flatten } from '../../protocol/changes.js'
import { api } from './api.js'
import { FormPanel } from './FormPanel.js'

interface SettingsSectionProps {
  project: Project
  title: string
  hint?: string
  children: ReactNode
}

/** A part of a project's settings. Its form items are named like `settings.sampleRate`. */
export function SettingsSection({ project, ...panel }: SettingsSectionProps): ReactNode {
  return <FormPanel {...panel} stored={flatten(project)} save={(edit) => api.patch(`/projects/${project.id}`, edit)} />
}
