import type { FastifyRequest } from 'fastify'
import { z } from 'zod'
import { traceToServer } from '../../../protocol/incidents.js'
import { issueMarkdown } from '../../../protocol/issueMarkdown/issueMarkdown.js'
import { firstSample, ISSUE_MERGE_MAX, ISSUE_NOTE_MAX, ISSUE_STATUSES } from '../../../protocol/issues.js'
import type { Issue, IssueEvent } from '../../../protocol/issues.js'
import { ID_MAX } from '../../../protocol/limits.js'
import type { StoredRecord } from '../../../protocol/records.js'
import { readableBy } from '../admin/access.js'
import type { FeatureHost } from '../host.js'
import { described } from '../../platform/http/described.js'
import { checkedChanges, readEdit } from '../../platform/http/edits.js'
import { invalid, parse } from '../../platform/http/failures.js'
import { publicAddress } from '../../platform/http/links.js'
import { epochMs, optionalText, typedChoice } from '../../platform/http/typed.js'
import type { Scope } from '../../query/range.js'
import { readScope, scopeQuery } from '../../query/scope.js'
import { withLink } from './brief.js'
import type { Triage } from './catalog.js'
import { findIssue, issueDetail } from './detail.js'
import type { Workspace } from './discover.js'
import { describeEvent, findEvent, issueOfRecord } from './events.js'
import { withThrown } from './incidents.js'
import type { Issues } from './issues.js'
import { impactsOf, worthEstimating } from './impact.js'
import { backendErrors, traceQuery } from './backendErrors.js'
import { listIssues, listQuery } from './list.js'
import { reproduce } from './reproduce/reproduce.js'
import { summarise, summariseOne } from './figures.js'
import { applyChange, merge, triageOf, unmerge, type Author } from './triage.js'

const ISSUE = '/projects/:id/issues/:issueId'

type IssueRoute = { Params: { issueId: string; eventId: string } }
type Request = FastifyRequest<IssueRoute>

const typed = (max: number) =>
  z
    .string()
    .trim()
    .max(max)
    .transform((text) => text.toWellFormed())

const issueChange = z.strictObject({
  status: z.enum(ISSUE_STATUSES).optional(),
  inNextRelease: z.boolean().optional(),
  assignee: typed(ID_MAX).optional(),
  note: typed(ISSUE_NOTE_MAX).optional(),
})

const decided = ({ status, assignee }: Triage): object => ({ status, assignee })

const recordQuery = z.object({ id: z.string().max(ID_MAX), time: epochMs.pipe(z.number()) })

const mergeRequest = z.object({ issues: z.array(z.string().max(ID_MAX)).min(1).max(ISSUE_MERGE_MAX) })

const markdownQuery = z.object({ event: optionalText, language: typedChoice(['en', 'zh']).default('en') })

export function issueRoutes(host: FeatureHost, issues: Issues): void {
  const { api, clock, settings, projectOf } = host
  const scopeOf = async (request: FastifyRequest): Promise<Scope> =>
    // Like the record list, issues show all that was stored unless asked not to.
    readScope({ bots: 'true', ...(request.query as object) }, await projectOf(request), clock.now())

  /** Saves what `decide` gives, and answers with the issue as it then is. */
  async function triage(
    request: Request,
    decide: (space: Workspace, id: string, author: Author) => [string, Triage][],
  ): Promise<Issue | undefined> {
    const scope = await scopeOf(request)
    return issues.change(scope.project, async (space) => {
      const { id } = findIssue(space, request.params.issueId)
      space.catalog.setTriage(decide(space, id, { time: space.now, actor: request.caller.name }))
      return summariseOne(space, scope, id)
    })
  }

  async function eventOf(request: Request) {
    const space = await issues.current((await projectOf(request)).id)
    const issue = findIssue(space, request.params.issueId)
    return { space, issue, record: await findEvent(space, issue.variants, request.params.eventId) }
  }

  async function shownTo({ caller }: Request, space: Workspace, record: StoredRecord): Promise<IssueEvent> {
    const event = await describeEvent(space, record, readableBy(caller))
    const traceId = traceToServer(record)
    return { ...event, ...(traceId && (await backendErrors(host, caller, { traceId, time: record.happenTime }))) }
  }

  api.get('/projects/:id/issues', described('listIssues', { query: [scopeQuery, listQuery] }), async (request) => {
    const scope = await scopeOf(request)
    const query = parse(listQuery, request.query)
    const space = await issues.current(scope.project)
    const all = await summarise(space, scope)
    if (query.impact === false && query.sort !== 'cost') return listIssues(all, query)
    const { goal } = await projectOf(request)
    const impacts = goal && (await impactsOf(space, scope, goal, worthEstimating(all)))
    return listIssues(
      all.map((issue) => ({ ...issue, impact: impacts?.get(issue.id) ?? null })),
      query,
    )
  })

  api.get('/projects/:id/issue-of-record', described('findIssueOfRecord', { query: recordQuery }), async (request) => {
    const { id, time } = parse(recordQuery, request.query)
    const space = await issues.current((await projectOf(request)).id)
    return issueOfRecord(space, id, time)
  })

  api.get('/projects/:id/backend-errors', described('listBackendErrors', { query: traceQuery }), async (request) => {
    await projectOf(request)
    return backendErrors(host, request.caller, parse(traceQuery, request.query))
  })

  api.get<IssueRoute>(ISSUE, described('getIssue', { query: scopeQuery }), async (request) => {
    const scope = await scopeOf(request)
    const { goal } = await projectOf(request)
    return issueDetail(await issues.current(scope.project), scope, request.params.issueId, goal)
  })

  api.get<IssueRoute>(
    `${ISSUE}/markdown`,
    described('getIssueMarkdown', { query: [scopeQuery, markdownQuery], gives: 'text/markdown' }),
    async (request, reply) => {
      const { event: asked, language } = parse(markdownQuery, request.query)
      const view = await scopeOf(request)
      const space = await issues.current(view.project)
      const issue = await issueDetail(space, view, request.params.issueId, (await projectOf(request)).goal)
      const record = await findEvent(space, findIssue(space, issue.id).variants, asked ?? firstSample(issue))
      const event = await shownTo(request, space, record)
      const brief = withLink(publicAddress(settings, request), { issue, event, view, language })
      return reply.type('text/markdown; charset=utf-8').send(issueMarkdown(brief))
    },
  )

  api.patch<IssueRoute>(
    ISSUE,
    described('triageIssue', { access: 'member', query: scopeQuery, edit: issueChange }),
    (request) => {
      const { given, was } = readEdit(request.body)
      const change = parse(issueChange, given)
      return triage(request, ({ catalog }, id, author) => {
        const before = triageOf(catalog, id)
        const after = applyChange(before, change, author)
        checkedChanges(decided(before), decided(after), was)
        return [[id, after]]
      })
    },
  )

  api.post<IssueRoute>(
    `${ISSUE}/merge`,
    described('mergeIssues', { access: 'member', query: scopeQuery, body: mergeRequest }),
    (request) => {
      const given = parse(mergeRequest, request.body).issues
      return triage(request, (space, id, author) => {
        const others = [...new Set(given.map((other) => findIssue(space, other).id))].filter((other) => other !== id)
        if ([id, ...others].some((each) => findIssue(space, each).variants[0]!.noise)) {
          throw invalid('issues', 'noise cannot be merged', { reason: 'noiseMerge' })
        }
        return merge(space.catalog, id, others, author)
      })
    },
  )

  api.post<IssueRoute>(
    `${ISSUE}/unmerge`,
    described('unmergeIssue', { access: 'member', query: scopeQuery }),
    (request) => triage(request, ({ catalog }, id, author) => unmerge(catalog, id, author)),
  )

  api.get<IssueRoute>(`${ISSUE}/events/:eventId`, described('getIssueEvent'), async (request) => {
    const { space, record } = await eventOf(request)
    return shownTo(request, space, record)
  })

  api.get<IssueRoute>(
    `${ISSUE}/events/:eventId/test`,
    described('getFailingTest', { gives: 'text/plain' }),
    async (request, reply) => {
      const { space, issue, record } = await eventOf(request)
      const { thrown } = await withThrown(space.store, record)
      const code = await reproduce(space.store, issue.id, thrown ?? record)
      reply.header('content-disposition', `attachment; filename="issue-${issue.id}.spec.ts"`)
      return reply.type('text/plain; charset=utf-8').send(code)
    },
  )
}
