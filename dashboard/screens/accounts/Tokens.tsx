import { KeyOutlined, PlusOutlined } from '@ant-design/icons'
import { Button, Form, Input, Select } from 'antd'
import { useState, type ReactNode } from 'react'
import { TOKEN_ROLES, type ApiToken, type ListedToken } from '../../../protocol/access.js'
import { DAY_MS } from '../../../protocol/limits.js'
import { api, Badge, CodeBlock, COLLECTOR, DataTable, DeleteButton, EmptyState, FormDialog } from '../../kit/index.js'
import {
  Panel,
  useActorName,
  useApi,
  useFieldNames,
  useFormat,
  useIsPhone,
  useWords,
  type Column,
} from '../../kit/index.js'
import { FOLLOW } from './follow.js'
import { useGrantColumns } from './grantColumns.js'
import { GrantFields } from './GrantFields.js'
import { useText } from './messages.js'
import { ShownOnce } from './ShownOnce.js'

const NEVER = 0
const LIFETIMES_DAYS = [7, 30, 90, 365]

type Terms = Pick<ApiToken, 'name' | 'role' | 'projects'> & { days: number }
type NewToken = ApiToken & { token: string }

const create = ({ days, ...terms }: Terms) =>
  api.post<NewToken>('/tokens', { ...terms, expiresAt: days === NEVER ? null : Date.now() + days * DAY_MS })

function NewTokenDialog({ onDone, onClose }: { onDone: (made: NewToken) => void; onClose: () => void }) {
  const text = useText()
  const words = useWords()
  const { labels } = useFieldNames()
  const lifetimes = LIFETIMES_DAYS.map((value) => ({ value, label: text.afterDays(value) }))
  return (
    <FormDialog
      title={text.addToken}
      submitLabel={words.create}
      initialValues={{ role: 'viewer', days: NEVER }}
      submit={create}
      onDone={onDone}
      onClose={onClose}
    >
      <div className="field-row">
        <Form.Item
          name="name"
          label={words.name}
          rules={[{ required: true, whitespace: true, message: words.required }]}
        >
          <Input placeholder={text.tokenExample} autoFocus />
        </Form.Item>
        <Form.Item name="days" label={labels.expiresAt}>
          <Select options={[...lifetimes, { value: NEVER, label: text.never }]} />
        </Form.Item>
      </div>
      <GrantFields roles={TOKEN_ROLES} />
    </FormDialog>
  )
}

/** An example that the token's role allows. */
function Usage({ made: { role, token } }: { made: NewToken }) {
  const text = useText()
  const route = role === 'compliance' ? 'complaints' : 'projects'
  const [hint, code] =
    role === 'upload'
      ? [text.useUploadToken, `WATCHPOST_API_TOKEN=${token}`]
      : [text.useToken, `curl -H "Authorization: Bearer ${token}" ${COLLECTOR}/api/v1/${route}`]
  return (
    <>
      <p className="muted">{hint}</p>
      <CodeBlock code={code} />
    </>
  )
}

export function Tokens(): ReactNode {
  const text = useText()
  const words = useWords()
  const format = useFormat()
  const isPhone = useIsPhone()
  const { labels, colon } = useFieldNames()
  const actorName = useActorName()
  const list = useApi<{ tokens: ListedToken[] }>('/tokens', {}, FOLLOW)
  const [creating, setCreating] = useState(false)
  const [made, setMade] = useState<NewToken>()

  const expiry = ({ expiresAt }: ListedToken) => (expiresAt ? format.date(expiresAt) : text.never)
  const lastUse = ({ lastUsedAt }: ListedToken) => (lastUsedAt ? format.ago(lastUsedAt) : text.noUse)
  const about = (token: ListedToken) => (
    <>
      {token.name} {(token.expiresAt ?? Infinity) <= list.dataUpdatedAt && <Badge tone="bad">{text.expired}</Badge>}
      {isPhone ? (
        <>
          <div className="panel-hint">{text.lastUsed + colon + lastUse(token)}</div>
          <div className="panel-hint">{labels.expiresAt + colon + expiry(token)}</div>
        </>
      ) : (
        <div className="panel-hint">{text.madeBy(actorName(token.createdBy), format.date(token.createdAt))}</div>
      )}
    </>
  )
  const columns: Column<ListedToken>[] = [
    { title: words.name, value: ({ name }) => name, render: about },
    ...useGrantColumns(),
    { title: text.lastUsed, value: ({ lastUsedAt }) => lastUsedAt, render: lastUse, width: 140, secondary: true },
    {
      title: labels.expiresAt,
      value: ({ expiresAt = Infinity }) => expiresAt,
      render: expiry,
      as: 'date',
      width: 140,
      secondary: true,
    },
    {
      title: text.actions,
      width: isPhone ? 84 : 132,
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
      {creating && <NewTokenDialog onDone={setMade} onClose={() => setCreating(false)} />}
      {made && (
        <ShownOnce
          title={text.tokenReady}
          secret={made.token}
          copyLabel={text.copyToken}
          onClose={() => setMade(undefined)}
        >
          <Usage made={made} />
        </ShownOnce>
      )}
    </>
  )
}
