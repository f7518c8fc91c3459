/** The one spelling in which search compares what a visitor types with what the site says. */

const SPACE_BESIDE_HAN = /(?<=\p{Script=Han}) | (?=\p{Script=Han})/gu

/** Evens out case, width, unseen marks, apostrophes, hyphens in words, commas in numbers, and the optional space in "8 分钟". */
export function fold(text: string): string {
  return text
    .normalize('NFKC')
    .toLowerCase()
    .replace(/\p{Cf}/gu, '')
    .replace(/[‘’]/g, "'")
    .replace(/(?<=[a-z])-(?=[a-z])/g, ' ')
    .replace(/(?<=\d),(?=\d)/g, '')
    .replace(SPACE_BESIDE_HAN, '')
}

/** Where a character of the folded text stands in `text`. Folding changes lengths, so it is found by bisection. */
export function unfoldedOffset(text: string, foldedOffset: number): number {
  let [low, high] = [0, text.length]
  while (low < high) {
    const middle = (low + high) >> 1
    // Whether a space or comma is folded away depends on what follows it, so one at the end is not counted.
    if (fold(text.slice(0, middle + 1)).replace(/[ ,]$/, '').length <= foldedOffset) low = middle + 1
    else high = middle
  }
  return low
}
