import { MailOutlined, UserAddOutlined } from '@ant-design/icons'
import { Button, Form, Input } from 'antd'
import { useState, type ReactNode } from 'react'
import type { Invitation, NewInvitation } from '../../../protocol/access.js'
import { LABEL_MAX } from '../../../protocol/limits.js'
import { api, DataTable, DeleteButton, EmptyState, FormDialog, NO_VALUE, Panel } from '../../kit/index.js'
import { useActorName, useApi, useFieldNames, useFormat, useIsPhone, type Column } from '../../kit/index.js'
import { FOLLOW } from './follow.js'
import { useGrantColumns } from './grantColumns.js'
import { GrantFields } from './GrantFields.js'
import { useText } from './messages.js'
import { ShownOnce } from './ShownOnce.js'

type Terms = Pick<Invitation, 'role' | 'projects' | 'note'>

export function Invitations(): ReactNode {
  const text = useText()
  const format = useFormat()
  const { labels } = useFieldNames()
  const actorName = useActorName()
  const isPhone = useIsPhone()
  const list = useApi<{ invitations: Invitation[] }>('/invitations', {}, FOLLOW)
  const [inviting, setInviting] = useState(false)
  const [made, setMade] = useState<NewInvitation>()

  const columns: Column<Invitation>[] = [
    { title: text.invitee, value: ({ note }) => note, render: ({ note }) => note ?? NO_VALUE },
    ...useGrantColumns(),
    { title: text.invitedBy, value: ({ createdBy }) => actorName(createdBy), width: 140, secondary: true },
    { title: labels.expiresAt, value: ({ expiresAt }) => expiresAt, as: 'short', width: 140, secondary: true },
    {
      title: text.actions,
      width: isPhone ? 100 : 132,
      render: ({ id }) => (
        <DeleteButton
          label={text.withdraw}
          question={text.withdrawInvitation}
          remove={() => api.delete(`/invitations/${id}`)}
        />
      ),
    },
  ]

  return (
    <>
      <Panel
        flush
        title={text.invitations}
        hint={text.invitationsHint}
        report={list}
        isEmpty={({ invitations }) => invitations.length === 0}
        empty={<EmptyState title={text.noInvitations} icon={<MailOutlined />} />}
        actions={
          <Button icon={<UserAddOutlined aria-hidden />} onClick={() => setInviting(true)}>
            {text.invite}
          </Button>
        }
      >
        {({ invitations }) => <DataTable rows={invitations} columns={columns} rowKey={({ id }) => id} />}
      </Panel>
      {inviting && (
        <FormDialog
          title={text.invite}
          submitLabel={text.makeLink}
          initialValues={{ role: 'member' }}
          submit={(terms: Terms) => api.post<NewInvitation>('/invitations', terms)}
          onDone={setMade}
          onClose={() => setInviting(false)}
        >
          <Form.Item name="note" label={text.inviteeField} extra={text.inviteeHint}>
            <Input maxLength={LABEL_MAX} autoComplete="off" autoFocus />
          </Form.Item>
          <GrantFields />
        </FormDialog>
      )}
      {made && (
        <ShownOnce
          title={text.linkReady}
          secret={made.url}
          copyLabel={text.copyLink}
          onClose={() => setMade(undefined)}
        >
          <p className="muted">{text.sendLink(format.short(made.expiresAt))}</p>
        </ShownOnce>
      )}
    </>
  )
}
