import type { Platform } from './platform.js'

/** 64 random bits as 16 hexadecimal digits. */
export function newId({ random }: Platform): string {
  const half = () => (2 ** 32 * (1 + random())).toString(16).slice(1, 9)
  return half() + half()
}
