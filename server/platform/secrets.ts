import { createHash, randomBytes, scrypt, timingSafeEqual } from 'node:crypto'
import { createLock } from './storage/pool.js'

/** 32 MB and about a tenth of a second for each hash. A stored hash names its own cost, so this can rise. */
const COST = { N: 2 ** 15, r: 8, p: 1 }
const KEY_BYTES = 32

/** The store needs three of libuv's four threads, so a flood of sign-ins gets only the last. */
const oneAtATime = createLock()

export function newSecret(): string {
  return randomBytes(32).toString('base64url')
}

/** Sessions and tokens are stored by this, so that a copy of the data opens nothing. */
export function digestOf(secret: string): string {
  return createHash('sha256').update(secret).digest('hex')
}

/** An input method may type full-width letters, and a paste may bring spaces along. */
function derive(password: string, salt: string, cost: typeof COST): Promise<Buffer> {
  const options = { ...cost, maxmem: 256 * cost.N * cost.r }
  return oneAtATime(
    () =>
      new Promise((resolve, reject) => {
        scrypt(password.normalize('NFKC').trim(), salt, KEY_BYTES, options, (error, key) =>
          error ? reject(error) : resolve(key),
        )
      }),
  )
}

export async function hashPassword(password: string): Promise<string> {
  const salt = randomBytes(16).toString('hex')
  return ['scrypt', COST.N, COST.r, COST.p, salt, (await derive(password, salt, COST)).toString('hex')].join('$')
}

/** Without a hash it does the same work and says no, so that timing does not tell which accounts exist. */
export async function isPassword(password: string, hash: string | undefined): Promise<boolean> {
  if (!hash) return hashPassword(password).then(() => false)
  const [, N, r, p, salt = '', key = ''] = hash.split('$')
  const derived = await derive(password, salt, { N: Number(N), r: Number(r), p: Number(p) })
  return timingSafeEqual(derived, Buffer.from(key, 'hex'))
}

export function sameText(a: string, b: string): boolean {
  const [left, right] = [Buffer.from(a), Buffer.from(b)]
  return left.length === right.length && timingSafeEqual(left, right)
}
