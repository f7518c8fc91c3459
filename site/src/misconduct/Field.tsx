import { useId, type ReactNode } from 'react'
import { REPORT_FIELD_MAX, REQUIRED_REPORT_FIELDS, type ReportField } from '../../../protocol/misconduct.js'
import { REPORT_LABELS } from '../../../protocol/misconductRules.js'
import { language, words } from './words.js'

const INPUT_MODES: Partial<Record<ReportField, 'tel' | 'email'>> = { reporterPhone: 'tel', reporterEmail: 'email' }

interface FieldProps {
  name: ReportField
  value: string
  fault?: string
  /** Offered as the reporter types. Anything else is accepted too. */
  suggestions?: string[]
  onChange: (value: string) => void
}

/** No `maxLength`: a browser would cut pasted text without a word, where we say by how much it is over. */
export function Field({ name, value, fault, suggestions, onChange }: FieldProps): ReactNode {
  const id = useId()
  const required = REQUIRED_REPORT_FIELDS.includes(name)
  const isLong = name === 'content'
  const shared = {
    id,
    name,
    value,
    required,
    className: 'field',
    // Some browsers check spelling by sending the text to their maker.
    spellCheck: false,
    'aria-invalid': Boolean(fault),
    'aria-describedby': `${id}-help`,
    onChange: (event: { target: { value: string } }) => onChange(event.target.value),
  }
  return (
    <div className={isLong || name === 'subject' ? 'report-field report-wide' : 'report-field'}>
      <label htmlFor={id}>
        {REPORT_LABELS[name][language]}
        {required && <span aria-hidden> *</span>}
      </label>
      {isLong ? (
        <textarea {...shared} rows={8} />
      ) : (
        <input {...shared} inputMode={INPUT_MODES[name]} list={suggestions && `${id}-list`} />
      )}
      {suggestions && (
        <datalist id={`${id}-list`}>
          {[...new Set(suggestions)].map((suggestion) => (
            <option key={suggestion} value={suggestion} />
          ))}
        </datalist>
      )}
      <div id={`${id}-help`}>
        {isLong && (
          <p className="note report-count">
            {words.contentHint} <span>{`${value.length} / ${REPORT_FIELD_MAX.content}`}</span>
          </p>
        )}
        {fault && <p className="report-fault">{fault}</p>}
      </div>
    </div>
  )
}
