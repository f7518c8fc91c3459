import { useMutation, useQueryClient, type UseMutationResult } from '@tanstack/react-query'
import { App } from 'antd'
import { useRef } from 'react'
import { ApiError } from './api.js'
import { useFailureText, type FailureWords } from './failures.js'

interface ActionOptions<Result, Input> extends FailureWords {
  /** Shown briefly on success. */
  done?: string
  onDone?: (result: Result, input: Input) => void
  /** After a success, once the screen has been fetched again. */
  onRefreshed?: () => void
  /** The caller shows `failure` itself, so no toast is raised. */
  inline?: boolean
}

export type Action<Result, Input> = Pick<UseMutationResult<Result, Error, Input>, 'isPending' | 'error' | 'reset'> & {
  mutate(input: Input): void
  failure?: string
}

/** These say that the screen, or its idea of the account, is out of date. */
const STALE = [401, 403, 404, 409]

/** A change through the API. Call `mutate(input)`; on success everything on screen is fetched again. */
export function useAction<Result, Input = void>(
  run: (input: Input) => Promise<Result>,
  { done, onDone, onRefreshed, inline, ...words }: ActionOptions<Result, Input> = {},
): Action<Result, Input> {
  const queries = useQueryClient()
  const { message } = App.useApp()
  const explain = useFailureText(words)
  // A second click can come before the render that disables the button.
  const underWay = useRef(new Set<string>())
  const { mutate, isPending, error, reset } = useMutation({
    mutationFn: ({ input, key }: { input: Input; key: string }) =>
      run(input).finally(() => underWay.current.delete(key)),
    onSuccess(result, { input }) {
      void queries.invalidateQueries().then(onRefreshed)
      if (done) void message.success(done)
      onDone?.(result, input)
    },
    onError(failure) {
      if (failure instanceof ApiError && STALE.includes(failure.status)) void queries.invalidateQueries()
      if (!inline) void message.error(explain(failure))
    },
  })
  return {
    isPending,
    error,
    reset,
    failure: error ? explain(error) : undefined,
    mutate(input) {
      const key = JSON.stringify([input])
      if (underWay.current.has(key)) return
      underWay.current.add(key)
      mutate({ input, key })
    },
  }
}
