import { InboxOutlined, WarningOutlined } from '@ant-design/icons'
import { Button } from 'antd'
import type { ReactNode } from 'react'
import { useFailureText } from './failures.js'
import { useWords } from './words.js'

/** What `useReport`, `useApi` and `useScopedApi` return. */
export interface Loadable<T> {
  data: T | undefined
  error: Error | null
  isPlaceholderData: boolean
  refetch(): unknown
  /** The top bar's filters narrowed it. */
  isFiltered?: boolean
}

export interface LoadedProps<T> {
  report: Loadable<T>
  /** Default: the data is an empty array. */
  isEmpty?: (data: T) => boolean
  /** A sentence, or an `<EmptyState>` of your own. */
  empty?: ReactNode
  /** Pixels kept while loading, so that the page does not jump. */
  height?: number
  children: (data: T) => ReactNode
}

interface EmptyStateProps {
  title: ReactNode
  icon?: ReactNode
  /** Why it is empty, or what to do next. */
  children?: ReactNode
}

export function EmptyState({ title, icon = <InboxOutlined />, children }: EmptyStateProps): ReactNode {
  return (
    <div className="empty-state">
      <span className="empty-icon" aria-hidden>
        {icon}
      </span>
      <strong>{title}</strong>
      {children && <div className="empty-hint">{children}</div>}
    </div>
  )
}

export function Placeholder({ height = 160 }: { height?: number }): ReactNode {
  return <div className="placeholder" style={{ height }} role="status" aria-label={useWords().loading} />
}

/** Shows waiting, failure or emptiness in place of its children. Data stays on screen while it is refreshed. */
export function Loaded<T>({ report, isEmpty, empty, height, children }: LoadedProps<T>): ReactNode {
  const words = useWords()
  const explain = useFailureText()
  const { data, error } = report

  if (data === undefined) {
    if (!error) return <Placeholder height={height} />
    return (
      <div role="alert" className="tone-bad">
        <EmptyState title={words.failed} icon={<WarningOutlined />}>
          <p>{explain(error)}</p>
          <Button onClick={() => report.refetch()}>{words.retry}</Button>
        </EmptyState>
      </div>
    )
  }

  const nothing = isEmpty ? isEmpty(data) : Array.isArray(data) && data.length === 0
  const emptyState = empty && typeof empty !== 'string' ? empty : <EmptyState title={empty || words.empty} />
  return (
    <div className="loaded" aria-busy={report.isPlaceholderData}>
      {error && (
        <p className="stale" role="status">
          <WarningOutlined aria-hidden /> {words.stale}
        </p>
      )}
      {nothing ? emptyState : children(data)}
      {nothing && report.isFiltered && <p className="empty-filtered">{words.filtered}</p>}
    </div>
  )
}
