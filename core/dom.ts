/** Readings of the page that its own markup and variables cannot spoil. */

/** A member of a document or a form, also where an element like `<img name="title">` has taken its name. */
export function realMember<T extends object, Name extends keyof T>(node: T, name: Name): T[Name] {
  return typeof node[name] === 'object' ? Reflect.get(Object.getPrototypeOf(node), name, node) : node[name]
}

export function ofDocument<Name extends keyof Document>(name: Name): Document[Name] {
  return realMember(document, name)
}

/** The parts of an address, which may be relative. A link is used because many pages call a variable `URL`. */
export function resolveAddress(address: unknown): Pick<URL, 'href' | 'origin' | 'pathname'> {
  const link = ofDocument('createElement').call(document, 'a') as HTMLAnchorElement
  link.href = address as string
  return link
}

/** Whether this page is in a frame that nobody can see, such as one that renews a sign-in or prepares a print. */
export function isInHiddenFrame(): boolean {
  if (window.top === window) return false
  return (
    innerWidth * innerHeight <= 1 ||
    window.frameElement?.checkVisibility?.({ checkOpacity: true, checkVisibilityCSS: true }) === false
  )
}
