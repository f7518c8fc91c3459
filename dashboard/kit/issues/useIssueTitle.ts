import type { Issue } from '../../../protocol/issues.js'
import { issueTitle } from '../../../protocol/issueText.js'
import { useLanguage } from '../messages.js'

export function useIssueTitle(): (issue: Issue) => string {
  const language = useLanguage()
  return (issue) => issueTitle(issue, language)
}
