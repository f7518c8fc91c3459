/** The role and the list of projects that an account, a token or an invitation is given. */
import { z } from 'zod'
import { ROLES, TOKEN_ROLES, type Grant } from '../../../protocol/access.js'
import { ID_MAX } from '../../../protocol/limits.js'
import { cleanProjectId } from '../../../protocol/projectId.js'
import { invalid } from '../../platform/http/failures.js'
import { typedChoice } from '../../platform/http/typed.js'
import type { Services } from '../host.js'

const PROJECTS_MAX = 1000

export const role = typedChoice(ROLES)
export const tokenRole = typedChoice(TOKEN_ROLES)

/** Sorted, so that the same choice is the same value. An empty list opens no project, and `null` opens all. */
export const projectList = z
  .array(z.string().max(ID_MAX))
  .max(PROJECTS_MAX)
  .transform((ids) => [...new Set(ids.map(cleanProjectId))].sort())
  .nullable()

/** For something new, which has no limit that `null` could lift. */
export const firstProjects = projectList.transform((ids) => ids ?? undefined).optional()

/** Passing over this slip, like any other unknown field, would open every project. */
export const noSingular = { project: z.never('is spelt "projects", and takes a list').optional() }

/** A mistyped id would otherwise open whichever project is later given it. */
export async function checkProjects({ projects }: Services, ids?: string[] | null): Promise<void> {
  for (const value of ids ?? []) {
    if (await projects.find(value)) continue
    throw invalid('projects', `there is no project "${value}"`, { reason: 'unknownProject', value })
  }
}

/** Takes a project out of every list, so that a later project with its id is not open to the earlier one's people. */
export async function withdrawProject({ accounts, credentials }: Services, id: string): Promise<void> {
  const without = <Holder extends Grant>(holder: Holder): Holder | undefined =>
    holder.projects?.includes(id) ? { ...holder, projects: holder.projects.filter((each) => each !== id) } : undefined
  await accounts.changeAll(without)
  await credentials.tokens.changeAll(without)
  await credentials.invitations.changeAll(without)
}
