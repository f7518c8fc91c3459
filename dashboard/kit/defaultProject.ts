import type { Project } from '../../protocol/admin.js'
import { DASHBOARD_PROJECT_ID, DEFAULT_PROJECT_ID, SITE_PROJECT_ID } from '../../protocol/projectId.js'
import { definePreference } from './preference.js'

const BUILT_IN: string[] = [DEFAULT_PROJECT_ID, SITE_PROJECT_ID, DASHBOARD_PROJECT_ID]

export const lastProject = definePreference<string>('project', (stored) => stored ?? '')

/** The one last opened; or else the newest that someone made, such as the sample; or else the website's. */
export function defaultProjectId(projects: Pick<Project, 'id' | 'createdAt'>[] | undefined, last: string): string {
  if (!projects?.length) return last || SITE_PROJECT_ID
  const ids = projects.map(({ id }) => id)
  const made = projects.filter(({ id }) => !BUILT_IN.includes(id)).sort((a, b) => b.createdAt - a.createdAt)
  return [last, made[0]?.id, SITE_PROJECT_ID].find((id) => id && ids.includes(id)) ?? ids[0]!
}
