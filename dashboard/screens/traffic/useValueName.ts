import type { Dimension } from '../../../protocol/reports/dimensions.js'
import { nameIn, useValueNames, type Names } from '../../kit/index.js'
import { useText } from './messages.js'

/** A dimension's value in the reader's language. */
export function useValueName(): (dimension: Dimension, value: string) => string {
  const { audiences, channels, brands } = useText()
  const { filter } = useValueNames()
  const names: Partial<Record<Dimension, Names>> = { audience: audiences, channel: channels, referrer: brands }
  return (dimension, value) => nameIn(names[dimension] ?? {}, filter(dimension, value))
}
