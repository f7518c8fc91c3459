/** Webfunny wraps text in layers, each base64 of the percent-encoded text. Which fields have how many is fixed. */

export type Raw = Record<string, unknown>

function unwrapOnce(text: string): string {
  const escaped = Buffer.from(text, 'base64').toString()
  try {
    return decodeURIComponent(escaped)
  } catch {
    return escaped
  }
}

/** Older builds send a missing value as the word `undefined`. */
export function unwrap(value: unknown, layers = 1): string | undefined {
  if (typeof value === 'number') return String(value)
  if (typeof value !== 'string') return undefined
  let text = value
  for (let layer = 0; layer < layers && text !== 'undefined'; layer++) text = unwrapOnce(text)
  return text === 'undefined' ? undefined : text
}

/** The build of 2025-06 wraps numbers too. */
export function unwrapNumber(value: unknown): number | undefined {
  const number = typeof value === 'number' ? value : Number(unwrap(value) || NaN)
  return Number.isFinite(number) ? number : undefined
}

/** Decodes the fields named in `layers`, by table and never by appearance: `test` is valid base64 too. */
export function unwrapAll<Name extends string>(
  raw: Raw,
  layers: Record<Name, number>,
): Record<Name, string | undefined> {
  const decoded = Object.entries<number>(layers).map(([name, count]) => [name, unwrap(raw[name], count)])
  return Object.fromEntries(decoded) as Record<Name, string | undefined>
}

export function unwrapNumbers(raw: Raw, names: readonly string[]): Record<string, number | undefined> {
  return Object.fromEntries(names.map((name) => [name, unwrapNumber(raw[name])]))
}
