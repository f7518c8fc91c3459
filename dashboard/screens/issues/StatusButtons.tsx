import { CheckOutlined } from '@ant-design/icons'
import { Button, Tooltip } from 'antd'
import type { ReactNode } from 'react'
import type { IssueChange, IssueDetail } from '../../../protocol/issues.js'
import { useText } from './messages.js'
import { useTriage } from './useTriage.js'

export function StatusButtons({ issue }: { issue: IssueDetail }): ReactNode {
  const text = useText()
  const triage = useTriage([issue])
  const to = (change: IssueChange) => ({ disabled: triage.isPending, onClick: () => triage.mutate(change) })
  if (issue.status !== 'open') return <Button {...to({ status: 'open' })}>{text.reopen}</Button>
  const hasVersions = issue.samples.some(({ version }) => version)
  return (
    <>
      <Button {...to({ status: 'ignored' })}>{text.ignore}</Button>
      {hasVersions && (
        <Tooltip title={text.resolveNextHint} placement="bottom">
          <Button {...to({ status: 'resolved', inNextRelease: true })}>{text.resolveNext}</Button>
        </Tooltip>
      )}
      <Tooltip title={text.resolveHint} placement="bottomRight">
        <Button type="primary" icon={<CheckOutlined aria-hidden />} {...to({ status: 'resolved' })}>
          {text.resolve}
        </Button>
      </Tooltip>
    </>
  )
}
