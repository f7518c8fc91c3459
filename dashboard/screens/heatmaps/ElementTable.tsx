import type { ReactNode } from 'react'
import type { Heatmap } from '../../../protocol/heatmaps.js'
import { isShown, type Anchored } from '../../../tracker/entries/heatmap.js'
import { Badge, DataTable, useFormat, useWords, type Column } from '../../kit/index.js'
import { useText } from './messages.js'
import type { Scene } from './Stage.js'

const PATH_SHOWN = 44

interface ElementTableProps {
  map: Heatmap
  scene?: Scene
  onPick: (xPath: string) => void
}

/** Paths differ most at their ends. */
const shortened = (xPath: string) => (xPath.length > PATH_SHOWN ? `…${xPath.slice(-PATH_SHOWN)}` : xPath)

export function ElementTable({ map, scene, onPick }: ElementTableProps): ReactNode {
  const text = useText()
  const words = useWords()
  const format = useFormat()
  const whyUndrawn = ({ element }: Anchored) => (!scene || isShown(element) ? '' : element ? text.hidden : text.absent)

  const columns: Column<Anchored>[] = [
    {
      title: text.element,
      value: (row) => row.text,
      render: (row) => (
        <div className="heat-element">
          <span className={row.text ? 'truncate' : 'truncate muted'}>{row.text || text.noText}</span>
          {whyUndrawn(row) && <Badge tone="warn">{whyUndrawn(row)}</Badge>}
        </div>
      ),
    },
    {
      title: 'XPath',
      value: ({ xPath }) => xPath,
      render: ({ xPath }) => (
        <div className="muted mono truncate" title={xPath}>
          {shortened(xPath)}
        </div>
      ),
      secondary: true,
    },
    { title: text.notDrawn, value: whyUndrawn, exportOnly: true },
    {
      title: `${text.share} (%)`,
      value: ({ percentage }) => percentage,
      render: ({ percentage }) => format.percent(percentage / 100),
      as: 'number',
    },
    { title: words.count, value: ({ count }) => count, as: 'number' },
    { title: words.people, value: ({ userCount }) => userCount, as: 'number', secondary: true },
  ]
  if (map.kind === 'stay')
    columns.push({ title: text.stayTime, value: (row) => row.stayTime, as: 'duration', secondary: true })

  return (
    <DataTable
      rows={scene?.rows ?? map.pathList}
      columns={columns}
      rowKey={({ xPath }) => xPath}
      onRowClick={({ xPath }) => onPick(xPath)}
      exportName={`heat-map-${map.kind}`}
    />
  )
}

export function DepthTable({ map }: { map: Heatmap }): ReactNode {
  const text = useText()
  const rows = map.reach.map((views, depth) => ({ depth, views })).filter(({ depth }) => depth && depth % 10 === 0)
  const columns: Column<(typeof rows)[number]>[] = [
    { title: text.depth, value: ({ depth }) => `${depth}%` },
    { title: useWords().views, value: ({ views }) => views, as: 'number' },
    { title: text.share, value: ({ views }) => views / map.total, as: 'percent', width: 80 },
  ]
  return <DataTable rows={rows} columns={columns} rowKey={({ depth }) => `${depth}`} exportName="scroll-depth" />
}
