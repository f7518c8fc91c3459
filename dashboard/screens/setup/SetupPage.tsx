import { PlusOutlined } from '@ant-design/icons'
import { Alert, Button } from 'antd'
import { useState, type ReactNode } from 'react'
import type { IngestCount, IngestSummary } from '../../../protocol/admin.js'
import { SECOND_MS } from '../../../protocol/limits.js'
import { Facts, Loaded, Page, Panel, useApi, useFormat, useMay, useProject, useProjectName } from '../../kit/index.js'
import { NewProjectDialog } from '../../kit/NewProjectDialog.js'
import { AllClear } from '../../kit/monitoring/AllClear.js'
import { SampleHint } from '../../kit/monitoring/SampleHint.js'
import { useUploadSources } from '../../kit/monitoring/useReport.js'
import { Install } from './Install.js'
import { useText } from './messages.js'
import { Refusals } from './Refusals.js'
import './setup.css'
import { Signals } from './Signals.js'
import { TestError } from './TestError.js'
import { Unsupported } from './Unsupported.js'

const WATCH = { refreshMs: 2 * SECOND_MS }

const problemsIn = (counts: IngestCount[]) =>
  (['refused', 'repaired'] as const).flatMap((kind) => counts.filter(({ outcome }) => outcome === kind))

function Sources({ project }: { project: string }) {
  const text = useText()
  const format = useFormat()
  const sources = useUploadSources(project, WATCH).data
  if (!sources?.length) return <span className="muted">{sources && text.noSources}</span>
  return sources.map(({ origin, lastSeen }) => (
    <div key={origin}>
      <code>{origin}</code> <small className="muted">{format.ago(lastSeen)}</small>
    </div>
  ))
}

export default function SetupPage(): ReactNode {
  const text = useText()
  const project = useProject()
  const { id, settings } = project
  const name = useProjectName()(project)
  const canCreate = useMay('installation')
  const [creating, setCreating] = useState(false)
  const ingest = useApi<IngestSummary>(`/projects/${id}/ingest`, {}, WATCH)

  return (
    <Page
      narrow
      title={text.title(name)}
      tabTitle={text.tabTitle}
      description={text.description}
      actions={
        canCreate && (
          <Button icon={<PlusOutlined aria-hidden />} onClick={() => setCreating(true)}>
            {text.another}
          </Button>
        )
      }
    >
      {creating && <NewProjectDialog onClose={() => setCreating(false)} />}
      {!settings.enabled && <Alert type="warning" showIcon title={text.switchedOff} />}
      {settings.enabled && settings.sampleRate < 100 && (
        <Alert type="info" showIcon title={text.sampled(settings.sampleRate)} />
      )}
      {ingest.data?.counts.length === 0 && <Alert type="info" showIcon title={<SampleHint />} />}
      <Install project={id} />
      <Panel title={text.verify} hint={text.verifyHint}>
        <div className="stack">
          <TestError onSent={() => void ingest.refetch()} />
          <Loaded report={ingest}>
            {({ counts, detectedAddress, untrustedProxy }) => (
              <div className="stack">
                <Signals counts={counts} />
                <Facts
                  facts={[
                    [text.sources, <Sources project={id} />],
                    [
                      text.address,
                      <>
                        <code>{detectedAddress}</code> <div className="panel-hint">{text.addressHint}</div>
                      </>,
                    ],
                  ]}
                />
                {untrustedProxy && <Alert type="warning" showIcon title={text.untrustedProxy} />}
              </div>
            )}
          </Loaded>
        </div>
      </Panel>
      <Panel
        title={text.refusals}
        report={ingest}
        isEmpty={({ counts }) => problemsIn(counts).length === 0}
        empty={<AllClear title={text.noRefusals}>{text.noRefusalsHint}</AllClear>}
      >
        {({ counts }) => <Refusals counts={problemsIn(counts)} />}
      </Panel>
      <Unsupported counts={ingest.data?.counts} />
    </Page>
  )
}
