/** Which call an error was made of. HTTP libraries put the XHR, the request or the response on what they throw. */

export interface Fate {
  /** The id of its record, if it has failed. */
  id?: string
  /** The browser broke it off because the page was being left. */
  wasLeft?: boolean
}

const fates = new WeakMap<object, Fate>()

export function noteCall(handles: unknown[], fate: Fate): void {
  for (const handle of handles) if (Object(handle) === handle) fates.set(handle as object, fate)
}

/** Looks at the error itself and, since apps wrap errors in their own, at its causes. */
export function callBehind(error: unknown, causes: number): Fate | undefined {
  const { request, response, cause } = Object(error) as Record<string, object>
  const own = [error as object, request!, response!].map((handle) => fates.get(handle)).find(Boolean)
  return own || (cause && causes ? callBehind(cause, causes - 1) : undefined)
}
