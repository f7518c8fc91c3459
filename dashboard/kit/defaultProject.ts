import { BUILT_IN_NAMES, type Project } from '../../protocol/admin.js'
import { SITE_PROJECT_ID } from '../../protocol/projectId.js'
import { definePreference } from './preference.js'

export const lastProject = definePreference<string>('project', (stored) => stored ?? '')

/** The one last opened; or else the newest that someone made, such as the sample; or else the website's. Empty if there is none. */
export function defaultProjectId(projects: Pick<Project, 'id' | 'createdAt'>[] | undefined, last: string): string {
  if (!projects) return last || SITE_PROJECT_ID
  const ids = projects.map(({ id }) => id)
  const made = projects.filter(({ id }) => !(id in BUILT_IN_NAMES)).sort((a, b) => b.createdAt - a.createdAt)
  return [last, made[0]?.id, SITE_PROJECT_ID].find((id) => id && ids.includes(id)) ?? ids[0] ?? ''
}
