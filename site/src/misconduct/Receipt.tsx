import { useRef, useState, type ReactNode } from 'react'
import { Dialog } from './Dialog.js'
import { words } from './words.js'

export function Receipt({ code, onClose }: { code: string; onClose: () => void }): ReactNode {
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

  const copyButton = (
    <button type="button" className="button-quiet" onClick={copy}>
      {words.copy}
    </button>
  )
  return (
    <Dialog title={words.sentTitle} onClose={onClose} actions={copyButton}>
      <p>{words.sentText}</p>
      <output ref={shown} className="report-code" aria-label={words.code} translate="no">
        {code}
      </output>
      <p role="status" className="note">
        {outcome}
      </p>
    </Dialog>
  )
}
