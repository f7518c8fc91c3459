import type { ReactNode } from 'react'
import { Dialog } from './Dialog.js'

export interface WarningWords {
  title: string
  text: string
  stay: string
  /** Absent where the only choice is to stay. */
  proceed?: string
}

interface WarningProps extends WarningWords {
  onStay: () => void
  onProceed: () => void
}

/** Asks before something is lost. Enter, Escape and the close button all keep it. */
export function Warning({ title, text, stay, proceed, onStay, onProceed }: WarningProps): ReactNode {
  const actions = (
    <>
      {proceed && (
        <button type="button" className="button-quiet" onClick={onProceed}>
          {proceed}
        </button>
      )}
      <button type="button" className="button" data-default onClick={onStay}>
        {stay}
      </button>
    </>
  )
  return <Dialog title={title} text={text} onClose={onStay} actions={actions} />
}
