import { DAY_MS, HOUR_MS, MINUTE_MS } from '../../../protocol/limits.js'
import { useLanguage } from '../../kit/index.js'

/** A span in the largest unit that divides it, written out: `30 minutes`, `7 天`. */
export function useWindowName(): (ms: number) => string {
  const language = useLanguage()
  return (ms) => {
    const [unit, size] =
      ms % DAY_MS === 0 ? ['day', DAY_MS] : ms % HOUR_MS === 0 ? ['hour', HOUR_MS] : ['minute', MINUTE_MS]
    return new Intl.NumberFormat(language, { style: 'unit', unit, unitDisplay: 'long' })
      .format(ms / size)
      .replace(/\d(?=\p{L})/u, '$& ')
  }
}
