import { UNKNOWN_DEVICE } from '../../protocol/records.js'
import { nameIn } from './messages.js'
import { useWords } from './words.js'

export interface ValueNames {
  /** A value of the filter `name`, such as a platform. */
  filter(name: string, value: string): string
  /** Like `Chrome · Windows`. */
  device(...parts: (string | undefined)[]): string
}

/** Puts the collector's own names for devices into the reader's language. */
export function useValueNames(): ValueNames {
  const { platforms } = useWords()
  const known = (value: string) => (value === UNKNOWN_DEVICE ? platforms.other! : value)
  return {
    filter: (name, value) =>
      name === 'platform' ? nameIn(platforms, value) : name === 'browser' || name === 'system' ? known(value) : value,
    device: (...parts) => [...new Set(parts.flatMap((part) => (part?.trim() ? known(part.trim()) : [])))].join(' · '),
  }
}
