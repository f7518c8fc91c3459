import { useRef, useState, type ReactNode } from 'react'
import { flushSync } from 'react-dom'
import { LookUp } from './LookUp.js'
import { Receipt } from './Receipt.js'
import { ReportForm, type FormStake } from './ReportForm.js'
import { Warning } from './Warning.js'
import styles from './report.css?inline'
import { useLeaveGuard } from './useLeaveGuard.js'
import { words } from './words.js'

/** What the reporter is being asked about. Each gives up the form and the receipt. */
type Wish = { to: 'leave'; leave: () => void } | { to: 'clear' | 'closeReceipt' }

export function ReportPage(): ReactNode {
  // A new number gives an empty form, with a submission key of its own.
  const [formNumber, setFormNumber] = useState(0)
  const [formStake, setFormStake] = useState<FormStake>()
  const [code, setCode] = useState('')
  const [hasReceipt, setHasReceipt] = useState(false)
  const [wish, setWish] = useState<Wish>()
  const codeInput = useRef<HTMLInputElement>(null)
  const stake = hasReceipt ? 'receipt' : formStake
  useLeaveGuard(Boolean(stake), (leave) => setWish({ to: 'leave', leave }))

  function showReceipt(queryCode: string) {
    setCode(queryCode)
    setHasReceipt(true)
    setWish(undefined)
  }

  function startAfresh() {
    setFormNumber(formNumber + 1)
    setFormStake(undefined)
    setHasReceipt(false)
    setWish(undefined)
  }

  function proceed() {
    // The guard must be gone before the page is left.
    flushSync(startAfresh)
    if (wish?.to === 'leave') wish.leave()
  }

  function warningWords(to: Wish['to'], stake: FormStake | 'receipt') {
    const warning = words.leaving[stake]
    if (to === 'leave') return warning
    return { ...warning, ...(to === 'clear' ? words.clearing : words.closingReceipt) }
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
        <ReportForm
          key={formNumber}
          onStake={setFormStake}
          onSent={showReceipt}
          onCancel={() => (stake ? setWish({ to: 'clear' }) : startAfresh())}
        />
      </div>
      {/* It starts with the new code, in case the receipt is confirmed before that was copied. */}
      <LookUp key={code} initialCode={code} inputRef={codeInput} />
      {hasReceipt && <Receipt code={code} onConfirm={startAfresh} onClose={() => setWish({ to: 'closeReceipt' })} />}
      {wish && stake && (
        <Warning {...warningWords(wish.to, stake)} onStay={() => setWish(undefined)} onProceed={proceed} />
      )}
    </div>
  )
}
