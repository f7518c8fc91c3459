/** How many bytes can be spread as arguments. */
const SPREAD_MAX = 8192

/** Base64 of any number of bytes. */
export function toBase64(bytes: Uint8Array): string {
  let binary = ''
  for (let at = 0; at < bytes.length; at += SPREAD_MAX) {
    binary += String.fromCharCode.apply(null, bytes.subarray(at, at + SPREAD_MAX) as unknown as number[])
  }
  return btoa(binary)
}
