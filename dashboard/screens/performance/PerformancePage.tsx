import { Segmented } from 'antd'
import type { ReactNode } from 'react'
import { VITAL_NAMES } from '../../../protocol/reports/monitoring.js'
import { Columns, formatVital, Page, Panel, TrendChart, useFormat, useUrlParam } from '../../kit/index.js'
import { useReport } from '../../kit/monitoring/useReport.js'
import { Breakdown } from './Breakdown.js'
import { Causes } from './Causes.js'
import { useText } from './messages.js'
import { VitalTiles } from '../../kit/vitals/VitalTiles.js'
import { Waterfall } from './Waterfall.js'
import './performance.css'

export default function PerformancePage(): ReactNode {
  const text = useText()
  const format = useFormat()
  const [asked, choose] = useUrlParam('vital', 'LCP')
  const name = VITAL_NAMES.find((vital) => vital === asked) ?? 'LCP'
  const trend = useReport('vitalTrend', { name })
  const timings = useReport('loadTimings')

  return (
    <Page title={text.title} description={text.description}>
      <VitalTiles />
      <Columns>
        <Panel
          title={text.vitals[name].long}
          report={trend}
          height={310}
          isEmpty={({ points }) => !points.some(({ samples }) => samples)}
          actions={<Segmented size="small" value={name} options={[...VITAL_NAMES]} onChange={choose} />}
        >
          {(series) => (
            <TrendChart
              series={series}
              height={310}
              format={(value) => formatVital(name, value, format)}
              lines={[{ label: `${name} p75`, value: ({ p75 }) => p75 }]}
            />
          )}
        </Panel>
        <Panel
          title={text.waterfall}
          hint={text.waterfallHint}
          report={timings}
          height={310}
          isEmpty={(all) => !Object.values(all).some(({ samples }) => samples)}
        >
          {(all) => <Waterfall timings={all} />}
        </Panel>
      </Columns>
      <Causes name={name} choose={choose} />
      <Breakdown chosen={name} />
    </Page>
  )
}
