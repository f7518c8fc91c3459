/**
 * What is running on this page, found by every copy of the clients: a script tag, an ES module, a second tag.
 * It throws on a server. Copies of different versions may meet here, so what is kept in it can gain members
 * but never lose them.
 */
export function registry<T>(): Record<string, T | undefined> {
  return ((window as { __watchpost?: Record<string, T> }).__watchpost ??= {})
}
