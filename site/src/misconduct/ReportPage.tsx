import { useRef, useState, type ReactNode } from 'react'
import { Dialog } from './Dialog.js'
import { LookUp } from './LookUp.js'
import { Receipt } from './Receipt.js'
import { ReportForm } from './ReportForm.js'
import styles from './report.css?inline'
import { words } from './words.js'

export function ReportPage(): ReactNode {
  // A new number gives an empty form, with a submission key of its own.
  const [formNumber, setFormNumber] = useState(0)
  const [code, setCode] = useState('')
  const [dialog, setDialog] = useState<'receipt' | 'discard'>()
  const codeInput = useRef<HTMLInputElement>(null)

  function showReceipt(queryCode: string) {
    setCode(queryCode)
    setDialog('receipt')
  }

  function closeDialog(clearForm: boolean) {
    setDialog(undefined)
    if (clearForm) setFormNumber(formNumber + 1)
  }

  return (
    <div className="report-page">
      {/* A linked style sheet would stay in the head, and show in the replay of later pages who had been here. */}
      <style>{styles}</style>
      <div className="report-main">
        <h2>{words.formTitle}</h2>
        <p className="report-privacy">{words.privacy}</p>
        <button type="button" className="report-jump" onClick={() => codeInput.current?.focus()}>
          {words.jumpToLookUp}
        </button>
        <ReportForm key={formNumber} onSent={showReceipt} onCancel={() => setDialog('discard')} />
      </div>
      {/* It starts with the new code, in case the receipt is closed before that was copied. */}
      <LookUp key={code} initialCode={code} inputRef={codeInput} />
      {dialog === 'receipt' && <Receipt code={code} onClose={() => closeDialog(true)} />}
      {dialog === 'discard' && (
        <Dialog title={words.discardTitle} onClose={closeDialog}>
          <p>{words.discardText}</p>
        </Dialog>
      )}
    </div>
  )
}
