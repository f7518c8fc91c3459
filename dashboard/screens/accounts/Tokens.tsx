import { KeyOutlined, PlusOutlined } from '@ant-design/icons'
import { Button, Form, Input, Modal } from 'antd'
import { useState, type ReactNode } from 'react'
import type { ApiToken, Role } from '../../../protocol/access.js'
import {
  api,
  CodeBlock,
  COLLECTOR,
  DataTable,
  DeleteButton,
  EmptyState,
  FormDialog,
  Panel,
  useApi,
  useFieldNames,
  useWords,
  type Column,
} from '../../kit/index.js'
import { useText } from './messages.js'
import { RoleField } from './RoleField.js'

function SecretDialog({ secret, onClose }: { secret: string; onClose: () => void }) {
  const text = useText()
  const footer = (
    <Button type="primary" onClick={onClose}>
      {text.tokenSaved}
    </Button>
  )
  return (
    <Modal open title={text.tokenReady} onCancel={onClose} footer={footer} mask={{ closable: false }}>
      <div className="stack">
        <p>{text.shownOnce}</p>
        <CodeBlock code={secret} />
        <p className="muted">{text.useToken}</p>
        <CodeBlock code={`curl -H "Authorization: Bearer ${secret}" ${COLLECTOR}/api/v1/projects`} />
      </div>
    </Modal>
  )
}

export function Tokens(): ReactNode {
  const text = useText()
  const words = useWords()
  const { choices } = useFieldNames()
  const list = useApi<{ tokens: ApiToken[] }>('/tokens')
  const [creating, setCreating] = useState(false)
  const [secret, setSecret] = useState<string>()

  const columns: Column<ApiToken>[] = [
    { title: words.name, value: ({ name }) => name },
    { title: text.createdBy, value: ({ createdBy }) => createdBy, width: 140, secondary: true },
    { title: text.role, value: ({ role }) => choices.role[role], width: 100 },
    { title: text.created, value: ({ createdAt }) => createdAt, as: 'date', width: 140, secondary: true },
    {
      title: text.actions,
      width: 132,
      render: ({ id, name }) => (
        <DeleteButton
          label={text.revoke}
          question={text.revokeToken(name)}
          remove={() => api.delete(`/tokens/${id}`)}
        />
      ),
    },
  ]

  return (
    <>
      <Panel
        flush
        title={text.tokens}
        hint={text.tokensHint}
        report={list}
        isEmpty={({ tokens }) => tokens.length === 0}
        empty={<EmptyState title={text.noTokens} icon={<KeyOutlined />} />}
        actions={
          <Button icon={<PlusOutlined aria-hidden />} onClick={() => setCreating(true)}>
            {text.addToken}
          </Button>
        }
      >
        {({ tokens }) => <DataTable rows={tokens} columns={columns} rowKey={({ id }) => id} />}
      </Panel>
      {creating && (
        <FormDialog
          title={text.addToken}
          submitLabel={words.create}
          initialValues={{ role: 'viewer' }}
          submit={(values: { name: string; role: Role }) => api.post<{ token: string }>('/tokens', values)}
          onDone={({ token }) => setSecret(token)}
          onClose={() => setCreating(false)}
        >
          <Form.Item
            name="name"
            label={words.name}
            rules={[{ required: true, whitespace: true, message: words.required }]}
          >
            <Input placeholder={text.tokenExample} autoFocus />
          </Form.Item>
          <RoleField />
        </FormDialog>
      )}
      {secret && <SecretDialog secret={secret} onClose={() => setSecret(undefined)} />}
    </>
  )
}
