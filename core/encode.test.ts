import fc from 'fast-check'
import { expect, test } from 'vitest'
import { encodeBatch } from './encode.js'
import { decodeUpload } from './testing/recordingTransport.js'
import { toJson } from './toJson.js'

const head = { webMonitorId: 'monitor7', sentAt: 1 }
const anyUnits = fc.string({ unit: fc.nat(0xffff).map((code) => String.fromCharCode(code)) })

test('text travels as base64 of its UTF-8, half surrogate pairs included', () => {
  const toBase64 = (errorMessage: string) => JSON.parse(encodeBatch(head, [{ errorMessage } as any]))[2].errorMessage
  fc.assert(
    fc.property(anyUnits, (text) => toBase64(text) === Buffer.from(text).toString('base64')),
    { seed: 1 },
  )
  expect(toBase64('支付 😀')).toBe('5pSv5LuYIPCfmIA=')
})

test('records survive a round trip, whichever of them share common fields', () => {
  const text = fc.string({ unit: 'binary' })
  const record = fc.record(
    {
      id: text,
      pageKey: fc.constantFrom('a', 'b'),
      userId: fc.constantFrom('', '安'),
      errorMessage: text,
      count: fc.nat(),
    },
    { requiredKeys: ['id', 'pageKey'], noNullPrototype: true },
  )
  const check = fc.property(fc.array(record), (records: any) => {
    expect(decodeUpload(encodeBatch(head, records)).records).toEqual(records)
  })
  fc.assert(check, { seed: 1 })
})

test('common fields travel once for a run', () => {
  const records: any = ['a', 'a', 'b'].map((pageKey, id) => ({ id, pageKey, env: 'qa' }))
  expect(JSON.parse(encodeBatch(head, records))).toEqual([
    { wp: 1, ...head },
    { wp: 1, pageKey: 'a', env: 'cWE=' },
    { id: 0 },
    { id: 1 },
    { wp: 1, pageKey: 'b', env: 'cWE=' },
    { id: 2 },
  ])
})

test('values keep their types', () => {
  const plain = { n: 1.5, zero: 0, yes: true, no: false, none: null, text: '12', empty: '', list: [1, ['a']] }
  expect(toJson({ ...plain, at: new Date(0), big: 10n, error: new TypeError('x') })).toEqual({
    ...plain,
    at: '1970-01-01T00:00:00.000Z',
    big: '10',
    error: 'TypeError: x',
  })
})

test('cycles, throwing getters and huge values give bounded JSON', () => {
  const loop: any = { name: 'loop', zero: 0n }
  Object.defineProperty(loop, 'bad', { enumerable: true, get: () => JSON.parse('!') })
  loop.left = loop.right = loop
  expect(toJson(loop)).toMatchObject({ name: 'loop', left: { left: { left: { left: { left: '…' } } } } })
  const huge = [loop, new Uint8Array(5e7), Array(1e5).fill('"'.repeat(2000)), { ['k'.repeat(9000)]: 1 }]
  for (const value of huge) expect(JSON.stringify(toJson(value)).length).toBeLessThanOrEqual(8000)
  fc.assert(
    fc.property(
      fc.anything({ withBigInt: true, withDate: true, withNullPrototype: true, withTypedArray: true }),
      (value) => {
        expect(JSON.stringify({ value: toJson(value) }).length).toBeLessThanOrEqual(8000)
      },
    ),
    { seed: 1, numRuns: 300 },
  )
})
