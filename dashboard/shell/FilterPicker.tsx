import { FilterOutlined } from '@ant-design/icons'
import { Button, Checkbox } from 'antd'
import { useState, type ReactNode } from 'react'
import { FILTERS_MAX, type AnyDimension, type Filter } from '../../protocol/reports/dimensions.js'
import { FilterForm } from '../kit/filters/FilterForm.js'
import { hasFilter, withFilter, withoutFilter } from '../kit/filters/filterList.js'
import { FilterSearch } from '../kit/filters/FilterSearch.js'
import { FocusPopover } from '../kit/filters/FocusPopover.js'
import { useText } from '../kit/filters/messages.js'
import { useScope } from '../kit/scope.js'
import { useMay } from '../kit/session.js'
import { useText as useSegmentText } from './segments/messages.js'
import { SegmentDialog } from './segments/SegmentDialog.js'
import { SegmentList } from './segments/SegmentList.js'
import { SegmentRow } from './segments/SegmentRow.js'

type Shown = 'filters' | 'newSegment' | 'segments' | undefined

interface FilterPickerProps {
  /** Whether the screen honours filters on a dimension. */
  allow(by: AnyDimension): boolean
}

function FilterPanel({ allow, show }: FilterPickerProps & { show(next: Shown): void }) {
  const text = useText()
  const { saveAs } = useSegmentText()
  const { filters, bots, set } = useScope()
  const canEdit = useMay('member')
  const [hasForm, setHasForm] = useState(false)
  const [added, setAdded] = useState(0)

  function add(filter: Filter) {
    const next = withFilter(filters, filter)
    if (next.length <= FILTERS_MAX) set({ filters: next })
    return next.length <= FILTERS_MAX
  }
  const toggle = (filter: Filter) =>
    hasFilter(filters, filter) ? set({ filters: withoutFilter(filters, filter) }) : add(filter)

  return (
    <div className="filter-panel">
      <FilterSearch chosen={filters} allow={allow} onToggle={toggle}>
        {(search) => <SegmentRow search={search} onManage={() => show('segments')} />}
      </FilterSearch>
      {hasForm ? (
        <FilterForm
          key={added}
          autoFocus
          allow={allow}
          submitLabel={text.add}
          onSubmit={(filter) => add(filter) && setAdded(added + 1)}
        />
      ) : (
        <Button type="dashed" onClick={() => setHasForm(true)}>
          {text.otherFilter}
        </Button>
      )}
      <div className="filter-line">
        <Checkbox checked={bots} onChange={({ target }) => set({ bots: target.checked })}>
          {text.includeBots}
        </Checkbox>
        <small role="status" className={filters.length < FILTERS_MAX ? 'muted' : 'toned tone-warn'}>
          {filters.length < FILTERS_MAX ? text.used(filters.length, FILTERS_MAX) : text.full(FILTERS_MAX)}
        </small>
      </div>
      <div className="filter-line">
        <div className="row">
          {canEdit && (
            <Button size="small" disabled={!filters.length} onClick={() => show('newSegment')}>
              {saveAs}
            </Button>
          )}
          <Button size="small" disabled={!filters.length} onClick={() => set({ filters: [] })}>
            {text.clear}
          </Button>
        </div>
        <Button size="small" type="primary" onClick={() => show(undefined)}>
          {text.done}
        </Button>
      </div>
    </div>
  )
}

export function FilterPicker({ allow }: FilterPickerProps): ReactNode {
  const text = useText()
  const [shown, show] = useState<Shown>()
  return (
    <>
      <FocusPopover
        label={text.filter}
        placement="bottomRight"
        open={shown === 'filters'}
        onOpenChange={(open) => show(open ? 'filters' : undefined)}
        content={<FilterPanel allow={allow} show={show} />}
      >
        <Button icon={<FilterOutlined aria-hidden />} aria-expanded={shown === 'filters'}>
          {text.filter}
        </Button>
      </FocusPopover>
      {shown === 'newSegment' && <SegmentDialog onClose={() => show(undefined)} />}
      {shown === 'segments' && <SegmentList onClose={() => show(undefined)} />}
    </>
  )
}
