type Serializable = { toJSON?: unknown } | null | undefined

/** Whether a value's `toJSON` is one that a library, such as Prototype.js, has put on every array or object. */
export function hasBorrowedToJson(value: unknown): boolean {
  const toJson = (value as Serializable)?.toJSON
  return !!toJson && [[], {}].some((plain) => (plain as Serializable)!.toJSON === toJson)
}

function keepPlain(this: Record<string, unknown>, key: string, converted: unknown): unknown {
  return hasBorrowedToJson(this[key]) ? this[key] : converted
}

/** `JSON.stringify` as it is on an untouched page. A replacer is slow, so only the other pages pay for one. */
export function stringify(value: unknown): string {
  return JSON.stringify(value, 'toJSON' in [] ? keepPlain : undefined)
}
