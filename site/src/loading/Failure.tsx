import type { ReactNode } from 'react'
import { builtIn } from '../i18n/builtIn.js'

export function Failure({ error, onRetry }: { error: Error; onRetry: () => void }): ReactNode {
  return (
    <div className="notice" role="alert">
      <strong>{builtIn('failed')}</strong>
      <p>{error.message}</p>
      <button type="button" className="button" onClick={onRetry}>
        {builtIn('retry')}
      </button>
    </div>
  )
}
