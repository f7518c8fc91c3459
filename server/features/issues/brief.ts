import type { IssueBrief } from '../../../protocol/issueMarkdown/issueMarkdown.js'
import { dashboardLink } from '../../platform/http/links.js'
import { viewParams, type View } from '../../query/view.js'

/** Adds the link that shows this occurrence with these figures. */
export function withLink(address: string, parts: Omit<IssueBrief, 'link'> & { view: View }): IssueBrief {
  const query = { ...viewParams(parts.view), event: parts.event.record.id }
  return { ...parts, link: dashboardLink(address, `issues/${parts.issue.id}`, query) }
}
