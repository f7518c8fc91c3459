import { Button, Form } from 'antd'
import { useId, type ReactNode } from 'react'
import type { Goal, Project } from '../../../protocol/admin.js'
import type { EventBreakdown } from '../../../protocol/reports/analytics.js'
import { CHOICE_DAYS, choicesFrom } from '../../kit/analytics/useReport.js'
import { EventSelect } from '../../kit/explore/EventSelect.js'
import { OpenSelect } from '../../kit/explore/OpenSelect.js'
import { SettingsSection, useApi, useFieldNames, useFormat, useMay, useProject } from '../../kit/index.js'
import { useText } from './messages.js'

/** Nothing while the answer at hand is about an earlier choice. */
function useEventReport<Result>(report: string, pointId?: string, field?: string): Result | undefined {
  const { data, isPlaceholderData } = useApi<Result>(
    `/projects/${useProject().id}/reports/${report}`,
    { from: choicesFrom(), pointId, field },
    { enabled: !!pointId },
  )
  return isPlaceholderData ? undefined : data
}

interface GoalFieldsProps {
  value?: Goal | null
  onChange?: (goal: Goal | null) => void
}

/** The goal is one setting in two boxes. Under each stands what was lately sent, so that a slip shows before saving. */
function GoalFields({ value, onChange }: GoalFieldsProps) {
  const { labels } = useFieldNames()
  const { goal: text } = useText()
  const format = useFormat()
  const isAdmin = useMay('admin')
  const id = useId()
  const { event, valueField } = value ?? {}
  const fields = useEventReport<string[]>('eventFields', event) ?? []
  const seen = useEventReport<EventBreakdown>('eventBreakdown', event, valueField)

  const eventNote = seen && (seen.total ? text.sent(format.number(seen.total), CHOICE_DAYS) : text.unsent(CHOICE_DAYS))
  const isChecked = valueField && !!seen?.total
  const valueNote = isChecked && (seen.numbers ? text.mean(format.number(seen.numbers.mean)) : text.noNumbers)

  return (
    <>
      <div className="field-row">
        <Form.Item label={labels['goal.event']} htmlFor={`${id}event`} extra={eventNote || text.eventHint}>
          <EventSelect
            id={`${id}event`}
            aria-label={labels['goal.event']}
            value={event}
            onChange={(chosen) => onChange?.(chosen ? { event: chosen, valueField } : null)}
          />
        </Form.Item>
        <Form.Item label={labels['goal.valueField']} htmlFor={`${id}field`} extra={valueNote || text.valueHint}>
          <OpenSelect
            id={`${id}field`}
            allowClear
            disabled={!isAdmin || !event}
            placeholder={text.noValue}
            options={fields.map((name) => ({ value: name, label: name }))}
            value={valueField}
            onChange={(chosen) => event && onChange?.({ event, valueField: chosen })}
          />
        </Form.Item>
      </div>
      {isAdmin && event && (
        <Button className="settings-clear" onClick={() => onChange?.(null)}>
          {text.clear}
        </Button>
      )}
    </>
  )
}

export function GoalSection({ project }: { project: Project }): ReactNode {
  return (
    <SettingsSection project={project} title={useFieldNames().labels.goal} hint={useText().goal.hint}>
      <Form.Item name="goal" noStyle>
        <GoalFields />
      </Form.Item>
    </SettingsSection>
  )
}
