import { cutMarkdown } from '../markdown.js'
import { fill } from '../urlTemplates.js'
import { briefTitle, issueMarkdown, type IssueBrief } from './issueMarkdown.js'
import { MARKDOWN_WORDS } from './words.js'

/** Common servers and proxies refuse a request line of 8 KB, and a sign-in page may have to carry this one. */
export const TICKET_URL_MAX = 6000
const LINK_MAX = 600

export function ticketUrl(template: string, brief: IssueBrief): string | undefined {
  const { issue, event, language } = brief
  // Many filters would take up the whole address, and the issue opens without them.
  const link = brief.link.length > LINK_MAX ? brief.link.replace(/&filters=[^&]*/, '') : brief.link
  const values = { title: briefTitle(brief), link, issue: issue.id, version: event.record.projectVersion ?? '' }
  const withBody = (body: string): string | undefined => fill(template, { ...values, body })
  const fits = (body: string): boolean => (withBody(body) ?? '').length <= TICKET_URL_MAX
  return withBody(cutMarkdown(issueMarkdown({ ...brief, link }), MARKDOWN_WORDS[language].cutShort, fits))
}
