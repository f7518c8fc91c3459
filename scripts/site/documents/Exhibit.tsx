/** Tables and charts of figures. */
import type { ReactNode } from 'react'
import type { Figure } from './figures.js'
import { Grid } from './Grid.js'
import { periodName, periodsUpTo, previous } from './periods.js'
import type { ExhibitSource } from './schemas.js'
import { changeOf, fill, fixed, scaleFor, type Scale, type Setting } from './wording.js'

interface ViewProps {
  exhibit: ExhibitSource
  setting: Setting
  /** Oldest first. */
  periods: string[]
  figures: (Figure & { scale: Scale })[]
}

function signedChange(figure: Figure, { period, words }: Setting): string {
  const { sign, size } = changeOf(figure, previous(period), period, words)
  return sign ? `${sign > 0 ? '+' : '−'}${size}` : '–'
}

/** A row to a figure, newest period first. */
function Table({ exhibit, setting, periods, figures }: ViewProps): ReactNode {
  const { language, words } = setting
  const shown = periods.toReversed()
  const rows = figures.map((figure) => [
    figure.label,
    figure.scale.unit,
    ...shown.map((period) => figure.scale.write(figure.in(period))),
    ...(exhibit.change ? [signedChange(figure, setting)] : []),
  ])
  const names = shown.map((period) => periodName(period, language))
  const heading = ['', words.unit, ...names, ...(exhibit.change ? [words.change] : [])]
  return <Grid rows={[heading, ...rows]} totals={exhibit.totals.map((name) => setting.figures(name).label)} />
}

/** A row to a period. */
function History({ setting: { language, words }, periods, figures }: ViewProps): ReactNode {
  const heading = [words.period, ...figures.map(({ label, scale }) => `${label}\n${scale.unit}`)]
  const rows = periods.map((period) => [
    periodName(period, language),
    ...figures.map((figure) => figure.scale.write(figure.in(period))),
  ])
  return <Grid rows={[heading, ...rows]} />
}

/** A chart to a figure, side by side. A loss hangs below the line. */
function Bars({ setting, periods, figures }: ViewProps): ReactNode {
  return (
    <div className="charts">
      {figures.map((figure) => {
        const values = periods.map((period) => figure.in(period))
        const [top, bottom] = [Math.max(0, ...values), Math.min(0, ...values)]
        const y = (value: number) => 16 + (100 * (top - value)) / (top - bottom || 1)
        const step = 300 / periods.length
        return (
          <div key={figure.label}>
            <b>{figure.label}</b> <small>{figure.scale.unit}</small>
            <svg viewBox="0 0 300 136" textAnchor="middle">
              {values.map((value, index) => (
                <g key={index} transform={`translate(${step * (index + 0.5)})`}>
                  <rect
                    x={-0.3 * step}
                    width={0.6 * step}
                    y={y(Math.max(value, 0))}
                    height={Math.abs(y(value) - y(0))}
                  />
                  <text y={y(Math.max(value, 0)) - 4}>{figure.scale.write(value)}</text>
                  <text y={131}>{periodName(periods[index] ?? '', setting.language)}</text>
                </g>
              ))}
              <path d={`M0 ${y(0)}H300`} />
            </svg>
          </div>
        )
      })}
    </div>
  )
}

/** The parts of a whole. */
function Shares({ setting: { period }, figures }: ViewProps): ReactNode {
  const whole = figures.reduce((sum, figure) => sum + figure.in(period), 0)
  return (
    <table className="shares">
      <tbody>
        {figures.map((figure) => {
          const share = `${fixed((100 * figure.in(period)) / whole, 1)}%`
          return (
            <tr key={figure.label}>
              <td>{figure.label}</td>
              <td className="track">
                <i style={{ width: share }} />
              </td>
              <td className="number">{`${figure.scale.write(figure.in(period))} ${figure.scale.unit}`}</td>
              <td className="number">{share}</td>
            </tr>
          )
        })}
      </tbody>
    </table>
  )
}

function Tiles({ setting: { language, period }, figures }: ViewProps): ReactNode {
  return (
    <div className="tiles">
      {figures.map((figure) => {
        const { unit, write } = scaleFor(language, figure.unit, [figure.in(period)])
        return (
          <div key={figure.label}>
            <b>{write(figure.in(period))}</b> <small>{unit}</small>
            <p>{figure.label}</p>
          </div>
        )
      })}
    </div>
  )
}

const VIEWS: Record<ExhibitSource['show'], (props: ViewProps) => ReactNode> = {
  table: Table,
  history: History,
  bars: Bars,
  shares: Shares,
  tiles: Tiles,
}

export function Exhibit({ exhibit, setting }: Pick<ViewProps, 'exhibit' | 'setting'>): ReactNode {
  const periods = periodsUpTo(setting.period, exhibit.periods)
  const named = exhibit.figures.map(setting.figures)
  const figures = named.map((figure) => {
    const alike = named.filter(({ unit }) => unit === figure.unit)
    const values = alike.flatMap((each) => periods.map((period) => each.in(period)))
    return { ...figure, scale: scaleFor(setting.language, figure.unit, values) }
  })
  const View = VIEWS[exhibit.show]
  return (
    <figure>
      {exhibit.title && <figcaption>{fill(exhibit.title, setting)}</figcaption>}
      <View exhibit={exhibit} setting={setting} periods={periods} figures={figures} />
      {exhibit.note && <p className="note">{fill(exhibit.note, setting)}</p>}
    </figure>
  )
}
