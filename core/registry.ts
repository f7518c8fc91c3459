/**
 * What is running on this page, found by every copy of the clients: a script tag, an ES module, a second tag.
 * It throws on a server. Copies of different versions may meet here, so what is kept in it can gain members
 * but never lose them.
 *
 * A project's id holds its `Page`, and `monitor` and `tracker` their `Instance`. The other keys are `widgets`,
 * `context`, `beacons` and `debug`.
 */
export function registry<T>(): Record<string, T | undefined> {
  return ((window as { __watchpost?: Record<string, T> }).__watchpost ||= {})
}
