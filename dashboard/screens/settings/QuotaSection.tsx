import { Form, Input, Switch } from 'antd'
import { useId, useState, type ReactNode } from 'react'
import type { IngestCount, IngestSummary, Project } from '../../../protocol/admin.js'
import { isShedReason } from '../../../protocol/quota.js'
import { SettingsSection, useApi, useFieldNames, useFormat, useMay, useProject } from '../../kit/index.js'
import { useText } from './messages.js'

/** The server reads the number from what was typed. */
interface TypedQuota {
  recordsPerDay: number | string
  spikeProtection: boolean
}

interface QuotaFieldsProps {
  value?: TypedQuota | null
  onChange?: (quota: TypedQuota | null) => void
}

function useLastDay(): string | undefined {
  const { quota: text } = useText()
  const format = useFormat()
  const counts = useApi<IngestSummary>(`/projects/${useProject().id}/ingest`).data?.counts
  if (!counts) return undefined
  const total = (test: (count: IngestCount) => boolean) =>
    format.number(counts.filter(test).reduce((sum, { count }) => sum + count, 0))
  return text.used(
    total(({ outcome }) => outcome === 'accepted'),
    total(({ reason }) => isShedReason(reason)),
  )
}

/** The quota is one setting in two controls, and emptying the box removes it. */
function QuotaFields({ value, onChange }: QuotaFieldsProps) {
  const { labels } = useFieldNames()
  const { quota: text } = useText()
  const isAdmin = useMay('admin')
  const id = useId()
  // The switch stays as it was while one number is deleted and another typed.
  const [wasProtected, setWasProtected] = useState(true)
  const spikeProtection = value?.spikeProtection ?? wasProtected

  function type(recordsPerDay: string) {
    setWasProtected(spikeProtection)
    onChange?.(recordsPerDay.trim() ? { recordsPerDay, spikeProtection } : null)
  }

  return (
    <div className="field-row">
      <Form.Item label={labels['quota.recordsPerDay']} htmlFor={`${id}records`} extra={useLastDay()}>
        <Input
          id={`${id}records`}
          inputMode="numeric"
          placeholder={text.none}
          value={value?.recordsPerDay}
          onChange={({ target }) => type(target.value)}
        />
      </Form.Item>
      <Form.Item label={labels['quota.spikeProtection']} htmlFor={`${id}spike`} extra={text.spike}>
        <Switch
          id={`${id}spike`}
          disabled={!isAdmin || !value}
          checked={!!value && spikeProtection}
          onChange={(checked) => value && onChange?.({ ...value, spikeProtection: checked })}
        />
      </Form.Item>
    </div>
  )
}

export function QuotaSection({ project }: { project: Project }): ReactNode {
  return (
    <SettingsSection project={project} title={useFieldNames().labels.quota} hint={useText().quota.hint}>
      <Form.Item name="quota" noStyle>
        <QuotaFields />
      </Form.Item>
    </SettingsSection>
  )
}
