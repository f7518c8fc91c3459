import { ISSUE_WORDS } from '../../../protocol/issueText.js'
import { defineMessages } from '../messages.js'

export const useIssueText = defineMessages(ISSUE_WORDS)
