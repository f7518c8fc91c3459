import { expect, test } from 'vitest'
import { functionAround } from './functionAround.js'
import { isHashed, tidySource, withoutHash } from '../../records/scriptNames.js'

test.each([
  ['index-Bx3k9QaZ.js', 'index-*.js'],
  ['index-DiwrgTda.js', 'index-*.js'],
  ['user-list-D_w-rg-a.js', 'user-list-*.js'],
  ['app-5FJ2KQ7A.js', 'app-*.js'],
  ['main.3f9a1c2b.chunk.js', 'main.*.chunk.js'],
  ['app.3f2a1b.js', 'app.*.js'],
  ['page-0123456789abcdef.js', 'page-*.js'],
  ['3f9a1c2b77d0e4a5.js', '*.js'],
])('%s is %s in every build', (name, stable) => expect(withoutHash(name)).toBe(stable))

test.each([
  'app.js',
  'app-checkout.js',
  'my-Checkout.js',
  'app-user-nav.js',
  'jquery-3.7.1.min.js',
  'html5shiv.js',
  'app.bundle.js',
])('%s has no hash', (name) => expect(isHashed(name)).toBe(false))

test.each(['../../src/cart.ts', 'webpack://shop/./src/cart.ts?5d1c', '/src/cart.ts'])('%s is src/cart.ts', (source) => {
  expect(tidySource(source)).toBe('src/cart.ts')
})

test.each([
  ['total', 'export async function total(cart) {\n  for (const x of cart) {\n    if (x) {\n      HERE'],
  ['total', 'function total(\n  cart: Line[],\n): number {\n  HERE'],
  ['total', 'export const total = async (cart: Line[]): Promise<number> => {\n  cart.forEach((x) => {\n    HERE'],
  ['total', 'const total = (cart) => HERE'],
  ['total', 'class Basket {\n  other() {\n  }\n\n  private async total(cart: Line[]): Promise<void> {\n    HERE'],
  ['total', 'export default {\n  methods: {\n    total: function (cart) {\n      HERE'],
  ['pay', 'function Cart() {\n  const pay = useCallback(() => {\n    HERE'],
  ['outer', 'function outer() {\n  function inner() {\n  }\n  const sum = HERE.map((x) => x)'],
  ['', 'function done() {\n}\naddEventListener("click", function () {\n  HERE'],
])('finds the function "%s"', (name, source) => {
  const lines = source.split('\n')
  expect(functionAround(lines, lines.length, lines.at(-1)!.indexOf('HERE') + 1)).toBe(name)
})
