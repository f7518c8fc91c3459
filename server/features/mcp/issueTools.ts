import type { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js'
import { z } from 'zod'
import type { Project } from '../../../protocol/admin.js'
import { issueMarkdown } from '../../../protocol/issueMarkdown/issueMarkdown.js'
import { MARKDOWN_WORDS } from '../../../protocol/issueMarkdown/words.js'
import { firstSample, ISSUE_KINDS, ISSUE_SORTS, ISSUE_STATUSES, ISSUES_PAGE_MAX } from '../../../protocol/issues.js'
import type { Issue, IssueDetail, IssueEvent, IssueList } from '../../../protocol/issues.js'
import { codeBlock, codeSpan, cutMarkdown } from '../../../protocol/markdown.js'
import { typedChoice, typedNumber } from '../../platform/http/typed.js'
import { readView, viewParams, type View } from '../../query/view.js'
import { withLink } from '../issues/brief.js'
import { fits, marked, markedLists, REPLY_MAX } from './replies.js'
import { id, isoTime, periodOf, READ_ONLY, VIEW, type Asker } from './tool.js'

const ISSUES_DEFAULT = 25
const NOTES_SHOWN = 5

const listArguments = z.strictObject({
  ...VIEW,
  status: typedChoice([...ISSUE_STATUSES, 'noise', 'all']).prefault('open'),
  kind: typedChoice(ISSUE_KINDS).optional(),
  q: z.string().optional().describe('Words that the title, file, assignee or id must hold.'),
  sort: typedChoice(ISSUE_SORTS)
    .prefault('people')
    .describe('"cost" is by conversions lost, if the project has a goal.'),
  limit: typedNumber(z.int().min(1).max(ISSUES_PAGE_MAX)).default(ISSUES_DEFAULT),
})

const issueArguments = z.strictObject({
  ...VIEW,
  issue: id.describe('An issue id from list_issues.'),
  event: id
    .optional()
    .describe('An occurrence from get_issue, or "latest". Default: the one that its page opens with.'),
})

type OneIssue = z.output<typeof issueArguments>

function listed({ about, spark, firstSeenAt, lastSeenAt, regressedAt, impact, ...rest }: Issue): object {
  return {
    ...rest,
    firstSeen: isoTime(firstSeenAt),
    lastSeen: lastSeenAt && isoTime(lastSeenAt),
    regressed: regressedAt && isoTime(regressedAt),
    conversionsLost: impact ? { lost: impact.lost, low: impact.low, high: impact.high } : undefined,
  }
}

/** What the page shows beside the copied text. */
function besides({ samples, history }: IssueDetail): string {
  const notes = history.filter(({ action }) => action === 'note').toSorted((a, b) => b.time - a.time)
  const occurrences = samples.map(
    ({ id: event, time, browser, version, page }) =>
      `- ${codeSpan(event)} ${isoTime(time)} ${codeSpan([browser, version, page].filter(Boolean).join(' · '))}`,
  )
  const written = notes.slice(0, NOTES_SHOWN).map(({ time, text = '' }) => `${isoTime(time)}\n\n${codeBlock(text)}`)
  const parts = [
    '## Sample occurrences',
    occurrences.join('\n'),
    ...(written.length ? ['## Latest notes', ...written] : []),
  ]
  return parts.join('\n\n')
}

export function addIssueTools(server: McpServer, { get, now, address }: Asker): void {
  async function find(asked: OneIssue): Promise<{ view: View; issue: IssueDetail; eventPath: string[] }> {
    const view = readView(asked.project, asked, now)
    const path = ['projects', asked.project, 'issues', asked.issue]
    const issue = await get<IssueDetail>(path, viewParams(view))
    return { view, issue, eventPath: [...path, 'events', asked.event ?? firstSample(issue)] }
  }

  server.registerTool(
    'list_projects',
    { title: 'List projects', description: 'The projects that this token may read.', annotations: READ_ONLY },
    async () => {
      const { projects } = await get<{ projects: Project[] }>(['projects'])
      const shown = projects.map(({ id: own, name, origins, goal }) => ({ id: own, name, origins, goal }))
      return markedLists('Pass an id to the other tools as "project".', {}, { projects: shown })
    },
  )

  server.registerTool(
    'list_issues',
    {
      title: 'List issues',
      description:
        'The bugs that visitors met in a period: JS errors, failed requests, failed resources and white screens. By default the open ones of the last 24 hours, those that hit most people first.',
      inputSchema: listArguments,
      annotations: READ_ONLY,
    },
    async (asked) => {
      const { project, status, kind, q, sort, limit } = asked
      const view = readView(project, asked, now)
      const query = { ...viewParams(view), status: status === 'all' ? undefined : status, kind, q, sort, limit }
      const { issues, totals } = await get<IssueList>(['projects', project, 'issues'], { ...query, impact: false })
      const note = 'Pass an id to get_issue. "totals" counts the issues of each status that occurred in the period.'
      return markedLists(note, { ...periodOf(view), totals }, { issues: issues.map(listed) })
    },
  )

  server.registerTool(
    'get_issue',
    {
      title: 'Read an issue',
      description:
        'One issue as Markdown: who is hit, one occurrence with its source-mapped stack and source lines, the steps before it, and the link.',
      inputSchema: issueArguments,
      annotations: READ_ONLY,
    },
    async (asked) => {
      const { view, issue, eventPath } = await find(asked)
      const event = await get<IssueEvent>(eventPath)
      const markdown = `${issueMarkdown(withLink(address, { issue, event, view, language: 'en' }))}\n${besides(issue)}\n`
      const error = event.record.type === 'JS_ERROR' ? event.record : event.record.thrown
      const hasTest = error && !error.runtime
      const note = `Pass the id of a sample occurrence as "event" to read that one.${hasTest ? ' get_failing_test gives a test that repeats the visit.' : ''}`
      return marked(note, cutMarkdown(markdown, MARKDOWN_WORDS.en.cutShort, fits))
    },
  )

  server.registerTool(
    'get_failing_test',
    {
      title: 'Get the failing Playwright test',
      description:
        "A Playwright test that repeats a visitor's steps, and fails until the issue's JS error is fixed. The whole reply is the file.",
      inputSchema: issueArguments,
      annotations: READ_ONLY,
    },
    async (asked) => {
      const { issue, eventPath } = await find(asked)
      const code = await get<string>([...eventPath, 'test'])
      if (!fits(code)) throw new Error(`This test is over ${REPLY_MAX} characters. Ask for that of another "event".`)
      const note = `Save this whole reply as issue-${issue.id}.spec.ts, and run it with SITE_URL set to your own copy of the site.
Watchpost wrote the code, but its strings are recorded: the title, selectors, values and addresses. Check the addresses first.`
      return marked(note, code, '// ')
    },
  )
}
