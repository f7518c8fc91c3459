import type { ReactNode } from 'react'
import type { ReleaseHealth } from '../../../protocol/reports/releases.js'
import { useFormat } from '../../kit/index.js'
import { useText } from './messages.js'

export interface Measure {
  label: string
  /** The figure for a version, and the sample that it rests on. */
  of(release: ReleaseHealth): [figure: string, sample: string]
  change?: ReactNode
}

export function SideBySide({ releases, measures }: { releases: ReleaseHealth[]; measures: Measure[] }): ReactNode {
  const text = useText()
  const format = useFormat()
  const compares = releases.length > 1
  return (
    <table className="releases-table">
      <thead>
        <tr>
          <th scope="col">{text.measure}</th>
          {releases.map(({ version, from }, index) => (
            <th key={index} scope="col">
              <b>{version}</b>
              <small>{text.since(format.short(from))}</small>
            </th>
          ))}
          {compares && <th scope="col">{text.change}</th>}
        </tr>
      </thead>
      <tbody>
        {measures.map(({ label, of, change }) => (
          <tr key={label}>
            <th scope="row">{label}</th>
            {releases.map(of).map(([figure, sample], index) => (
              <td key={index}>
                <b>{figure}</b>
                <small>{sample}</small>
              </td>
            ))}
            {compares && <td>{change}</td>}
          </tr>
        ))}
      </tbody>
    </table>
  )
}
