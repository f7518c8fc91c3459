import { createHmac } from 'node:crypto'
import { digestOf } from '../../platform/secrets.js'

/** Crockford's base 32, which leaves out the letters that are mistaken for digits. */
const ALPHABET = '0123456789ABCDEFGHJKMNPQRSTVWXYZ'
/** Five bits each, so 100 in all. */
const LENGTH = 20
const ID_LENGTH = 32

/** The same `material` gives the same code on every collector, which is what makes a retry harmless. */
export function queryCodeFor(secret: string, material: unknown): string {
  const digest = createHmac('sha256', secret)
    .update(`query code ${JSON.stringify(material)}`)
    .digest()
  const characters = [...digest.subarray(0, LENGTH)].map((byte) => ALPHABET[byte % ALPHABET.length])
  return characters.join('').replace(/.{4}(?!$)/g, '$&-')
}

/** A report's id is a hash of its code, however that was typed. So neither the store nor the inbox reveals a code. */
export function idOfCode(typed: string): string {
  const plain = typed
    .normalize('NFKC')
    .toUpperCase()
    .replace(/[^0-9A-Z]/g, '')
    .replace(/O/g, '0')
    .replace(/[IL]/g, '1')
  return digestOf(plain).slice(0, ID_LENGTH)
}
