import { createHash } from 'node:crypto'

export interface Random {
  /** From 0 up to, but not including, 1. */
  next(): number
  chance(share: number): boolean
  /** A whole number, both ends included. */
  between(least: number, most: number): number
  /** Log-normal, as timings are: half lie below `median`, and a few far above. */
  around(median: number, spread?: number): number
  pick<Item>(items: readonly Item[]): Item
  weighted<Item extends { weight: number }>(items: readonly Item[]): Item
  hex(length: number): string
}

/** The same names give the same numbers, whatever was drawn from other streams. The generator is sfc32. */
export function seededRandom(...names: (string | number)[]): Random {
  const digest = createHash('sha256').update(names.join('\n')).digest()
  let [a = 0, b = 0, c = 0, d = 0] = [0, 4, 8, 12].map((offset) => digest.readInt32LE(offset))

  function next(): number {
    const result = (a + b + d) | 0
    d = (d + 1) | 0
    a = b ^ (b >>> 9)
    b = (c + (c << 3)) | 0
    c = (((c << 21) | (c >>> 11)) + result) | 0
    return (result >>> 0) / 2 ** 32
  }

  const between = (least: number, most: number): number => least + Math.floor(next() * (most - least + 1))

  return {
    next,
    between,
    chance: (share) => next() < share,
    pick: (items) => items[between(0, items.length - 1)]!,
    around(median, spread = 0.5) {
      const normal = Math.sqrt(-2 * Math.log(1 - next())) * Math.cos(2 * Math.PI * next())
      return Math.round(median * Math.exp(spread * normal))
    },
    weighted(items) {
      let left = next() * items.reduce((sum, { weight }) => sum + weight, 0)
      return items.find(({ weight }) => (left -= weight) < 0) ?? items[0]!
    },
    hex(length) {
      let text = ''
      while (text.length < length) text += (2 ** 32 * (1 + next())).toString(16).slice(1)
      return text.slice(0, length)
    },
  }
}
