import { z } from 'zod'
import type { Project } from '../../../protocol/admin.js'
import { CLOCK_AHEAD_MAX_MS } from '../../../protocol/limits.js'
import { isPlaceholderId, type ErasureResult } from '../../../protocol/people.js'
import type { Services } from '../host.js'
import { because } from '../../platform/http/reasons.js'
import { tidy, epochMs, optionalText } from '../../platform/http/typed.js'
import { typedPage } from '../../records/addresses.js'
import type { Params } from '../../platform/storage/driver.js'
import { pageNames } from '../../query/namedViews.js'
import { deleteRecords } from '../../query/summaries/deleteRecords.js'
import { nameOf, personFields, placeholderError, typedId, userIdentity, visitorIdentity } from './identity.js'
import type { Tombstone, Tombstones } from './tombstones.js'

const BROWSERS_MAX = 1000
/** The audit log keeps an erased user's id as evidence, unless it is itself a way to reach them. */
const CONTACT = /\S@\S|^\+[\d ()-]{7,}$|^1[3-9]\d{9}$/

export const erasureBody = z
  .strictObject({
    ...personFields,
    session: typedId,
    page: optionalText,
    from: epochMs,
    to: epochMs,
    dryRun: z.boolean().default(false),
  })
  .refine(
    ({ user, visitor, session, page }) => [user, visitor, session, page].filter(Boolean).length === 1,
    'Name exactly one of "session", "user", "visitor" and "page".',
  )
  .refine(({ page, from, to }) => (page ? from! < to! : from === undefined && to === undefined), {
    ...because('a page needs "from" before "to", and nothing else takes them', { reason: 'timeOrder' }),
    path: ['from'],
  })

type ErasureBody = z.output<typeof erasureBody>

interface Target {
  kind: 'session' | 'user' | 'visitor' | 'page'
  /** For the audit log. */
  subject: string
  where: string
  params: Params
  what: Omit<Tombstone, 'project' | 'before'>
}

async function targetOf({ store }: Services, project: Project, body: ErasureBody): Promise<Target> {
  if (body.session) {
    const session = tidy(body.session)
    const where = 'session = {session:String}'
    return { kind: 'session', subject: `session ${session}`, where, params: { session }, what: { session } }
  }
  if (body.page) {
    const path = typedPage(body.page, project.pathRules, await pageNames(store, project.id))
    const page = { path, from: body.from!, to: body.to! }
    const subject = `${page.path} ${new Date(page.from).toISOString()} – ${new Date(page.to).toISOString()}`
    // A replay chunk that began earlier may reach into the range.
    const where = `page = {path:String} AND time < {to:Int64}
      AND time + if(type = 'VIDEOS_EVENT', toInt64(value), 0) >= {from:Int64}`
    return { kind: 'page', subject, where, params: page, what: { page } }
  }
  if (body.user && isPlaceholderId(tidy(body.user))) throw placeholderError(body.user)
  const { key, visitors, where, params } = body.user
    ? await userIdentity(store, project.id, body.user, BROWSERS_MAX)
    : visitorIdentity(body.visitor!)
  return {
    kind: body.user ? 'user' : 'visitor',
    subject: nameOf(key),
    where,
    params,
    what: { user: key.user, visitors },
  }
}

/** Deletes for good what is stored about a session, a person, or a page in a time range. */
export async function erase(
  services: Services,
  tombstones: Tombstones,
  { project, actor, body }: { project: Project; actor: string; body: ErasureBody },
): Promise<ErasureResult> {
  const { store, clock, audit, gate, hooks, ingest } = services
  const { kind, subject, what, ...target } = await targetOf(services, project, body)
  const where = `project = {project:String} AND ${target.where}`
  const params = { ...target.params, project: project.id }

  if (!body.dryRun) {
    const code =
      what.user && CONTACT.test(what.user) && nameOf({ user: `#${gate.mac(`erased ${what.user}`).slice(0, 12)}` })
    if (code) await audit.rename(project.id, subject, code)
    await audit.add(actor, `erase.${kind}`, { project: project.id, subject: code || subject })
    await tombstones.add({ ...what, project: project.id, before: clock.now() + CLOCK_AHEAD_MAX_MS })
    await ingest.settle()
  }
  const [found] = await store.rows<ErasureResult & { browsers: string[] }>(
    `SELECT uniqExactIf((visitor, id), type != 'VIDEOS_EVENT') AS records,
            uniqExactIf(target, type = 'VIDEOS_EVENT') AS replays,
            uniqExactIf((visitor, id), type = 'SCREEN_SHOT') AS screenshots,
            groupUniqArray(${BROWSERS_MAX})(visitor) AS browsers
     FROM records WHERE ${where}`,
    params,
  )
  const { browsers, ...result } = found!
  if (body.dryRun) return result

  // The records go last: if a step fails, asking again still finds the person's browsers through them.
  const { session, user, visitors = [], page } = what
  const erasure = { project: project.id, sessions: session ? [session] : [], user, visitors, page, browsers }
  for (const hook of hooks.erase) await hook(erasure)
  await deleteRecords(store, where, params)
  for (const hook of hooks.erased) await hook(erasure)
  return result
}
