/**
 * Whether an address holds one of the fragments. A fragment that ends in a letter or digit must end
 * where a word does, so `/account` covers `/account/bills` and `/account?tab=1` but not `/accounting`.
 */
export function isPrivate(url: string, fragments: readonly string[]): boolean {
  const address = url.toLowerCase()
  return fragments.some((fragment) =>
    [fragment, encodeURI(fragment)].some(
      (form) =>
        form &&
        address
          .split(form.toLowerCase())
          .slice(1)
          .some((rest) => !/\w\w/.test(form.slice(-1) + rest.charAt(0))),
    ),
  )
}
