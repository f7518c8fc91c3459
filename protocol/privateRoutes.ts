/**
 * Whether an address holds one of the fragments. A fragment that ends in a letter or digit must end
 * where a word does, so `/account` covers `/account/bills` and `/account?tab=1` but not `/accounting`.
 */
export function isPrivate(url: string, fragments: readonly string[]): boolean {
  return fragments.some((fragment) =>
    [fragment, encodeURI(fragment)].some(
      (form) => form && RegExp(form.replace(/\W/g, '\\$&').replace(/\w$/, '$&\\b'), 'i').test(url),
    ),
  )
}
