import { Form, Input, Select, Switch } from 'antd'
import type { ReactNode } from 'react'
import {
  POOR_VITALS,
  RULE_FIELDS,
  RULE_KINDS,
  ruleDefaults,
  type AlertRule,
  type AlertTarget,
  type RuleInput,
  type RuleKind,
} from '../../../protocol/alerts.js'
import type { VitalName } from '../../../protocol/records.js'
import { api, FormDialog, nameIn, useFieldNames, useWords } from '../../kit/index.js'
import { useText } from './messages.js'

interface RuleDialogProps {
  path: string
  rule?: AlertRule
  targets: AlertTarget[]
  onClose: () => void
}

const FIRST_KIND = 'newIssue'

/** Plain text, which the server reads as a number however its digits were typed. */
function NumberItem({ name, label, extra }: { name: keyof RuleInput; label: string; extra?: string }) {
  return (
    <Form.Item name={name} label={label} extra={extra} rules={[{ required: true, message: useWords().required }]}>
      <Input inputMode="decimal" />
    </Form.Item>
  )
}

function RuleFields({ rule, targets }: Pick<RuleDialogProps, 'rule' | 'targets'>) {
  const text = useText()
  const form = Form.useFormInstance<RuleInput>()
  const kind = Form.useWatch('kind', form) ?? rule?.kind ?? FIRST_KIND
  const { labels } = useFieldNames()
  const has = (field: keyof RuleInput) => RULE_FIELDS[kind].includes(field)
  return (
    <>
      <Form.Item name="kind" label={text.rule}>
        <Select<RuleKind>
          disabled={Boolean(rule)}
          options={RULE_KINDS.map((value) => ({ value, label: text.kinds[value] }))}
          onChange={(next) => form.setFieldsValue(ruleDefaults(next))}
        />
      </Form.Item>
      {has('vital') && (
        <Form.Item name="vital" label={labels.vital}>
          <Select<VitalName>
            options={Object.keys(POOR_VITALS).map((value) => ({ value }))}
            onChange={(vital) => form.setFieldValue('threshold', POOR_VITALS[vital])}
          />
        </Form.Item>
      )}
      {has('threshold') && <NumberItem name="threshold" label={nameIn(text.thresholds, kind)} />}
      <div className="field-row">
        {has('windowMinutes') && (
          <NumberItem name="windowMinutes" label={kind === 'noData' ? text.silence : labels.windowMinutes} />
        )}
        {has('minSamples') && <NumberItem name="minSamples" label={labels.minSamples} />}
        {has('env') && (
          <Form.Item name="env" label={labels.env}>
            <Input placeholder={text.allEnvironments} />
          </Form.Item>
        )}
        <NumberItem name="cooldownMinutes" label={labels.cooldownMinutes} extra={text.cooldownHint} />
      </div>
      <Form.Item name="targetIds" label={labels.targetIds}>
        <Select
          mode="multiple"
          placeholder={text.historyOnly}
          options={targets.map(({ id, name }) => ({ value: id, label: name }))}
        />
      </Form.Item>
      {rule && (
        <Form.Item name="enabled" label={labels.enabled}>
          <Switch />
        </Form.Item>
      )}
    </>
  )
}

export function RuleDialog({ path, rule, targets, onClose }: RuleDialogProps): ReactNode {
  const text = useText()
  const values = rule
    ? { stored: rule, save: (edit: object) => api.patch(`${path}/rules/${rule.id}`, edit) }
    : {
        initialValues: { ...ruleDefaults(FIRST_KIND), targetIds: targets.map(({ id }) => id) },
        submit: (given: RuleInput) => api.post(`${path}/rules`, given),
      }
  return (
    <FormDialog<RuleInput, unknown>
      title={rule ? text.editRule : text.addRule}
      {...values}
      names={Object.fromEntries(targets.map(({ id, name }) => [id, name]))}
      onClose={onClose}
    >
      <RuleFields rule={rule} targets={targets} />
    </FormDialog>
  )
}
