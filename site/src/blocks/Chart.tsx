import type { ReactNode } from 'react'
import { valueFormatOf } from '../../../protocol/notation.js'
import { lazyChunk } from '../loading/lazyChunk.js'
import { colourOf, type ChartData } from './chartData.js'

const Plot = lazyChunk(async () => (await import('./Plot.js')).Plot)

/** The drawing is a download of its own. Screen readers get the same numbers as a table. */
export function Chart(data: ChartData): ReactNode {
  const { kind, unit, labels, series } = data
  const legend = kind === 'donut' ? labels : series.map(({ name }) => name)
  const format = valueFormatOf(series)
  return (
    <figure className="chart" data-kind={kind}>
      <figcaption>
        <span>{unit}</span>
        <ul>
          {legend.map((name, index) => (
            <li key={name}>
              <i style={{ background: colourOf(index) }} />
              {name}
              {kind === 'donut' && <b>{format(series[0]?.values[index])}</b>}
            </li>
          ))}
        </ul>
      </figcaption>
      <div className="plot">
        <Plot {...data} />
      </div>
      <div className="visually-hidden">
        <table>
          <tbody>
            <tr>
              <th scope="col">{unit}</th>
              {series.map(({ name }) => (
                <th key={name} scope="col">
                  {name}
                </th>
              ))}
            </tr>
            {labels.map((label, index) => (
              <tr key={label}>
                <th scope="row">{label}</th>
                {series.map(({ name, values }) => (
                  <td key={name}>{values[index]}</td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
    </figure>
  )
}
