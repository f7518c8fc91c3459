import { BellOutlined } from '@ant-design/icons'
import { Button } from 'antd'
import { useState, type ReactNode } from 'react'
import type { AlertsOverview } from '../../../protocol/alerts.js'
import type { Question, Subject } from '../../../protocol/reports/explore.js'
import { withoutRepeats } from '../filters/filterList.js'
import { useApi, useMay, useScope } from '../index.js'
import { useAlertText } from './messages.js'
import { RuleDialog } from './RuleDialog.js'

interface AlertButtonProps {
  /** The top bar's filters are added to its own. */
  question: Subject & Partial<Question>
  /** Suits a panel's heading. */
  quiet?: boolean
}

/** Sets up an alert on what a chart shows. Nothing for a viewer, who cannot add rules. */
export function AlertButton({ question, quiet }: AlertButtonProps): ReactNode {
  const text = useAlertText()
  const scope = useScope()
  const path = `/projects/${scope.projectId}/alerts`
  const [isOpen, setOpen] = useState(false)
  const { data, isFetching, refetch } = useApi<AlertsOverview>(path, {}, { enabled: isOpen })
  if (!useMay('member')) return null

  const filters = withoutRepeats([...scope.filters, ...(question.filters ?? [])])
  const asked = { groupBy: [], ...question, filters, bots: (question.bots ?? scope.bots) || undefined }
  return (
    <>
      <Button
        {...(quiet && { type: 'text', size: 'small' })}
        icon={<BellOutlined aria-hidden />}
        loading={isFetching && !isOpen}
        onClick={() => void refetch().then(() => setOpen(true))}
      >
        {text.setAlert}
      </Button>
      {isOpen && (
        <RuleDialog path={path} question={asked} targets={data?.targets ?? []} onClose={() => setOpen(false)} />
      )}
    </>
  )
}
