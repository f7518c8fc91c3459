import { useRef, useState, type FormEvent, type ReactNode } from 'react'
import {
  MISCONDUCT_PATHS,
  REPORTED_FIELDS,
  REPORTER_FIELDS,
  type Plant,
  type ReportField,
  type ReportFields,
} from '../../../protocol/misconduct.js'
import { fieldFault, REPORT_FIELDS, tidyReport } from '../../../protocol/misconductRules.js'
import { request } from '../api/http.js'
import { useLoad } from '../loading/useLoad.js'
import { Field } from './Field.js'
import { FilePicker } from './FilePicker.js'
import { createSender } from './sender.js'
import { language, words } from './words.js'

/** A report needs neither list, so the form carries on without one that fails to load. */
function useSuggestions<Item>(path: string): Item[] {
  return useLoad(path, () => request<Item[]>(path)).data?.data ?? []
}

interface ReportFormProps {
  onSent: (code: string) => void
  onCancel: () => void
}

/** What is typed lives only in memory: a draft in the browser's storage could be found on a shared computer. */
export function ReportForm({ onSent, onCancel }: ReportFormProps): ReactNode {
  const [send] = useState(createSender)
  const [typed, setTyped] = useState<Partial<ReportFields>>({})
  const [anonymous, setAnonymous] = useState(false)
  const [files, setFiles] = useState<File[]>([])
  const [checked, setChecked] = useState(false)
  const [step, setStep] = useState('')
  const [failure, setFailure] = useState('')
  // State would let a second click through before the next render.
  const sending = useRef(false)
  const plants = useSuggestions<Plant>(MISCONDUCT_PATHS.plants)
  const departments = useSuggestions<string>(MISCONDUCT_PATHS.departmentTypes)

  const report = tidyReport({ ...typed, anonymous })
  const chosen = plants.filter(({ region }) => region === report.region)
  const suggestions: Partial<Record<ReportField, string[]>> = {
    region: plants.map(({ region }) => region),
    subsidiary: (chosen.length ? chosen : plants).flatMap(({ subsidiaries }) => subsidiaries),
    department: departments,
  }

  async function submit(event: FormEvent<HTMLFormElement>) {
    event.preventDefault()
    if (sending.current) return
    setChecked(true)
    setFailure('')
    const faulty = REPORT_FIELDS.filter((name) => fieldFault(name, report[name])).map((name) => `[name=${name}]`)
    if (faulty.length) return event.currentTarget.querySelector<HTMLElement>(faulty.join())?.focus()

    sending.current = true
    try {
      onSent(await send({ ...report, anonymous }, files, setStep))
    } catch (error) {
      setFailure((error as Error).message)
    } finally {
      sending.current = false
      setStep('')
    }
  }

  const fields = (...names: ReportField[]) =>
    names.map((name) => (
      <Field
        key={name}
        name={name}
        value={typed[name] ?? ''}
        fault={checked ? fieldFault(name, report[name])?.[language] : undefined}
        suggestions={suggestions[name]}
        onChange={(value) => setTyped((before) => ({ ...before, [name]: value }))}
      />
    ))
  const group = (legend: string, children: ReactNode) => (
    <fieldset disabled={Boolean(step)}>
      <legend>{legend}</legend>
      <div className="report-grid">{children}</div>
    </fieldset>
  )
  const identity = (value: boolean, label: string, hint: string) => (
    <label className="report-choice">
      <input type="radio" name="identity" checked={anonymous === value} onChange={() => setAnonymous(value)} />
      <strong>{label}</strong>
      <span className="note">{hint}</span>
    </label>
  )

  return (
    <form className="report-form" noValidate autoComplete="off" onSubmit={submit}>
      {group(words.matter, fields('subject', 'content'))}
      {group(words.reported, fields(...REPORTED_FIELDS))}
      {group(words.evidence, <FilePicker files={files} onChange={setFiles} />)}
      {group(
        words.reporter,
        <>
          {identity(false, words.named, words.namedHint)}
          {identity(true, words.anonymous, words.anonymousHint)}
          {!anonymous && fields(...REPORTER_FIELDS)}
        </>,
      )}
      {failure && (
        <p role="alert" className="report-failure">
          <strong>{words.failed}</strong> {failure}
        </p>
      )}
      <div className="actions">
        <button className="button" aria-disabled={Boolean(step)}>
          {words.submit}
        </button>
        <button type="button" className="button-quiet" disabled={Boolean(step)} onClick={onCancel}>
          {words.cancel}
        </button>
        <span role="status">{step}</span>
      </div>
    </form>
  )
}
