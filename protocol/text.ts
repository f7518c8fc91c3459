/** Shortens text to `max` UTF-16 units without splitting an emoji or other surrogate pair. */
export function cut(text: string, max: number): string {
  return text.length > max ? text.slice(0, max).replace(/[\ud800-\udbff]$/, '') : text
}
