import { realMember } from './dom.js'

/**
 * A form's fields hide its members of the same name, such as `parentNode`, and named images and forms hide a
 * document's, such as `body`. This gives a stand-in through which the real members are read and called.
 * It is not the node itself, so it must not be compared, kept or passed to the DOM.
 */
export function unshadowed<T>(node: T): T {
  const kind = (node as { [Symbol.toStringTag]?: string } | undefined)?.[Symbol.toStringTag]
  if (kind !== 'HTMLFormElement' && kind !== 'HTMLDocument') return node
  return new Proxy(node as T & object, {
    get(target, name) {
      const member: unknown = realMember(target, name as keyof T)
      return typeof member === 'function' ? member.bind(target) : member
    },
  })
}
