import type { ReactNode } from 'react'
import { builtIn } from '../i18n/builtIn.js'
import { Failure } from './Failure.js'
import type { Load } from './useLoad.js'

export function Waiting(): ReactNode {
  return <div className="waiting" role="status" aria-busy="true" aria-label={builtIn('loading')} />
}

/** Shows waiting and failure, so that its children deal only with data. */
export function Loaded<Data>({ load, children }: { load: Load<Data>; children: (data: Data) => ReactNode }): ReactNode {
  if (load.error) return <Failure error={load.error} onRetry={load.retry} />
  return load.data === undefined ? <Waiting /> : children(load.data)
}
