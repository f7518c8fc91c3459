import type { ReactNode } from 'react'
import type { Spread } from '../../../protocol/reports/monitoring.js'
import { BarList, Columns, Panel, useScope, useValueNames, useWords, type Loadable } from '../index.js'
import { useText } from './messages.js'

interface SpreadPanelsProps<T> {
  report: Loadable<T>
  spread: (data: T) => Spread
  dimensions?: (keyof Spread)[]
}

/** Where a failure happens. Choosing a row filters by it. */
export function SpreadPanels<T>({
  report,
  spread,
  dimensions = ['page', 'browser', 'version'],
}: SpreadPanelsProps<T>): ReactNode {
  const text = useText()
  const words = useWords()
  const scope = useScope()
  const { filter } = useValueNames()
  return (
    <Columns layout={dimensions.length === 3 ? 'three' : 'two'}>
      {dimensions.map((name) => (
        <Panel
          key={name}
          title={text.failuresBy[name]}
          report={report}
          isEmpty={(data) => spread(data)[name].length === 0}
          empty={text.noFailures}
        >
          {(data) => (
            <BarList
              tone="bad"
              limit={5}
              headings={[words.filters[name], words.count]}
              items={spread(data)[name].map(({ value, count }) => ({
                label: filter(name, value),
                value: count,
                onClick: value ? () => scope.setFilter(name, value) : undefined,
              }))}
            />
          )}
        </Panel>
      ))}
    </Columns>
  )
}
