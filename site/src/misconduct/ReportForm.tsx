import { useLayoutEffect, useRef, useState, type ReactNode } from 'react'
import { flushSync } from 'react-dom'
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
import { createSender, type Step } from './sender.js'
import { language, words } from './words.js'

/** A report needs neither list, so the form carries on without one that fails to load. */
function useSuggestions<Item>(path: string): Item[] {
  return useLoad(path, () => request<Item[]>(path)).data?.data ?? []
}

/** What would be lost with the form. `unanswered` is a report that was sent, but for which no code came back. */
export type FormStake = 'draft' | 'uploading' | 'saving' | 'unanswered'

interface ReportFormProps {
  onStake: (stake: FormStake | undefined) => void
  onSent: (code: string) => void
  onCancel: () => void
}

/** What is typed lives only in memory: a draft in the browser's storage could be found on a shared computer. */
export function ReportForm({ onStake, onSent, onCancel }: ReportFormProps): ReactNode {
  const [sender] = useState(createSender)
  const [typed, setTyped] = useState<Partial<ReportFields>>({})
  const [anonymous, setAnonymous] = useState(false)
  const [files, setFiles] = useState<File[]>([])
  const [checked, setChecked] = useState(false)
  const [step, setStep] = useState<Step>()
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

  function whatIsAtStake(): FormStake | undefined {
    if (step) return step === 'saving' ? step : 'uploading'
    if (sender.mayBeFiled()) return 'unanswered'
    return files.length || Object.values(typed).some((text) => text.trim()) ? 'draft' : undefined
  }
  const stake = whatIsAtStake()
  useLayoutEffect(() => onStake(stake), [onStake, stake])
  // Or a report that was given up during its uploads would still be filed, with nobody to see its code.
  useLayoutEffect(() => sender.abandon, [sender])

  async function submit(form: HTMLFormElement | null) {
    if (sending.current) return
    setChecked(true)
    setFailure('')
    const faulty = REPORT_FIELDS.filter((name) => fieldFault(name, report[name])).map((name) => `[name=${name}]`)
    if (faulty.length) return form?.querySelector<HTMLElement>(faulty.join())?.focus()

    sending.current = true
    try {
      // Drawn at once, so that an offer to leave is withdrawn before the step that cannot be taken back.
      onSent(await sender.send({ ...report, anonymous }, files, (next) => flushSync(() => setStep(next))))
    } catch (error) {
      setFailure((error as Error).message)
    } finally {
      sending.current = false
      setStep(undefined)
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
    <form className="report-form" noValidate autoComplete="off" onSubmit={(event) => event.preventDefault()}>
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
          <strong>{stake === 'unanswered' ? words.unanswered : words.failed}</strong> {failure}
        </p>
      )}
      <div className="actions">
        {/* Not a submit button, which Enter in any field and a phone keyboard's Go would press. */}
        <button
          type="button"
          className="button"
          aria-disabled={Boolean(step)}
          onClick={(event) => submit(event.currentTarget.form)}
        >
          {words.submit}
        </button>
        <button type="button" className="button-quiet" disabled={Boolean(step)} onClick={onCancel}>
          {words.cancel}
        </button>
        <span role="status">
          {step && (step === 'saving' ? words.submitting : words.uploading(step, files.length))}
        </span>
      </div>
    </form>
  )
}
