import { Form, Input, Radio, Select } from 'antd'
import type { ReactNode } from 'react'
import { TARGET_KINDS, type AlertTarget, type TargetInput, type TargetKind } from '../../../protocol/alerts.js'
import { api, FormDialog, useLanguage, useWords } from '../../kit/index.js'
import { useText } from './messages.js'

/** Recipients are typed into one box. */
type Values = Omit<TargetInput, 'to'> & { to?: string }

interface TargetDialogProps {
  path: string
  target?: AlertTarget
  onSecret: (secret: string | undefined) => void
  onClose: () => void
}

const EXAMPLES: Record<TargetKind, string> = {
  webhook: 'https://example.com/hooks/watchpost',
  slack: 'https://hooks.slack.com/services/…',
  dingtalk: 'https://oapi.dingtalk.com/robot/send?access_token=…',
  wecom: 'https://qyapi.weixin.qq.com/cgi-bin/webhook/send?key=…',
  feishu: 'https://open.feishu.cn/open-apis/bot/v2/hook/…',
  email: 'smtps://user:password@smtp.example.com:465',
}

const LANGUAGES = [
  { value: 'zh', label: '中文' },
  { value: 'en', label: 'English' },
]

function TargetFields({ target }: Pick<TargetDialogProps, 'target'>) {
  const text = useText()
  const words = useWords()
  const kind = Form.useWatch('kind', Form.useFormInstance<Values>()) ?? target?.kind ?? 'webhook'
  const required = [{ required: true, whitespace: true, message: words.required }]
  return (
    <>
      <Form.Item name="kind" label={text.service}>
        <Select
          disabled={Boolean(target)}
          options={TARGET_KINDS.map((value) => ({ value, label: text.services[value] }))}
        />
      </Form.Item>
      <Form.Item name="name" label={words.name} rules={required}>
        <Input />
      </Form.Item>
      <Form.Item
        name="url"
        label={kind === 'email' ? text.smtpAddress : text.webhookAddress}
        rules={target ? [] : required}
      >
        <Input placeholder={target ? text.unchanged : EXAMPLES[kind]} autoComplete="off" spellCheck={false} />
      </Form.Item>
      {(kind === 'webhook' || kind === 'dingtalk' || kind === 'feishu') && (
        <Form.Item
          name="secret"
          label={text.secret}
          extra={!target && (kind === 'webhook' ? text.ownSecretHint : text.secretHint)}
        >
          <Input.Password placeholder={target && text.unchanged} autoComplete="new-password" />
        </Form.Item>
      )}
      {kind === 'email' && (
        <>
          <Form.Item name="from" label={text.from} rules={required}>
            <Input placeholder="watchpost@example.com" />
          </Form.Item>
          <Form.Item name="to" label={text.to} extra={text.toHint} rules={required}>
            <Input placeholder="oncall@example.com" />
          </Form.Item>
        </>
      )}
      <Form.Item name="language" label={text.language}>
        <Radio.Group options={LANGUAGES} />
      </Form.Item>
    </>
  )
}

export function TargetDialog({ path, target, onSecret, onClose }: TargetDialogProps): ReactNode {
  const text = useText()
  const language = useLanguage()
  return (
    <FormDialog<Values, { secret?: string }>
      title={target ? text.editTarget : text.addTarget}
      initialValues={target ? { ...target, to: target.to?.join(', ') } : { kind: 'webhook', language }}
      submit={(values) =>
        target ? api.patch(`${path}/targets/${target.id}`, values) : api.post(`${path}/targets`, values)
      }
      failures={{ url: text.check(text.address), from: text.check(text.from), to: text.check(text.to) }}
      onDone={({ secret }) => onSecret(secret)}
      onClose={onClose}
    >
      <TargetFields target={target} />
    </FormDialog>
  )
}
