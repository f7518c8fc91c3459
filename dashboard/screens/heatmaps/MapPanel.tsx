import { PictureOutlined } from '@ant-design/icons'
import type { ComponentProps, ReactNode } from 'react'
import type { Backdrop, HeatmapSettings, WidthClass } from '../../../protocol/heatmaps.js'
import { HEAT_GRADIENT } from '../../../tracker/entries/heatmap.js'
import {
  api,
  Badge,
  DeleteButton,
  EmptyState,
  Loaded,
  Panel,
  queryString,
  useApi,
  useFormat,
  useMay,
  useScope,
} from '../../kit/index.js'
import { useText } from './messages.js'
import { Stage } from './Stage.js'

interface MapPanelProps extends Omit<ComponentProps<typeof Stage>, 'backdrop'> {
  page: string
  width: WidthClass
}

export function MapPanel({ page, width, ...stage }: MapPanelProps): ReactNode {
  const text = useText()
  const format = useFormat()
  const isAdmin = useMay('admin')
  const { projectId } = useScope()
  const isOff = useApi<HeatmapSettings>(`/projects/${projectId}/heatmap-settings`).data?.snapshots === false
  // With the query in the path, another width's snapshot never stands in while this one loads.
  const path = `/projects/${projectId}/heatmap-backdrop${queryString({ page, width })}`
  const stored = useApi<{ backdrop: Backdrop | null }>(path)
  const { map } = stage
  const title = map?.total ? text.totals(format.number(map.total), format.number(map.visitors)) : text.nothingHere

  const legend = (
    <span className="heat-legend muted">
      {text.cold} <i style={{ background: HEAT_GRADIENT }} /> {text.hot}
    </span>
  )
  const empty = (
    <EmptyState title={text.noBackdrop} icon={<PictureOutlined />}>
      {isOff ? text.snapshotsOff : text.noBackdropHint}
    </EmptyState>
  )

  return (
    <Panel title={map && title} hint={map && text.kindHints[map.kind]} actions={legend}>
      <Loaded report={stored} isEmpty={({ backdrop }) => !backdrop} empty={empty} height={480}>
        {({ backdrop }) =>
          backdrop && (
            <>
              <Stage key={`${path} ${backdrop.time}`} backdrop={backdrop} {...stage} />
              <div className="heat-caption row muted">
                {text.takenAt(format.short(backdrop.time), backdrop.width)}
                {backdrop.pinned && <Badge>{text.pinned}</Badge>}
                {isAdmin && (
                  <DeleteButton
                    question={text.removeBackdrop}
                    detail={isOff ? text.snapshotsOff : text.anotherFollows}
                    remove={() => api.delete(path)}
                  />
                )}
              </div>
            </>
          )
        }
      </Loaded>
    </Panel>
  )
}
