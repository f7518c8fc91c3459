import { KeyOutlined, LogoutOutlined } from '@ant-design/icons'
import { Dropdown, Form, Input } from 'antd'
import { useState, type ReactNode } from 'react'
import type { Account } from '../../protocol/access.js'
import { api } from '../kit/api.js'
import { useFieldNames } from '../kit/fieldNames.js'
import { FormDialog } from '../kit/FormDialog.js'
import { NewPasswordField } from '../kit/NewPasswordField.js'
import { useAction } from '../kit/useAction.js'
import { useWords } from '../kit/words.js'
import { DASHBOARD_ROOT } from '../kit/addresses.js'
import { useText } from './messages.js'

export function AccountMenu({ account }: { account: Account }): ReactNode {
  const text = useText()
  const words = useWords()
  const { choices } = useFieldNames()
  const [changing, setChanging] = useState(false)
  // A fresh page load leaves nothing of this account's data in memory for the next person.
  const signOut = useAction(() => api.delete('/session'), { onDone: () => location.assign(`${DASHBOARD_ROOT}/`) })
  const changePassword = {
    key: 'password',
    icon: <KeyOutlined aria-hidden />,
    label: text.changePassword,
    onClick: () => setChanging(true),
  }
  const items = [
    ...(account.sso ? [] : [changePassword]),
    { key: 'out', icon: <LogoutOutlined aria-hidden />, label: text.signOut, onClick: () => signOut.mutate() },
  ]

  return (
    <>
      <Dropdown trigger={['click']} placement="topLeft" menu={{ items }}>
        <button type="button" className="quiet-button account-button">
          <span className="avatar" aria-hidden>
            {[...account.username][0]?.toUpperCase()}
          </span>
          <span className="truncate">
            {account.username} <small>{choices.role[account.role]}</small>
          </span>
        </button>
      </Dropdown>
      {changing && (
        <FormDialog
          title={text.changePassword}
          submit={(values: { current: string; password: string }) => api.post('/session/password', values)}
          done={text.passwordChanged}
          failures={{ 'wrong-password': text.wrongCurrent }}
          onClose={() => setChanging(false)}
        >
          <Form.Item name="current" label={text.currentPassword} rules={[{ required: true, message: words.required }]}>
            <Input.Password autoComplete="current-password" autoFocus />
          </Form.Item>
          <NewPasswordField label={text.newPassword} />
        </FormDialog>
      )}
    </>
  )
}
