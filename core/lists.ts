/** The items of all the lists. A lone value counts as a list of one, and a missing one as an empty list. */
export function joined<T>(...lists: (T | readonly T[] | null | undefined)[]): T[] {
  return ([] as T[]).concat(...lists.map((list) => list || []))
}

export function holdsAny(text: string, fragments: readonly string[]): boolean {
  return fragments.some((fragment) => fragment && text.includes(fragment))
}
