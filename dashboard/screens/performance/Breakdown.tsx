import { Segmented } from 'antd'
import type { ReactNode } from 'react'
import type { VitalName } from '../../../protocol/records.js'
import { VITAL_DIMENSIONS, VITAL_NAMES, type Vitals } from '../../../protocol/reports/monitoring.js'
import {
  DataTable,
  formatVital,
  Panel,
  rateVital,
  useFormat,
  useScope,
  useUrlParam,
  useValueNames,
  useWords,
  VITAL_TONES,
  type Column,
} from '../../kit/index.js'
import { useReport } from '../../kit/monitoring/useReport.js'
import { useText } from './messages.js'

type Row = { value: string; vitals: Vitals }

/** The vitals by page, device, browser or version. A phone has room only for `chosen`. */
export function Breakdown({ chosen }: { chosen: VitalName }): ReactNode {
  const text = useText()
  const words = useWords()
  const format = useFormat()
  const scope = useScope()
  const { filter } = useValueNames()
  const [asked, setBy] = useUrlParam('by', 'page')
  const by = VITAL_DIMENSIONS.find((name) => name === asked) ?? 'page'
  const report = useReport('vitalsBy', { by })

  function cell(name: VitalName, { p75, samples }: Vitals[VitalName]) {
    if (p75 === null) return <span className="muted">{formatVital(name, p75, format)}</span>
    const rating = rateVital(name, p75)
    return (
      <span title={`${text.ratings[rating]} · ${text.samples(samples, format.number(samples))}`}>
        <span className={rating === 'good' ? undefined : `toned tone-${VITAL_TONES[rating]}`}>
          {formatVital(name, p75, format)}
        </span>
        <small className="vital-samples">{format.compact(samples)}</small>
      </span>
    )
  }

  const columns: Column<Row>[] = [
    {
      title: words.filters[by],
      value: ({ value }) => filter(by, value) || words.unknown,
    },
    ...VITAL_NAMES.flatMap((name): Column<Row>[] => [
      {
        title: name,
        value: ({ vitals }) => vitals[name].p75,
        render: ({ vitals }) => cell(name, vitals[name]),
        as: name === 'CLS' ? 'number' : 'duration',
        width: 124,
        secondary: name !== chosen,
      },
      { title: `${name} ${words.samples}`, value: ({ vitals }) => vitals[name].samples, exportOnly: true },
    ]),
  ]

  return (
    <Panel
      flush
      title={text.breakdown}
      hint={text.breakdownHint}
      report={report}
      actions={
        <Segmented
          value={by}
          options={VITAL_DIMENSIONS.map((value) => ({ value, label: words.filters[value] }))}
          onChange={setBy}
        />
      }
    >
      {(rows) => (
        <DataTable
          rows={rows}
          columns={columns}
          rowKey={({ value }) => value}
          onRowClick={({ value }) => scope.setFilter(by, value)}
          exportName={`web-vitals-by-${by}`}
        />
      )}
    </Panel>
  )
}
