import { useEffect, useId, useRef, type ReactNode } from 'react'
import { Icon } from '../ui/Icon.js'
import { words } from './words.js'

interface DialogProps {
  title: string
  /** Told whether it was closed by "Confirm". */
  onClose: (confirmed: boolean) => void
  /** Buttons beside "Confirm". */
  actions?: ReactNode
  children: ReactNode
}

export function Dialog({ title, onClose, actions, children }: DialogProps): ReactNode {
  const dialog = useRef<HTMLDialogElement>(null)
  const titleId = useId()
  useEffect(() => {
    if (!dialog.current?.open) dialog.current?.showModal()
  }, [])

  return (
    <dialog
      ref={dialog}
      className="report-dialog"
      aria-labelledby={titleId}
      onClose={(event) => onClose(event.currentTarget.returnValue === 'confirm')}
    >
      <form method="dialog">
        <header>
          <h2 id={titleId}>{title}</h2>
          <button className="icon-button" aria-label={words.close}>
            <Icon name="close" />
          </button>
        </header>
        {children}
        <div className="actions">
          {actions}
          <button className="button" value="confirm">
            {words.confirm}
          </button>
        </div>
      </form>
    </dialog>
  )
}
