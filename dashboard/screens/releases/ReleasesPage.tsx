import { RocketOutlined } from '@ant-design/icons'
import { Select } from 'antd'
import type { ReactNode } from 'react'
import type { ReleaseReports } from '../../../protocol/reports/releases.js'
import { withOnly } from '../../kit/filters/filterList.js'
import {
  CodeBlock,
  COLLECTOR,
  EmptyState,
  Loaded,
  Page,
  Panel,
  reportHook,
  useScope,
  useUrlParam,
} from '../../kit/index.js'
import { Comparison } from './Comparison.js'
import { useText } from './messages.js'
import './releases.css'

const useReport = reportHook<ReleaseReports>()

function NoReleases() {
  const text = useText()
  const { projectId } = useScope()
  return (
    <EmptyState title={text.none} icon={<RocketOutlined />}>
      <p>{text.noneHint}</p>
      <div className="releases-snippet">
        <CodeBlock
          code={`<script src="${COLLECTOR}/sdk/monitor.js"\n  data-project="${projectId}" data-version="1.4.0" crossorigin></script>`}
        />
      </div>
    </EmptyState>
  )
}

export default function ReleasesPage(): ReactNode {
  const text = useText()
  const { filters } = useScope()
  const [release, setRelease] = useUrlParam('release')
  const [against, setAgainst] = useUrlParam('against')
  const comparison = useReport('releaseComparison', { release, against, filters: withOnly(filters, 'version') })
  const { releases = [], current, previous } = comparison.data ?? {}
  const options = releases.map(({ version }) => ({ value: version }))

  const pickers = releases.length > 0 && (
    <>
      <Select
        className="releases-picker"
        aria-label={text.release}
        showSearch
        value={current?.version ?? release}
        options={options}
        onChange={(version) => {
          setRelease(version)
          setAgainst(undefined)
        }}
      />
      <span className="muted">{text.versus}</span>
      <Select
        className="releases-picker"
        aria-label={text.against}
        showSearch
        disabled={releases.length < 2}
        value={previous?.version}
        options={options.filter(({ value }) => value !== current?.version)}
        onChange={(version) => setAgainst(version)}
      />
    </>
  )

  return (
    <Page title={text.title} description={text.description} actions={pickers}>
      <Loaded report={comparison} height={420}>
        {(data) =>
          data.current ? (
            <Comparison {...data} current={data.current} />
          ) : (
            <Panel>
              {data.releases.length ? (
                <EmptyState title={text.unknown(release)}>{text.unknownHint}</EmptyState>
              ) : data.hasVersions ? (
                <EmptyState title={text.noneHere}>{text.noneHereHint}</EmptyState>
              ) : (
                <NoReleases />
              )}
            </Panel>
          )
        }
      </Loaded>
    </Page>
  )
}
