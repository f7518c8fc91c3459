import fc from 'fast-check'
import { expect, test } from 'vitest'
import { HttpError } from '../../platform/http/failures.js'
import { readEnvelope } from './envelope.js'

const SEEDED = { seed: 15, numRuns: 500 }

const item = fc.record({ type: fc.string(), bytes: fc.uint8Array({ maxLength: 40 }), hasLength: fc.boolean() })
type Made = { type: string; bytes: Uint8Array; hasLength: boolean }

const payloadOf = ({ bytes, hasLength }: Made): Buffer =>
  Buffer.from(hasLength ? bytes : Buffer.from(bytes).toString('hex'))

function write(items: Made[]): Buffer {
  const parts = items.flatMap((each) => {
    const header = JSON.stringify({ type: each.type, length: each.hasLength ? each.bytes.length : undefined })
    return [Buffer.from(`${header}\n`), payloadOf(each), Buffer.from('\n')]
  })
  return Buffer.concat([Buffer.from('{"dsn":"密"}\n'), ...parts])
}

test('reads back any items, with a length or to the end of their line', () => {
  fc.assert(
    fc.property(fc.array(item), (made) => {
      const { header, items } = readEnvelope(write(made))
      expect(header).toEqual({ dsn: '密' })
      expect(items).toEqual(made.map((each) => ({ type: each.type, payload: payloadOf(each) })))
    }),
    SEEDED,
  )
})

test('reads an envelope that is cut short or has bytes changed, or else refuses it with a 400', () => {
  const outcomes = new Set<unknown>()
  const changes = fc.array(fc.tuple(fc.nat(), fc.nat(255)), { maxLength: 3 })
  fc.assert(
    fc.property(fc.array(item), changes, fc.nat(30), (made, changed, lost) => {
      const body = write(made)
      for (const [at, byte] of changed) body[at % body.length] = byte
      try {
        readEnvelope(body.subarray(0, body.length - lost))
        outcomes.add('read')
      } catch (error) {
        outcomes.add(error instanceof HttpError ? error.status : error)
      }
    }),
    SEEDED,
  )
  expect(outcomes).toEqual(new Set(['read', 400]))
})

test('takes a byte order mark, Windows line ends and blank lines', () => {
  const { items } = readEnvelope(Buffer.from('\ufeff{}\r\n\r\n{"type":"event","length":2}\r\n{}\r\n\r\n'))
  expect(items).toEqual([{ type: 'event', payload: Buffer.from('{}') }])
})

test.each([-1, 1.5, '"2"', 3])('refuses the length %s for two bytes', (length) => {
  expect(() => readEnvelope(Buffer.from(`{}\n{"type":"event","length":${length}}\n{}`))).toThrow('length of item 1')
})
