import type { ReactNode } from 'react'
import { Panel, TrendChart, useWords } from '../../kit/index.js'
import { useReport } from '../../kit/monitoring/useReport.js'
import { useText } from './messages.js'

export function ResourceTrend({ target }: { target?: string }): ReactNode {
  const text = useText()
  const trend = useReport('resourceTrend', { target })
  const lines = (['failures', 'violations'] as const)
    .map((name, index) => ({ name, color: index ? 'var(--chart3)' : 'var(--chart5)' }))
    .filter(({ name }) => trend.data?.points.some((point) => point[name]))
  return (
    <Panel title={useWords().overTime} report={trend} height={200} isEmpty={() => lines.length === 0}>
      {(series) => (
        <TrendChart
          series={series}
          kind="bar"
          height={180}
          lines={lines.map(({ name, color }) => ({
            label: text[name],
            color,
            value: (point: Record<typeof name, number>) => point[name],
          }))}
        />
      )}
    </Panel>
  )
}
