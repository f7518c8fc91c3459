import { LABEL_MAX } from '../../protocol/limits.js'

const REMEMBERED_MAX = 10_000

/** Keeps the results of `work` for short texts, and forgets them all when there are too many. */
export function remembering<Result>(work: (text: string) => Result): (text: string) => Result {
  const known = new Map<string, Result>()
  return (text) => {
    if (text.length > LABEL_MAX) return work(text)
    let result = known.get(text)
    if (result === undefined) {
      if (known.size >= REMEMBERED_MAX) known.clear()
      known.set(text, (result = work(text)))
    }
    return result
  }
}
