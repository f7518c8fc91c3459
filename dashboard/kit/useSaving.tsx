import { Alert, Button, Form, type FormProps } from 'antd'
import { useId, useRef, type ReactNode } from 'react'
import type { Conflict, Edit } from '../../protocol/changes.js'
import { useFailureMessages } from './failureMessages.js'
import { conflictsOf, type FailureWords } from './failures.js'
import { useFieldText } from './fieldText.js'
import { useAction } from './useAction.js'
import { useEdits } from './useEdits.js'

/** A form that edits `stored`. `save` is given only what was changed, with the earlier values under `was`. */
export interface Editing<Values, Result> {
  stored: Values
  save: (edit: Edit<Partial<Values>>) => Promise<Result>
  /** Whether to go on with an edit. It may ask, and must not reject. */
  confirm?: (edit: Partial<Values>) => Promise<boolean> | boolean
}

/** A form that makes something new, or starts something. */
export interface Submitting<Values, Result> {
  initialValues?: Partial<Values>
  submit: (values: Values) => Promise<Result>
}

export type SavingOptions<Values, Result> = (Editing<Values, Result> | Submitting<Values, Result>) &
  FailureWords & {
    done?: string
    onDone?: (result: Result) => void
    /** Called in place of saving when nothing was changed. */
    onUnchanged?: () => void
  }

export interface Saving {
  /** For antd's `Form`. */
  form: FormProps
  isChanged: boolean
  isPending: boolean
  /** Why the last attempt failed. Put it above the buttons. */
  failure: ReactNode
}

interface ConflictsProps extends FailureWords {
  conflicts: Conflict[]
  onSettle: (keep: 'theirs' | 'mine') => void
}

function Conflicts({ conflicts, names, onSettle }: ConflictsProps) {
  const text = useFailureMessages()
  const { label, value } = useFieldText(names)
  const both = (
    <div className="stack">
      {conflicts.map(({ field, saved, yours }) => (
        <div key={field} className="conflict">
          <strong>{label(field) ?? field}</strong>
          <span className="muted">{text.savedNow}</span>
          <span>{value(field, saved)}</span>
          <span className="muted">{text.yours}</span>
          <span>{value(field, yours)}</span>
        </div>
      ))}
      <div className="row">
        <Button size="small" onClick={() => onSettle('theirs')}>
          {text.keepTheirs}
        </Button>
        <Button size="small" danger onClick={() => onSettle('mine')}>
          {text.saveMine}
        </Button>
      </div>
    </div>
  )
  return <Alert type="warning" className="conflicts" title={text.changedMeanwhile} description={both} />
}

/** What every form that calls the API does. After a failure, what was typed is kept. */
export function useSaving<Values extends object, Result>(options: SavingOptions<Values, Result>): Saving {
  const { done, failures, names, onDone, onUnchanged } = options
  const [form] = Form.useForm<Values>()
  const editing = 'stored' in options ? options : undefined
  const edits = useEdits<Values>(form, editing?.stored)
  const isAsking = useRef(false)
  const action = useAction((body: Values) => ('stored' in options ? options.save(body) : options.submit(body)), {
    done,
    failures,
    inline: true,
    onRefreshed: edits.follow,
    onDone(result) {
      edits.saved()
      onDone?.(result)
    },
  })

  async function finish(values: Values) {
    if (!editing) return action.mutate(values)
    if (isAsking.current) return
    const edit = edits.take()
    if (!edit) return onUnchanged?.()
    isAsking.current = true
    const agreed = await (editing.confirm?.(edit) ?? true)
    isAsking.current = false
    if (agreed) action.mutate(edit as Values)
  }

  const conflicts = conflictsOf(action.error)
  function settle(keep: 'theirs' | 'mine') {
    edits.settle(conflicts!, keep)
    action.reset()
    if (keep === 'mine') form.submit()
  }

  return {
    form: {
      form,
      name: useId(),
      layout: 'vertical',
      initialValues: 'stored' in options ? options.stored : options.initialValues,
      onValuesChange: edits.notice,
      onFinish: finish,
    },
    isChanged: edits.isChanged,
    isPending: action.isPending,
    failure: conflicts ? (
      <Conflicts conflicts={conflicts} names={names} onSettle={settle} />
    ) : (
      action.failure && <Alert type="error" showIcon title={action.failure} />
    ),
  }
}
