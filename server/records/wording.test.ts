import fc from 'fast-check'
import { expect, test } from 'vitest'
import { literal } from '../features/issues/reproduce/literal.js'
import { patternsOf } from '../features/issues/reproduce/patterns.js'
import { wordingOf } from './wording.js'

/** Each row is one fault, as different browsers, builds or visits word it. */
const FAULTS = [
  [
    "Cannot read properties of undefined (reading 'price')",
    "Uncaught TypeError: Cannot read property 'price' of null",
    'can\'t access property "price", n.product is undefined',
    "undefined is not an object (evaluating 'n.product.price')",
  ],
  [
    "Cannot destructure property 'amount' of 'e.order' as it is undefined.",
    "Cannot destructure property 'amount' from null or undefined value",
  ],
  [
    'e.items is not iterable',
    "can't access property Symbol.iterator, e.items is undefined",
    'Spread syntax requires ...iterable not be null or undefined',
    "undefined is not a function (near '...t of e.items...')",
  ],
  [
    'Cannot convert undefined or null to object',
    "can't convert null to object",
    'Object.entries requires that input parameter not be null or undefined',
  ],
  [
    "Failed to execute 'appendChild' on 'Node': parameter 1 is not of type 'Node'.",
    'Node.appendChild: Argument 1 is not an object.',
    "Argument 1 ('node') to Node.appendChild must be an instance of Node",
  ],
  ["Failed to execute 'observe' on 'MutationObserver': parameter 1 is not of type 'Node'."],
  ['signal is aborted without reason', 'The operation was aborted. ', 'Fetch is aborted'],
  ["Cannot set properties of null (setting 'title')", "null is not an object (evaluating 'e.title=t.name')"],
  ['e.save is not a function', "cart.save is not a function. (In 'cart.save()', 'cart.save' is undefined)"],
  [
    'e.filter(...).load is not a function',
    "e.filter(t => t.id).load is not a function. (In 'e.filter(t => t.id).load()', 'e.filter(t => t.id).load' is undefined)",
  ],
  ['wx is not defined', "Can't find variable: wx"],
  ['Maximum call stack size exceeded', 'too much recursion', 'Maximum call stack size exceeded.'],
  [
    'Unexpected token \'<\', "<html>" is not valid JSON',
    'JSON.parse: unexpected character at line 1 column 1 of the JSON data',
    "JSON Parse error: Unrecognized token '<'",
  ],
  ['Failed to fetch', 'NetworkError when attempting to fetch resource.', 'Load failed'],
  [
    'Order 7 not found',
    'Order 123456789 not found',
    'Order ord_8Kx2mQ not found',
    'Order 5f2b8c1e-7a3d-4e9f-b6c0-1d2e3f4a5b6c not found',
  ],
  ['Order 7 was refused'],
  [
    'No stock at https://a.example/items/1?x=1 for mei@example.com',
    'No stock at https://b.example/ for li.na@example.org',
  ],
  ['Paid 12.50 at 2026-03-01T10:00:00', 'Paid -3 at 1772359200'],
  ['订单123不存在', '订单98765432不存在'],
  ['Minified React error #418; visit https://react.dev/errors/418'],
  ['Minified React error #423; visit https://react.dev/errors/423'],
]

test('wordings of one fault reduce to one text, and no two faults do', () => {
  const texts = FAULTS.map((wordings) => [...new Set(wordings.map((message) => wordingOf(message).text))])
  expect(texts.filter((distinct) => distinct.length > 1)).toEqual([])
  expect(new Set(texts.flat()).size).toBe(FAULTS.length)
  expect(wordingOf(' 订单１２３不存在 ').text).toBe(wordingOf('订单123不存在').text)
})

test("a generated test knows its error in each browser's words, and no other error", () => {
  for (const wordings of FAULTS) {
    const known = patternsOf({ infoType: 'on_error', errorName: 'Error', errorMessage: wordings.at(-1)! })
    const matches = (message: string) =>
      message.includes(known.subject) && known.wordings.some((source) => new RegExp(source, 's').test(message))
    expect(FAULTS.flat().filter(matches)).toEqual(wordings)
  }
})

test('a subject is always a part of its message, since generated tests look for it there', () => {
  const pieces = FAULTS.flat().flatMap((message) => message.split(/(?<= )/))
  const check = fc.property(
    fc.constantFrom(...FAULTS.flat()),
    fc.nat(80),
    fc.array(fc.constantFrom(...pieces)),
    (known, end, rest) => {
      const message = known.slice(0, end) + rest.join('')
      expect(message).toContain(wordingOf(message).subject)
    },
  )
  fc.assert(check, { seed: 12, numRuns: 2000 })
})

test('any text stays text in a generated test', () => {
  const piece = fc.oneof(
    fc.constantFrom("'", '"', '\\', '`', '${', '\n', '\u2028', '*/'),
    fc.string({ unit: 'binary' }),
  )
  const check = fc.property(fc.array(piece), (pieces) => {
    const text = pieces.join('')
    expect(literal(text)).not.toMatch(/[\n\r\u2028\u2029]/)
    expect(new Function(`return ${literal(text)}`)()).toBe(text)
    for (const source of patternsOf({ infoType: 'on_error', errorName: 'Error', errorMessage: text }).wordings)
      new RegExp(source, 's')
  })
  fc.assert(check, { seed: 6, numRuns: 500 })
})
