import { Alert, Segmented } from 'antd'
import { useMemo, useRef, useState, type ReactNode } from 'react'
import { HEAT_KINDS, WIDTH_CLASSES, type Heatmap } from '../../../protocol/heatmaps.js'
import { isShown, pathOf, resolveXPath } from '../../../tracker/entries/heatmap.js'
import { Page, Panel, useFormat, useUrlParam } from '../../kit/index.js'
import { DepthTable, ElementTable } from './ElementTable.js'
import './heatmaps.css'
import { LiveButton } from './LiveButton.js'
import { MapPanel } from './MapPanel.js'
import { useText } from './messages.js'
import { useReport } from './reports.js'
import { NoSelection, Selection } from './Selection.js'
import type { Scene } from './Stage.js'
import { LostWarning } from './TrackedList.js'

/** A parameter of the address that takes one of a few values, by default the first. */
function useChoice<Value extends string>(name: string, values: readonly Value[]): [Value, (value: Value) => void] {
  const [given, set] = useUrlParam(name, values[0])
  return [values.find((value) => value === given) ?? values[0]!, set]
}

const countOf = (rows: { count: number }[]) => rows.reduce((sum, { count }) => sum + count, 0)

function Undrawn({ map, scene }: { map: Heatmap; scene?: Scene }) {
  const text = useText()
  const { number, percent } = useFormat()
  const absent = countOf(scene?.rows.filter(({ element }) => !isShown(element)) ?? [])
  const unlisted = map.total - countOf(map.pathList)
  return (
    <>
      {absent > 0 && (
        <Alert type="info" showIcon title={text.absentTotal(number(absent), percent(absent / map.total))} />
      )}
      {unlisted > 0 && <Alert type="info" showIcon title={text.unlisted(number(unlisted))} />}
    </>
  )
}

export default function HeatmapPage(): ReactNode {
  const text = useText()
  const format = useFormat()
  const [page] = useUrlParam('path', '/')
  const [kind, setKind] = useChoice('kind', HEAT_KINDS)
  const [width, setWidth] = useChoice('width', WIDTH_CLASSES)
  const [xPath, setXPath] = useUrlParam('element')
  const [scene, setScene] = useState<Scene>()
  const top = useRef<HTMLDivElement>(null)
  const report = useReport('heatmap', { page, kind, width })
  const everyTracked = useReport('trackedElements', { page: undefined }, { refreshMs: false }).data
  // Another width's clicks must not be drawn on this width's snapshot.
  const map = report.isPlaceholderData ? undefined : report.data

  const snapshot = scene?.page
  const selected = useMemo(() => (snapshot && xPath ? resolveXPath(xPath, snapshot) : undefined), [snapshot, xPath])
  const tracked = everyTracked?.filter(({ path = page }) => path === page) ?? []
  const unmatched = tracked.filter((point) => snapshot && point.path && !resolveXPath(point.xPath, snapshot))
  const lost = tracked.filter((point) => point.status === 'lost' || unmatched.includes(point))
  const pick = (element: Element) => setXPath(pathOf(element, scene?.rows ?? []))

  function pickRow(path: string) {
    setXPath(path)
    top.current?.scrollIntoView({ block: 'start', behavior: 'smooth' })
  }

  const widthOptions = WIDTH_CLASSES.map((value) => ({
    value,
    label: (
      <>
        {text.widths[value]} <span className="muted">{report.data && format.compact(report.data.widths[value])}</span>
      </>
    ),
  }))
  const kindOptions = HEAT_KINDS.map((value) => ({ value, label: text.kinds[value] }))
  const table = { flush: true, report, isEmpty: ({ total }: Heatmap) => !total, empty: text.nothingHere }

  return (
    <Page title={text.mapOf(page)} back={{ path: 'heatmaps', label: text.title }} actions={<LiveButton page={page} />}>
      <div className="heat-controls" ref={top}>
        <Segmented aria-label={text.kind} options={kindOptions} value={kind} onChange={setKind} />
        <Segmented aria-label={text.width} options={widthOptions} value={width} onChange={setWidth} />
      </div>
      <LostWarning elements={tracked} />
      <div className="heat-layout">
        <MapPanel page={page} width={width} map={map} selected={selected} onScene={setScene} onPick={pick} />
        {kind === 'scroll' ? (
          <Panel title={text.reached} {...table}>
            {(data: Heatmap) => <DepthTable map={data} />}
          </Panel>
        ) : (
          <div className="stack">
            {map && xPath ? (
              <Selection key={xPath} {...{ map, xPath, tracked, lost }} element={selected} onPick={pick} />
            ) : (
              <NoSelection />
            )}
            {unmatched.length > 0 && (
              <Alert
                type="warning"
                showIcon
                title={text.unmatchedWarning(unmatched.map(({ name }) => name).join(', '))}
              />
            )}
            {map && <Undrawn map={map} scene={scene} />}
          </div>
        )}
      </div>
      {kind !== 'scroll' && (
        <Panel title={text.elements} {...table}>
          {(data: Heatmap) => <ElementTable map={data} scene={map && scene} onPick={pickRow} />}
        </Panel>
      )}
    </Page>
  )
}
