/** Shortens text to `max` UTF-16 units without splitting an emoji or other surrogate pair. */
export function cut(text: string, max: number): string {
  return text.length > max ? text.slice(0, max).replace(/[\ud800-\udbff]$/, '') : text
}

/**
 * An address as people read it: `/%E4%BA%A7` is `/产`. Only visible characters beyond ASCII are decoded, so that it
 * keeps its parts and cannot pass for another. What is not UTF-8 stays as it is.
 */
export function readableAddress(address: string): string {
  return address.replace(/(%[89a-f][\da-f])+/gi, (encoded) => {
    try {
      return decodeURIComponent(encoded).replace(/[\p{C}\p{Z}]/gu, encodeURIComponent)
    } catch {
      return encoded
    }
  })
}
