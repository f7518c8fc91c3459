import { FunnelPlotOutlined, PlusOutlined } from '@ant-design/icons'
import { Button, Select } from 'antd'
import { useState, type ReactNode } from 'react'
import type { Funnel } from '../../../protocol/reports/analytics.js'
import {
  api,
  DeleteButton,
  EmptyState,
  latest,
  Loaded,
  Page,
  Panel,
  useApi,
  useMay,
  useScope,
  useUrlParam,
  useWords,
} from '../../kit/index.js'
import { PinButton } from '../../kit/boards/PinButton.js'
import { FunnelDialog } from './FunnelDialog.js'
import { FunnelResult } from './FunnelResult.js'
import './funnels.css'
import { useText } from './messages.js'

export default function FunnelsPage(): ReactNode {
  const text = useText()
  const words = useWords()
  const canEdit = useMay('member')
  const path = `/projects/${useScope().projectId}/funnels`
  const saved = useApi<{ funnels: Funnel[] }>(path)
  const [chosenId, setChosenId] = useUrlParam('funnel')
  const [, setStep] = useUrlParam('step')
  const [editing, setEditing] = useState<{ funnel?: Funnel }>()
  const funnels = saved.data?.funnels ?? []
  const funnel = funnels.find(({ id }) => id === chosenId) ?? funnels[0]

  function choose(id: string) {
    setChosenId(id)
    setStep(undefined)
  }

  const actions = (
    <>
      {funnels.length > 1 && (
        <Select
          aria-label={text.funnel}
          className="funnel-picker"
          value={funnel?.id}
          options={funnels.map(({ id, name }) => ({ value: id, label: name }))}
          showSearch={{ optionFilterProp: 'label' }}
          onChange={choose}
        />
      )}
      {canEdit && (
        <Button type="primary" icon={<PlusOutlined aria-hidden />} onClick={() => setEditing({})}>
          {text.newFunnel}
        </Button>
      )}
    </>
  )
  const changes = canEdit && funnel && (
    <>
      <PinButton quiet funnelId={funnel.id} />
      <Button type="text" size="small" onClick={() => setEditing({ funnel })}>
        {words.edit}
      </Button>
      <DeleteButton question={text.deleteQuestion(funnel.name)} remove={() => api.delete(`${path}/${funnel.id}`)} />
    </>
  )
  const empty = (
    <Panel>
      <EmptyState title={text.none} icon={<FunnelPlotOutlined />}>
        {text.noneHint} {!canEdit && text.askMember}
      </EmptyState>
    </Panel>
  )
  return (
    <Page title={text.title} description={text.description} actions={actions}>
      {funnel ? <FunnelResult funnel={funnel} actions={changes} /> : <Loaded report={saved}>{() => empty}</Loaded>}
      {editing && (
        <FunnelDialog
          funnel={editing.funnel && latest(editing.funnel, funnels)}
          onSaved={({ id }) => choose(id)}
          onClose={() => setEditing(undefined)}
        />
      )}
    </Page>
  )
}
