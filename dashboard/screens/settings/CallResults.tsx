import { Form, Input } from 'antd'
import { useId, type ChangeEvent, type ReactNode } from 'react'
import type { Project } from '../../../protocol/admin.js'
import { JUDGED_BODY_MAX } from '../../../protocol/agent.js'
import type { ApiResultRule } from '../../../protocol/settings.js'
import { SettingsSection, useFieldNames, useFormat } from '../../kit/index.js'
import { useText } from './messages.js'

type Typing = ChangeEvent<HTMLInputElement | HTMLTextAreaElement>

interface RuleProps {
  value?: ApiResultRule | null
  onChange?: (rule: ApiResultRule | null) => void
}

/** The rule is one setting in four boxes, and emptying them all removes it. The server splits and tidies what is typed. */
function RuleFields({ value, onChange }: RuleProps) {
  const { labels } = useFieldNames()
  const { hints, example } = useText()
  const id = useId()
  const typed = {
    codeField: value?.codeField ?? '',
    successValues: value?.successValues.join(', ') ?? '',
    messageField: value?.messageField ?? '',
    urls: value?.urls?.join('\n') ?? '',
  }

  function change(part: keyof typeof typed, text: string) {
    if (Object.values({ ...typed, [part]: text }).every((each) => !each)) return onChange?.(null)
    const own = part === 'urls' ? text.split('\n') : part === 'successValues' ? [text] : text
    onChange?.({ codeField: '', successValues: [], ...value, [part]: own })
  }

  function box(part: keyof typeof typed, sample: string) {
    const name = `settings.apiResult.${part}` as const
    const props = {
      id: id + part,
      className: 'mono',
      spellCheck: false,
      placeholder: example(sample),
      value: typed[part],
      onChange: ({ target }: Typing) => change(part, target.value),
    }
    return (
      <Form.Item label={labels[name]} htmlFor={props.id} extra={hints[name]}>
        {part === 'urls' ? <Input.TextArea {...props} autoSize={{ minRows: 2, maxRows: 10 }} /> : <Input {...props} />}
      </Form.Item>
    )
  }

  return (
    <>
      <div className="field-row">
        {box('codeField', 'code')}
        {box('successValues', '0, 200')}
        {box('messageField', 'msg')}
      </div>
      {box('urls', '/api/')}
    </>
  )
}

export function CallResults({ project }: { project: Project }): ReactNode {
  const text = useText()
  const { labels } = useFieldNames()
  const format = useFormat()
  const name = 'settings.expectedStatuses'
  return (
    <SettingsSection project={project} title={text.calls} hint={text.callsHint(format.number(JUDGED_BODY_MAX))}>
      <Form.Item name="settings.apiResult" noStyle>
        <RuleFields />
      </Form.Item>
      <Form.Item
        name={name}
        label={labels[name]}
        extra={text.hints[name]}
        getValueProps={(statuses: unknown[]) => ({ value: statuses.join(', ') })}
        getValueFromEvent={({ target }: Typing) => (target.value ? [target.value] : [])}
      >
        <Input className="mono" placeholder={text.example('401, 404')} />
      </Form.Item>
    </SettingsSection>
  )
}
