import { useRef, useState, type ReactNode } from 'react'
import { Dialog } from './Dialog.js'
import { words } from './words.js'

interface ReceiptProps {
  code: string
  onConfirm: () => void
  /** The close button, which may be pressed out of habit. */
  onClose: () => void
}

export function Receipt({ code, onConfirm, onClose }: ReceiptProps): ReactNode {
  const shown = useRef<HTMLOutputElement>(null)
  const [outcome, setOutcome] = useState('')

  async function copy() {
    try {
      await navigator.clipboard.writeText(code)
      setOutcome(words.copied)
    } catch {
      // The clipboard API is missing without HTTPS, and refused in some in-app browsers.
      if (shown.current) getSelection()?.selectAllChildren(shown.current)
      setOutcome(document.execCommand('copy') ? words.copied : words.copyByHand)
    }
  }

  // Pressing "Submit" twice must not dismiss the code, so "Confirm" has no focus and ignores a double click's second half.
  const actions = (
    <>
      <button type="button" className="button-quiet" data-default onClick={copy}>
        {words.copy}
      </button>
      <button type="button" className="button" onClick={(event) => event.detail < 2 && onConfirm()}>
        {words.confirm}
      </button>
    </>
  )
  return (
    <Dialog insistent title={words.sentTitle} text={words.sentText} onClose={onClose} actions={actions}>
      <output ref={shown} className="report-code" aria-label={words.code} translate="no">
        {code}
      </output>
      <p role="status" className="note">
        {outcome}
      </p>
    </Dialog>
  )
}
