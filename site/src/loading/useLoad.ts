import { useEffect, useEffectEvent, useState } from 'react'

export interface Load<Data> {
  /** Stays in place while the next answer is awaited, so that paging does not blank the list. */
  data?: Data
  error?: Error
  pending: boolean
  retry: () => void
}

/** Runs `load` whenever `key` changes. An answer to an earlier key is dropped. */
export function useLoad<Data>(key: string, load: () => Promise<Data>): Load<Data> {
  const [attempt, setAttempt] = useState(0)
  const [result, setResult] = useState<{ answers?: string; data?: Data; error?: Error }>({})
  const question = `${attempt} ${key}`
  const start = useEffectEvent(load)

  useEffect(() => {
    let wanted = true
    start().then(
      (data) => wanted && setResult({ answers: question, data }),
      (error: Error) => wanted && setResult({ answers: question, error }),
    )
    return () => {
      wanted = false
    }
  }, [question])

  const pending = result.answers !== question
  return { data: result.data, error: pending ? undefined : result.error, pending, retry: () => setAttempt(attempt + 1) }
}
