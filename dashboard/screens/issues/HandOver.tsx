import { ExportOutlined } from '@ant-design/icons'
import { Button } from 'antd'
import type { ReactNode } from 'react'
import { useHref } from 'react-router-dom'
import { issueMarkdown, type IssueBrief } from '../../../protocol/issueMarkdown/issueMarkdown.js'
import { ticketUrl } from '../../../protocol/issueMarkdown/ticketUrl.js'
import type { IssueDetail, IssueEvent } from '../../../protocol/issues.js'
import { CopyButton, useLanguage, useProject, useScope } from '../../kit/index.js'
import { useText } from './messages.js'

/** The text is made before the click, since Safari lets a page copy only within one. */
export function HandOver({ issue, event }: { issue: IssueDetail; event?: IssueEvent }): ReactNode {
  const text = useText()
  const language = useLanguage()
  const scope = useScope()
  const template = useProject().urlTemplates?.ticket
  // The link keeps the period, so that later it still shows the figures in the text.
  const bounds = scope.bounds()
  const link = location.origin + useHref(scope.link(`issues/${issue.id}`, { ...bounds, event: event?.record.id }))
  const brief: IssueBrief | undefined = event && { issue, event, link, language, view: { ...scope, ...bounds } }
  const ticket = template && brief && ticketUrl(template, brief)
  return (
    <>
      <CopyButton label={text.copyMarkdown} text={brief && issueMarkdown(brief)} />
      {template && (
        <Button icon={<ExportOutlined aria-hidden />} disabled={!ticket} href={ticket} target="_blank" rel="noreferrer">
          {text.newTicket}
        </Button>
      )}
    </>
  )
}
