import type { FormInstance } from 'antd'
import { useEffect, useEffectEvent, useRef, useState } from 'react'
import { isSameValue, unflatten, type Conflict, type Edit, type FlatFields } from '../../protocol/changes.js'

export interface Edits<Values> {
  isChanged: boolean
  /** For the form's `onValuesChange`. */
  notice(): void
  /** The fields that were changed, with the values that they were changed from. Nothing if there are none. */
  take(): Edit<Partial<Values>> | undefined
  /** What `take` last gave has been saved. */
  saved(): void
  /** Shows the saved value, as the server has tidied it, in each field that is not being edited. */
  follow(): void
  /** Goes on from what someone else saved, with their values or with those in the form. */
  settle(conflicts: Conflict[], keep: 'theirs' | 'mine'): void
}

/**
 * Tracks a form that edits something stored, and names its fields as `flatten` does. A field that is left alone
 * follows `stored` and is never sent, so a stale form cannot undo another person's change.
 */
export function useEdits<Values>(form: FormInstance, stored: object = {}): Edits<Values> {
  const base = useRef({ ...stored } as FlatFields)
  const taken = useRef<FlatFields>({})
  const [isChanged, setChanged] = useState(false)
  const [round, setRound] = useState(0)

  const typed = () => form.getFieldsValue(true) as FlatFields
  const changed = () => Object.entries(typed()).filter(([field, value]) => !isSameValue(value, base.current[field]))
  const notice = () => setChanged(changed().length > 0)

  const catchUp = useEffectEvent(() => {
    const shown = typed()
    for (const field of Object.keys({ ...base.current, ...stored })) {
      const value = (stored as FlatFields)[field]
      if (isSameValue(shown[field], value)) base.current[field] = value
      else if (isSameValue(shown[field], base.current[field])) form.setFieldValue(field, (base.current[field] = value))
    }
    notice()
  })
  const version = JSON.stringify(stored)
  useEffect(() => catchUp(), [version, round])

  return {
    isChanged,
    notice,
    take() {
      taken.current = Object.fromEntries(changed().map(([field, value]) => [field, value ?? null]))
      const was = Object.keys(taken.current).map((field) => [field, base.current[field] ?? null])
      if (was.length) return { ...(unflatten(taken.current) as Values), was: unflatten(Object.fromEntries(was)) }
    },
    saved() {
      Object.assign(base.current, taken.current)
      notice()
    },
    follow: () => setRound((last) => last + 1),
    settle(conflicts, keep) {
      for (const { field, saved } of conflicts) {
        base.current[field] = saved
        if (keep === 'theirs') form.setFieldValue(field, saved)
      }
      notice()
    },
  }
}

/** What a dialog is editing, as the list behind it now has it. Once it is gone, saving says so. */
export function latest<Item extends { id: string }>(opened: Item, list: readonly Item[] = []): Item {
  return list.find(({ id }) => id === opened.id) ?? opened
}
