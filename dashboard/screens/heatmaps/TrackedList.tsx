import { AimOutlined } from '@ant-design/icons'
import { Alert, Button, Form, Input } from 'antd'
import { useState, type ReactNode } from 'react'
import { Link } from 'react-router-dom'
import type { TrackedSummary } from '../../../protocol/heatmaps.js'
import { LABEL_MAX } from '../../../protocol/limits.js'
import {
  api,
  Badge,
  DataTable,
  DeleteButton,
  EmptyState,
  FormDialog,
  Panel,
  useFieldNames,
  useMay,
  useIsPhone,
  useScope,
  useWords,
  type Column,
  type Loadable,
} from '../../kit/index.js'
import { FunnelsUsing } from '../../kit/analytics/FunnelsUsing.js'
import { useText } from './messages.js'
import { elementsPath } from './reports.js'

const TONES = { ok: 'good', lost: 'bad', silent: 'muted' } as const

export function LostWarning({ elements = [] }: { elements?: TrackedSummary[] }): ReactNode {
  const text = useText()
  const names = elements.filter(({ status }) => status === 'lost').map(({ name }) => name)
  return names.length > 0 && <Alert type="warning" showIcon title={text.lostWarning(names.join(', '))} />
}

export function NameField(): ReactNode {
  const words = useWords()
  return (
    <Form.Item
      name="name"
      label={useText().eventName}
      rules={[{ required: true, whitespace: true, message: words.required }]}
    >
      <Input maxLength={LABEL_MAX} />
    </Form.Item>
  )
}

export function TrackedList({ report }: { report: Loadable<TrackedSummary[]> }): ReactNode {
  const text = useText()
  const words = useWords()
  const scope = useScope()
  const canEdit = useMay('member')
  const isPhone = useIsPhone()
  const { labels, choices } = useFieldNames()
  const [renaming, setRenaming] = useState<TrackedSummary>()
  const pathOf = ({ pointId }: TrackedSummary) => elementsPath(scope.projectId, pointId)

  const actions: Column<TrackedSummary> = {
    title: text.actions,
    width: isPhone ? 148 : 160,
    render: (row) => (
      <>
        <Button type="text" size="small" onClick={() => setRenaming(row)}>
          {text.rename}
        </Button>
        <DeleteButton
          question={text.removeTracked(row.name)}
          detail={<FunnelsUsing pointId={row.pointId} />}
          remove={() => api.delete(pathOf(row))}
        />
      </>
    ),
  }
  const columns: Column<TrackedSummary>[] = [
    {
      title: words.name,
      value: ({ name }) => name,
      render: ({ name, pointId }) => <Link to={scope.link(`events/${pointId}`)}>{name}</Link>,
    },
    {
      title: text.page,
      value: ({ path }) => path ?? text.everyPage,
      render: ({ path, xPath }) =>
        path ? <Link to={scope.link('heatmaps/map', { path, element: xPath })}>{path}</Link> : text.everyPage,
      secondary: true,
    },
    { title: 'XPath', value: ({ xPath }) => xPath, exportOnly: true },
    { title: labels.eventType, value: ({ eventType }) => choices.eventType[eventType], width: 100, secondary: true },
    {
      title: text.status,
      value: ({ status }) => text.statuses[status],
      render: ({ status }) => <Badge tone={TONES[status]}>{text.statuses[status]}</Badge>,
      width: isPhone ? 96 : 140,
    },
    { title: words.count, value: ({ count }) => count, as: 'number', secondary: canEdit },
    { title: words.people, value: ({ userCount }) => userCount, as: 'number', secondary: true },
    { title: words.lastSeen, value: ({ lastSeen }) => lastSeen, as: 'ago', secondary: true },
    ...(canEdit ? [actions] : []),
  ]

  return (
    <>
      <Panel
        flush
        title={text.tracked}
        hint={text.trackedHint}
        report={{ ...report, isFiltered: false }}
        empty={
          <EmptyState title={text.noTracked} icon={<AimOutlined />}>
            {text.noTrackedHint}
          </EmptyState>
        }
      >
        {(rows) => (
          <DataTable rows={rows} columns={columns} rowKey={({ pointId }) => pointId} exportName="tracked-elements" />
        )}
      </Panel>
      {renaming && (
        <FormDialog
          title={text.rename}
          stored={{ name: renaming.name }}
          save={(edit) => api.patch(pathOf(renaming), edit)}
          onClose={() => setRenaming(undefined)}
        >
          <NameField />
        </FormDialog>
      )}
    </>
  )
}
