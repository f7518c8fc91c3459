import { Form, Radio } from 'antd'
import type { ReactNode } from 'react'
import type { Role } from '../../../protocol/access.js'
import { useFieldNames } from '../../kit/index.js'
import { useText } from './messages.js'

const ROLES: Role[] = ['viewer', 'admin', 'compliance']

export function RoleField(): ReactNode {
  const text = useText()
  const { choices } = useFieldNames()
  const options = ROLES.map((value) => ({
    value,
    label: (
      <>
        {choices.role[value]} <div className="panel-hint">{text.roleHints[value]}</div>
      </>
    ),
  }))
  return (
    <Form.Item name="role" label={text.role}>
      <Radio.Group vertical options={options} />
    </Form.Item>
  )
}
