import { useWords } from '../../kit/index.js'
import { useText } from './messages.js'
import type { Dimension } from './useFilters.js'

/** A dimension's value in the reader's language. */
export function useValueName(): (dimension: Dimension, value: string) => string {
  const { audiences, channels, brands } = useText()
  const { platforms } = useWords()
  const names: Partial<Record<Dimension, Record<string, string>>> = {
    audience: audiences,
    channel: channels,
    referrer: brands,
    platform: platforms,
  }
  return (dimension, value) => {
    const known = names[dimension] ?? {}
    return Object.hasOwn(known, value) ? known[value]! : value
  }
}
