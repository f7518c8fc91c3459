import { PlusOutlined } from '@ant-design/icons'
import { Button, Form, Input } from 'antd'
import { useState, type ReactNode } from 'react'
import type { Account, Grant, Role } from '../../../protocol/access.js'
import {
  api,
  Badge,
  DataTable,
  DeleteButton,
  FormDialog,
  Panel,
  useAccount,
  useApi,
  useWords,
  type Column,
} from '../../kit/index.js'
import { NewPasswordField } from '../../kit/NewPasswordField.js'
import { FOLLOW } from './follow.js'
import { useGrantColumns, useProjectNames } from './grantColumns.js'
import { GrantFields } from './GrantFields.js'
import { useText } from './messages.js'

const pathOf = ({ username }: Account) => `/accounts/${encodeURIComponent(username)}`

function NewAccountDialog({ onClose }: { onClose: () => void }) {
  const text = useText()
  const words = useWords()
  return (
    <FormDialog
      title={text.addAccount}
      submitLabel={words.create}
      initialValues={{ role: 'viewer' }}
      submit={(values: Grant<Role> & { username: string; password: string }) => api.post('/accounts', values)}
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
      <GrantFields />
    </FormDialog>
  )
}

function EditAccountDialog({ account, onClose }: { account: Account; onClose: () => void }) {
  const text = useText()
  return (
    <FormDialog
      title={account.username}
      stored={{ role: account.role, projects: account.projects }}
      names={useProjectNames()}
      save={(edit) => api.patch(pathOf(account), edit)}
      done={useWords().saved}
      onClose={onClose}
    >
      <GrantFields mayBeEmpty={account.projects?.length === 0} />
      {!account.sso && <NewPasswordField label={text.resetPassword} optional />}
    </FormDialog>
  )
}

export function Accounts(): ReactNode {
  const text = useText()
  const words = useWords()
  const me = useAccount()
  const list = useApi<{ accounts: Account[] }>('/accounts', {}, FOLLOW)
  const [editing, setEditing] = useState<Account | 'new'>()
  const latest = (opened: Account) => list.data?.accounts.find(({ username }) => username === opened.username) ?? opened
  const close = () => setEditing(undefined)

  const columns: Column<Account>[] = [
    {
      title: text.username,
      value: ({ username }) => username,
      render: ({ username, sso }) => (
        <>
          {username} {username === me?.username && <Badge tone="accent">{text.you}</Badge>}{' '}
          {sso && <Badge>{text.sso}</Badge>}
        </>
      ),
    },
    ...useGrantColumns(),
    { title: text.created, value: ({ createdAt }) => createdAt, as: 'date', width: 280, secondary: true },
    {
      title: text.actions,
      width: 132,
      render: (account) => (
        <>
          <Button type="text" size="small" onClick={() => setEditing(account)}>
            {words.edit}
          </Button>
          {account.username !== me?.username && (
            <DeleteButton
              question={text.deleteAccount(account.username)}
              detail={account.sso && text.ssoReturns}
              remove={() => api.delete(pathOf(account))}
            />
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
        editing && <EditAccountDialog account={latest(editing)} onClose={close} />
      )}
    </>
  )
}
