import { CloseOutlined, FilterOutlined } from '@ant-design/icons'
import { Button, Checkbox, Popover, Select } from 'antd'
import type { ReactNode } from 'react'
import { RECORD_DIMENSIONS, type RecordDimension } from '../../protocol/reports/dimensions.js'
import { useFormat } from '../kit/format.js'
import { useScopedApi } from '../kit/queries.js'
import { useScope } from '../kit/scope.js'
import { useValueNames } from '../kit/useValueNames.js'
import { useWords } from '../kit/words.js'
import { useText } from './messages.js'

type FilterValues = Record<RecordDimension, { value: string; count: number }[]>

function FilterForm() {
  const text = useText()
  const words = useWords()
  const format = useFormat()
  const scope = useScope()
  const label = useValueNames().filter
  // Asked without the filters, or a chosen value would hide its alternatives.
  const unfiltered = Object.fromEntries(RECORD_DIMENSIONS.map((name) => [name, '']))
  const values = useScopedApi<FilterValues>('reports/filterValues', unfiltered, { refreshMs: false })

  return (
    <div className="picker-fields filter-form">
      {RECORD_DIMENSIONS.map((name) => (
        <label key={name}>
          {words.filters[name]}
          <Select
            allowClear
            showSearch={{ optionFilterProp: 'label' }}
            loading={values.isPending}
            placeholder={text.any}
            notFoundContent={values.error ? words.failed : words.empty}
            value={scope.filters[name]}
            options={values.data?.[name].map(({ value, count }) => ({ value, label: label(name, value), count }))}
            optionRender={({ data }) => (
              <span className="project-option">
                <span className="truncate">{data.label}</span>{' '}
                <small className="muted">{format.compact(data.count)}</small>
              </span>
            )}
            onChange={(value?: string) => scope.setFilter(name, value)}
          />
        </label>
      ))}
      <Checkbox checked={scope.bots} onChange={({ target }) => scope.set({ bots: target.checked })}>
        {text.includeBots}
      </Checkbox>
    </div>
  )
}

export function FilterPicker(): ReactNode {
  const text = useText()
  return (
    <Popover trigger="click" placement="bottomRight" arrow={false} destroyOnHidden content={<FilterForm />}>
      <Button icon={<FilterOutlined aria-hidden />}>{text.filter}</Button>
    </Popover>
  )
}

export function FilterChips(): ReactNode {
  const text = useText()
  const words = useWords()
  const scope = useScope()
  const label = useValueNames().filter
  const chip = (name: string, value: string, remove: () => void) => (
    <button key={name} type="button" className="chip" title={text.removeFilter} onClick={remove}>
      <span className="muted">{name}</span> <span className="truncate">{value}</span> <CloseOutlined aria-hidden />
    </button>
  )
  return (
    <div className="chips">
      {RECORD_DIMENSIONS.map((name) => {
        const value = scope.filters[name]
        return value && chip(words.filters[name], label(name, value), () => scope.setFilter(name, undefined))
      })}
      {scope.bots && chip('', text.includeBots, () => scope.set({ bots: false }))}
    </div>
  )
}
