import { useEffect, type ComponentType, type FunctionComponent, type ReactNode } from 'react'
import { Failure } from './Failure.js'
import { Waiting } from './Loaded.js'
import { loadChunk } from './loadChunk.js'
import { useLoad } from './useLoad.js'

/** Like `React.lazy`, with a time limit and a failure shown in place. */
export function lazyChunk<Props extends object>(load: () => Promise<ComponentType<Props>>): FunctionComponent<Props> {
  let Known: ComponentType<Props> | undefined
  return function Chunk(props: Props): ReactNode {
    const { error } = useLoad('chunk', async () => (Known ??= await loadChunk(load)))
    useEffect(() => {
      if (error) console.error(error)
    }, [error])
    if (Known) return <Known {...props} />
    // Only a reload helps: Chromium remembers a failed import, and after a new release the old file is gone.
    return error ? <Failure error={error} onRetry={() => location.reload()} /> : <Waiting />
  }
}
