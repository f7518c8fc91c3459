import fc from 'fast-check'
import { expect, test } from 'vitest'
import { readableAddress } from './text.js'

test.each([
  ['/%E4%BA%A7%E5%93%81?q=%e8%8c%b6', '/产品?q=茶'],
  ['/a%2Fb%3Fc%20d', '/a%2Fb%3Fc%20d'],
  ['/%E2%80%AEgnp.exe', '/%E2%80%AEgnp.exe'],
  ['/%B2%FA%C6%B7 100%', '/%B2%FA%C6%B7 100%'],
])('%s is shown as %s', (address, shown) => {
  expect(readableAddress(address)).toBe(shown)
})

test('a readable address is still the same address', () => {
  const property = fc.property(fc.string({ unit: 'grapheme' }), (text) => {
    const { href } = new URL(`https://shop.example.com/x${encodeURIComponent(text)}?q=${encodeURIComponent(text)}`)
    expect(new URL(readableAddress(href)).href).toBe(href)
  })
  fc.assert(property, { seed: 15 })
})
