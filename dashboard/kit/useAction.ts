import { useMutation, useQueryClient, type UseMutationResult } from '@tanstack/react-query'
import { App } from 'antd'
import { useFailureText, type FailureWords } from './failures.js'

interface ActionOptions<Result, Input> {
  /** Shown briefly on success. */
  done?: string
  onDone?: (result: Result, input: Input) => void
  failures?: FailureWords
  /** The caller shows `failure` itself, so no toast is raised. */
  inline?: boolean
}

export type Action<Result, Input> = UseMutationResult<Result, Error, Input> & { failure?: string }

/** A change through the API. Call `mutate(input)`; on success everything on screen is fetched again. */
export function useAction<Result, Input = void>(
  run: (input: Input) => Promise<Result>,
  { done, onDone, failures, inline }: ActionOptions<Result, Input> = {},
): Action<Result, Input> {
  const queries = useQueryClient()
  const { message } = App.useApp()
  const explain = useFailureText(failures)
  const mutation = useMutation({
    mutationFn: (input: Input) => run(input),
    onSuccess(result, input) {
      void queries.invalidateQueries()
      if (done) void message.success(done)
      onDone?.(result, input)
    },
    onError(error) {
      if (!inline) void message.error(explain(error))
    },
  })
  return { ...mutation, failure: mutation.error ? explain(mutation.error) : undefined }
}
