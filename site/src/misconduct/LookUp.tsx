import { useId, useState, type FormEvent, type ReactNode, type Ref } from 'react'
import type { ReportProgress } from '../../../protocol/misconduct.js'
import { STATUS_LABELS } from '../../../protocol/misconductRules.js'
import { post } from './sender.js'
import { language, words } from './words.js'

const day = (time: number) =>
  new Date(time).toLocaleDateString(language === 'en' ? 'en-GB' : 'zh-CN', { dateStyle: 'long' })

function Progress({ status, reply, receivedAt, updatedAt }: ReportProgress): ReactNode {
  const rows = [
    [words.status, STATUS_LABELS[status][language]],
    [words.receivedOn, day(receivedAt)],
    [words.updatedOn, day(updatedAt)],
    [words.reply, reply || words.noReply],
  ]
  return (
    <dl className="report-progress">
      {rows.map(([label, value]) => (
        <div key={label}>
          <dt className="note">{label}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  )
}

export function LookUp({ initialCode, inputRef }: { initialCode: string; inputRef: Ref<HTMLInputElement> }): ReactNode {
  const id = useId()
  const [code, setCode] = useState(initialCode)
  const [answer, setAnswer] = useState<{ pending?: true; progress?: ReportProgress; failure?: string }>({})

  async function lookUp(event: FormEvent) {
    event.preventDefault()
    if (answer.pending) return
    if (!code.trim()) return setAnswer({ failure: words.codeMissing })
    setAnswer({ pending: true })
    try {
      setAnswer({ progress: await post('lookUp', { queryCode: code }) })
    } catch (error) {
      setAnswer({ failure: (error as Error).message })
    }
  }

  return (
    <form className="report-lookup" autoComplete="off" onSubmit={lookUp}>
      <h2>{words.lookUpTitle}</h2>
      <div className="report-field">
        <label htmlFor={id}>{words.code}</label>
        <input
          id={id}
          ref={inputRef}
          className="field"
          value={code}
          placeholder="XXXX-XXXX-XXXX-XXXX-XXXX"
          autoCapitalize="characters"
          spellCheck={false}
          onChange={(event) => setCode(event.target.value)}
        />
      </div>
      <button className="button-quiet" aria-disabled={answer.pending}>
        {words.lookUp}
      </button>
      <div aria-live="polite">
        {answer.failure && <p className="report-fault">{answer.failure}</p>}
        {answer.progress && <Progress {...answer.progress} />}
      </div>
    </form>
  )
}
