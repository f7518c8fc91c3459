import type { ReactNode } from 'react'
import type { ReportStatus } from '../../../protocol/misconduct.js'
import { STATUS_LABELS } from '../../../protocol/misconductRules.js'
import { Badge, useLanguage, type Tone } from '../../kit/index.js'

const TONES: Record<ReportStatus, Tone> = {
  received: 'bad',
  investigating: 'warn',
  resolved: 'good',
  dismissed: 'muted',
}

export function StatusBadge({ status }: { status: ReportStatus }): ReactNode {
  return <Badge tone={TONES[status]}>{STATUS_LABELS[status][useLanguage()]}</Badge>
}
