import { PlusOutlined, SendOutlined } from '@ant-design/icons'
import { App, Button, Modal } from 'antd'
import { useState, type ReactNode } from 'react'
import type { AlertTarget, AlertsOverview, Delivery } from '../../../protocol/alerts.js'
import {
  api,
  CodeBlock,
  DataTable,
  DeleteButton,
  EmptyState,
  Panel,
  useAction,
  useIsAdmin,
  useWords,
  type Column,
  type Loadable,
} from '../../kit/index.js'
import { useText } from './messages.js'
import { TargetDialog } from './TargetDialog.js'

function TestButton({ path }: { path: string }) {
  const text = useText()
  const { message } = App.useApp()
  const test = useAction(() => api.post<Delivery>(`${path}/test`), {
    onDone: ({ error }) => void (error ? message.error(text.testFailed(error)) : message.success(text.testSent)),
  })
  return (
    <Button type="text" size="small" loading={test.isPending} onClick={() => test.mutate()}>
      {text.sendTest}
    </Button>
  )
}

export function Targets({ path, alerts }: { path: string; alerts: Loadable<AlertsOverview> }): ReactNode {
  const text = useText()
  const words = useWords()
  const isAdmin = useIsAdmin()
  const [editing, setEditing] = useState<AlertTarget | 'new'>()
  const [secret, setSecret] = useState<string>()

  const columns: Column<AlertTarget>[] = [
    { title: words.name, value: ({ name }) => name },
    { title: text.service, value: ({ kind }) => text.services[kind], width: 120, secondary: isAdmin },
    { title: text.address, value: ({ host, to }) => to?.join(', ') ?? host, secondary: true },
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
            {text.noTargetsHint}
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
          target={editing === 'new' ? undefined : editing}
          onSecret={setSecret}
          onClose={() => setEditing(undefined)}
        />
      )}
      {secret && (
        <Modal
          open
          title={text.secretReady}
          footer={null}
          mask={{ closable: false }}
          onCancel={() => setSecret(undefined)}
        >
          <div className="stack">
            <p>{text.secretOnce}</p>
            <CodeBlock code={secret} />
          </div>
        </Modal>
      )}
    </>
  )
}
