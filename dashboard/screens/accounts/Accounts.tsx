import { PlusOutlined } from '@ant-design/icons'
import { Button, Form, Input } from 'antd'
import { useState, type ReactNode } from 'react'
import type { Account, Role } from '../../../protocol/access.js'
import {
  api,
  Badge,
  DataTable,
  DeleteButton,
  FormDialog,
  Panel,
  useAccount,
  useApi,
  useFieldNames,
  useWords,
  type Column,
} from '../../kit/index.js'
import { NewPasswordField } from '../../kit/NewPasswordField.js'
import { useText } from './messages.js'
import { RoleField } from './RoleField.js'

const pathOf = ({ username }: Account) => `/accounts/${encodeURIComponent(username)}`

function NewAccountDialog({ onClose }: { onClose: () => void }) {
  const text = useText()
  const words = useWords()
  return (
    <FormDialog
      title={text.addAccount}
      submitLabel={words.create}
      initialValues={{ role: 'viewer' }}
      submit={(values: { username: string; password: string; role: Role }) => api.post('/accounts', values)}
      onClose={onClose}
    >
      <Form.Item
        name="username"
        label={text.username}
        rules={[{ required: true, whitespace: true, message: words.required }]}
      >
        <Input autoComplete="off" autoCapitalize="none" autoFocus />
      </Form.Item>
      <NewPasswordField label={text.password} />
      <RoleField />
    </FormDialog>
  )
}

function EditAccountDialog({ account, onClose }: { account: Account; onClose: () => void }) {
  const text = useText()
  return (
    <FormDialog
      title={account.username}
      stored={{ role: account.role }}
      save={(edit) => api.patch(pathOf(account), edit)}
      done={useWords().saved}
      onClose={onClose}
    >
      <RoleField />
      <NewPasswordField label={text.resetPassword} optional />
    </FormDialog>
  )
}

export function Accounts(): ReactNode {
  const text = useText()
  const words = useWords()
  const { choices } = useFieldNames()
  const me = useAccount()
  const list = useApi<{ accounts: Account[] }>('/accounts')
  const [editing, setEditing] = useState<Account | 'new'>()
  const close = () => setEditing(undefined)

  const columns: Column<Account>[] = [
    {
      title: text.username,
      value: ({ username }) => username,
      render: ({ username }) => (
        <>
          {username} {username === me?.username && <Badge tone="accent">{text.you}</Badge>}
        </>
      ),
    },
    { title: text.role, value: ({ role }) => choices.role[role], width: 100 },
    { title: text.created, value: ({ createdAt }) => createdAt, as: 'date', width: 140, secondary: true },
    {
      title: text.actions,
      width: 132,
      render: (account) => (
        <>
          <Button type="text" size="small" onClick={() => setEditing(account)}>
            {words.edit}
          </Button>
          {account.username !== me?.username && (
            <DeleteButton question={text.deleteAccount(account.username)} remove={() => api.delete(pathOf(account))} />
          )}
        </>
      ),
    },
  ]

  return (
    <>
      <Panel
        flush
        title={text.accounts}
        hint={text.accountsHint}
        report={list}
        actions={
          <Button icon={<PlusOutlined aria-hidden />} onClick={() => setEditing('new')}>
            {text.addAccount}
          </Button>
        }
      >
        {({ accounts }) => <DataTable rows={accounts} columns={columns} rowKey={({ username }) => username} />}
      </Panel>
      {editing === 'new' ? (
        <NewAccountDialog onClose={close} />
      ) : (
        editing && <EditAccountDialog account={editing} onClose={close} />
      )}
    </>
  )
}
