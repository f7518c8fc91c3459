import fc from 'fast-check'
import { expect, test } from 'vitest'
import { createSecretFinder, isSecretName } from './secrets.js'

const mask = (text: string) => createSecretFinder().mask(text)

/** Adds the digit that makes the checksum right. */
function withCheckDigit(digits: string): string {
  const sum = [...digits].reverse().reduce((all, digit, i) => all + (i % 2 ? +digit : +'0246813579'[+digit]!), 0)
  return digits + ((10 - (sum % 10)) % 10)
}

test.each([
  ['token tok_1Nabc', 'token ***'],
  ['key sk_live_abcdEFGH', 'key ***'],
  ['pushed with ghp_abcdefgh', 'pushed with ***'],
  ['paid with 4242 4242 4242 4242, cvc 123456', 'paid with ***, cvc ***'],
  ['{"number":"4242424242424242","cvc":"123"}', '{"number":"***","cvc":"***"}'],
  ['remember_me=yes-it-is-me', 'remember_me=***'],
  ['验证码：483920', '验证码：***'],
  ['id 9f86d081884c7d659a2feaa0c55ad015', 'id ***'],
])('masks %s', (text, masked) => {
  expect(mask(text)).toBe(masked)
})

test.each([
  '/checkout/step-2-shipping-address',
  'order 3f2b8c1e-7a4d-4e9b-9c55-0d1f6a2b7e88',
  'order 507f1f77bcf86cd799439011',
  'at 1773144000000',
  'not a card 4242424242424241',
  'ShoppingCartItemsLoaded2Times',
  'token expired',
  'author: Lin',
])('leaves %s', (text) => {
  expect(mask(text)).toBe(text)
})

test('names that hold credentials are told from those that do not', () => {
  expect(['remember_me', 'PHPSESSID', 'XSRF-TOKEN', 'api_key', 'cvc'].filter((name) => !isSecretName(name))).toEqual([])
  expect(['theme', 'author', 'cart', 'assessment', 'keyboard'].filter(isSecretName)).toEqual([])
})

test('any card number is masked, and none with a wrong checksum', () => {
  const property = fc.property(fc.stringMatching(/^[456]\d{14}$/), fc.integer({ min: 1, max: 9 }), (start, slip) => {
    const card = withCheckDigit(start)
    const wrong = start + ((+card.at(-1)! + slip) % 10)
    expect([mask(`paid ${card}.`), mask(card.replace(/\d{4}(?=\d)/g, '$&-')), mask(wrong)]).toEqual([
      'paid ***.',
      '***',
      wrong,
    ])
  })
  fc.assert(property, { seed: 10 })
})

test('any UUID is left', () => {
  fc.assert(
    fc.property(fc.uuid(), (id) => mask(`/orders/${id}`) === `/orders/${id}`),
    { seed: 10 },
  )
})

test('a value that is stored under a secret name is masked wherever it shows, as text, JSON or part of an address', () => {
  const property = fc.property(fc.stringMatching(/^Q[ -~]{4,30}Z$/), (secret) => {
    const finder = createSecretFinder()
    finder.learn('profile', JSON.stringify({ login: { accessToken: secret } }))
    const shown = [`got ${secret}`, JSON.stringify({ value: secret }), `/next?v=${encodeURIComponent(secret)}`]
    expect(shown.map(finder.mask)).toEqual(['got ***', '{"value":"***"}', '/next?v=***'])
  })
  fc.assert(property, { seed: 10 })
})
