/** Each PDF and film carries a fingerprint of what it was made from, which tells whether it is out of date. */
import { createHash } from 'node:crypto'
import { existsSync, readFileSync } from 'node:fs'

export interface Output {
  /** Like `/media/files/a.pdf`. */
  address: string
  path: string
  fingerprint: string
}

export const fingerprintOf = (source: string): string => `source-${createHash('sha256').update(source).digest('hex')}`

export const isStale = ({ path, fingerprint }: Output): boolean =>
  !existsSync(path) || !readFileSync(path).includes(fingerprint)
