import { Form, Input, Select, Switch } from 'antd'
import type { ReactNode } from 'react'
import {
  POOR_VITALS,
  RULE_KINDS,
  ruleDefaults,
  type AlertRule,
  type AlertTarget,
  type RuleInput,
  type RuleKind,
} from '../../../protocol/alerts.js'
import type { VitalName } from '../../../protocol/records.js'
import { api, FormDialog, useWords } from '../../kit/index.js'
import { useText } from './messages.js'

interface RuleDialogProps {
  path: string
  rule?: AlertRule
  targets: AlertTarget[]
  onClose: () => void
}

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
  const words = useWords()
  const form = Form.useFormInstance<RuleInput>()
  const kind = Form.useWatch('kind', form) ?? rule?.kind
  const measured = kind === 'failureRate' || kind === 'whiteScreens' || kind === 'slowVital'
  return (
    <>
      <Form.Item name="kind" label={text.rule}>
        <Select<RuleKind>
          disabled={Boolean(rule)}
          options={RULE_KINDS.map((value) => ({ value, label: text.kinds[value] }))}
          onChange={(next) => form.setFieldsValue(ruleDefaults(next))}
        />
      </Form.Item>
      {kind === 'slowVital' && (
        <Form.Item name="vital" label={text.vital}>
          <Select<VitalName>
            options={Object.keys(POOR_VITALS).map((value) => ({ value }))}
            onChange={(vital) => form.setFieldValue('threshold', POOR_VITALS[vital])}
          />
        </Form.Item>
      )}
      {measured && <NumberItem name="threshold" label={text.thresholds[kind]} />}
      <div className="field-row">
        {(measured || kind === 'noData') && (
          <NumberItem name="windowMinutes" label={measured ? text.window : text.silence} />
        )}
        {measured && kind !== 'whiteScreens' && <NumberItem name="minSamples" label={text.minSamples} />}
        {measured && (
          <Form.Item name="env" label={words.filters.env}>
            <Input placeholder={text.allEnvironments} />
          </Form.Item>
        )}
        <NumberItem name="cooldownMinutes" label={text.cooldown} extra={text.cooldownHint} />
      </div>
      <Form.Item name="targetIds" label={text.sendTo}>
        <Select
          mode="multiple"
          placeholder={text.historyOnly}
          options={targets.map(({ id, name }) => ({ value: id, label: name }))}
        />
      </Form.Item>
      {rule && (
        <Form.Item name="enabled" label={text.enabled}>
          <Switch />
        </Form.Item>
      )}
    </>
  )
}

export function RuleDialog({ path, rule, targets, onClose }: RuleDialogProps): ReactNode {
  const text = useText()
  return (
    <FormDialog<RuleInput, unknown>
      title={rule ? text.editRule : text.addRule}
      initialValues={rule ?? { ...ruleDefaults('newIssue'), targetIds: targets.map(({ id }) => id) }}
      submit={(values) => (rule ? api.patch(`${path}/rules/${rule.id}`, values) : api.post(`${path}/rules`, values))}
      failures={{
        threshold: text.check(text.threshold),
        windowMinutes: text.check(text.window),
        minSamples: text.check(text.minSamples),
        cooldownMinutes: text.check(text.cooldown),
      }}
      onClose={onClose}
    >
      <RuleFields rule={rule} targets={targets} />
    </FormDialog>
  )
}
