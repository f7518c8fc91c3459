import { AimOutlined, ArrowUpOutlined } from '@ant-design/icons'
import { Alert, Button } from 'antd'
import { useState, type ReactNode } from 'react'
import { Link } from 'react-router-dom'
import type { Heatmap, TrackedSummary } from '../../../protocol/heatmaps.js'
import { labelOf, rowsInside } from '../../../tracker/entries/heatmap.js'
import { api, EmptyState, Panel, useAction, useFormat, useMay, useScope, useWords } from '../../kit/index.js'
import { ReplayLink } from '../../kit/replays/ReplayLink.js'
import { useText } from './messages.js'
import { elementsPath } from './reports.js'
import { TrackForm } from './TrackForm.js'

interface SelectionProps {
  map: Heatmap
  xPath: string
  element?: Element
  /** Those that apply to this page. */
  tracked: TrackedSummary[]
  /** Those of them that may have moved to the selected element. */
  lost: TrackedSummary[]
  onPick: (element: Element) => void
}

export function NoSelection(): ReactNode {
  const text = useText()
  return (
    <Panel>
      <EmptyState title={text.pickTitle} icon={<AimOutlined />}>
        {text.pickHint}
      </EmptyState>
    </Panel>
  )
}

function Figure({ label, children }: { label: string; children: string }) {
  return (
    <div>
      <dt className="muted">{label}</dt>
      <dd>{children}</dd>
    </div>
  )
}

function TrackedAs({ point }: { point: TrackedSummary }) {
  const text = useText()
  const { number } = useFormat()
  const title = (
    <>
      {text.trackedAs} <Link to={useScope().link(`events/${point.pointId}`)}>{point.name}</Link>
    </>
  )
  return <Alert type="success" title={title} description={text.soFar(number(point.count), number(point.userCount))} />
}

export function Selection({ map, xPath, element, tracked, lost, onPick }: SelectionProps): ReactNode {
  const text = useText()
  const words = useWords()
  const { number, percent } = useFormat()
  const { projectId } = useScope()
  const canEdit = useMay('member')
  const [isAdding, setAdding] = useState(false)
  const move = useAction((point: TrackedSummary) =>
    api.patch(elementsPath(projectId, point.pointId), { xPath, was: { xPath: point.xPath } }),
  )

  const row = map.pathList.find((each) => each.xPath === xPath)
  const onChildren = rowsInside(xPath, map.pathList).reduce((sum, each) => sum + (each === row ? 0 : each.count), 0)
  const label = row?.text || (element ? labelOf(element) : '')
  const points = tracked.filter((point) => point.xPath === xPath)
  const candidates = points.length ? [] : lost
  const parent = element?.parentElement
  const wider = parent?.parentElement && (
    <Button size="small" type="text" icon={<ArrowUpOutlined aria-hidden />} onClick={() => onPick(parent)}>
      {text.wider}
    </Button>
  )

  return (
    <Panel title={text.selected} actions={wider}>
      <div className="stack">
        <div>
          <div className="truncate heat-label">{label || text.noText}</div>
          <code className="muted heat-path">{xPath}</code>
        </div>
        <dl className="heat-figures">
          <Figure label={text.kinds[map.kind]}>{number(row?.count ?? 0)}</Figure>
          <Figure label={words.people}>{number(row?.userCount ?? 0)}</Figure>
          <Figure label={text.share}>{percent((row?.percentage ?? 0) / 100)}</Figure>
          {onChildren > 0 && <Figure label={text.onChildren}>{number(onChildren)}</Figure>}
        </dl>
        {row?.latest && <ReplayLink {...row.latest} />}
        {points.map((point) => (
          <TrackedAs key={point.pointId} point={point} />
        ))}
        {!canEdit ? (
          !points.length && <p className="muted">{words.membersOnly}</p>
        ) : points.length && !isAdding ? (
          <Button onClick={() => setAdding(true)}>{text.trackAnother}</Button>
        ) : (
          <TrackForm page={map.page} xPath={xPath} label={label} onDone={() => setAdding(false)} />
        )}
        {canEdit && candidates.length > 0 && (
          <div className="row">
            <p className="muted">{text.continueHint}</p>
            {candidates.map((point) => (
              <Button key={point.pointId} size="small" onClick={() => move.mutate(point)}>
                {text.continueLost(point.name)}
              </Button>
            ))}
          </div>
        )}
      </div>
    </Panel>
  )
}
