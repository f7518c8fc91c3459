import type { Grant, TokenRole } from '../../../protocol/access.js'
import { NO_VALUE, useFieldNames, useFieldText, useIsPhone, useProjectName, useProjects } from '../../kit/index.js'
import type { Column, Names } from '../../kit/index.js'
import { hasProjects } from './GrantFields.js'

/** Each project's name by its id. */
export function useProjectNames(): Names {
  const nameOf = useProjectName()
  return Object.fromEntries((useProjects().data ?? []).map((project) => [project.id, nameOf(project)]))
}

/** The columns for role and projects, which a phone shows as one. */
export function useGrantColumns(): Column<Grant<TokenRole>>[] {
  const { labels, choices } = useFieldNames()
  const { value } = useFieldText(useProjectNames())
  const isPhone = useIsPhone()
  const listOf = ({ role, projects }: Grant<TokenRole>) => (hasProjects(role) ? value('projects', projects) : NO_VALUE)
  const list = (grant: Grant<TokenRole>) => (
    <span className={grant.projects?.length === 0 ? 'toned tone-warn' : undefined}>{listOf(grant)}</span>
  )
  return [
    {
      title: labels.role,
      value: ({ role }) => choices.role[role],
      render: (grant) => (
        <>
          {choices.role[grant.role]}
          {isPhone && hasProjects(grant.role) && <div className="panel-hint">{list(grant)}</div>}
        </>
      ),
      width: 108,
    },
    { title: labels.projects, value: listOf, render: list, secondary: true },
  ]
}
