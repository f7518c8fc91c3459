import { Form, Input } from 'antd'
import type { ReactNode } from 'react'
import { PASSWORD_MIN_LENGTH } from '../../protocol/access.js'
import { defineMessages } from './messages.js'

const useText = defineMessages({
  en: { rule: `At least ${PASSWORD_MIN_LENGTH} characters` },
  zh: { rule: `至少 ${PASSWORD_MIN_LENGTH} 个字符` },
})

/** The form field `password`. */
export function NewPasswordField({ label, optional }: { label: string; optional?: boolean }): ReactNode {
  const { rule } = useText()
  return (
    <Form.Item
      name="password"
      label={label}
      validateTrigger="onBlur"
      rules={[{ required: !optional, min: PASSWORD_MIN_LENGTH, message: rule }]}
    >
      <Input.Password autoComplete="new-password" placeholder={rule} />
    </Form.Item>
  )
}
