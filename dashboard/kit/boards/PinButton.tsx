import { PushpinOutlined } from '@ant-design/icons'
import { Button } from 'antd'
import { useState, type ReactNode } from 'react'
import type { Question } from '../../../protocol/reports/explore.js'
import { useMay, useScope } from '../index.js'
import { useBoardText } from './messages.js'
import { PinDialog } from './PinDialog.js'

/** A question brings its own filters, and a funnel takes the top bar's. `quiet` suits a panel's heading. */
type PinButtonProps = ({ question: Question } | { funnelId: string }) & { quiet?: boolean }

/** Nothing for a viewer, who cannot change boards. */
export function PinButton({ quiet, ...what }: PinButtonProps): ReactNode {
  const text = useBoardText()
  const { filters } = useScope()
  const [isOpen, setOpen] = useState(false)
  if (!useMay('member')) return null
  return (
    <>
      <Button
        {...(quiet && { type: 'text', size: 'small' })}
        icon={<PushpinOutlined aria-hidden />}
        onClick={() => setOpen(true)}
      >
        {text.pin}
      </Button>
      {isOpen && (
        <PinDialog subject={'question' in what ? what : { ...what, filters }} onClose={() => setOpen(false)} />
      )}
    </>
  )
}
