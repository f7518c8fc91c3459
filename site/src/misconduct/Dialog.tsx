import { useId, useLayoutEffect, useRef, type ReactNode } from 'react'
import { Icon } from '../ui/Icon.js'
import { words } from './words.js'

interface DialogProps {
  title: string
  text: string
  /** Called by the close button and by Escape. The dialog stays open until it is no longer drawn. */
  onClose: () => void
  /** Escape and Android's back gesture leave it alone. */
  insistent?: boolean
  /** The button with `data-default` gets the focus. */
  actions: ReactNode
  children?: ReactNode
}

export function Dialog({ title, text, onClose, insistent, actions, children }: DialogProps): ReactNode {
  const ref = useRef<HTMLDialogElement>(null)
  const id = useId()
  useLayoutEffect(() => {
    const dialog = ref.current
    dialog?.showModal()
    dialog?.querySelector<HTMLElement>('[data-default]')?.focus()
    // Closing gives the focus back, which removal alone does not.
    return () => dialog?.close()
  }, [])

  function onClosedByBrowser(dialog: HTMLDialogElement) {
    if (dialog.open) return
    // A browser without `closedby` may ignore our refusal of a second Escape.
    if (insistent) dialog.showModal()
    else onClose()
  }

  return (
    <dialog
      ref={ref}
      className="report-dialog"
      aria-labelledby={`${id}-title`}
      aria-describedby={`${id}-text`}
      closedby={insistent ? 'none' : undefined}
      onCancel={(event) => insistent && event.preventDefault()}
      onClose={(event) => onClosedByBrowser(event.currentTarget)}
    >
      <header>
        <h2 id={`${id}-title`}>{title}</h2>
        <button type="button" className="icon-button" aria-label={words.close} onClick={onClose}>
          <Icon name="close" />
        </button>
      </header>
      <p id={`${id}-text`}>{text}</p>
      {children}
      <div className="actions">{actions}</div>
    </dialog>
  )
}
