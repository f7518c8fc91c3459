import { PlusOutlined, SendOutlined } from '@ant-design/icons'
import { App, Button } from 'antd'
import { useState, type ReactNode } from 'react'
import type { AlertTarget, AlertsOverview, Delivery } from '../../../protocol/alerts.js'
import {
  api,
  DataTable,
  DeleteButton,
  EmptyState,
  latest,
  Loaded,
  Panel,
  useAction,
  useApi,
  useFieldNames,
  useFormat,
  useMay,
  useWords,
  type Column,
  type Loadable,
} from '../../kit/index.js'
import { SecretDialog } from '../../kit/alerts/SecretDialog.js'
import { TargetDialog } from '../../kit/alerts/TargetDialog.js'
import { useText } from './messages.js'
import { useCause } from '../../kit/alerts/useCause.js'
import { useRuleTitle } from './useRuleTitle.js'

function TestButton({ path }: { path: string }) {
  const text = useText()
  const { message } = App.useApp()
  const causeOf = useCause()
  const test = useAction(() => api.post<Delivery>(`${path}/test`), {
    onDone: ({ error }) =>
      void (error ? message.error(text.testFailed(causeOf(error))) : message.success(text.testSent)),
  })
  return (
    <Button type="text" size="small" loading={test.isPending} onClick={() => test.mutate()}>
      {text.sendTest}
    </Button>
  )
}

function UsedBy({ path, id }: { path: string; id: string }) {
  const text = useText()
  const titleOf = useRuleTitle()
  return (
    <Loaded report={useApi<AlertsOverview>(path)} height={24}>
      {({ rules }) => {
        const users = rules.filter(({ targetIds }) => targetIds.includes(id))
        if (!users.length) return text.targetUnused
        return (
          <ul className="plain-list">
            <li>{text.targetUsedBy}</li>
            {users.map((rule) => (
              <li key={rule.id}>
                <b>{titleOf(rule)}</b> {rule.targetIds.length === 1 && text.lastTarget}
              </li>
            ))}
          </ul>
        )
      }}
    </Loaded>
  )
}

export function Targets({ path, alerts }: { path: string; alerts: Loadable<AlertsOverview> }): ReactNode {
  const text = useText()
  const words = useWords()
  const isAdmin = useMay('admin')
  const { labels, choices } = useFieldNames()
  const causeOf = useCause()
  const { short } = useFormat()
  const [editing, setEditing] = useState<AlertTarget | 'new'>()
  const [secret, setSecret] = useState<string>()

  const columns: Column<AlertTarget>[] = [
    {
      title: words.name,
      value: ({ name }) => name,
      render: ({ name, refusal, pausedUntil, warning }) => (
        <>
          <div>{name}</div>
          {refusal && <div className="toned tone-bad">{text.refused(causeOf(refusal))}</div>}
          {pausedUntil && <div className="toned tone-warn">{text.paused(short(pausedUntil))}</div>}
          {warning && <div className="toned tone-warn">{text[warning]}</div>}
        </>
      ),
    },
    { title: labels.kind, value: ({ kind }) => choices.kind[kind], width: 120, secondary: isAdmin },
    { title: labels.url, value: ({ host, to }) => to?.join(', ') ?? host, secondary: true },
  ]
  const actions: Column<AlertTarget> = {
    title: '',
    width: 216,
    render: (target) => (
      <div className="row-buttons">
        <TestButton path={`${path}/targets/${target.id}`} />
        <Button type="text" size="small" onClick={() => setEditing(target)}>
          {words.edit}
        </Button>
        <DeleteButton
          question={text.deleteTarget(target.name)}
          detail={<UsedBy path={path} id={target.id} />}
          remove={() => api.delete(`${path}/targets/${target.id}`)}
        />
      </div>
    ),
  }

  return (
    <>
      <Panel
        flush
        title={text.targets}
        hint={text.targetsHint}
        report={alerts}
        isEmpty={({ targets }) => targets.length === 0}
        empty={
          <EmptyState title={text.noTargets} icon={<SendOutlined />}>
            {isAdmin ? text.noTargetsHint : text.askForTarget}
          </EmptyState>
        }
        actions={
          isAdmin && (
            <Button icon={<PlusOutlined aria-hidden />} onClick={() => setEditing('new')}>
              {text.addTarget}
            </Button>
          )
        }
      >
        {({ targets }) => (
          <DataTable rows={targets} columns={isAdmin ? [...columns, actions] : columns} rowKey={({ id }) => id} />
        )}
      </Panel>
      {editing && (
        <TargetDialog
          path={path}
          target={editing === 'new' ? undefined : latest(editing, alerts.data?.targets)}
          onSaved={(saved) => setSecret(saved.secret)}
          onClose={() => setEditing(undefined)}
        />
      )}
      {secret && <SecretDialog secret={secret} onClose={() => setSecret(undefined)} />}
    </>
  )
}
